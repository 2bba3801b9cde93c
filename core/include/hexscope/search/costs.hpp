#pragma once

#include <hexscope/detail/step_cost.hpp>

#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <type_traits>

// A cost callback is `cost(cell)`, the price of entering a cell, or `cost(from, to)`, the price of one step.
// It returns a number, or an optional one that is empty for a wall, and the same answer every time.

namespace hexscope {

/// What totals are kept in: `double` for fractions, 32 bits for `int` and smaller types, else 64 bits.
template <typename CostOf, typename Cell>
using TotalCost =
    std::conditional_t<std::floating_point<detail::StepCost<CostOf, Cell>>, double,
                       std::conditional_t<(std::numeric_limits<detail::StepCost<CostOf, Cell>>::digits < 32),
                                          std::int32_t, std::int64_t>>;

} // namespace hexscope
