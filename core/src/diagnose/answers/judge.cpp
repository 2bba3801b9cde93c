#include "judge.hpp"

#include "searches.hpp"

#include <hexscope/hex.hpp>
#include <hexscope/lattice/line.hpp>
#include <hexscope/lattice/shell.hpp>

#include <cmath>
#include <numbers>

namespace hexscope::diagnose {
namespace {

const KnownCause& no_cause() {
    static const KnownCause none;
    return none;
}

bool cell_before(const Coordinates& a, const Coordinates& b) {
    return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end());
}

Answer number_answer(Coord number) { return {.number = static_cast<double>(number), .whole = number}; }

Cells written(const BuggyProgram& program, std::span<const Site> sites) {
    Cells cells(sites.size());
    std::transform(sites.begin(), sites.end(), cells.begin(), [&](Site site) { return program.write(site); });
    return cells;
}

Cells written(const BuggyProgram& program, std::span<const Hex> plane) {
    Cells cells(plane.size());
    std::transform(plane.begin(), plane.end(), cells.begin(),
                   [&](Hex cell) { return program.write(in_layer(cell, 0)); });
    return cells;
}

/// The answer to an op that has just one, but for the order of a set.
Answer exact_answer(const BuggyProgram& program, Site first, Site second) {
    const Question& question = program.question;
    const Stacking& stacking = *question.stacking;
    const BoardLayout board{question.storage, question.radius};
    std::optional<Site> site = first;
    if (question.op == Op::distance) {
        return number_answer(stacking.distance(first, second));
    }
    if (question.op == Op::ring) {
        return {question.convention->has_layer() ? written(program, shell(stacking, first, question.radius))
                                                 : written(program, ring(first.cell(), question.radius))};
    }
    if (question.op == Op::rotate) {
        site = turn_site(stacking, first, question.turn, second);
    } else if (question.op == Op::index && question.slot) {
        const std::optional<Hex> cell = board.cell(*question.slot);
        site = cell ? std::optional(in_layer(*cell, 0)) : std::nullopt;
    } else if (question.op == Op::index) {
        return board.contains(first.cell()) ? number_answer(board.index(first.cell())) : Answer{};
    }
    // A turn can leave the range, where a spiral index would overflow.
    const bool can_write = site && (in_range(*site) || question.answer_convention->axes.size() > 1);
    return can_write ? Answer{{program.write(*site)}} : Answer{};
}

bool could_give_plane_line(const BuggyProgram& program, Hex from, Hex to, const Cells& got) {
    const bool own_rounding = program.cause.rounds && program.owns(program.question.convention);
    const auto steps = static_cast<double>(std::max<Coord>(1, distance(from, to)));
    const auto largest = std::numbers::sqrt3 * static_cast<double>(std::max(length(from), length(to)));
    for (Coord i = 0; i < std::ssize(got); ++i) {
        const auto between = [&](Coord a, Coord b) {
            return static_cast<double>(a) + static_cast<double>((b - a) * i) / steps;
        };
        const auto is_got = [&](Hex cell) { return program.write(in_layer(cell, 0)) == got[i]; };
        const ShortList<Hex, 3> nearest = nearest_on_line(from, to, i);
        if (own_rounding ? !program.cause.rounds({between(from.q, to.q), between(from.r, to.r), 1e-5, largest,
                                                  program.question.layout.orientation},
                                                 got[i])
                         : std::none_of(nearest.begin(), nearest.end(), is_got)) {
            return false;
        }
    }
    return true;
}

/// Any shortest chain will do that strays no more than a site's width, or than Hexscope's own.
bool could_give_lattice_line(const BuggyProgram& program, Site from, Site to, const Cells& got) {
    const Stacking& stacking = *program.question.stacking;
    const Vector along = from == to ? Vector{} : unit(stacking.offset(from, to));
    const auto stray = [&](Site site) { return length(cross(stacking.offset(from, site), along)); };
    double allowed = 1;
    for (const Site site : line(stacking, from, to)) {
        allowed = std::max(allowed, stray(site));
    }
    Site last = from;
    for (std::size_t i = 0; i < got.size(); ++i) {
        const std::optional<Site> site =
            program.question.convention->read(got[i]) ? program.read(got[i]) : std::nullopt;
        if (!site || stacking.distance(last, *site) != (i == 0 ? 0 : 1) || stray(*site) > allowed + 1e-9) {
            return false;
        }
        last = *site;
    }
    return last == to;
}

/// True if the cause's distance puts them all on the ring, and none of the cells that they touch is left out.
bool is_ring_by_distance(const BuggyProgram& program, Coord radius, Cells cells) {
    const auto on_ring = [&](const Coordinates& cell) {
        return program.cause.distance(program.question.first, cell) == static_cast<double>(radius);
    };
    if (cells.empty() || !std::all_of(cells.begin(), cells.end(), on_ring)) {
        return false;
    }
    std::sort(cells.begin(), cells.end(), cell_before);
    const auto moves = static_cast<Coord>(std::lround(std::pow(3, cells[0].size())));
    for (const Coordinates& cell : cells) {
        for (Coord move = 0; move < moves; ++move) {
            Coordinates near = cell;
            for (Coord axis = 0, digits = move; axis < std::ssize(near); ++axis, digits /= 3) {
                near[axis] += digits % 3 - 1;
            }
            if (on_ring(near) && !std::binary_search(cells.begin(), cells.end(), near, cell_before)) {
                return false;
            }
        }
    }
    return std::adjacent_find(cells.begin(), cells.end()) == cells.end();
}

/// Empty if the op does not use a distance of the cause's own.
std::optional<bool> could_give_by_distance(const BuggyProgram& program, const Answer& got) {
    const Question& question = program.question;
    if (!program.cause.distance || !program.owns(question.convention)) {
        return std::nullopt;
    }
    if (question.op == Op::distance) {
        const double steps = program.cause.distance(question.first, question.second);
        return got.number && std::abs(*got.number - steps) <= (got.whole ? 0 : 0.006);
    }
    if (question.op == Op::ring || (question.op == Op::neighbors && !program.cause.neighbors)) {
        return is_ring_by_distance(program, question.op == Op::ring ? question.radius : 1, got.cells);
    }
    return std::nullopt;
}

bool could_program_give(const BuggyProgram& program, const Answer& got) {
    const Question& question = program.question;
    const std::optional<Site> first = question.first.empty() ? Site{} : program.read(question.first);
    const std::optional<Site> second = question.second.empty() ? Site{} : program.read(question.second);
    if (!first || !second) {
        return false;
    }
    switch (question.op) {
    case Op::neighbors: return same_cells(program.neighbors(question.first), got.cells);
    case Op::line:
        return question.stacking->distance(*first, *second) + 1 == std::ssize(got.cells) &&
               (question.convention->has_layer()
                    ? could_give_lattice_line(program, *first, *second, got.cells)
                    : could_give_plane_line(program, first->cell(), second->cell(), got.cells));
    case Op::pick: return got.cells.size() == 1 && could_give_pick(program, got.cells[0]);
    case Op::center: return got.pixel && could_give_center(program, first->cell(), *got.pixel);
    case Op::path: return could_give_path(program, got);
    case Op::fov: return same_cells(visible_cells(program, *first), got.cells);
    default: break;
    }
    const Answer own = exact_answer(program, *first, *second);
    if (own.is_none() && got.whole == -1) {
        return true;
    }
    return own.whole == got.whole && own.is_none() == got.is_none() && same_cells(own.cells, got.cells);
}

} // namespace

