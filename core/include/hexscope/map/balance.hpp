#pragma once

#include <hexscope/map/document.hpp>

#include <functional>

namespace hexscope {

/// How fair a map is to the sides that start on it, by the movement costs of its visible terrain.
struct Balance {
    static constexpr std::size_t max_sides = 16;

    struct Side {
        std::string name;
        Site start;
        Color color;
        bool is_stranded = false; ///< Its start is on a cell that nothing may enter.
        Coord territory = 0;      ///< The cells that it reaches more cheaply than any other side.
        std::vector<std::optional<double>> costs{}; ///< To each side's start; empty where there is no path.
    };

    std::vector<Side> sides; ///< In the order of their names.
    Coord contested = 0;     ///< Cells that two sides reach equally cheaply.
    Coord unreachable = 0;   ///< Cells that could be entered, but that no side reaches.
    Channel owners{};        ///< Each side's place in `sides`, from 1; then contested; then unreachable.
};

/// The starts in the order of their names, 2 before 10. O(markers × log markers).
std::vector<Marker> starts_in_order(const Document& document);

/// The colour of the side at that place in `Balance::sides`; any place has one. O(1).
Color side_color(std::size_t place);

/// Finds each side's territory and its costs to the others, with one search of the map per start. Refuses
/// more than `max_sides` starts, and a bad cost. `report` gets the fraction done, and ends the work early by
/// returning false.
Result<Balance> measure_balance(const Document& document, const std::function<bool(double)>& report = {});

} // namespace hexscope
