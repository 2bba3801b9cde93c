#pragma once

#include <hexscope/search/rising_queue.hpp>
#include <hexscope/search/straighten.hpp>

namespace hexscope {

template <typename Cell>
struct SearchPlan {
    std::vector<Cell> sources{};

    /// Where to stop. Without one, the search covers all that it can reach.
    std::optional<Cell> goal{};

    /// No step costs less. With a goal, a value above 0 makes the search A* rather than Dijkstra's.
    double least_cost = 0;

    /// Cells that cost more than this to reach are left out.
    std::optional<double> budget{};

    /// Counts the cost of walking to the sources rather than from them, as a flow field does.
    bool toward_sources = false;
};

enum class SearchState {
    running,
    found,     ///< The goal was reached.
    exhausted, ///< Every cell that can be reached has been visited, and none is the goal.
    refused,   ///< See `Search::error`.
};

/// Both ends are included. The cost is that of every cell but the first.
template <typename Cell, typename Cost>
struct Path {
    std::vector<Cell> cells;
    Cost cost{};
};

/// A* or Dijkstra's search, one cell at a time. Time and memory grow with the cells touched, wherever they
/// lie, and never with the map. See costs.hpp for the callback. A copy goes on by itself.
template <Topology Grid, typename CostOf>
class Search {
public:
    using Cell = typename Grid::Cell;
    using Cost = TotalCost<CostOf, Cell>;

    Search(Grid grid, CostOf cost_of, SearchPlan<Cell> plan)
        : field_(std::move(grid)), cost_of_(std::move(cost_of)), plan_(std::move(plan)) {
        if (const Status valid = check_plan(); !valid) {
            refuse(valid.error());
        } else {
            begin();
        }
    }

    /// Visits one cell. False once the search is over.
    bool step() { return run(1) == SearchState::running; }

    /// Visits up to `cells` more.
    HEXSCOPE_INLINE_CALLS SearchState run(Coord cells = std::numeric_limits<Coord>::max()) {
        while (cells > 0 && state_ == SearchState::running) {
            if (!queue_.advance() || queue_.key() > last_key_) {
                finish();
            } else {
                cells -= visit_batch(cells);
            }
        }
        return state_;
    }

    [[nodiscard]] SearchState state() const { return state_; }
    [[nodiscard]] const SearchPlan<Cell>& plan() const { return plan_; }

    /// Requires the state `refused`.
    [[nodiscard]] const Error& error() const { return error_; }

    /// The frontier, the visited cells, their costs and predecessors, as they stand.
    [[nodiscard]] const CostField<Grid, Cost>& field() const& { return field_; }
    [[nodiscard]] CostField<Grid, Cost> field() && { return std::move(field_); }

    /// The cell that was visited last.
    [[nodiscard]] std::optional<Cell> current() const {
        return field_.size() > 0 ? std::optional(as_cell<Cell>(field_.pages_.site(current_))) : std::nullopt;
    }

    /// From the nearest source to the goal; empty unless the state is `found`. Of equally cheap paths from
    /// one source, it is one that strays least from the straight line. Each call works it out anew.
    [[nodiscard]] std::optional<Path<Cell, Cost>> path() const {
        if (state_ != SearchState::found) {
            return std::nullopt;
        }
        const auto price = [&](Cell from, Cell to) { return price_of(from, to); };
        const Cell start = plan_.sources[*field_.source(*plan_.goal)];
        return Path<Cell, Cost>{straightest_path(field_, price, start, *plan_.goal),
                                *field_.cost(*plan_.goal)};
    }

    [[nodiscard]] std::size_t scratch_bytes() const { return field_.bytes() + queue_.bytes(); }

private:
    using Notes = CostField<Grid, Cost>;
    using Key = RisingQueue::Key;
    static constexpr bool is_whole = std::integral<Cost>;

    static constexpr std::size_t batch_size = 32;

    struct Visit {
        Cell cell{};
        Cost cost{};
        CellId id = 0;
    };

    /// From one of the batch's visits to a neighbour.
    struct Step {
        CellId id = 0;
        std::uint16_t route = 0; ///< The visit's index times 16, plus the way.
        std::optional<StepCost<CostOf, Cell>> price{};
    };

    [[nodiscard]] Status check_plan() const;
    void begin();
    Coord visit_batch(Coord most);
    void take_visits(std::size_t most);
    std::size_t add_promising_steps(std::size_t visit, std::size_t count);
    template <typename PriceOf>
    void ask_prices(std::size_t count, PriceOf price);
    std::size_t keep_open_steps(std::size_t count);
    void relax(const Step& step);
    void keep_straightest_on_top(CellId id);
    HEXSCOPE_OUT_OF_LINE void reach_goal();
    HEXSCOPE_OUT_OF_LINE void finish();

    HEXSCOPE_OUT_OF_LINE void refuse_cost(Cell cell, double cost) {
        refuse(bad_cost_error(as_site(cell), cost, plan_.least_cost));
    }

    HEXSCOPE_OUT_OF_LINE void inherit_source(Cell from, Cell to) {
        field_.sources_[as_site(to)] = field_.sources_.get(as_site(from));
    }

    void refuse(Error error) {
        state_ = SearchState::refused;
        error_ = std::move(error);
    }

    std::optional<StepCost<CostOf, Cell>> price_of(Cell from, Cell to) const {
        if (!plan_.toward_sources) {
            return step_cost(cost_of_, from, to);
        }
        const bool may_stand = EdgeCosts<CostOf, Cell> || step_cost(cost_of_, from, to).has_value();
        return may_stand ? step_cost(cost_of_, to, from) : std::nullopt;
    }

    [[nodiscard]] Coord steps_left(Cell cell) const {
        return is_aimed_ ? field_.grid_.distance(cell, *plan_.goal) : 0;
    }

    /// Doubles that are not negative sort as their bits do.
    static Key raised(Key key, Cost price, Cost saving) {
        if constexpr (is_whole) {
            return key + static_cast<Key>(price) - static_cast<Key>(saving);
        } else {
            return std::bit_cast<Key>(std::bit_cast<double>(key) + (price - saving));
        }
    }

    [[nodiscard]] HEXSCOPE_OUT_OF_LINE double stray(CellId id) const {
        return beeline_->stray(field_.grid_, as_cell<Cell>(field_.pages_.site(id)));
    }

    Notes field_;
    mutable CostOf cost_of_;
    SearchPlan<Cell> plan_;

    /// Keyed by how much more than the least conceivable cost a path through the cell must take. A step that
    /// wastes nothing adds exactly 0, so that rounding cannot break the ties of open ground.
    RisingQueue queue_;

    SearchState state_ = SearchState::running;
    Error error_;
    Cost least_{};
    Cost most_ = is_whole ? Notes::unreached - 1 : Notes::unreached / 4;
    bool is_aimed_ = false;
    bool overflowed_ = false;
    CellId current_ = 0;
    std::optional<CellId> goal_;
    std::optional<CellId> straightest_; ///< Of this visit's steps that waste nothing; it is queued last.
    std::optional<Beeline<Grid>> beeline_;

    std::array<Visit, batch_size> visits_{};
    std::array<Step, 12 * batch_size> steps_{};
    std::size_t visit_count_ = 0;
    Key level_key_ = 0;
    Coord batch_until_ = 0;

    /// Once the goal is reached, only ties that could give a straighter path are still visited.
    Key last_key_ = std::numeric_limits<Key>::max();
    std::optional<double> stray_to_beat_;
};

} // namespace hexscope

#include <hexscope/search/stepped_search_steps.hpp>
