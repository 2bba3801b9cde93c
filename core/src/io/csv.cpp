#include <hexscope/io/csv.hpp>

#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include "table/rows/column.hpp"

#include <hexscope/text.hpp>

namespace hexscope::io {
namespace {

/// Apostrophes before a formula count too, so that taking one off again is never wrong.
bool needs_guard(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
    return trim(text).find_first_of("=+-@") == 0 || text.find_first_of("\t\r") == 0;
}

/// Spreadsheets mark '007 as text in the same way.
bool is_marked_as_text(std::string_view field) {
    const std::string_view text = field.substr(std::min(field.find_first_not_of('\''), field.size()));
    return field.starts_with('\'') && !trim(text).empty() &&
           (table::passes_for_number(text) || text.find_first_not_of("0123456789") == text.npos);
}

std::string quoted_if_need_be(std::string field) {
    if (field.find_first_of(",;\"\t\r\n") == std::string::npos && trim(field) == field) {
        return field;
    }
    std::string quoted = "\"";
    for (const char c : field) {
        quoted.append(c == '"' ? 2 : 1, c);
    }
    return quoted + '"';
}

} // namespace

std::string_view without_formula_guard(std::string_view field) {
    return field.starts_with('\'') && (needs_guard(field) || is_marked_as_text(field)) ? field.substr(1)
                                                                                       : field;
}

std::string csv_field(std::string_view text) {
    return quoted_if_need_be((needs_guard(text) || is_marked_as_text(text) ? "'" : "") + std::string(text));
}

std::string csv_text_field(std::string_view text) {
    const std::optional<double> number = table::NumberReader().real(text, 0);
    const bool stays_the_same = trim(text).empty() || (number && format_number(*number) == text);
    return stays_the_same ? csv_field(text) : quoted_if_need_be('\'' + std::string(text));
}

std::string csv_cell(Site site, const Convention& convention) {
    const std::string cell = format_cell(site, convention);
    return convention.labels != LabelStyle::none && cell.find(',') != std::string::npos ? '"' + cell + '"'
                                                                                        : cell;
}

std::string csv_cell_heading(const Convention& convention) {
    if (convention.labels != LabelStyle::none) {
        return "hex";
    }
    // HexJSON's own q and r would pass for axial ones.
    return convention.engine == Engine::hexjson ? "col,row" : join(convention.axes, ",", std::identity{});
}

} // namespace hexscope::io
