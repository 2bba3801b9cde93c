#pragma once

#include <hexscope/detail/search_page.hpp>
#include <hexscope/search/paged_values.hpp>
#include <hexscope/search/topology.hpp>

#include <algorithm>
#include <cassert>
#include <optional>
#include <vector>

namespace hexscope {

enum class CellState : std::uint8_t {
    unseen,   ///< Not reached, or a wall.
    frontier, ///< Reached, but a cheaper way may yet turn up.
    visited,  ///< Its cost is final.
};

template <Topology Grid, typename CostOf>
class Search;

/// What a search knows about each cell. It takes `sizeof(Cost) + 1` bytes for each cell of the pages that the
/// search touched, or 5 on a `Terrain` of whole costs, and 4 more with several sources. Any cell may be asked
/// about, even one off the grid.
template <Topology Grid, typename Cost>
class CostField {
public:
    using Cell = typename Grid::Cell;

    /// A field in which every cell is unseen. O(1).
    explicit CostField(Grid grid) : grid_(std::move(grid)) {}

    /// The topology that was searched. O(1).
    [[nodiscard]] const Grid& grid() const { return grid_; }

    /// How many cells have been visited. O(1).
    [[nodiscard]] Coord size() const { return visited_; }

    /// How far the search has got with the cell. O(1).
    [[nodiscard]] CellState state(Cell cell) const { return state_of(mark_at(cell)); }

    /// True if the cell has been visited, so that its cost is final. O(1).
    [[nodiscard]] bool contains(Cell cell) const { return state(cell) == CellState::visited; }

    /// The least cost found so far. Empty for an unseen cell. O(1).
    [[nodiscard]] std::optional<Cost> cost(Cell cell) const {
        if (state(cell) == CellState::unseen) {
            return std::nullopt;
        }
        return with_pages(*this, [&](const auto& pages) {
            return cost_from(pages.find(as_site(cell))->cells[detail::page_slot(as_site(cell))].cost);
        });
    }

    /// The next cell on the way to the nearest source: in a flow field, where to go. Empty for a source and
    /// for an unseen cell. O(1).
    [[nodiscard]] std::optional<Cell> predecessor(Cell cell) const {
        const VisitMark mark = mark_at(cell);
        if (state_of(mark) == CellState::unseen || way_of(mark) == no_way) {
            return std::nullopt;
        }
        return grid_.step(cell, grid_.opposite(way_of(mark)));
    }

    /// Which of the sources is nearest, by its place in their list. Empty for an unseen cell. O(1).
    [[nodiscard]] std::optional<std::size_t> source(Cell cell) const {
        if (state(cell) == CellState::unseen) {
            return std::nullopt;
        }
        return sources_.get(as_site(cell));
    }

    /// From the nearest source to `cell`, by predecessors. Empty for an unseen cell. O(its length).
    [[nodiscard]] std::vector<Cell> path_to(Cell cell) const {
        std::vector<Cell> cells;
        if (state(cell) != CellState::unseen) {
            for (std::optional<Cell> at = cell; at; at = predecessor(*at)) {
                cells.push_back(*at);
            }
        }
        std::reverse(cells.begin(), cells.end());
        return cells;
    }

    /// Calls `visit(cell, cost)` for each cell in the state `wanted`, which must not be `unseen`.
    /// O(cells of the pages touched).
    template <typename Visit>
    void for_each(CellState wanted, Visit visit) const {
        assert(wanted != CellState::unseen);
        with_pages(*this, [&](const auto& pages) {
            for (detail::CellId id = 0; id < pages.id_count(); ++id) {
                const auto& record = pages.page(id).cells[id % detail::page_cells];
                if (state_of(record.mark) == wanted) {
                    visit(as_cell<Cell>(pages.site(id)), cost_from(record.cost));
                }
            }
        });
    }

    /// The cells of `for_each`, at the same cost.
    [[nodiscard]] std::vector<Cell> cells(CellState wanted = CellState::visited) const {
        std::vector<Cell> found;
        for_each(wanted, [&](Cell cell, Cost) { found.push_back(cell); });
        return found;
    }

    /// The heap memory in use. O(1).
    [[nodiscard]] std::size_t bytes() const {
        return pages_.bytes() + narrow_pages_.bytes() + sources_.bytes();
    }

private:
    template <Topology, typename>
    friend class Search;

    using VisitMark = detail::VisitMark;
    static constexpr unsigned no_way = 15;

    static constexpr VisitMark make_mark(CellState state, unsigned way) {
        return static_cast<VisitMark>(static_cast<unsigned>(state) * 16 + way);
    }
    static constexpr CellState state_of(VisitMark mark) {
        return static_cast<CellState>(static_cast<unsigned>(mark) / 16);
    }
    static constexpr unsigned way_of(VisitMark mark) { return static_cast<unsigned>(mark) % 16; }

    /// Calls `use` with whichever pages hold the costs.
    template <typename Self, typename Use>
    static auto with_pages(Self& self, Use use) {
        return self.is_narrow_ ? use(self.narrow_pages_) : use(self.pages_);
    }

    [[nodiscard]] VisitMark mark_at(Cell cell) const {
        return with_pages(*this, [&](const auto& pages) {
            const auto* page = in_range(cell) ? pages.find(as_site(cell)) : nullptr;
            return page != nullptr ? page->cells[detail::page_slot(as_site(cell))].mark : VisitMark{};
        });
    }

    [[nodiscard]] Cell cell_of(detail::CellId id) const {
        return as_cell<Cell>(with_pages(*this, [&](const auto& pages) { return pages.site(id); }));
    }

    template <typename Stored>
    [[nodiscard]] Cost cost_from(Stored stored) const {
        return std::same_as<Stored, Cost> ? static_cast<Cost>(stored) : static_cast<Cost>(stored) * part_;
    }

    template <typename Stored>
    [[nodiscard]] Cost in_parts(Cost cost) const {
        return std::same_as<Stored, Cost> ? cost : cost * parts_;
    }

    Grid grid_;
    detail::SearchPages<Cost> pages_;
    detail::SearchPages<std::int32_t> narrow_pages_; ///< Used instead where every total is known to fit.
    bool is_narrow_ = false;
    Cost parts_ =
        1; ///< Narrow pages count costs in this many parts of 1. A power of two, so nothing is rounded.
    Cost part_ = 1;
    PagedValues<std::uint32_t> sources_; ///< Untouched while there is only one.
    Coord visited_ = 0;
};

} // namespace hexscope
