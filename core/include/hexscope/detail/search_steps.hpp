#pragma once

// The private half of `Search`.

#include <hexscope/search/stepped_search.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace hexscope {

template <Topology Grid, typename CostOf>
Status Search<Grid, CostOf>::check_plan() const {
    if (!std::isfinite(plan_.least_cost) || plan_.least_cost < 0) {
        return Error::of(ErrorCode::out_of_range, "the least cost must be a finite number, 0 or more");
    }
    if (plan_.budget && !(*plan_.budget >= 0)) {
        return Error::of(ErrorCode::out_of_range, "the budget must be 0 or more");
    }
    for (const Cell source : plan_.sources) {
        if (!field_.grid_.contains(source)) {
            return Error::of(ErrorCode::out_of_range, "the start is off the grid",
                             detail::place_of_site(as_site(source)));
        }
    }
    if (plan_.goal && !field_.grid_.contains(*plan_.goal)) {
        return Error::of(ErrorCode::out_of_range, "the goal is off the grid",
                         detail::place_of_site(as_site(*plan_.goal)));
    }
    return Success{};
}

template <Topology Grid, typename CostOf>
void Search<Grid, CostOf>::set_limits() {
    const auto capped = [&](double number) {
        return number < static_cast<double>(most_) ? static_cast<Cost>(number) : most_;
    };
    // A float such as 0.7F lies below the double of the same name.
    const bool is_float = std::same_as<detail::StepCost<CostOf, Cell>, float>;
    least_ = capped(is_float ? static_cast<float>(plan_.least_cost) : plan_.least_cost);

    if (plan_.budget) {
        // Three steps of 0.1 fit a budget of 0.3.
        most_ = capped(*plan_.budget +
                       (is_whole ? 0 : std::min(*plan_.budget * (is_float ? 1e-7 : 1e-12), 1e-3)));
    }
}

template <Topology Grid, typename CostOf>
template <typename Stored>
void Search<Grid, CostOf>::begin(Pages<Stored>& pages) {
    if (plan_.goal && !plan_.sources.empty()) {
        goal_ = pages.touch(as_site(*plan_.goal));
        straight_line_.emplace(field_.grid_, plan_.sources.front(), *plan_.goal);
        is_aimed_ = least_ > 0;
    }
    Coord fewest = std::numeric_limits<Coord>::max();
    for (const Cell source : plan_.sources) {
        fewest = std::min(fewest, steps_left(source));
    }
    for (std::size_t index = plan_.sources.size(); index-- > 0;) {
        const Site site = as_site(plan_.sources[index]);
        const CellId id = pages.touch(site);
        pages.page(id).cells[id % page_cells] = {0, Field::make_mark(CellState::frontier, Field::no_way)};
        if (plan_.sources.size() > 1) {
            field_.sources_[site] = static_cast<std::uint32_t>(index);
        }
        const Coord farther = steps_left(plan_.sources[index]) - fewest;
        if constexpr (is_whole) {
            const Coord most = std::numeric_limits<Coord>::max();
            queue_.push(farther > 0 && least_ > most / farther ? most : farther * least_, id);
        } else {
            queue_.push(raised(first_key(), static_cast<double>(farther) * least_, 0), id);
        }
    }
    prepare_new_pages(pages);
}

