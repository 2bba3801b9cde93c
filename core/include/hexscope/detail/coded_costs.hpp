#pragma once

#include <hexscope/detail/pages.hpp>

#include <array>
#include <cstdint>

namespace hexscope::detail {

/// A map's costs as one byte a cell, in the same pages as a search's, so that a search looks a page up once
/// and then reads prices by slot.
class CodedCosts {
public:
    /// An index into the table of costs, or one of the two below.
    enum class Code : std::uint8_t {
        wall = 0,
        unlisted = 255, ///< The table was full: ask the cost callback.
    };
    using Page = std::array<Code, page_cells>;

    /// The codes of the page that holds `site`; all walls if it was never written. O(1) on average.
    [[nodiscard]] const Page& page(Site site) const;

    /// Requires a code that is neither `wall` nor `unlisted`.
    [[nodiscard]] double cost(Code code) const { return costs_[static_cast<std::size_t>(code)]; }

    /// True if every cost is whole, and a path through every cell would cost less than 2^31 - 1 if each step
    /// cost `most_added` more and were counted `parts` times.
    [[nodiscard]] bool totals_fit_32_bits(double most_added, double parts) const;

    /// False once `code_for` would give `unlisted` and learn nothing, whatever the cost.
    [[nodiscard]] bool wants_costs() const { return are_whole_ || next_code_ < costs_.size(); }

    /// The page to write, which starts as all walls. O(1) on average.
    Page& own_page(Site site) { return pages_.page(pages_.touch(site)); }

    /// The code for a cost, which joins the table if there is room; `unlisted` once it is full. O(costs in
    /// the table).
    Code code_for(double cost);

private:
    Pages<Page> pages_;
    std::array<double, 255> costs_{};
    std::size_t next_code_ = 1;
    double greatest_ = 0;
    bool are_whole_ = true;
};

/// True for a callback of `double` costs whose `coded_costs()` and `coded_steps()` give the same costs. Set
/// for exact types, since one derived from them may answer differently.
template <typename CostOf>
inline constexpr bool has_coded_costs = false;

} // namespace hexscope::detail
