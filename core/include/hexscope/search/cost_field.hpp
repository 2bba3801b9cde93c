#pragma once

#include <hexscope/search/pages.hpp>
#include <hexscope/search/topology.hpp>

#include <limits>
#include <optional>

namespace hexscope {

enum class CellState : std::uint8_t {
    unseen,   ///< Not reached, or a wall.
    frontier, ///< Reached, but a cheaper way may yet turn up.
    visited,  ///< Its cost is final.
};

template <Topology Grid, typename CostOf>
class Search;

/// What a search knows about each cell. It takes `sizeof(Cost) + 1` bytes for each cell of the pages that the
/// search touched, and 4 more with several sources. Queries about one cell are O(1).
template <Topology Grid, typename Cost>
class CostField {
public:
    using Cell = typename Grid::Cell;

    explicit CostField(Grid grid) : grid_(std::move(grid)) {}

    [[nodiscard]] const Grid& grid() const { return grid_; }

    /// How many cells have been visited.
    [[nodiscard]] Coord size() const { return visited_; }

    [[nodiscard]] CellState state(Cell cell) const { return state_of(mark_at(cell)); }
    [[nodiscard]] bool contains(Cell cell) const { return state(cell) == CellState::visited; }

    /// The least cost found so far. Empty for an unseen cell.
    [[nodiscard]] std::optional<Cost> cost(Cell cell) const {
        if (state(cell) == CellState::unseen) {
            return std::nullopt;
        }
        return pages_.find(as_site(cell))->costs[page_slot(as_site(cell))];
    }

    /// The next cell on the way to the nearest source: in a flow field, where to go. Empty for a source and
    /// for an unseen cell.
    [[nodiscard]] std::optional<Cell> predecessor(Cell cell) const {
        const Mark mark = mark_at(cell);
        if (state_of(mark) == CellState::unseen || way_of(mark) == no_way) {
            return std::nullopt;
        }
        return grid_.step(cell, grid_.opposite(way_of(mark)));
    }

    /// Which of the sources is nearest, by its place in their list. Empty for an unseen cell.
    [[nodiscard]] std::optional<std::size_t> source(Cell cell) const {
        if (state(cell) == CellState::unseen) {
            return std::nullopt;
        }
        return sources_.get(as_site(cell));
    }

    /// From the nearest source to `cell`, by predecessors. Empty for an unseen cell.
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

    /// Calls `visit(cell, cost)` for each visited cell, or each of the frontier. O(pages).
    template <typename Visit>
    void for_each(CellState wanted, Visit visit) const {
        assert(wanted != CellState::unseen);
        for (CellId id = 0; id < pages_.id_count(); ++id) {
            const Page& page = pages_.page(id);
            if (state_of(page.marks[id % page_cells]) == wanted) {
                visit(as_cell<Cell>(pages_.site(id)), page.costs[id % page_cells]);
            }
        }
    }

    [[nodiscard]] std::vector<Cell> cells(CellState wanted = CellState::visited) const {
        std::vector<Cell> found;
        for_each(wanted, [&](Cell cell, Cost) { found.push_back(cell); });
        return found;
    }

    [[nodiscard]] std::size_t bytes() const { return pages_.bytes() + sources_.bytes(); }

private:
    template <Topology, typename>
    friend class Search;

    /// The state, and the way by which the cell was entered. Not a plain byte, whose stores the compiler must
    /// assume to change anything.
    enum class Mark : std::uint8_t {};

    static constexpr unsigned no_way = 15;
    static constexpr Cost unreached = std::numeric_limits<Cost>::max();

    static constexpr Mark make_mark(CellState state, unsigned way) {
        return static_cast<Mark>(static_cast<unsigned>(state) * 16 + way);
    }
    static constexpr CellState state_of(Mark mark) {
        return static_cast<CellState>(static_cast<unsigned>(mark) / 16);
    }
    static constexpr unsigned way_of(Mark mark) { return static_cast<unsigned>(mark) % 16; }

    struct Page {
        Page() { costs.fill(unreached); }

        std::array<Cost, page_cells> costs;
        std::array<Mark, page_cells> marks{};
    };

    [[nodiscard]] Mark mark_at(Cell cell) const {
        const Page* page = in_range(cell) ? pages_.find(as_site(cell)) : nullptr;
        return page != nullptr ? page->marks[page_slot(as_site(cell))] : Mark{};
    }

    Grid grid_;
    Pages<Page> pages_;
    PagedValues<std::uint32_t> sources_; ///< Untouched while there is only one.
    Coord visited_ = 0;
};

} // namespace hexscope
