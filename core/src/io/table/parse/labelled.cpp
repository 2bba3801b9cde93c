#include "labelled.hpp"

#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <algorithm>

namespace hexscope::io::table {
namespace {

/// Longer ones, such as E14000530, are ids.
constexpr std::size_t longest_label = 7;

struct Row {
    Coord line;
    std::vector<std::string> fields;

    [[nodiscard]] std::string_view at(std::size_t column) const {
        return column < fields.size() ? std::string_view(fields[column]) : std::string_view();
    }
};

/// Where each run of dashes begins in a line such as `---- -------- ---`. Empty for any other line.
std::vector<std::size_t> ruler_starts(std::string_view line) {
    std::vector<std::size_t> starts;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '-' && (at == 0 || line[at - 1] == ' ')) {
            starts.push_back(at);
        }
    }
    return line.find_first_not_of("- \n") == line.npos && starts.size() > 1 ? starts
                                                                            : std::vector<std::size_t>();
}

std::vector<Row> rows_of(std::string_view sample, const Dialect& dialect) {
    std::vector<Row> rows;
    for (RowCursor cursor(sample, dialect.delimiter); cursor.next();) {
        const std::string_view line = sample.substr(cursor.start(), cursor.end() - cursor.start());
        const std::vector<std::string_view> fields =
            dialect.column_starts.empty() ? cursor.fields() : split_at_columns(line, dialect.column_starts);
        if (!line.starts_with('#') && ruler_starts(line).empty()) {
            rows.push_back({cursor.line(), {fields.begin(), fields.end()}});
        }
    }
    return rows;
}

bool names_cells(std::string_view heading) {
    const std::string key = column_key(heading);
    return is_cell_key(key) || key == "label" || key.starts_with("coord") ||
           key.find("hex") != std::string::npos;
}

/// Nobody writes the cell 3,4 as 3,04.
char decimal_mark_of(std::span<const Row> rows, std::size_t column) {
    const auto has_padded_row = [&](const Row& row) {
        const std::string_view field = row.at(column);
        return field.size() > 3 && field.substr(field.size() - 3).starts_with(",0");
    };
    return std::ranges::any_of(rows, has_padded_row) ? ',' : '.';
}

/// Whether the rows have labels there. Without a heading that says so, they must be no other numbers.
bool holds_labels(std::span<const Row> rows, std::size_t column, std::string_view heading, char mark) {
    const bool is_named_hex = column_key(heading).find("hex") != std::string::npos;
    std::size_t labels = 0;
    bool is_unmistakable = false;
    bool has_other_cells = false;
    for (const Row& row : rows) {
        const std::string_view field = row.at(column);
        if (field.size() <= longest_label &&
            (split_label(field) || (is_named_hex && read_label(field, mark)))) {
            ++labels;
            is_unmistakable = is_unmistakable || field[0] == '0' ||
                              (field[0] > '9' && (heading.empty() ? column == 0 : names_cells(heading)));
        } else if (parse_whole(field)) {
            return false;
        }
        has_other_cells = has_other_cells || parse_whole(row.at(column + 1)) ||
                          std::ranges::any_of(row.fields, [](const std::string& text) {
                              return text.find_first_of("([=") != std::string::npos;
                          });
    }
    return 5 * labels + 5 >= 4 * rows.size() && 2 * labels > rows.size() &&
           (is_named_hex || (is_unmistakable && (names_cells(heading) || !has_other_cells)));
}

/// The nearest of the rows above whose field there names cells, or else the last if it is wide enough. Null
/// if there is none.
const Row* header_above(std::span<const Row> above, const Row& first, std::size_t column) {
    constexpr std::size_t farthest = 3;
    const auto is_wide = [&](const Row& row) {
        return row.fields.size() >= std::min(first.fields.size(), column + 2);
    };
    for (std::size_t back = 1; back <= std::min(above.size(), farthest); ++back) {
        if (const Row& row = above[above.size() - back]; is_wide(row) && names_cells(row.at(column))) {
            return &row;
        }
    }
    return !above.empty() && is_wide(above.back()) ? &above.back() : nullptr;
}

std::optional<Dialect> with_labels_in(Dialect dialect, std::span<const Row> rows, std::size_t column) {
    const char mark = decimal_mark_of(rows, column);
    const auto first = std::ranges::find_if(
        rows, [&](const Row& row) { return read_label(row.at(column), mark).has_value(); });
    if (first == rows.end() || first - rows.begin() > most_title_rows) {
        return std::nullopt;
    }
    const Row* header = header_above({rows.begin(), first}, *first, column);
    const std::string_view heading = header != nullptr ? header->at(column) : "";
    const auto body =
        header != nullptr ? rows.subspan(header - rows.data() + 1) : std::span(first, rows.end());
    // Where spaces part the columns, a name of two words or an empty field would shift the rest.
    const auto is_whole = [&](const Row& row) {
        return header != nullptr && row.fields.size() == header->fields.size();
    };
    if (!holds_labels(body, column, heading, mark) || (dialect.width == 1 && !names_cells(heading)) ||
        (dialect.delimiter == ' ' && !std::all_of(first, rows.end(), is_whole))) {
        return std::nullopt;
    }
    dialect.first_line = header != nullptr ? header->line : first->line;
    dialect.header = header != nullptr ? header->fields : std::vector<std::string>();
    dialect.label_column = column;
    dialect.label_mark = mark;
    return dialect;
}

/// Keeps the first reading whose heading names cells, or else the first that has other columns.
void look_for_labels(Dialect dialect, std::string_view sample, std::optional<Dialect>& best) {
    const auto rank = [](const Dialect& one) {
        return std::pair(!one.header.empty() && names_cells(one.header[one.label_column.value_or(0)]),
                         one.width > 1);
    };
    const std::vector<Row> rows = rows_of(sample, dialect);
    for (const Row& row : rows) {
        dialect.width = std::min(std::max(dialect.width, row.fields.size()), max_table_columns);
    }
    for (std::size_t column = 0; column < dialect.width; ++column) {
        if (std::optional<Dialect> found = with_labels_in(dialect, rows, column);
            found && (!best || rank(*found) > rank(*best))) {
            best = std::move(found);
        }
    }
}

} // namespace

std::vector<std::string_view> split_at_columns(std::string_view line,
                                               const std::vector<std::size_t>& starts) {
    std::vector<std::string_view> fields;
    std::size_t at = 0;
    std::size_t letters = 0;
    for (std::size_t column = 1; column <= starts.size(); ++column) {
        const std::size_t begin = at;
        for (; at < line.size() &&
               (column == starts.size() || letters < starts[column] || continues_character(line[at]));
             ++at) {
            letters += continues_character(line[at]) ? 0 : 1;
        }
        fields.push_back(trim(line.substr(begin, at - begin)));
    }
    return fields;
}

std::optional<Dialect> detect_labelled(std::string_view sample) {
    std::optional<Dialect> best;
    for (RowCursor lines(sample, '\t'); lines.next();) {
        if (std::vector<std::size_t> starts =
                ruler_starts(sample.substr(lines.start(), lines.end() - lines.start()));
            !starts.empty()) {
            look_for_labels(
                {.format = TableFormat::delimited, .delimiter = '\t', .column_starts = std::move(starts)},
                sample, best);
            return best;
        }
    }
    for (const char delimiter : possible_delimiters(sample)) {
        look_for_labels({TableFormat::delimited, delimiter}, sample, best);
    }
    return best;
}

} // namespace hexscope::io::table
