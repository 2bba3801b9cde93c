#pragma once

#include <hexscope/text.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace hexscope::io::godot {

/// Gives nodes the names that Godot allows, each once.
class NodeNames {
public:
    std::string take(std::string_view wanted) {
        std::string name(trim(wanted));
        std::ranges::replace_if(
            name,
            [](char c) {
                return static_cast<unsigned char>(c) < ' ' ||
                       std::string_view(".:@/\"%").find(c) != std::string_view::npos;
            },
            '_');
        const std::string stem = name = name.empty() ? "Unnamed" : name;
        for (int& copies = copies_[stem]; !taken_.insert(name).second;) {
            name = stem + std::to_string(++copies + 1);
        }
        return name;
    }

private:
    std::set<std::string> taken_;
    std::map<std::string, int> copies_;
};

} // namespace hexscope::io::godot
