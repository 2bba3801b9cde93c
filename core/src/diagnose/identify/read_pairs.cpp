#include <hexscope/diagnose/identify.hpp>

#include "pair_columns.hpp"
#include "printed_pairs.hpp"

#include <hexscope/io/table_text.hpp>
#include <hexscope/io/text_decoder.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <cmath>

namespace hexscope::diagnose {
namespace {

bool has_digit(const std::string& field) { return field.find_first_of("0123456789") != field.npos; }

bool starts_with_numbers(const io::TextTable& table, const io::TextRow& row) {
    return row.fields.size() >= 3 && table.is_number(row.fields[0]) && table.is_number(row.fields[1]);
}

bool names_a_row(const io::TextRow& row) {
    return std::any_of(row.fields.begin(), row.fields.end(),
                       [](const std::string& field) { return io::column_key(field) == "row"; });
}

/// With no names to go by, the columns are those that the first row of numbers fills.
Result<PairColumns> columns_in_order(const io::TextTable& table) {
    const auto first = std::find_if(table.rows.begin(), table.rows.end(),
                                    [&](const io::TextRow& row) { return starts_with_numbers(table, row); });
    PairColumns columns;
    while (first != table.rows.end() && columns.size() < first->fields.size() &&
           has_digit(first->fields[columns.size()])) {
        columns.push_back(columns.size());
    }
    // Three numbers could be a spiral index and a pixel, but not under a header that names a row.
    const bool lacks_a_column = columns.size() == 3 && std::any_of(table.rows.begin(), first, names_a_row);
    if (columns.size() < 3 || columns.size() > 5 || lacks_a_column) {
        return Error::of(ErrorCode::syntax,
                         "expected rows of col,row,px,py: a cell, and the pixel at its centre. A line may "
                         "also be printed, as (0, 1) (64.0, 80.0)",
                         first == table.rows.end() ? "" : fmt::format("line {}", first->line));
    }
    return columns;
}

Result<Pair> read_pair(const io::TextTable& table, const io::TextRow& row, const PairColumns& columns) {
    const bool has_more = table.header.empty() && row.fields.size() > columns.size() &&
                          table.is_number(row.fields[columns.size()]);
    if (has_more || *std::max_element(columns.begin(), columns.end()) >= row.fields.size()) {
        return Error::of(ErrorCode::syntax,
                         fmt::format("expected {} numbers, as in the other rows", columns.size()));
    }
    Coordinates cell;
    for (std::size_t i = 0; i + 2 < columns.size(); ++i) {
        HEXSCOPE_TRY(number, table.whole(row, columns[i]));
        cell.push_back(number);
    }
    HEXSCOPE_TRY(x, table.number(row, columns[columns.size() - 2]));
    HEXSCOPE_TRY(y, table.number(row, columns.back()));
    return Pair{cell, {x, y}, row.line};
}

/// Unity prints a flat map's cells with a third number of 0.
void drop_zero_thirds(std::vector<Pair>& pairs) {
    const auto all = [&](auto holds) {
        return std::all_of(pairs.begin(), pairs.end(), [&](const Pair& pair) { return holds(pair.cell); });
    };
    const auto has_third_zero = [](const Coordinates& cell) { return cell.size() == 3 && cell[2] == 0; };
    const auto reads_all = [&](const Convention& convention) {
        return !convention.has_layer() &&
               all([&](const Coordinates& cell) { return static_cast<bool>(convention.read(cell)); });
    };
    if (all(has_third_zero) && std::ranges::none_of(game_conventions(), reads_all)) {
        for (Pair& pair : pairs) {
            pair.cell = {pair.cell[0], pair.cell[1]};
        }
    }
}

Result<PairTable> read_pair_rows(const io::TextTable& table) {
    HEXSCOPE_TRY(columns, table.header.empty() ? columns_in_order(table) : named_columns(table.header));
    PairTable result;
    for (const io::TextRow& row : table.rows) {
        const auto is_number = [&](const std::string& field) { return table.is_number(field); };
        if (const Result<Pair> pair = read_pair(table, row, columns)) {
            result.pairs.push_back(*pair);
        } else if (std::count_if(row.fields.begin(), row.fields.end(), is_number) >= 2) {
            return pair.error().at(fmt::format("line {}", row.line));
        } else {
            result.warnings.push_back(fmt::format("line {}: not a cell and a pixel; skipped", row.line));
        }
    }
    if (result.pairs.empty()) {
        return Error::of(ErrorCode::empty, "there are no rows of col,row,px,py");
    }
    return result;
}

/// A table's own error stands if it has a header, or no fewer rows of numbers than there are printed pairs.
Result<PairTable> read_rows_or_printed(std::string_view bytes, const io::ReadOptions& options) {
    const auto is_header = [](const std::vector<std::string>& keys) { return !named_columns(keys).empty(); };
    const Result<io::TextTable> table = io::read_text_table(bytes, is_header, options);
    Result<PairTable> rows = table ? read_pair_rows(*table) : table.error();
    if (rows || (table && !table->header.empty())) {
        return rows;
    }
    std::vector<Coord> number_lines;
    for (const io::TextRow& row : table ? std::span(table->rows) : std::span<const io::TextRow>()) {
        if (starts_with_numbers(*table, row)) {
            number_lines.push_back(row.line);
        }
    }
    HEXSCOPE_TRY(text, io::to_utf8(bytes, options.encoding));
    Result<PairTable> printed = read_printed_pairs(text, options.decimal);
    if (!printed) {
        return number_lines.empty() ? printed : rows;
    }
    if (number_lines.empty() && printed->pairs.empty() && !printed->warnings.empty()) {
        return Error::of(
            ErrorCode::syntax,
            "no line has just a cell and its pixel, as (0, 1) (64.0, 80.0) or as col,row,px,py; " +
                printed->warnings.front());
    }
    const auto is_no_row = [&](const Pair& pair) {
        return !std::ranges::binary_search(number_lines, pair.line);
    };
    return std::ranges::count_if(printed->pairs, is_no_row) > std::ssize(number_lines) ? printed : rows;
}

} // namespace

Result<PairTable> read_pairs(std::string_view bytes, const io::ReadOptions& options) {
    Result<PairTable> table = read_rows_or_printed(bytes, options);
    if (!table) {
        return table;
    }
    for (const Pair& pair : table->pairs) {
        if (!(std::abs(pair.pixel.x) < 1e50 && std::abs(pair.pixel.y) < 1e50)) {
            return Error::of(ErrorCode::out_of_range, "a pixel must be within 1e50 of 0",
                             fmt::format("line {}", pair.line));
        }
    }
    drop_zero_thirds(table->pairs);
    return table;
}

} // namespace hexscope::diagnose
