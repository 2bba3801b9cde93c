#pragma once

#include <hexscope/detail/coded_costs.hpp>
#include <hexscope/detail/compiler_hints.hpp>
#include <hexscope/detail/pages.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <limits>
#include <type_traits>

namespace hexscope::detail {

/// A `CellState` times 16, plus the way by which the cell was entered. Not a plain byte, whose stores the
/// compiler must assume to change anything.
enum class VisitMark : std::uint8_t {};

/// What a search knows about one cell. Packed, so that the cost and the mark share a cache line at no cost
/// in memory; so never bind a reference to `cost`.
#pragma pack(push, 1)
template <typename Stored>
struct CellRecord {
    static constexpr Stored unreached = std::numeric_limits<Stored>::max();

    Stored cost;
    VisitMark mark;
};
#pragma pack(pop)

/// Costs are never negative, so they sort as their bits do, and those compare without a branch.
template <typename Stored>
constexpr auto bits_of(Stored cost) {
    return std::bit_cast<std::conditional_t<sizeof(Stored) == 4, std::uint32_t, std::uint64_t>>(cost);
}

/// A step from a cell of a batch to a neighbour, in one word: the neighbour's id, the cell's place in the
/// batch, the way, and the approach. One addition then fills in all four.
struct StepWord {
    /// What a step does to the distance from the goal.
    enum Approach : std::uint8_t { away, level, closer, unknown };

    static constexpr std::uint64_t make(Coord id, std::size_t visit, unsigned way, Approach approach) {
        return static_cast<std::uint64_t>(id) << 32 | unsigned{approach} << 16 | way << 8 | visit;
    }

    [[nodiscard]] CellId id() const { return static_cast<CellId>(bits >> 32); }
    [[nodiscard]] std::size_t visit() const { return bits % 256; }
    [[nodiscard]] unsigned way() const { return static_cast<std::uint8_t>(bits >> 8); }
    [[nodiscard]] unsigned approach() const { return static_cast<std::uint32_t>(bits) >> 16; }

    std::uint64_t bits;
};

/// How far a step moves within a page.
constexpr Coord slot_shift(unsigned way) { return directions[way].r * page_side + directions[way].q; }

/// What a search knows about 32 × 32 cells, with their costs stored as `Stored`.
template <typename Stored>
struct SearchPage {
    using Records = std::array<CellRecord<Stored>, page_cells>;

    SearchPage() {
        // Copying a blank page is quicker than writing each unaligned record.
        static constexpr Records blank = [] {
            Records records{};
            records.fill({CellRecord<Stored>::unreached, VisitMark{}});
            return records;
        }();
        std::memcpy(&cells, &blank, sizeof(blank));
        around.fill(PageIndex::absent);
    }

    /// No step can improve on a cost of 0, so none is tried into a wall that has it.
    void close_walls(const CodedCosts::Page& codes) {
        for (std::size_t slot = 0; slot < page_cells; ++slot) {
            cells[slot].cost *= static_cast<Stored>(codes[slot] != CodedCosts::Code::wall);
        }
    }

    /// Starts to load what `for_each_beside` will read for that slot.
    void prefetch_beside(std::uint32_t slot) const {
        HEXSCOPE_PREFETCH(this);
        HEXSCOPE_PREFETCH(&cells[(slot + page_side) % page_cells]);
        HEXSCOPE_PREFETCH(&cells[(slot + page_cells - page_side) % page_cells]);
    }

    /// A `StepWord` for each of the six directions, with `slot_shift` for its id.
    std::array<std::uint64_t, 6> steps{};

    /// True if the first six ways of each cell add `directions`, and lead to cells of the grid.
    bool is_regular = false;

    /// The numbers of the 3 × 3 pages about this one, row by row, filled in as steps first lead to them.
    std::array<std::uint32_t, 9> around;

    Records cells;
};

template <typename Stored>
using SearchPages = Pages<SearchPage<Stored>>;

/// Cells of one key that are visited together, and the steps that lead on from them.
template <typename Stored, typename Cost>
struct Batch {
    static constexpr std::size_t most_visits = 32;
    static constexpr std::size_t most_steps = 12 * most_visits;

    std::array<CellId, most_visits> ids;
    std::array<Cost, most_visits> costs;

    std::array<StepWord, most_steps> steps;
    std::array<CellRecord<Stored>*, most_steps> ends; ///< Where each step leads.
    std::array<Cost, most_steps> prices;

    /// Turns `price_of(from, step)` into a function of the step's place in the batch.
    template <typename PriceOf>
    [[nodiscard]] auto by_place(PriceOf price_of) const {
        return [this, price_of](std::size_t i) { return price_of(ids[steps[i].visit()], steps[i]); };
    }
};

/// True if the page at `origin`, and the cells beside it, are in range.
constexpr bool is_clear_of_rim(Site origin) {
    return in_range(origin.cell() - Hex{1, 1}) && in_range(origin.cell() + Hex{page_side, page_side});
}

/// True if the page at `origin`, and the cells beside it, lie within one sextant about `goal`. A direction
/// then leads closer to the goal from all of its cells or from none.
constexpr bool is_in_one_sextant(Hex origin, Hex goal) {
    const Hex low = origin - Hex{1, 1} - goal;
    const Hex high = origin + Hex{page_side, page_side} - goal;
    return (low.q >= 0 || high.q <= 0) && (low.r >= 0 || high.r <= 0) && (high.s() >= 0 || low.s() <= 0);
}

/// For each slot, whether all six neighbours lie in the same page.
inline constexpr std::array<bool, page_cells> is_inner_slot = [] {
    std::array<bool, page_cells> inner{};
    for (Coord r = 1; r < page_side - 1; ++r) {
        for (Coord q = 1; q < page_side - 1; ++q) {
            inner[page_slot({q, r, 0})] = true;
        }
    }
    return inner;
}();

/// Calls `use(word, record)` for the six cells beside the one at `id`, in the order of `directions`, making
/// their pages if need be. Requires a regular page.
template <typename Stored, typename Use>
void for_each_beside(SearchPages<Stored>& pages, CellId id, std::size_t visit, Use use) {
    constexpr unsigned side = page_side;
    SearchPage<Stored>& page = pages.page(id);
    CellRecord<Stored>* const record = &page.cells[id % page_cells];
    const std::uint64_t from = StepWord::make(id, visit, 0, {});
    const auto within_page = [&](unsigned way) { use({from + page.steps[way]}, record + slot_shift(way)); };
    const auto across_pages = [&](unsigned way) {
        const auto column = static_cast<unsigned>(side + id % side + directions[way].q);
        const auto row = static_cast<unsigned>(side + id / side % side + directions[way].r);
        if (column / side == 1 && row / side == 1) {
            within_page(way);
            return;
        }

        std::uint32_t& number = page.around[row / side * 3 + column / side];
        if (number == PageIndex::absent) [[unlikely]] {
            number = pages.touch_beside(id, way) / page_cells;
        }
        const CellId next = number * page_cells + row % side * side + column % side;
        use({StepWord::make(next, visit, 0, {}) + static_cast<std::uint32_t>(page.steps[way])},
            &pages.page(next).cells[next % page_cells]);
    };
    // Written out, so that each way's offsets are constants.
    const auto each_way = [](auto go) { (go(0), go(1), go(2), go(3), go(4), go(5)); };
    if (is_inner_slot[id % page_cells]) [[likely]] {
        each_way(within_page);
    } else {
        each_way(across_pages);
    }
}

} // namespace hexscope::detail
