#include "paths.hpp"

#include <hexscope/io/file.hpp>

#include <algorithm>
#include <functional>

namespace hexscope::io::tiled {
namespace {

std::string_view path_key(const Element& element) {
    if (element.name == "tileset" || element.name == "image") {
        return "source";
    }
    if (element.name == "property" || element.name == "item") {
        return element.attribute("type") == "file" ? "value" : "";
    }
    if (element.name == "export") {
        return "target";
    }
    return element.name == "object" ? "template" : "";
}

/// Addresses such as `qrc:/a.png` and `:/a.png`, and Windows drives, are left as they are.
bool is_plain_path(const std::string& text) {
    const std::size_t mark = text.find_first_of(":/\\");
    return !text.empty() && (mark == text.npos || text[mark] != ':' || to_path(text).is_absolute());
}

void change_paths(Element& element, const std::function<std::string(std::string)>& change) {
    const auto found = element.attributes.find(path_key(element));
    if (found != element.attributes.end() && is_plain_path(found->second)) {
        found->second = change(found->second);
    }
    for (Element& child : element.children) {
        change_paths(child, change);
    }
}

} // namespace

std::string to_text(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path folder_of(const std::filesystem::path& file) {
    std::error_code failure;
    return std::filesystem::absolute(file, failure).lexically_normal().parent_path();
}

std::string relative_path(const std::string& whole, const std::filesystem::path& folder) {
    const std::filesystem::path relative = to_path(whole).lexically_relative(folder);
    return folder.empty() || relative.empty() ? whole : to_text(relative);
}

void make_paths_whole(Element& element, const std::filesystem::path& folder) {
    change_paths(element, [&](std::string text) {
        // Other tools write backslashes on Windows.
        std::replace(text.begin(), text.end(), '\\', '/');
        return to_text((folder / to_path(text)).lexically_normal());
    });
}

void make_paths_relative(Element& element, const std::filesystem::path& folder) {
    change_paths(element, [&](const std::string& text) { return relative_path(text, folder); });
}

} // namespace hexscope::io::tiled
