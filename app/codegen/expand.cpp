#include "codegen/expand.hpp"

#include "codegen/formulas.hpp"

#include <sstream>

namespace hexscope::app::codegen {
namespace {

constexpr std::string_view opening = "«";
constexpr std::string_view closing = "»";

/// Removes the text up to the first of the marks, and that mark.
std::string_view take_until(std::string_view& text, std::string_view marks) {
    const std::string_view taken = text.substr(0, text.find_first_of(marks));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

/// `before` is what its line has so far.
std::string placeholder(std::string_view request, std::string_view before, const Values& values) {
    constexpr std::size_t line_length = 92;
    constexpr std::size_t table_width = 74;
    const std::string_view whole = request;
    const std::string name(take_until(request, " |"));
    const std::vector<Item>& items = values.at(name);
    if (whole.substr(name.size()).starts_with(' ')) {
        return filled(items.front().text, request);
    }
    const std::string_view pattern = request.empty() ? "$" : take_until(request, "|");
    const std::string indent(before.substr(0, before.find_first_not_of(" \t")));
    const std::string further = indent == before ? "" : indent.starts_with('\t') ? "\t" : "    ";
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::string item = filled(
            replaced(replaced(pattern, "$name", items[i].name), "$index", std::to_string(i)), items[i].text);
        const std::size_t column = text.find('\n') == std::string::npos ? before.size() + text.size()
                                                                        : text.size() - text.rfind('\n');
        if (i > 0 &&
            (request == "lines" || (column + item.size() > (further.empty() ? table_width : line_length) &&
                                    (further.empty() || request.empty())))) {
            text.append(request.empty() ? ",\n" : "\n").append(indent).append(further);
        } else if (i > 0) {
            text += request.empty() ? ", " : request;
        }
        text += item;
    }
    return text;
}

/// The innermost come first.
std::string expand_line(std::string line, const Values& values) {
    for (std::size_t end = line.find(closing); end != std::string::npos; end = line.find(closing)) {
        const std::size_t start = line.rfind(opening, end);
        const std::string_view text = line;
        line.replace(start, end + closing.size() - start,
                     placeholder(text.substr(start + opening.size(), end - start - opening.size()),
                                 text.substr(0, start), values));
    }
    return line;
}

} // namespace

std::string expand(std::string_view pattern, Values values) {
    std::string text;
    std::vector<bool> conditions;
    std::istringstream lines{std::string(pattern)};
    for (std::string line; std::getline(lines, line);) {
        std::string_view rest = line;
        const std::string_view word = take_until(rest, " ");
        if (word == "@if") {
            conditions.push_back(!values.at(std::string(rest)).empty());
        } else if (word == "@else") {
            conditions.back() = !conditions.back();
        } else if (word == "@end") {
            conditions.pop_back();
        } else if (std::ranges::count(conditions, false) > 0) {
            continue;
        } else if (word == "@let") {
            const std::string name(take_until(rest, " "));
            values[name] = {{expand_line(std::string(rest), values)}};
        } else {
            text += expand_line(line, values) + '\n';
        }
    }
    return text;
}

} // namespace hexscope::app::codegen