/// Works out once for each page what would otherwise be worked out for each of its cells.
template <Topology Grid, typename CostOf>
template <typename Stored>
void Search<Grid, CostOf>::prepare_new_pages(Pages<Stored>& pages) {
    // Only these are known to measure distance within a layer as the plane does.
    constexpr bool is_built_in = std::same_as<Grid, Plane> || std::same_as<Grid, Stacked>;
    const Site goal = as_site(plan_.goal.value_or(Cell{}));
    for (; prepared_pages_ < pages.page_count(); ++prepared_pages_) {
        const auto first = static_cast<CellId>(prepared_pages_ * page_cells);
        const Site origin = pages.site(first);
        detail::SearchPage<Stored>& page = pages.page(first);
        page.is_regular = Grid::is_endless && detail::is_clear_of_rim(origin);
        const bool is_uniform = is_built_in && origin.layer == goal.layer &&
                                detail::is_in_one_sextant(origin.cell(), goal.cell());
        for (unsigned way = 0; way < 6; ++way) {
            const Coord gain =
                distance(origin.cell(), goal.cell()) - distance(origin.cell() + directions[way], goal.cell());
            const auto approach =
                is_uniform ? static_cast<Step::Approach>(Step::level + gain) : Step::unknown;
            page.steps[way] = Step::make(detail::slot_shift(way), 0, way, is_aimed_ ? approach : Step::level);
        }
        if constexpr (has_codes) {
            const auto& codes = *page_codes_.emplace_back(&cost_of_.coded_costs().page(origin));
            if (prepared_pages_ >= 16) { // A short search meets too few of a page's walls to gain by this.
                page.close_walls(codes);
            }
            if (!cost_of_.coded_steps().empty()) {
                step_codes_.push_back(&cost_of_.coded_steps().page(origin));
            }
        }
    }
}

/// Cells that wait under one key all have their final costs, so several can be visited at once. Each stage
/// then runs as a tight loop in which waits for memory overlap, and which drops what the next stage does not
/// need without branching on it. That is most of the search's speed.
template <Topology Grid, typename CostOf>
template <typename Stored>
void Search<Grid, CostOf>::run_on(Pages<Stored>& pages, Coord cells) {
    Batch<Stored> batch; // Left uninitialised: each stage writes what the next one reads.
    while (cells > 0 && state_ == SearchState::running) {
        if (!queue_.advance() || queue_.key() > last_key_) {
            finish();
            return;
        }
        if (queue_.key() != level_key_) {
            level_key_ = queue_.key();
            batch_until_ = field_.visited_ + field_.visited_ / 8;
        }
        // A key that yields this much means an open map, which is best crossed one cell at a time.
        const bool dives = is_aimed_ && field_.visited_ >= batch_until_;
        const std::size_t visits =
            take_visits(pages, batch, dives ? 1 : std::min<std::size_t>(cells, Batch<Stored>::most_visits));
        const std::size_t promising = list_promising_steps(pages, batch, visits);
        if (prepared_pages_ < pages.page_count()) {
            prepare_new_pages(pages);
        }
        queue_steps(batch, price_steps(pages, batch, promising), visits == 1);
        cells -= static_cast<Coord>(visits);
    }
}

/// Fills the batch with cells of one key from the queue, and marks them visited; returns how many.
template <Topology Grid, typename CostOf>
template <typename Stored>
std::size_t Search<Grid, CostOf>::take_visits(Pages<Stored>& pages, Batch<Stored>& batch, std::size_t most) {
    std::size_t count = 0;
    queue_.take_while([&](CellId id) {
        if (stray_to_beat_ && stray(id) >= *stray_to_beat_) [[unlikely]] {
            return true;
        }
        detail::SearchPage<Stored>& page = pages.page(id);

        page.prefetch_beside(id % page_cells);
        if (has_codes && !step_codes_.empty()) {
            HEXSCOPE_PREFETCH(&(*step_codes_[id / page_cells])[id % page_cells]);
        }
        detail::CellRecord<Stored>& record = page.cells[id % page_cells];
        batch.ids[count] = id;
        batch.costs[count] = field_.template cost_from<Stored>(record.cost);
        count += record.mark < Field::make_mark(CellState::visited, 0) ? 1 : 0;
        record.mark = Field::make_mark(CellState::visited, Field::way_of(record.mark));
        if (id == goal_ && !stray_to_beat_) [[unlikely]] {
            reach_goal();
        }
        return count < most;
    });
    field_.visited_ += static_cast<Coord>(count);
    current_ = count > 0 ? batch.ids[count - 1] : current_;
    return count;
}

