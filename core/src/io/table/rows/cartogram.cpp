#include "cartogram.hpp"

#include <hexscope/text.hpp>

#include <algorithm>
#include <unordered_set>

namespace hexscope::io::table {
namespace {

/// Two places may share a name, and one may lack a neighbour.
bool is_nearly_all(std::size_t count, const Table& table) { return 10 * count >= 9 * table.size(); }

bool differs_by_row(const TableColumn& column, const Table& table) {
    return column.channel.kind != ChannelKind::number && column.channel.palette &&
           is_nearly_all(column.channel.palette->size(), table);
}

bool has_codes(const TableColumn& column) {
    const std::string heading = fold_name(column.channel.name);
    return heading == "id" || heading.ends_with("code") || heading.ends_with("cd");
}

/// A program's own names, such as Tile_3_4, have digits.
bool has_place_names(const TableColumn& column) {
    const Palette& names = *column.channel.palette;
    const auto has_digit = [](const Palette::value_type& entry) {
        return entry.second.name.find_first_of("0123456789") != std::string::npos;
    };
    return !has_codes(column) && 2 * std::ranges::count_if(names, has_digit) < std::ssize(names);
}

bool lie_side_by_side(const Table& table) {
    std::unordered_set<Hex> cells;
    for (std::size_t row = 0; row < table.size(); ++row) {
        if (const Hex cell{table.numbers[2 * row], table.numbers[2 * row + 1]}; in_range(cell)) {
            cells.insert(cell);
        }
    }
    const auto has_neighbor = [&](Hex cell) {
        return std::ranges::any_of(neighbors(cell), [&](Hex next) { return cells.contains(next); });
    };
    return is_nearly_all(std::ranges::count_if(cells, has_neighbor), table);
}

} // namespace

bool is_cartogram(const Table& table) {
    const auto has_column = [&](bool (*is_wanted)(const TableColumn&)) {
        return std::ranges::any_of(table.columns, [&](const TableColumn& column) {
            return differs_by_row(column, table) && is_wanted(column);
        });
    };
    return table.size() >= 10 && table.size() <= 100'000 && table.frames.empty() && has_column(has_codes) &&
           has_column(has_place_names) && lie_side_by_side(table);
}

} // namespace hexscope::io::table
