#include "grid.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace hexscope::io::table {
namespace {

std::optional<Coord> label_number(std::string_view field) {
    if (field.size() == 1 && field[0] >= 'A' && field[0] <= 'Z') {
        return field[0] - 'A' + 1;
    }
    // R calls its columns V1, V2 and so on.
    field.remove_prefix(std::min(field.find_first_of("-0123456789"), field.size()));
    const std::optional<Coord> number = NumberReader().whole(field, 0);
    return number && magnitude(*number) <= max_coordinate ? number : std::nullopt;
}

/// The first label, if there are several and each is one more than the last.
std::optional<Coord> counts_from(std::span<const std::string> labels) {
    const std::optional<Coord> first = labels.size() > 1 ? label_number(labels[0]) : std::nullopt;
    for (std::size_t i = 1; first && i < labels.size(); ++i) {
        if (label_number(labels[i]) != *first + static_cast<Coord>(i)) {
            return std::nullopt;
        }
    }
    return first;
}

bool is_comment(std::string_view first_field) {
    return first_field.starts_with("# ") || first_field.starts_with("//");
}

std::optional<Dialect> grid_layout_with(std::string_view sample, char delimiter) {
    std::vector<TextRow> rows;
    std::size_t width = 0;
    Coord after_titles = declared_delimiter(sample) ? 2 : 1;
    for (RowCursor cursor(sample, delimiter); cursor.next();) {
        if (!is_comment(sample.substr(cursor.start())) && cursor.line() >= after_titles) {
            rows.push_back({cursor.line(), {cursor.fields().begin(), cursor.fields().end()}});
            width = std::max(width, cursor.fields().size());
        }
    }
    if (width < 2) {
        return std::nullopt;
    }
    const auto is_title = [&](const TextRow& row) {
        const auto has_its_word = [&](const TextRow& other) {
            return &other != &row && std::ranges::count(other.fields, row.fields[0]) > 0;
        };
        return row.fields.size() == 1 && width > 2 && !NumberReader(delimiter).real(row.fields[0], 0) &&
               std::ranges::none_of(rows, has_its_word);
    };
    const auto top = std::ranges::find_if_not(rows, is_title);
    Dialect dialect{TableFormat::delimited, delimiter, top == rows.begin() ? after_titles : top->line};
    dialect.picture = GridLabels{};

    std::vector<std::string> side(rows.end() - top - 1);
    std::transform(top + 1, rows.end(), side.begin(), [](const TextRow& row) { return row.fields[0]; });
    const std::optional<Coord> first_x = counts_from(std::span(top->fields).subspan(1));
    std::ranges::sort(side, {}, label_number);
    if (first_x && counts_from(side) && !NumberReader().whole(top->fields[0], 0)) {
        dialect.picture = {*first_x, true};
        dialect.first_line = top->line + 1;
    } else if (top->fields.size() == width && width > 3 &&
               (counts_from(top->fields) == 0 || (counts_from(top->fields) && top->fields[0] == "V1"))) {
        dialect.first_line = top->line + 1;
    }
    return dialect;
}

} // namespace

Result<Dialect> grid_dialect(std::string_view sample) {
    for (const char delimiter : possible_delimiters(sample)) {
        if (std::optional<Dialect> dialect = grid_layout_with(sample, delimiter)) {
            return std::move(*dialect);
        }
    }
    return Error::of(
        ErrorCode::syntax,
        "--grid needs rows of values with commas, semicolons, tabs, bars or spaces between them");
}

std::size_t read_grid(const Piece& piece, Reading& reading) {
    const Dialect& dialect = reading.dialect;
    TableBuilder& builder = reading.builder;
    RowCursor rows(piece.text, dialect.delimiter, reading.line, piece.more_may_come);
    while (!builder.failure() && rows.next_of_any_kind()) {
        const std::string_view text = piece.text.substr(rows.start(), rows.end() - rows.start() - 1);
        std::span<const std::string_view> fields = rows.fields();
        if (rows.line() < dialect.first_line || is_comment(text)) {
            const bool is_read = fields.empty() || declared_delimiter(piece.text.substr(rows.start())) ||
                                 (dialect.picture->has_side_labels && rows.line() + 1 == dialect.first_line);
            if (dialect.picture->has_side_labels && rows.line() + 1 == dialect.first_line &&
                dialect.picture->first_x != 0) {
                builder.remark(rows.line(),
                               fmt::format("the labels give the coordinates, so the first column is x {}",
                                           dialect.picture->first_x));
            }
            if (!is_read && !read_settings(text, rows.line(), builder)) {
                builder.skip(rows.line(), "it is taken for a title or a heading, not a row of the map");
            }
        } else if (!dialect.picture->has_side_labels) {
            // A row of empty fields is a row of the map, but a blank line is not.
            if (!fields.empty() ||
                text.find(dialect.delimiter == ' ' ? '\n' : dialect.delimiter) != text.npos) {
                builder.add_picture_row("value", {0, reading.picture_rows++}, fields,
                                        piece.source(rows.line(), text));
            }
        } else if (const std::optional<Coord> y = fields.empty() ? std::nullopt : label_number(fields[0])) {
            builder.add_picture_row("value", {dialect.picture->first_x, *y}, fields.subspan(1),
                                    piece.source(rows.line(), text));
        } else if (!fields.empty()) {
            builder.skip(rows.line(), quote(fields[0]) + " is not the number of a row");
        }
    }
    reading.line = rows.next_line();
    return rows.end();
}