/// Lists the steps to neighbours that the least conceivable price would improve; returns how many. A price
/// per edge is always asked, since a negative one could improve anything.
template <Topology Grid, typename CostOf>
template <typename Stored>
std::size_t Search<Grid, CostOf>::list_promising_steps(Pages<Stored>& pages, Batch<Stored>& batch,
                                                       std::size_t visits) {
    constexpr auto most_stored = static_cast<Cost>(detail::CellRecord<Stored>::unreached - 1);
    const bool has_other_ways = field_.grid_.ways() > 6;
    std::size_t count = 0;
    for (std::size_t visit = 0; visit < visits; ++visit) {
        const CellId id = batch.ids[visit];
        const Cost cost = batch.costs[visit];
        const Cost sum = field_.template in_parts<Stored>(least_ <= most_ - cost ? cost + least_ : cost);
        const auto at_best =
            static_cast<Stored>(std::same_as<Stored, Cost> || sum < most_stored ? sum : most_stored);
        const bool is_regular = Grid::is_endless && pages.page(id).is_regular;
        if (is_regular) {
            detail::for_each_beside(pages, id, visit, [&](Step step, detail::CellRecord<Stored>* end) {
                batch.steps[count] = step;
                batch.ends[count] = end;
                count += is_per_edge || detail::bits_of(at_best) < detail::bits_of(end->cost) ? 1 : 0;
            });
        }
        if (!is_regular || has_other_ways) {
            count = list_other_ways(pages, batch, visit, at_best, count);
        }
    }
    return count;
}

/// The same for the ways of one visit that only the topology can follow; returns the new count.
template <Topology Grid, typename CostOf>
template <typename Stored>
std::size_t Search<Grid, CostOf>::list_other_ways(Pages<Stored>& pages, Batch<Stored>& batch,
                                                  std::size_t visit, Stored at_best, std::size_t count) {
    const Cell from = as_cell<Cell>(pages.site(batch.ids[visit]));
    for (unsigned way = pages.page(batch.ids[visit]).is_regular ? 6 : 0; way < field_.grid_.ways(); ++way) {
        const Cell next = field_.grid_.step(from, way);
        if (field_.grid_.contains(next)) {
            const CellId id = pages.touch(as_site(next));
            detail::CellRecord<Stored>* end = &pages.page(id).cells[id % page_cells];
            batch.steps[count] = {Step::make(id, visit, way, is_aimed_ ? Step::unknown : Step::level)};
            batch.ends[count] = end;
            count += is_per_edge || at_best < end->cost ? 1 : 0;
        }
    }
    return count;
}

/// Runs `lower_costs` with the quickest way to ask this callback for prices.
template <Topology Grid, typename CostOf>
template <typename Stored>
std::size_t Search<Grid, CostOf>::price_steps(const Pages<Stored>& pages, Batch<Stored>& batch,
                                              std::size_t count) {
    const auto cell = [&pages](CellId id) { return as_cell<Cell>(pages.site(id)); };
    if (plan_.toward_sources) {
        const auto ask = [this, cell](CellId from, Step step) {
            return price_of(cell(from), cell(step.id()));
        };
        return lower_costs<false>(batch, count, batch.by_place(ask));
    }
    const auto ask = [this, cell](CellId from, Step step) {
        return detail::step_cost(cost_of_, cell(from), cell(step.id()));
    };
    if constexpr (has_codes) {
        if (!step_codes_.empty()) {
            return price_linked_steps(batch, count, ask);
        }
        using Code = detail::CodedCosts::Code;
        const auto read = [ask, &coded = cost_of_.coded_costs(), codes = page_codes_.data()](CellId from,
                                                                                             Step step) {
            const Code code = (*codes[step.id() / page_cells])[step.id() % page_cells];
            if (code == Code::unlisted || code == Code::wall) [[unlikely]] {
                return code == Code::wall ? std::nullopt : ask(from, step);
            }
            return Price(coded.cost(code));
        };
        return lower_costs<true>(batch, count, batch.by_place(read));
    } else if constexpr (is_whole && !is_per_edge) {
        const std::size_t open = drop_walls(batch, count, batch.by_place(ask));
        return lower_costs<false>(batch, open,
                                  [&batch](std::size_t i) { return std::optional(batch.prices[i]); });
    } else {
        return lower_costs<!is_per_edge>(batch, count, batch.by_place(ask));
    }
}

