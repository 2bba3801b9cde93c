#include "searches.hpp"

#include <hexscope/search/sight.hpp>
#include <hexscope/search/stepped_search.hpp>

#include <cmath>
#include <set>

namespace hexscope::diagnose {
namespace {

/// A search that has found the goal, or has shown that there is no path.
auto finished_search(const Question& question) {
    const CostMap& cost_map = *question.cost_map;
    const Stacked grid = question.convention->has_layer() ? Stacked(*question.stacking) : Stacked::flat();
    const Site from = question.first_site();
    const Site to = question.second_site();
    const double least = cost_map.contains ? 0 : 1;
    const auto cost = [&cost_map, from](Site site) { return site == from ? 1.0 : cost_map.cost(site); };
    Search search(grid, cost, {.sources = {from}, .goal = to, .least_cost = least});
    if (!cost(to)) {
        return search;
    }
    if (cost_map.contains) {
        search.run();
        return search;
    }
    // A map with no edge would be searched for ever, but with no path one of the two ends is walled in.
    constexpr Coord cells_a_turn = 256;
    Search back(grid, cost, {.sources = {to}, .goal = from, .least_cost = least});
    bool goes_on = true;
    while (goes_on) {
        goes_on = search.run(cells_a_turn) == SearchState::running &&
                  back.run(cells_a_turn) != SearchState::exhausted;
    }
    return search;
}

std::optional<double> cost_of_entering(const Question& question, const Coordinates& cell) {
    const Result<Site> site = question.convention->read(cell);
    return site ? question.cost_map->cost(*site) : std::nullopt;
}

/// Dijkstra's search, since a wrong program's steps need not be any grid's, nor lead back. It gives up where
/// a map with no edge would keep it going.
std::optional<double> least_cost_by_wrong_steps(const BuggyProgram& program) {
    constexpr std::size_t most_cells = 50'000;
    const Question& question = program.question;
    if (question.first_site() != question.second_site() && !question.cost_map->cost(question.second_site())) {
        return std::nullopt;
    }
    std::set<std::pair<double, Site>> frontier{{0, question.first_site()}};
    std::set<Site> visited;
    while (!frontier.empty() &&
           visited.size() < (question.cost_map->contains ? most_cells : most_cells / 10)) {
        const auto [total, site] = *frontier.begin();
        frontier.erase(frontier.begin());
        if (site == question.second_site()) {
            return total;
        }
        if (!visited.insert(site).second) {
            continue;
        }
        for (const Coordinates& next : program.neighbors(question.convention->write(site))) {
            if (const std::optional<double> cost = cost_of_entering(question, next)) {
                frontier.emplace(total + *cost, question.convention->read_unchecked(next));
            }
        }
    }
    return std::nullopt;
}

std::optional<double> least_cost(const BuggyProgram& program) {
    if (program.cause.read || program.cause.write || program.cause.neighbors) {
        return least_cost_by_wrong_steps(program);
    }
    const auto search = finished_search(program.question);
    return search.state() == SearchState::found ? search.field().cost(program.question.second_site())
                                                : std::nullopt;
}

/// Empty unless the program can walk the cells from the start to the goal.
std::optional<double> cost_of_walk(const BuggyProgram& program, std::span<const Coordinates> cells) {
    Coordinates at = program.question.first;
    double total = 0;
    for (const Coordinates& next : cells.subspan(cells.front() == at ? 1 : 0)) {
        const Cells around = program.neighbors(at);
        const std::optional<double> cost = cost_of_entering(program.question, next);
        if (!cost || std::find(around.begin(), around.end(), next) == around.end()) {
            return std::nullopt;
        }
        total += *cost;
        at = next;
    }
    return at == program.question.second ? std::optional(total) : std::nullopt;
}

/// As near as sums of 32-bit floats come; two whole numbers must be equal.
bool is_same_cost(double a, double b) {
    const bool are_whole = a == std::floor(a) && b == std::floor(b);
    return std::abs(a - b) <= (are_whole ? 1e-15 : 2e-6) * std::max(a, b);
}

} // namespace

Answer cheapest_path(const BuggyProgram& program) {
    Answer answer;
    if (const auto path = finished_search(program.question).path()) {
        for (const Site site : path->cells) {
            answer.cells.push_back(program.write(site));
        }
        answer.number = path->cost;
    }
    return answer;
}

bool could_give_path(const BuggyProgram& program, const Answer& got) {
    const std::optional<double> walked = got.cells.empty() ? got.number : cost_of_walk(program, got.cells);
    if (got.is_none()) {
        // A path that leaves out its start is empty when it goes nowhere.
        return program.question.first == program.question.second || !least_cost(program);
    }
    if (!walked || (got.number && !is_same_cost(*got.number, *walked))) {
        return false;
    }
    const std::optional<double> least = least_cost(program);
    return least && is_same_cost(*walked, *least);
}

Cells visible_cells(const BuggyProgram& program, Site viewer) {
    const CostMap& cost_map = *program.question.cost_map;
    const auto holds = [&](const std::function<bool(Site)>& test, const Coordinates& cell) {
        const Result<Site> site = program.question.convention->read(cell);
        return site && test(*site);
    };
    const auto written = [&](Hex cell) { return program.write(in_layer(cell, viewer.layer)); };
    Cells cells;
    if (in_range(viewer)) {
        for_each_visible(
            viewer.cell(), program.question.radius,
            [&](Hex cell) { return holds(cost_map.is_wall, written(cell)); },
            [&](Hex cell) {
                if (!cost_map.contains || holds(cost_map.contains, written(cell))) {
                    cells.push_back(written(cell));
                }
            });
    }
    return cells;
}

} // namespace hexscope::diagnose
