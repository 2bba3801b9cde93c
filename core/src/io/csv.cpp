#include <hexscope/io/csv.hpp>

#include <hexscope/text.hpp>

namespace hexscope::io {
namespace {

/// Apostrophes before a formula count too, so that taking one off again is never wrong.
bool needs_guard(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
    return trim(text).find_first_of("=+-@") == 0 || text.find_first_of("\t\r") == 0;
}

} // namespace

std::string_view without_formula_guard(std::string_view field) {
    return field.starts_with('\'') && needs_guard(field) ? field.substr(1) : field;
}

std::string csv_field(std::string_view text) {
    std::string field = (needs_guard(text) ? "'" : "") + std::string(text);
    if (field.find_first_of(",;\"\t\r\n") == std::string::npos && trim(field) == field) {
        return field;
    }
    std::string quoted = "\"";
    for (const char c : field) {
        quoted.append(c == '"' ? 2 : 1, c);
    }
    return quoted + '"';
}

} // namespace hexscope::io
