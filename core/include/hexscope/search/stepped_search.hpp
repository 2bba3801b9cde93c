#pragma once

#include <hexscope/detail/coded_costs.hpp>
#include <hexscope/detail/coded_steps.hpp>
#include <hexscope/detail/compiler_hints.hpp>
#include <hexscope/detail/radix_heap.hpp>
#include <hexscope/detail/straightest_path.hpp>
#include <hexscope/search/cost_field.hpp>
#include <hexscope/search/costs.hpp>

#include <bit>
#include <limits>
#include <optional>
#include <vector>

namespace hexscope {

/// What a `Search` is asked to do.
template <typename Cell>
struct SearchPlan {
    /// Where to start, each at a cost of 0.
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
    using Field = CostField<Grid, Cost>;

    /// Puts the sources on the frontier. A plan with a cell off the grid, or a least cost or budget that is
    /// negative or not a number, leaves the state `refused`. O(sources).
    Search(Grid grid, CostOf cost_of, SearchPlan<Cell> plan)
        : field_(std::move(grid)), cost_of_(std::move(cost_of)), plan_(std::move(plan)) {
        if constexpr (has_codes) {
            const detail::CodedSteps& steps = cost_of_.coded_steps();
            field_.is_narrow_ = cost_of_.coded_costs().totals_fit_32_bits(steps.most_added(), steps.parts());
            field_.parts_ = steps.parts();
            field_.part_ = 1 / steps.parts();
        }
        if (const Status valid = check_plan(); !valid) {
            refuse(valid.error());
        } else {
            set_limits();
            with_pages([&](auto& pages) { begin(pages); });
        }
    }

    /// Visits one cell. False once the search is over. O(1) on average.
    bool step() { return run(1) == SearchState::running; }

    /// Visits up to `cells` more, none if that is 0 or less, and returns the state. O(cells visited).
    SearchState run(Coord cells = std::numeric_limits<Coord>::max()) {
        with_pages([&](auto& pages) { run_on(pages, cells); });
        return state_;
    }

    /// Whether the search is over, and how it ended. O(1).
    [[nodiscard]] SearchState state() const { return state_; }

    /// The plan that it was given. O(1).
    [[nodiscard]] const SearchPlan<Cell>& plan() const { return plan_; }

    /// Why the plan or a cost was refused. Requires the state `refused`. O(1).
    [[nodiscard]] const Error& error() const { return error_; }

    /// The frontier, the visited cells, their costs and predecessors, as they stand. O(1).
    [[nodiscard]] const Field& field() const& { return field_; }

    /// Moves the field out of a search that is no longer needed. O(1).
    [[nodiscard]] Field field() && { return std::move(field_); }

    /// The cell that was visited last; empty before the first step. O(1).
    [[nodiscard]] std::optional<Cell> current() const {
        return field_.size() > 0 ? std::optional(field_.cell_of(current_)) : std::nullopt;
    }

    /// From the nearest source to the goal; empty unless the state is `found`. Of equally cheap paths from
    /// one source, it is one that strays least from the straight line. Each call works it out anew, in
    /// O(n log n) for the n cells that lie on such paths.
    [[nodiscard]] std::optional<Path<Cell, Cost>> path() const {
        if (state_ != SearchState::found) {
            return std::nullopt;
        }
        const auto price = [&](Cell from, Cell to) { return price_of(from, to); };
        const Cell start = plan_.sources[*field_.source(*plan_.goal)];
        return Path<Cell, Cost>{detail::straightest_path(field_, price, start, *plan_.goal),
                                *field_.cost(*plan_.goal)};
    }

    /// The memory of the field and the queue. O(1).
    [[nodiscard]] std::size_t scratch_bytes() const {
        return field_.bytes() + queue_.bytes() +
               (page_codes_.capacity() + step_codes_.capacity()) * sizeof(void*);
    }

private:
    using CellId = detail::CellId;
    using Step = detail::StepWord;
    using Key = detail::RadixHeap::Key;
    using Price = std::optional<detail::StepCost<CostOf, Cell>>;
    template <typename Stored>
    using Pages = detail::SearchPages<Stored>;
    template <typename Stored>
    using Batch = detail::Batch<Stored, Cost>;

    static constexpr bool is_whole = std::integral<Cost>;
    static constexpr bool has_codes = detail::has_coded_costs<CostOf>;
    static constexpr bool is_per_edge = detail::EdgeCosts<CostOf, Cell> && !has_codes;
    static constexpr Cost greatest_cost = std::numeric_limits<Cost>::max();
    static constexpr std::uint32_t page_cells = detail::page_cells;

    /// Only a callback with codes can have narrow pages, so no other pays for compiling the search twice.
    template <typename Use>
    void with_pages(Use use) {
        if constexpr (has_codes) {
            Field::with_pages(field_, use);
        } else {
            use(field_.pages_);
        }
    }

