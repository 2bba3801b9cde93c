#pragma once

#include <hexscope/map/document.hpp>

#include <functional>

namespace hexscope {

/// How fair a map is to the sides that start on it, by the costs of its terrain and links.
struct Balance {
    static constexpr std::size_t max_sides = 16;

    /// A channel with more different values than this holds names or pictures, and is not counted.
    static constexpr std::size_t max_kinds = 256;

    /// A terrain, a feature or a channel of numbers that lies where some side could go.
    struct Holding {
        std::string name;
        bool is_number = false;
        bool is_prize = false; ///< More is better: a feature, a number, or rare and easy terrain.
        std::string label{};   ///< Its name, unless another holding has that too.
    };

    struct Side {
        std::string name;
        Site start;
        Color color;
        bool is_stranded = false; ///< Its start is on a cell that nothing may enter.
        Coord territory = 0;      ///< The cells that it reaches more cheaply than any other side.
        std::vector<std::optional<double>> costs{}; ///< To each side's start; empty where there is no path.

        // For each of the holdings.
        std::vector<double> counts{}; ///< Its cells in the territory, or the sum of its numbers there.
        std::vector<std::optional<double>> nearest{}; ///< The cost to the nearest, wherever that lies.
    };

    std::vector<Side> sides; ///< In the order of their names.
    Coord contested = 0;     ///< Cells that two sides reach equally cheaply.
    Coord unreachable = 0;   ///< Cells that could be entered, but that no side reaches.
    Channel owners{};        ///< Each side's place in `sides`, from 1; then contested; then unreachable.
    std::vector<Holding> holdings{};
};

/// Who is favoured, and why.
struct Verdict {
    bool is_fair = true; ///< The sides are equal in territory, in every count and in every nearest cost.
    std::optional<std::size_t> favoured{}; ///< Empty if no side is ahead in territory and prizes.
    std::optional<std::size_t> holding{};  ///< The one that matters most to the sentence.
    std::string sentence{};
};

/// A side's lead is its share of the territory, counted twice, and of each prize, with half as much for how
/// near the prize is. A prize of which there are few counts less. O(sides × holdings).
Verdict judge_balance(const Balance& balance);

/// True if the site has that holding: a value of that name, or a number other than 0. O(channels).
bool has_holding(const Document& document, const Balance::Holding& holding, Site site);

/// The starts in the order of their names, 2 before 10. O(markers × log markers).
std::vector<Marker> starts_in_order(const Document& document);

/// The colour of the side at that place in `Balance::sides`; any place has one. O(1).
Color side_color(std::size_t place);

/// Finds each side's territory, holdings and costs, with one search of the map per start. Only visible
/// channels count. Costs are those of `Terrain(document, cost_channel)`. Where the starts stand on top of
/// layers, only the top sites count, and no path goes through buried ones. Refuses more than `max_sides`
/// starts, and a bad cost. `report` gets the fraction done, and ends the work early by returning false.
Result<Balance> measure_balance(const Document& document, const std::function<bool(double)>& report = {},
                                std::optional<std::size_t> cost_channel = std::nullopt);

} // namespace hexscope
