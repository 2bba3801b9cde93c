#include <hexscope/diagnose/identify.hpp>

#include <hexscope/io/table_text.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <cmath>

namespace hexscope::diagnose {
namespace {

using Names = std::vector<std::string>;

/// The cell's columns, then the pixel's two.
using Columns = std::vector<std::size_t>;

/// The columns of the first set of names that are all there, and not among `taken`.
Columns find_columns(const Names& header, const std::vector<Names>& choices, const Columns& taken) {
    for (const Names& names : choices) {
        Columns found;
        for (const std::string& wanted : names) {
            const auto is_wanted = [&](std::string key) {
                std::erase_if(key, [](char c) { return c == '-' || c == ' ' || c == '.'; });
                return key == wanted;
            };
            const auto at = static_cast<std::size_t>(std::find_if(header.begin(), header.end(), is_wanted) -
                                                     header.begin());
            if (at < header.size() && std::count(taken.begin(), taken.end(), at) == 0) {
                found.push_back(at);
            }
        }
        if (found.size() == names.size()) {
            return found;
        }
    }
    return {};
}

/// Empty if the row is no header that is known.
Columns named_columns(const Names& header) {
    const Columns pixel = find_columns(header,
                                       {{"px", "py"},
                                        {"pixelx", "pixely"},
                                        {"screenx", "screeny"},
                                        {"worldx", "worldy"},
                                        {"centerx", "centery"},
                                        {"centrex", "centrey"},
                                        {"x", "y"}},
                                       {});
    Columns columns = find_columns(header,
                                   {{"col", "row"},
                                    {"column", "row"},
                                    {"q", "r", "s"},
                                    {"q", "r"},
                                    {"x", "y", "w"},
                                    {"x", "y", "z"},
                                    {"x", "y"},
                                    {"cellx", "celly"},
                                    {"r", "s"},
                                    {"ring", "position"},
                                    {"index"}},
                                   pixel);
    if (pixel.empty() || columns.empty()) {
        return {};
    }
    columns.insert(columns.end(), pixel.begin(), pixel.end());
    return columns;
}

bool has_digit(const std::string& field) { return field.find_first_of("0123456789") != field.npos; }

bool starts_with_numbers(const io::TextTable& table, const io::TextRow& row) {
    return row.fields.size() >= 3 && table.is_number(row.fields[0]) && table.is_number(row.fields[1]);
}

bool names_a_row(const io::TextRow& row) {
    return std::any_of(row.fields.begin(), row.fields.end(),
                       [](const std::string& field) { return io::column_key(field) == "row"; });
}

/// With no names to go by, the columns are those that the first row of numbers fills.
Result<Columns> columns_in_order(const io::TextTable& table) {
    const auto first = std::find_if(table.rows.begin(), table.rows.end(),
                                    [&](const io::TextRow& row) { return starts_with_numbers(table, row); });
    Columns columns;
    while (first != table.rows.end() && columns.size() < first->fields.size() &&
           has_digit(first->fields[columns.size()])) {
        columns.push_back(columns.size());
    }
    // Three numbers could be a spiral index and a pixel, but not under a header that names a row.
    const bool lacks_a_column = columns.size() == 3 && std::any_of(table.rows.begin(), first, names_a_row);
    if (columns.size() < 3 || columns.size() > 5 || lacks_a_column) {
        return Error::of(ErrorCode::syntax,
                         "expected rows of col,row,px,py: a cell, and the pixel at its centre",
                         first == table.rows.end() ? "" : fmt::format("line {}", first->line));
    }
    return columns;
}

Result<Pair> read_pair(const io::TextTable& table, const io::TextRow& row, const Columns& columns) {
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
    if (!(std::abs(x) < 1e50 && std::abs(y) < 1e50)) {
        return Error::of(ErrorCode::out_of_range, "a pixel must be within 1e50 of 0");
    }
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
    if (all(has_third_zero) && std::ranges::none_of(conventions(), reads_all)) {
        for (Pair& pair : pairs) {
            pair.cell = {pair.cell[0], pair.cell[1]};
        }
    }
}

} // namespace

Result<PairTable> read_pairs(std::string_view bytes, const io::ReadOptions& options) {
    HEXSCOPE_TRY(table, io::read_text_table(
                            bytes, [](const Names& keys) { return !named_columns(keys).empty(); }, options));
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
    drop_zero_thirds(result.pairs);
    return result;
}

} // namespace hexscope::diagnose
