#include "record_lines.hpp"

#include "log_reader.hpp"

#include <hexscope/text.hpp>

#include <algorithm>

namespace hexscope::diagnose {
namespace {

bool is_array_or_indented(std::string_view text) {
    text = trim(text);
    return text.starts_with('[') || text.starts_with("{\n") || text.starts_with("{\r");
}

/// An object that is cut short before its first key counts.
bool begins_like_record(std::string_view text) {
    const std::size_t key = text.find_first_not_of(" \t\r\n", 1);
    return text.starts_with('{') && (key == text.npos || text[key] == '"');
}

/// It reaches to the next line that has a brace as far in as its own.
std::string_view broken_record(std::string_view text, std::string_view indent) {
    std::string_view rest = text;
    do {
        take_line(rest);
    } while (!rest.empty() && !(rest.starts_with(indent) && rest.substr(indent.size()).starts_with('{')));
    return trim(text.substr(0, text.size() - rest.size()));
}

Coord count_line_ends(std::string_view text) {
    return std::max(std::count(text.begin(), text.end(), '\n'), std::count(text.begin(), text.end(), '\r'));
}

} // namespace

std::string one_record_a_line(std::string text) {
    if (!is_array_or_indented(text)) {
        return text;
    }
    json::Tree tree;
    std::string lines;
    Coord pending_line_ends = 0;
    for (std::string_view rest = text;;) {
        const std::string_view gap = rest.substr(0, rest.find_first_not_of("[], \t\r\n"));
        rest.remove_prefix(gap.size());
        if (rest.empty()) {
            return lines;
        }
        if (!begins_like_record(rest)) {
            return text;
        }
        const json::Parsed parsed = tree.parse(rest);
        const std::string_view indent = gap.substr(gap.find_last_not_of(" \t") + 1);
        const std::string_view record =
            parsed.fault ? broken_record(rest, indent) : rest.substr(0, parsed.length);
        // It is a wrapper, whose records may have a line each already.
        if (record.find("\"op\"") != record.rfind("\"op\"")) {
            return text;
        }
        pending_line_ends += count_line_ends(gap);
        const Coord line_ends = std::max<Coord>(pending_line_ends, lines.empty() ? 0 : 1);
        lines.append(static_cast<std::size_t>(line_ends), '\n');
        rest.remove_prefix(record.size());
        pending_line_ends += count_line_ends(record) - line_ends;
        for (std::string_view parts = record; !parts.empty();) {
            // The space keeps two numbers with no comma between them from becoming one.
            lines.append(trim(take_line(parts))).append(parts.empty() ? "" : " ");
        }
    }
}

} // namespace hexscope::diagnose
