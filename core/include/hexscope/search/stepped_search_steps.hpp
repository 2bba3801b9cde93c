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

/// Cells that wait under one key all have their final costs, so several can be visited at once. Each stage
/// then runs as a tight loop in which waits for memory overlap, which is most of the search's speed.
template <Topology Grid, typename CostOf>
Coord Search<Grid, CostOf>::visit_batch(Coord most) {
    if (queue_.key() != level_key_) {
        level_key_ = queue_.key();
        batch_until_ = field_.visited_ + field_.visited_ / 8;
    }
    // A key that yields this much is open ground, which is best crossed in single file.
    const bool dives = is_aimed_ && field_.visited_ >= batch_until_;
    take_visits(dives ? 1 : std::min<std::size_t>(most, batch_size));
    std::size_t count = 0;
    for (std::size_t i = 0; i < visit_count_; ++i) {
        count = add_promising_steps(i, count);
    }
    if (plan_.toward_sources) {
        ask_prices(count, [&](Cell from, Cell to) { return price_of(from, to); });
    } else {
        ask_prices(count, [&](Cell from, Cell to) { return step_cost(cost_of_, from, to); });
    }
    count = keep_open_steps(count);
    for (std::size_t i = 0; i < count; ++i) {
        relax(steps_[i]);
    }
    if (straightest_) {
        queue_.push(queue_.key(), *straightest_);
        straightest_.reset();
    }
    return static_cast<Coord>(visit_count_);
}

template <Topology Grid, typename CostOf>
void Search<Grid, CostOf>::take_visits(std::size_t most) {
    std::size_t count = 0;
    do {
        const CellId id = queue_.pop();
        if (stray_to_beat_ && stray(id) >= *stray_to_beat_) {
            continue;
        }
        auto& page = field_.pages_.page(id);
        auto& mark = page.marks[id % page_cells];
        visits_[count] = {as_cell<Cell>(field_.pages_.site(id)), page.costs[id % page_cells], id};
        count += Notes::state_of(mark) != CellState::visited ? 1 : 0;
        mark = Notes::make_mark(CellState::visited, Notes::way_of(mark));
        if (id == goal_ && !stray_to_beat_) {
            reach_goal();
        }
    } while (count < most && queue_.is_ready());
    visit_count_ = count;
    field_.visited_ += static_cast<Coord>(count);
    current_ = count > 0 ? visits_[count - 1].id : current_;
}

/// Appends the steps to neighbours that the cheapest conceivable price would improve; returns the new count.
template <Topology Grid, typename CostOf>
std::size_t Search<Grid, CostOf>::add_promising_steps(std::size_t visit, std::size_t count) {
    const Visit& from = visits_[visit];
    const Cost at_best = least_ <= most_ - from.cost ? from.cost + least_ : from.cost;
    const auto consider = [&](unsigned way, CellId id, Cost known) {
        steps_[count].id = id;
        steps_[count].route = static_cast<std::uint16_t>(visit * 16 + way);
        // A price per edge is always asked, since a negative one could improve anything.
        count += EdgeCosts<CostOf, Cell> || known > at_best ? 1 : 0;
    };
    const Site site = as_site(from.cell);
    const auto is_inner = [](Coord n) { return ((n + 1) & (page_side - 1)) > 1; };
    unsigned way = 0;
    if (Grid::is_endless && is_inner(site.q) && is_inner(site.r) &&
        Plane::distance(site.cell(), {}) < max_coordinate) {
        const Cost* costs = &field_.pages_.page(from.id).costs[from.id % page_cells];
        const auto consider_beside = [&](auto... ways) {
            const auto shift = [](unsigned to) { return directions[to].r * page_side + directions[to].q; };
            (consider(ways, static_cast<CellId>(from.id + shift(ways)), costs[shift(ways)]), ...);
        };
        consider_beside(0U, 1U, 2U, 3U, 4U, 5U);
        way = 6;
    }
    for (; way < field_.grid_.ways(); ++way) {
        const Cell next = field_.grid_.step(from.cell, way);
        if (field_.grid_.contains(next)) {
            const CellId id = field_.pages_.touch(as_site(next));
            consider(way, id, field_.pages_.page(id).costs[id % page_cells]);
        }
    }
    return count;
}

template <Topology Grid, typename CostOf>
template <typename PriceOf>
void Search<Grid, CostOf>::ask_prices(std::size_t count, PriceOf price) {
    for (std::size_t i = 0; i < count; ++i) {
        const Cell from = visits_[steps_[i].route / 16].cell;
        steps_[i].price = price(from, field_.grid_.step(from, steps_[i].route % 16));
    }
}

/// Drops the steps into walls, without branching on them; returns the new count.
template <Topology Grid, typename CostOf>
std::size_t Search<Grid, CostOf>::keep_open_steps(std::size_t count) {
    const bool is_per_cell = !EdgeCosts<CostOf, Cell> && !plan_.toward_sources;
    std::size_t open = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const bool is_open = steps_[i].price.has_value();
        if (is_per_cell) {
            // No step can improve on 0, so a wall is not asked about again.
            field_.pages_.page(steps_[i].id).costs[steps_[i].id % page_cells] *= static_cast<Cost>(is_open);
        }
        steps_[open] = steps_[i];
        open += static_cast<std::size_t>(is_open);
    }
    return open;
}

template <Topology Grid, typename CostOf>
void Search<Grid, CostOf>::relax(const Step& step) {
    const Visit& from = visits_[step.route / 16];
    const unsigned way = step.route % 16;
    const Cell next = field_.grid_.step(from.cell, way);
    auto& page = field_.pages_.page(step.id);
    Cost& known = page.costs[step.id % page_cells];
    auto& mark = page.marks[step.id % page_cells];
    const auto price = static_cast<Cost>(*step.price);
    if (!(price >= least_ && price <= Notes::unreached)) {
        refuse_cost(plan_.toward_sources ? from.cell : next, static_cast<double>(price));
        return;
    }
    if (is_whole ? price > most_ - from.cost : from.cost + price > most_) {
        overflowed_ = overflowed_ || known == Notes::unreached;
        return;
    }
    if (from.cost + price >= known || (!is_whole && Notes::state_of(mark) == CellState::visited)) {
        return;
    }
    known = from.cost + price;
    mark = Notes::make_mark(CellState::frontier, way);
    if (plan_.sources.size() > 1) {
        inherit_source(from.cell, next);
    }
    const Cost saving = least_ * static_cast<Cost>(steps_left(from.cell) - steps_left(next));
    if (price == 0) {
        queue_.push_behind(step.id); // Free ground floods evenly, rather than in one endless dive.
    } else if (visit_count_ == 1 && price == saving) {
        keep_straightest_on_top(step.id);
    } else {
        queue_.push(raised(queue_.key(), price, saving), step.id);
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
void Search<Grid, CostOf>::reach_goal() {
    const std::vector<Cell> first_path = field_.path_to(*plan_.goal);
    beeline_.emplace(field_.grid_, first_path.front(), *plan_.goal);
    double farthest = 0;
    for (const Cell cell : first_path) {
        farthest = std::max(farthest, beeline_->stray(field_.grid_, cell));
    }
    stray_to_beat_ = farthest - 1e-9;
    last_key_ = raised(queue_.key(), rounding_of(*field_.cost(*plan_.goal)), 0);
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