/// The same for coded costs with links.
template <Topology Grid, typename CostOf>
template <typename Stored, typename Ask>
std::size_t Search<Grid, CostOf>::price_linked_steps(Batch<Stored>& batch, std::size_t count, Ask ask) {
    using Code = detail::CodedCosts::Code;
    using StepCode = detail::CodedSteps::Code;
    // Only these are known to number the ways within a layer as `directions` does.
    constexpr bool knows_ways = Grid::is_endless;
    const auto read = [ask, &coded = cost_of_.coded_costs(), &steps = cost_of_.coded_steps(),
                       codes = page_codes_.data(),
                       links = step_codes_.data()](CellId from, Step step) -> Price {
        const CellId to = step.id();
        const Code code = (*codes[to / page_cells])[to % page_cells];
        const StepCode link = knows_ways && step.way() < 6
                                  ? (*links[from / page_cells])[from % page_cells][step.way()]
                                  : StepCode::unlisted;
        if (code == Code::unlisted || code == Code::wall || link >= StepCode::blocked) [[unlikely]] {
            return code == Code::wall || link == StepCode::blocked ? std::nullopt : ask(from, step);
        }
        const detail::StepEffect& effect = steps.effect(link);
        return coded.cost(code) * effect.keeps + effect.adds;
    };
    return lower_costs<false>(batch, count, batch.by_place(read));
}

/// Prices the batch's steps, closes the walls and keeps the other steps; returns how many. No processor can
/// predict walls, so each answer is first made one number, which compilers choose without a branch. They
/// keep the branch around arithmetic with fractions, so only whole costs gain.
template <Topology Grid, typename CostOf>
template <typename Stored, typename PriceAt>
std::size_t Search<Grid, CostOf>::drop_walls(Batch<Stored>& batch, std::size_t count, PriceAt price_at) {
    constexpr Cost wall = std::numeric_limits<Cost>::lowest();
    for (std::size_t i = 0; i < count; ++i) {
        Price asked = price_at(i);
        batch.prices[i] = asked ? std::max(static_cast<Cost>(*asked), wall + 1) : wall;
    }
    std::size_t open = 0;
    for (std::size_t i = 0; i < count; ++i) {
        detail::CellRecord<Stored>* const end = batch.ends[i];
        const Cost price = batch.prices[i];
        const auto is_open = static_cast<Cost>(price != wall);
        end->cost *= is_open;
        batch.steps[open] = batch.steps[i];
        batch.ends[open] = end;
        batch.prices[open] = price;
        open += static_cast<std::size_t>(is_open);
    }
    return open;
}

