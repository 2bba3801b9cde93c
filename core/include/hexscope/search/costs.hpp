#pragma once

#include <hexscope/lattice/site.hpp>
#include <hexscope/result.hpp>

#include <bit>
#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <type_traits>

// A cost callback is `cost(cell)`, the price of entering a cell, or `cost(from, to)`, the price of one step.
// It returns a number, or an optional one that is empty for a wall, and the same answer every time.

namespace hexscope {

template <typename CostOf, typename Cell>
concept EdgeCosts = std::invocable<CostOf&, Cell, Cell>;

/// What the step costs, as an optional of the callback's own number type.
template <typename CostOf, typename Cell>
constexpr auto step_cost(CostOf& cost_of, Cell from, Cell to) {
    const auto cost = [&] {
        if constexpr (EdgeCosts<CostOf, Cell>) {
            return std::optional(cost_of(from, to));
        } else {
            return std::optional(cost_of(to));
        }
    }();
    static_assert(
        !std::is_same_v<typename decltype(cost)::value_type, bool>,
        "A cost callback must not return bool: false would be a step that costs nothing, not a wall. "
        "Return a number, or std::nullopt for a wall: is_open ? std::optional(1) : std::nullopt");
    return cost;
}

template <typename CostOf, typename Cell>
using StepCost = typename decltype(step_cost(std::declval<CostOf&>(), Cell{}, Cell{}))::value_type;

/// What totals are kept in: `double` for fractions, 32 bits for `int` and smaller types, else 64 bits.
template <typename CostOf, typename Cell>
using TotalCost =
    std::conditional_t<std::floating_point<StepCost<CostOf, Cell>>, double,
                       std::conditional_t<(std::numeric_limits<StepCost<CostOf, Cell>>::digits < 32),
                                          std::int32_t, std::int64_t>>;

/// How far apart rounding may leave two sums near `total` that should be equal.
template <typename Cost>
constexpr Cost rounding_of(Cost total) {
    return 2 * std::numeric_limits<Cost>::epsilon() * total;
}

/// For a cost that is negative, not finite, or below what the search was promised.
Error bad_cost_error(Site site, double cost, double least_cost);

/// "cell 3,-1", or "site 3,-1,2" off layer 0.
std::string place_of_site(Site site);

} // namespace hexscope