bool may_be_picture(const Table& table, std::size_t width) {
    const std::size_t axes = table.axes.size();
    const auto holds_numbers = [](const TableColumn& column) {
        return column.channel.kind == ChannelKind::number;
    };
    std::vector<RowStart> rows(std::min(table.size(), most_judged_rows));
    for (std::size_t i = 0; i < rows.size() * axes; ++i) {
        rows[i / axes][i % axes] = table.numbers[i];
    }
    return axes > 1 && std::ranges::all_of(table.columns, holds_numbers) && may_be_picture(rows, width);
}

bool may_be_picture(std::span<const RowStart> starts, std::size_t width) {
    const std::size_t rows = starts.size();
    if (width < 3 || rows < 2) {
        return false;
    }
    std::set<std::pair<Coord, Coord>> cells;
    std::size_t in_reading_order = 0;
    std::size_t neighbours = 0;
    bool is_one_run = true;
    bool sums_to_zero = true;
    Coord least = 0;
    Coord greatest = 0;
    for (std::size_t row = 0; row < rows; ++row) {
        const auto at = [&](std::size_t of, std::size_t axis) {
            return std::clamp(starts[of][axis], -4 * max_coordinate, 4 * max_coordinate);
        };
        cells.emplace(at(row, 0), at(row, 1));
        const Coord sum = at(row, 0) + at(row, 1) + at(row, 2);
        sums_to_zero = sums_to_zero && (sum == 0 || sum + at(row, 3) == 0);
        least = std::min({least, at(row, 0), at(row, 1)});
        greatest = std::max({greatest, at(row, 0), at(row, 1)});
        if (row == 0) {
            continue;
        }
        const Coord across = magnitude(at(row, 0) - at(row - 1, 0));
        const Coord down = magnitude(at(row, 1) - at(row - 1, 1));
        const bool is_near = across + down == 1 || across + down == 2;
        in_reading_order += static_cast<std::size_t>(is_near && (across == 0 || down == 0));
        is_one_run = is_one_run &&
                     (at(row, 1) - at(row - 1, 1) == 1 || (at(row, 0) - at(row - 1, 0) == 1 && down == 0));
        neighbours += static_cast<std::size_t>(is_near);
    }
    const bool lists_cells = cells.size() == rows && (rows > width || (width < 5 && is_one_run)) &&
                             5 * in_reading_order >= 3 * (rows - 1);
    if (lists_cells || (sums_to_zero && least < 0)) {
        return false;
    }
    // Few maps are only three or four cells wide, and those are not many times as tall.
    const bool is_walk = 10 * neighbours >= 9 * (rows - 1) && cells.size() > 4;
    return width > 4 || (least >= 0 && greatest < 256 && rows > 2 && !is_walk &&
                         (rows <= 2 * width || 2 * cells.size() < rows));
}

bool is_block_of_values(std::string_view sample) {
    if (sample.find_first_of("([{<=") != sample.npos) {
        return false;
    }
    return std::ranges::any_of(std::string_view("\t;,"), [&](char delimiter) {
        std::map<std::ptrdiff_t, int> rows_by_width;
        int count = 0;
        for (RowCursor rows(sample, delimiter); rows.next(); ++count) {
            const std::string_view line = sample.substr(rows.start(), rows.end() - rows.start());
            const auto is_sentence = [](std::string_view field) {
                return std::ranges::count(field, ' ') > 0;
            };
            ++rows_by_width[std::ranges::any_of(rows.fields(), is_sentence)
                                ? 0
                                : std::ranges::count(line, delimiter)];
        }
        return std::ranges::any_of(rows_by_width, [&](const auto& entry) {
            return entry.first > 1 && entry.second > 1 && 4 * entry.second >= 3 * count;
        });
    });
}

} // namespace hexscope::io::table