std::optional<Site> BuggyProgram::read(const Coordinates& cell) const {
    return cause.read && owns(question.convention) ? cause.read(cell)
                                                   : question.convention->read_unchecked(cell);
}

Coordinates BuggyProgram::write(Site site) const {
    return cause.write && owns(question.answer_convention) ? cause.write(site)
                                                           : question.answer_convention->write(site);
}

Cells BuggyProgram::neighbors(const Coordinates& cell) const {
    if (cause.neighbors && owns(question.convention)) {
        return cause.neighbors(cell);
    }
    const std::optional<Site> site = read(cell);
    const Neighbors around = site ? question.stacking->neighbors(*site) : Neighbors{};
    const std::size_t most = question.convention->has_layer() ? around.size() : directions.size();
    return written(*this, std::span(around.begin(), std::min(most, around.size())));
}

ShortList<Hex, 3> nearest_on_line(Hex from, Hex to, Coord step) {
    const Coord steps = std::max<Coord>(1, distance(from, to));
    const Hex nearest = nearest_cell((to - from) * step, steps);
    const Hex rest = (to - from) * step - nearest * steps;
    ShortList<Hex, 3> cells{from + nearest};
    for (const Hex side : directions) {
        if (rest.q * side.q + rest.r * side.r + rest.s() * side.s() == steps) {
            cells.push_back(from + nearest + side);
        }
    }
    return cells;
}

bool same_cells(const Cells& a, const Cells& b) {
    if (a.size() != b.size() || a.size() <= 12) {
        return std::is_permutation(a.begin(), a.end(), b.begin(), b.end());
    }
    const auto sorted = [](Cells cells) {
        std::sort(cells.begin(), cells.end(), cell_before);
        return cells;
    };
    return a == b || sorted(a) == sorted(b);
}

Answer solve(const Question& question) {
    const BuggyProgram program{no_cause(), question};
    const Site first = question.first.empty() ? Site{} : question.first_site();
    const Site second = question.second.empty() ? Site{} : question.second_site();
    switch (question.op) {
    case Op::neighbors: return {program.neighbors(question.first)};
    case Op::line:
        return {question.convention->has_layer() ? written(program, line(*question.stacking, first, second))
                                                 : written(program, line(first.cell(), second.cell()))};
    case Op::pick: return {{program.write(in_layer(nearest_cell(question.pixel, question.layout), 0))}};
    case Op::center: return {.pixel = center(first.cell(), question.layout)};
    case Op::path: return cheapest_path(program);
    case Op::fov: return {visible_cells(program, first)};
    default: return exact_answer(program, first, second);
    }
}

bool could_give(const KnownCause& cause, const Question& question, const Answer& answer) {
    if (answer.is_malformed) {
        return false;
    }
    std::optional<Question> mistaken;
    if (cause.mistake && BuggyProgram{cause, question}.owns(question.convention)) {
        cause.mistake(mistaken.emplace(question));
    }
    const BuggyProgram program{cause, mistaken ? *mistaken : question};
    if (cause.gives && program.owns(question.convention)) {
        if (const std::optional<bool> verdict = cause.gives(question, answer)) {
            return *verdict;
        }
    }
    const std::optional<bool> verdict = could_give_by_distance(program, answer);
    return verdict ? *verdict : could_program_give(program, answer);
}

bool is_right(const Question& question, const Answer& answer) {
    return could_give(no_cause(), question, answer);
}

} // namespace hexscope::diagnose