/// Lowers the costs that the batch's steps can lower, and keeps those steps and their prices; returns how
/// many.
template <Topology Grid, typename CostOf>
template <bool IsPerCell, typename Stored, typename PriceAt>
std::size_t Search<Grid, CostOf>::lower_costs(Batch<Stored>& batch, std::size_t count, PriceAt price_at) {
    const Cost least = least_;
    const Cost most = most_;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const Step step = batch.steps[i];
        detail::CellRecord<Stored>* const end = batch.ends[i];
        // Not const, which would make GCC keep it in memory.
        auto asked = price_at(i);
        if (!asked) {
            if constexpr (IsPerCell) {
                end->cost = 0; // No step can improve on 0, so the wall is not asked about again.
            }
            continue;
        }
        const auto price = static_cast<Cost>(*asked);
        const Cost before = batch.costs[step.visit()];
        const Stored known = end->cost;
        if (!(price >= least && (is_whole ? price <= most - before : before + price <= most))) [[unlikely]] {
            reject_step(batch.ids[step.visit()], step.id(), price,
                        known == detail::CellRecord<Stored>::unreached);
            continue;
        }
        const auto total = static_cast<Stored>(field_.template in_parts<Stored>(before + price));
        // Rounding can make a second way to a visited cell seem cheaper.
        if (std::floating_point<Stored> && end->mark >= Field::make_mark(CellState::visited, 0)) {
            continue;
        }
        end->cost = known < total ? known : total;
        batch.steps[kept] = step;
        batch.ends[kept] = end;
        batch.prices[kept] = price;
        kept += detail::bits_of(total) < detail::bits_of(known) ? 1 : 0;
    }
    return kept;
}

/// For a price that is not allowed, or that goes over the budget or the number type.
template <Topology Grid, typename CostOf>
void Search<Grid, CostOf>::reject_step(CellId from, CellId to, Cost price, bool is_unreached) {
    if (price >= least_ && price <= greatest_cost) {
        overflowed_ = overflowed_ || is_unreached;
    } else {
        const Cell cell = field_.cell_of(plan_.toward_sources ? from : to);
        refuse(detail::bad_cost_error(as_site(cell), static_cast<double>(price), plan_.least_cost));
    }
}

/// Puts the cells that the batch's steps lead to on the frontier.
template <Topology Grid, typename CostOf>
template <typename Stored>
void Search<Grid, CostOf>::queue_steps(const Batch<Stored>& batch, std::size_t count, bool is_single_file) {
    const Key key = queue_.key();
    const std::array<Cost, 3> savings{-least_, 0, least_}; // By `Step::Approach`.
    if (plan_.sources.size() > 1) {
        for (std::size_t i = 0; i < count; ++i) {
            inherit_source(batch.ids[batch.steps[i].visit()], batch.steps[i].id());
        }
    }
    for (std::size_t i = 0; i < count; ++i) {
        const Step step = batch.steps[i];
        const Cost price = batch.prices[i];
        batch.ends[i]->mark = Field::make_mark(CellState::frontier, step.way());
        const Cost saving = step.approach() != Step::unknown ? savings[step.approach()]
                                                             : saving_of(batch.ids[step.visit()], step.id());
        if (price <= 0) [[unlikely]] {
            queue_.push_behind(step.id()); // Free cells flood evenly, rather than in one endless dive.
        } else if (is_single_file && price <= saving) [[unlikely]] {
            keep_straightest_on_top(step.id());
        } else if (is_whole) {
            queue_.push_near(raised(key, price, saving), step.id());
        } else {
            queue_.push(raised(key, price, saving), step.id());
        }
    }
    if (straightest_) {
        queue_.push(key, *straightest_);
        straightest_.reset();
    }
}

/// So that on an open map the search runs straight down the line, and visits little else.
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
    straight_line_.emplace(field_.grid_, first_path.front(), *plan_.goal);
    double farthest = 0;
    for (const Cell cell : first_path) {
        farthest = std::max(farthest, straight_line_->stray(field_.grid_, cell));
    }
    stray_to_beat_ = farthest - 1e-9;
    last_key_ = raised(queue_.key(), detail::rounding_of(*field_.cost(*plan_.goal)), 0);
}

template <Topology Grid, typename CostOf>
void Search<Grid, CostOf>::finish() {
    const bool within_budget = plan_.budget && *plan_.budget < static_cast<double>(greatest_cost);
    if (stray_to_beat_) {
        state_ = SearchState::found;
    } else if (overflowed_ && !within_budget) {
        refuse(Error::of(ErrorCode::too_large, "the costs add up to more than their number type can hold"));
    } else {
        state_ = SearchState::exhausted;
    }
}

} // namespace hexscope
