#pragma once

// The private half of `Search`.

#include <hexscope/search/stepped_search.hpp>

#include <cmath>

namespace hexscope {

template <Topology Grid, typename CostOf>
Status Search<Grid, CostOf>::check_plan() const {
    if (!std::isfinite(plan_.least_cost) || plan_.least_cost < 0) {
        return Error{"the least cost must be a finite number, 0 or more"};
    }
    if (plan_.budget && !(*plan_.budget >= 0)) {
        return Error{"the budget must be 0 or more"};
    }
    for (const Cell source : plan_.sources) {
        if (!field_.grid_.contains(source)) {
            return Error{"the start is off the grid", place_of_site(as_site(source))};
        }
    }
    if (plan_.goal && !field_.grid_.contains(*plan_.goal)) {
        return Error{"the goal is off the grid", place_of_site(as_site(*plan_.goal))};
    }
    return Success{};
}

template <Topology Grid, typename CostOf>
void Search<Grid, CostOf>::begin() {
    const auto capped = [&](double number) {
        return number < static_cast<double>(most_) ? static_cast<Cost>(number) : most_;
    };
    // A float such as 0.7F lies below the double of the same name.
    const bool is_float = std::same_as<StepCost<CostOf, Cell>, float>;
    least_ = capped(is_float ? static_cast<float>(plan_.least_cost) : plan_.least_cost);
    if (plan_.budget) {
        // Three steps of 0.1 fit a budget of 0.3.
        most_ = capped(*plan_.budget +
                       (is_whole ? 0 : std::min(*plan_.budget * (is_float ? 1e-7 : 1e-12), 1e-3)));
    }
    if (plan_.goal && !plan_.sources.empty()) {
        goal_ = field_.pages_.touch(as_site(*plan_.goal));
        beeline_.emplace(field_.grid_, plan_.sources.front(), *plan_.goal);
        is_aimed_ = least_ > 0;
    }
    const auto steps_left = [&](Cell cell) {
        return is_aimed_ ? field_.grid_.distance(cell, *plan_.goal) : 0;
    };
    Coord fewest = std::numeric_limits<Coord>::max();
    for (const Cell source : plan_.sources) {
        fewest = std::min(fewest, steps_left(source));
    }
    for (std::size_t index = plan_.sources.size(); index-- > 0;) {
        const Site site = as_site(plan_.sources[index]);
        const CellId id = field_.pages_.touch(site);
        field_.pages_.page(id).costs[id % page_cells] = 0;
        field_.pages_.page(id).marks[id % page_cells] = Notes::make_mark(CellState::frontier, Notes::no_way);
        if (plan_.sources.size() > 1) {
            field_.sources_[site] = static_cast<std::uint32_t>(index);
        }
        const Coord farther = steps_left(plan_.sources[index]) - fewest;
        if constexpr (is_whole) {
            const Coord most = std::numeric_limits<Coord>::max();
            queue_.push(farther > 0 && least_ > most / farther ? most : farther * least_, id);
        } else {
            queue_.push(raised(0, static_cast<double>(farther) * least_, 0), id);
        }
    }
}

/// False if the cell was passed over.
template <Topology Grid, typename CostOf>
inline bool Search<Grid, CostOf>::visit(CellId id) {
    auto& page = field_.pages_.page(id);
    auto& mark = page.marks[id % page_cells];
    if (Notes::state_of(mark) == CellState::visited || (stray_to_beat_ && stray(id) >= *stray_to_beat_)) {
        return false;
    }
    mark = Notes::make_mark(CellState::visited, Notes::way_of(mark));
    ++field_.visited_;
    current_ = id;
#ifndef NOPF
    {const CellId soon = queue_.peek(); auto& pg = field_.pages_.page(soon);
    prefetch(&pg.marks[soon % page_cells]);
    prefetch(&pg.costs[soon % page_cells]);
    prefetch(&pg.costs[(soon + page_side) % page_cells]);
    prefetch(&pg.costs[(soon - page_side) % page_cells]);}
#endif
    const Cell cell = as_cell<Cell>(field_.pages_.site(id));
    const Visit from{cell, page.costs[id % page_cells],
                     is_aimed_ ? field_.grid_.distance(cell, *plan_.goal) : 0};
    if (id == goal_) {
        reach_goal(from.cost);
        return true;
    }
    std::array<CellId, 12> ids; // Only those of the promising ways are set.
    for (unsigned ways = promising_ways(from, id, ids); ways != 0; ways &= ways - 1) {
        const auto way = static_cast<unsigned>(std::countr_zero(ways));
        relax(from, way, ids[way]);
    }
    if (straightest_) {
        queue_.push(queue_.key(), *straightest_);
        straightest_.reset();
    }
    return true;
}

/// A bit for each neighbour that even the cheapest step would improve. Gathering them without branches, and
/// asking the price of those alone, is most of the search's speed.
template <Topology Grid, typename CostOf>
inline unsigned Search<Grid, CostOf>::promising_ways(const Visit& from, CellId id,
                                                     std::array<CellId, 12>& ids) {
    const Cost at_best = least_ <= most_ - from.cost ? from.cost + least_ : from.cost;
    const Site site = as_site(from.cell);
    const auto is_inner = [](Coord n) { return ((n + 1) & (page_side - 1)) > 1; };
    unsigned ways = 0;
    unsigned way = 0;
    if (Grid::is_endless && is_inner(site.q) && is_inner(site.r) && Plane::distance(site.cell(), {}) < max_coordinate) {
        const Cost* costs = &field_.pages_.page(id).costs[id % page_cells];
        const auto test = [&](unsigned beside) {
            const Coord shift = directions[beside].r * page_side + directions[beside].q;
            ids[beside] = static_cast<CellId>(id + shift);
            return static_cast<unsigned>(costs[shift] > at_best) << beside;
        };
        ways = test(0) | test(1) | test(2) | test(3) | test(4) | test(5);
        way = 6;
    }
    for (; way < field_.grid_.ways(); ++way) {
        const Cell next = field_.grid_.step(from.cell, way);
        if (field_.grid_.contains(next)) {
            ids[way] = field_.pages_.touch(as_site(next));
            ways |= static_cast<unsigned>(field_.pages_.page(ids[way]).costs[ids[way] % page_cells] > at_best)
                    << way;
        }
    }
    return ways;
}

template <Topology Grid, typename CostOf>
inline void Search<Grid, CostOf>::relax(const Visit& from, unsigned way, CellId id) {
    const Cell next = field_.grid_.step(from.cell, way);
    auto& page = field_.pages_.page(id);
    Cost& known = page.costs[id % page_cells];
    const auto asked = price_of(from.cell, next);
    if (!asked) {
        if (!EdgeCosts<CostOf, Cell> && !plan_.toward_sources) {
            known = 0; // No step can improve on that, so the wall is not asked about again.
        }
        return;
    }
    const auto price = static_cast<Cost>(*asked);
    if (!(price >= least_ && price <= Notes::unreached)) {
        refuse_cost(plan_.toward_sources ? from.cell : next, static_cast<double>(*asked));
        return;
    }
    if (is_whole ? price > most_ - from.cost : from.cost + price > most_) {
        overflowed_ = overflowed_ || known == Notes::unreached;
        return;
    }
    auto& mark = page.marks[id % page_cells];
    if (from.cost + price >= known || (!is_whole && Notes::state_of(mark) == CellState::visited)) {
        return;
    }
    known = from.cost + price;
    mark = Notes::make_mark(CellState::frontier, way);
    if (plan_.sources.size() > 1) {
        inherit_source(from.cell, next);
    }
    const Coord gain = is_aimed_ ? from.steps_left - field_.grid_.distance(next, *plan_.goal) : 0;
    const Cost saving = least_ * static_cast<Cost>(gain);
    if (price != saving) {
        queue_.push(raised(queue_.key(), price, saving), id);
    } else if (is_aimed_) {
        keep_straightest_on_top(id);
    } else {
        queue_.push_behind(id); // Free ground floods evenly, rather than in one endless dive.
    }
}

/// So that over open ground the search runs straight down the line, and visits little else.
template <Topology Grid, typename CostOf>
void Search<Grid, CostOf>::keep_straightest_on_top(CellId id) {
    if (!straightest_) {
        straightest_ = id;
        return;
    }
    if (stray(id) < stray(*straightest_)) {
        std::swap(id, *straightest_);
    }
    queue_.push(queue_.key(), id);
}

template <Topology Grid, typename CostOf>
void Search<Grid, CostOf>::reach_goal(Cost cost) {
    const std::vector<Cell> first_path = field_.path_to(*plan_.goal);
    beeline_.emplace(field_.grid_, first_path.front(), *plan_.goal);
    double farthest = 0;
    for (const Cell cell : first_path) {
        farthest = std::max(farthest, beeline_->stray(field_.grid_, cell));
    }
    stray_to_beat_ = farthest - 1e-9;
    last_key_ = raised(queue_.key(), rounding_of(cost), 0);
}

template <Topology Grid, typename CostOf>
void Search<Grid, CostOf>::finish() {
    const bool within_budget = plan_.budget && *plan_.budget < static_cast<double>(Notes::unreached);
    if (stray_to_beat_) {
        state_ = SearchState::found;
    } else if (overflowed_ && !within_budget) {
        refuse({"the costs add up to more than their number type can hold"});
    } else {
        state_ = SearchState::exhausted;
    }
}

} // namespace hexscope
