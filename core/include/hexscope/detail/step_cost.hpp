#pragma once

#include <hexscope/lattice/site.hpp>
#include <hexscope/result.hpp>

#include <concepts>
#include <limits>
#include <optional>
#include <string>
#include <type_traits>

namespace hexscope::detail {

/// A callback that prices a step rather than a cell.
template <typename CostOf, typename Cell>
concept EdgeCosts = std::invocable<CostOf&, Cell, Cell>;

/// What the step costs, as an optional of the callback's own number type.
template <typename CostOf, typename Cell>
constexpr auto step_cost(CostOf& cost_of, Cell from, Cell to) {
    const auto ask = [&] {
        if constexpr (EdgeCosts<CostOf, Cell>) {
            return std::optional(cost_of(from, to));
        } else {
            return std::optional(cost_of(to));
        }
    };
    static_assert(
        !std::is_same_v<typename decltype(ask())::value_type, bool>,
        "A cost callback must not return bool: false would be a step that costs nothing, not a wall. "
        "Return a number, or std::nullopt for a wall: is_open ? std::optional(1) : std::nullopt");
    return ask();
}

template <typename CostOf, typename Cell>
using StepCost = typename decltype(step_cost(std::declval<CostOf&>(), Cell{}, Cell{}))::value_type;

/// How far apart rounding may leave two sums near `total` that should be equal.
template <typename Cost>
constexpr Cost rounding_of(Cost total) {
    return 2 * std::numeric_limits<Cost>::epsilon() * total;
}

/// For a cost that is negative, not finite, or below what the search was promised.
Error bad_cost_error(Site site, double cost, double least_cost);

/// "cell 3,-1", or "site 3,-1,2" off layer 0.
std::string place_of_site(Site site);

} // namespace hexscope::detail
