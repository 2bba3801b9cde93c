#include "codegen/game_code.hpp"

#include "codegen/values.hpp"

#include <hexscope/text.hpp>

#include <cctype>
#include <iterator>
#include <sstream>

namespace hexscope::app::codegen {
namespace {

bool mentions(std::string_view text, std::string_view name) {
    for (std::size_t at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
        if (at == 0 || (std::isalpha(static_cast<unsigned char>(text[at - 1])) == 0 && text[at - 1] != '_')) {
            return true;
        }
    }
    return false;
}

/// Without the indent of its first line, and without blank lines at its end.
std::string unindented(const std::string& text) {
    const std::size_t indent = text.find_first_not_of(' ');
    std::istringstream lines(text.substr(0, text.find_last_not_of('\n') + 1));
    std::string result;
    for (std::string line; std::getline(lines, line);) {
        result += line.erase(0, indent) + '\n';
    }
    return result;
}

} // namespace

bool has_code(const Convention& convention) {
    return convention.has_layer() ? convention.needs_fcc : convention.numbering != Numbering::rings;
}

Result<const Convention*> find_code_convention(std::string_view name) {
    Result<const Convention*> found = find_convention(name);
    if (found && has_code(**found)) {
        return found;
    }
    std::vector<Convention> offered;
    std::ranges::copy_if(conventions(), std::back_inserter(offered), has_code);
    return Error::of(ErrorCode::unknown_name, (found ? "there is no code for " : "unknown convention ") +
                                                  quote(name) + "; choose from " +
                                                  join(offered, ", ", std::mem_fn(&Convention::name)));
}

const Convention& code_convention(const Convention& convention) {
    return hexscope::convention(has_code(convention)     ? convention.name
                                : convention.has_layer() ? "fcc"
                                                         : "axial");
}

Module::Module(const Target& target) : target_(target), parts_(1) {
    std::istringstream lines(expand(target.language->module.pattern(), template_values(target)));
    for (std::string line; std::getline(lines, line);) {
        if (constexpr std::string_view mark = "@part"; line.starts_with(mark)) {
            std::istringstream words(line.substr(mark.size()));
            words >> parts_.emplace_back().key;
            parts_.back().names.assign(std::istream_iterator<std::string>(words), {});
        } else {
            parts_.back().text += line + '\n';
        }
    }
}

std::string Module::text() const { return join(parts_, "", std::mem_fn(&Part::text)); }

bool Module::has(std::string_view function) const {
    return std::ranges::count(parts_, function, &Part::key) > 0;
}

std::vector<const Module::Part*> Module::parts_for(std::string_view function) const {
    std::vector<const Part*> found;
    for (const Part& part : parts_) {
        found.insert(found.end(), part.key == function ? 1 : 0, &part);
    }
    for (std::size_t i = 0; i < found.size(); ++i) {
        for (const Part& part : parts_) {
            const auto is_called = [&](const std::string& name) { return mentions(found[i]->text, name); };
            if (std::ranges::count(found, &part) == 0 && std::ranges::any_of(part.names, is_called)) {
                found.push_back(&part);
            }
        }
    }
    return found;
}

std::string Module::joined(const std::vector<const Part*>& parts) {
    return join(parts, "\n", [](const Part* part) { return unindented(part->text); });
}

std::string Module::excerpt(std::string_view function) const { return joined(parts_for(function)); }

std::string Module::runnable_excerpt(std::string_view function) const {
    std::vector<const Part*> parts = parts_for(function);
    std::sort(parts.begin(), parts.end());
    return joined(parts);
}

std::string probe_program(const Target& target) {
    return expand(target.language->probe.pattern(), template_values(target));
}

} // namespace hexscope::app::codegen