    [[nodiscard]] Status check_plan() const;
    void set_limits();
    template <typename Stored>
    void begin(Pages<Stored>& pages);
    template <typename Stored>
    void run_on(Pages<Stored>& pages, Coord cells);
    template <typename Stored>
    HEXSCOPE_OUT_OF_LINE void prepare_new_pages(Pages<Stored>& pages);
    template <typename Stored>
    HEXSCOPE_HOT_LOOP std::size_t take_visits(Pages<Stored>& pages, Batch<Stored>& batch, std::size_t most);
    template <typename Stored>
    HEXSCOPE_HOT_LOOP std::size_t list_promising_steps(Pages<Stored>& pages, Batch<Stored>& batch,
                                                       std::size_t visits);
    template <typename Stored>
    HEXSCOPE_HOT_LOOP std::size_t list_other_ways(Pages<Stored>& pages, Batch<Stored>& batch,
                                                  std::size_t visit, Stored at_best, std::size_t count);
    template <typename Stored>
    std::size_t price_steps(const Pages<Stored>& pages, Batch<Stored>& batch, std::size_t count);
    template <typename Stored, typename Ask>
    HEXSCOPE_OUT_OF_LINE std::size_t price_linked_steps(Batch<Stored>& batch, std::size_t count, Ask ask);
    template <typename Stored, typename PriceAt>
    HEXSCOPE_HOT_LOOP std::size_t drop_walls(Batch<Stored>& batch, std::size_t count, PriceAt price_at);
    template <bool IsPerCell, typename Stored, typename PriceAt>
    HEXSCOPE_HOT_LOOP std::size_t lower_costs(Batch<Stored>& batch, std::size_t count, PriceAt price_at);
    template <typename Stored>
    HEXSCOPE_HOT_LOOP void queue_steps(const Batch<Stored>& batch, std::size_t count, bool is_single_file);
    HEXSCOPE_OUT_OF_LINE void reject_step(CellId from, CellId to, Cost price, bool is_unreached);
    HEXSCOPE_OUT_OF_LINE void keep_straightest_on_top(CellId id);
    HEXSCOPE_OUT_OF_LINE void reach_goal();
    HEXSCOPE_OUT_OF_LINE void finish();

    HEXSCOPE_OUT_OF_LINE void inherit_source(CellId from, CellId to) {
        field_.sources_[as_site(field_.cell_of(to))] = field_.sources_.get(as_site(field_.cell_of(from)));
    }

    void refuse(Error error) {
        state_ = SearchState::refused;
        error_ = std::move(error);
    }

    Price price_of(Cell from, Cell to) const {
        if (!plan_.toward_sources) {
            return detail::step_cost(cost_of_, from, to);
        }
        const bool may_stand = is_per_edge || detail::step_cost(cost_of_, from, to).has_value();
        return may_stand ? detail::step_cost(cost_of_, to, from) : std::nullopt;
    }

    [[nodiscard]] Coord steps_left(Cell cell) const {
        return is_aimed_ ? field_.grid_.distance(cell, *plan_.goal) : 0;
    }

    /// The least cost of the way to the goal that a step saves; negative if it leads away.
    [[nodiscard]] HEXSCOPE_HOT_LOOP Cost saving_of(CellId from, CellId to) const {
        return least_ * static_cast<Cost>(steps_left(field_.cell_of(from)) - steps_left(field_.cell_of(to)));
    }

    /// Where links cost fractions, keys start at the double whose last bit is one part. The next cost is
    /// then the next key, which the queue finds at once.
    [[nodiscard]] Key first_key() const {
        const auto parts = static_cast<double>(field_.parts_);
        const double least = static_cast<double>(least_) * parts;
        return field_.is_narrow_ && parts > 1 && least == std::floor(least)
                   ? std::bit_cast<Key>(0x1p52 / parts)
                   : 0;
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
        return straight_line_->stray(field_.grid_, field_.cell_of(id));
    }

    Field field_;
    mutable CostOf cost_of_;
    SearchPlan<Cell> plan_;

    /// Keyed by how much more than the least conceivable cost a path through the cell must take. A step that
    /// wastes nothing adds exactly 0, so that rounding cannot break the ties on an open map.
    detail::RadixHeap queue_;

    SearchState state_ = SearchState::running;
    Error error_;
    Cost least_{};                                                 ///< Of one step.
    Cost most_ = is_whole ? greatest_cost - 1 : greatest_cost / 4; ///< Of a whole path.
    bool is_aimed_ = false;                                        ///< A*, rather than Dijkstra's search.
    bool overflowed_ = false;

    CellId current_ = 0;
    CellId goal_ = std::numeric_limits<CellId>::max(); ///< No cell has this id.
    std::optional<CellId> straightest_; ///< Of this visit's steps that waste nothing; it is queued last.
    std::optional<detail::StraightLine<Grid>> straight_line_;

    std::size_t prepared_pages_ = 0;
    std::vector<const detail::CodedCosts::Page*> page_codes_; ///< By the number of the search's page.
    std::vector<const detail::CodedSteps::Page*> step_codes_; ///< The same, if there are links.
    Key level_key_ = 0;
    Coord batch_until_ = 0;

    /// Once the goal is reached, only ties that could give a straighter path are still visited.
    Key last_key_ = std::numeric_limits<Key>::max();
    std::optional<double> stray_to_beat_;
};

} // namespace hexscope

#include <hexscope/detail/search_steps.hpp>
