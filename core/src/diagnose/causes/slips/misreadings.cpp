// Slips that are no change to a line: the whole program is about another grid, or its numbers are too short.

#include "slip.hpp"

#include "answers/judge.hpp"
#include "answers/pixels.hpp"

#include <hexscope/hex/ring.hpp>

#include <fmt/format.h>

#include <cmath>

namespace hexscope::diagnose {
namespace {

class Misreadings {
public:
    Misreadings(Program& program, const World& world, Slips& slips)
        : program_(program), world_(world), convention_(*world.convention), slips_(slips) {}

    void add_conventions() {
        const std::span<const Convention> all = game_conventions();
        for (auto other = all.begin();
             other != all.end() && world_.op != Op::convert && !is_map_op(world_.op); ++other) {
            const auto is_alias = [&](const Convention& earlier) { return same_numbers(earlier, *other); };
            // The programs have the rest.
            const bool is_new =
                !has_columns_and_rows(convention_) ||
                (is_pixel_op(world_.op) && other->top && other->top != world_.layout.orientation);
            if (!is_new || other->axes.size() != convention_.axes.size() ||
                other->has_layer() != convention_.has_layer() ||
                (other->needs_fcc && !world_.stacking->is_fcc()) || is_alias(convention_) ||
                std::any_of(all.begin(), other, is_alias)) {
                continue;
            }
            add("other-convention", 5.5, "coords", other->name, convention_.name,
                fmt::format("The code treats these cells as {0}, not {1}. If they are {0}, check the log as "
                            "that (--coords {0}).",
                            other->name, convention_.name))
                .misread = [read_as = &*other](World& world, Question& question) {
                world.convention = world.answer_convention = read_as;
                world.rules.orientation = read_as->top;
                world.map = nullptr;
                const auto is_valid = [&](const Coordinates& cell) {
                    return cell.empty() || read_as->read(cell);
                };
                return is_valid(question.first) && is_valid(question.second) && world.settle();
            };
        }
    }

    void add_other_top() {
        const Orientation own = world_.layout.orientation;
        const Orientation other = own == Orientation::pointy ? Orientation::flat : Orientation::pointy;
        add("other-convention", 5, "orientation", top_name(other), top_name(own),
            fmt::format(
                R"(The code uses the formulas for {0}-top cells. If that is meant, put "orientation":"{0}" in the records.)",
                top_name(other)))
            .misread = [other](World& world, Question& /*question*/) {
            world.rules.orientation = other;
            return static_cast<bool>(world.settle());
        };
    }

    void add_stackings() {
        for (const char* word : {"fcc", "hcp", "prism", "ACB", "AC", "BA", "ABCB", "ABAC"}) {
            if (const Stacking other = *Stacking::parse(word);
                other != *world_.stacking && !convention_.needs_fcc) {
                add("other-convention", 5, "stacking", other.name(), world_.stacking->name(),
                    fmt::format("The code stacks its layers as {0}, not {1}. If that is meant, check the log "
                                "as that (--lattice {0}); "
                                "if not, mend the offsets to the layers above and below.",
                                other.name(), world_.stacking->name()))
                    .misread = [other](World& world, Question& question) {
                    world.stacking = &other;
                    return question.turn.axis == layer_axis && !world.answer_convention->needs_fcc;
                };
            }
        }
    }

    void add_swaps() {
        for (std::size_t j = 1; j < convention_.axes.size(); ++j) {
            for (std::size_t i = 0; i < j; ++i) {
                const auto named = [&](std::size_t a, std::size_t b) {
                    return fmt::format("({}, {})", convention_.axes[a], convention_.axes[b]);
                };
                add("swapped-axes", 6, "cell", named(j, i), named(i, j),
                    fmt::format("{} and {} have changed places.", convention_.axes[i], convention_.axes[j]))
                    .allows = [i, j](Record record) {
                    const World& world = *record.question.world;
                    for (Coordinates* cell : {&record.question.first, &record.question.second}) {
                        if (!cell->empty() &&
                            (std::swap((*cell)[i], (*cell)[j]), !world.convention->read(*cell))) {
                            return false;
                        }
                    }
                    for (std::size_t k = 0; world.op != Op::convert && k < record.got.cells.size(); ++k) {
                        std::swap(record.got.cells[k][i], record.got.cells[k][j]);
                    }
                    return world.op == Op::line || world.op == Op::distance || world.op == Op::neighbors ||
                                   world.op == Op::convert || world.op == Op::rotate
                               ? is_right(record.question, record.got)
                               : false;
                };
            }
        }
    }

    void add_reversed_turn() {
        add("reversed-turn", 3, "angle", "-60 * turns", "60 * turns", "The code turns anticlockwise.")
            .misread = [](World& /*world*/, Question& question) {
            question.turn.degrees *= -1;
            return true;
        };
    }

    void add_layouts() {
        for (const Layout layout : layouts) {
            if (layout != world_.storage && world_.storage != Layout::rectangle) {
                add("other-convention", 5, "layout", name(layout), name(world_.storage),
                    fmt::format(
                        R"(These are the indexes of the {0} layout. If that is meant, put "layout":"{0}" in the records.)",
                        name(layout)))
                    .misread = [layout](World& world, Question& /*question*/) {
                    world.storage = layout;
                    return true;
                };
            }
        }
    }

    Slip& add(std::string_view id, double bits, std::string_view what, std::string_view yours,
              std::string_view right, std::string why) {
        return slips_.emplace_back(Slip{.id = id,
                                        .bits = bits,
                                        .why = program_.keep(std::move(why)),
                                        .step = "hold the grid's numbers",
                                        .yours = program_.keep(fmt::format("{} = {}", what, yours)),
                                        .should_be = program_.keep(fmt::format("{} = {}", what, right))});
    }

private:
    Program& program_;
    const World& world_;
    const Convention& convention_;
    Slips& slips_;
};

double as_float(Coord n) { return static_cast<float>(n); }

/// Which cell comes out depends on the order of the operations, so this allows any within a few roundings.
bool may_come_from_floats(const Record& record) {
    constexpr double error = 3e-7;
    const Question& question = record.question;
    const Answer& got = record.got;
    const World& world = *question.world;
    const auto is_near_enough = [&](const Coordinates& cell, Point place, const PixelLayout& layout,
                                    double largest, double slack) {
        const Result<Site> site = world.convention->read(cell);
        const Hex at = site ? site->cell() : Hex{};
        const auto exact = [](Coord n) { return as_float(n) == real(n) ? 1 : 0; };
        return site && exact(at.q) + exact(at.r) + exact(at.s()) >= 2 &&
               outside_cell(place - center(at, layout), layout) <= slack + error * largest;
    };
    if (world.op == Op::pick) {
        const Point far = question.pixel - world.layout.origin;
        return got.cells.size() == 1 &&
               is_near_enough(got.cells[0], question.pixel, world.layout,
                              std::max({std::abs(question.pixel.x), std::abs(question.pixel.y),
                                        std::abs(far.x), std::abs(far.y)}),
                              pick_slack(question.pixel, world.layout));
    }
    const Hex from = question.first_site().cell();
    if (world.op == Op::center) {
        const Point right = center(from, world.layout);
        return got.pixel && std::hypot(right.x - got.pixel->x, right.y - got.pixel->y) <=
                                2 * error * std::hypot(right.x, right.y);
    }
    const Hex to = question.second_site().cell();
    if (world.op == Op::distance) {
        const auto q = static_cast<float>(as_float(from.q) - as_float(to.q));
        const auto r = static_cast<float>(as_float(from.r) - as_float(to.r));
        return got.number == std::max({std::abs(q), std::abs(r), std::abs(q + r)});
    }
    const Coord steps = distance(from, to);
    bool fits = std::ssize(got.cells) == steps + 1;
    for (Coord i = 0; fits && i <= steps; ++i) {
        const Point place =
            center(from, {}) + center(to - from, {}) * (real(i) / real(std::max<Coord>(1, steps)));
        fits = is_near_enough(got.cells[i], place, {},
                              std::numbers::sqrt3 * real(std::max(length(from), length(to))), 1e-5);
    }
    return fits;
}

bool may_mistake_for_corner(const Record& record) {
    const RingPosition at = to_ring(record.question.first_site().cell());
    const Coord past_corner = at.ring == 0 ? 0 : at.position % at.ring;
    const bool is_right_answer = is_right(record.question, record.got);
    if (past_corner == 0 || 10 * past_corner > at.ring) {
        return is_right_answer;
    }
    // The cells beside it on its own ring are right whether or not it is taken for a corner.
    const auto has_step = [&](Coord steps) {
        const Coordinates beside =
            record.question.world->convention->write(in_layer(spin(from_ring(at), steps), 0));
        return std::ranges::count(record.got.cells, beside) > 0;
    };
    return has_step(1) && has_step(-1) && (10 * past_corner == at.ring || !is_right_answer);
}

} // namespace

void add_misreadings(Replay& replay, const World& world, Slips& slips) {
    const Convention& convention = *world.convention;
    const Op op = world.op;
    Misreadings misreadings(replay.program, world, slips);
    misreadings.add_conventions();
    if (is_pixel_op(op)) {
        misreadings.add_other_top();
    }
    if (op == Op::index) {
        misreadings.add_layouts();
    }
    if (op == Op::path) {
        return;
    }
    if (convention.has_layer()) {
        misreadings.add_stackings();
        misreadings.add_swaps();
        if (op == Op::rotate) {
            misreadings.add_reversed_turn();
        }
    } else if (is_pixel_op(op) || op == Op::line || op == Op::distance) {
        misreadings
            .add("float-precision", 6, "position", "a 32-bit float", "a double",
                 "A 32-bit float keeps about 7 digits, which is too few from about 100,000 cells out. Use "
                 "doubles, "
                 "or take a nearby cell off first and add it back afterwards.")
            .allows = [](const Record& record) {
            return is_right(record.question, record.got) || may_come_from_floats(record);
        };
    } else if (op == Op::neighbors && convention.numbering == Numbering::rings) {
        misreadings
            .add("float-precision", 4, "is_corner", "fract(position / ring) < 0.1", "position % ring == 0",
                 "From ring 10 on, the test for a corner takes the cells just past one for corners too.")
            .allows = may_mistake_for_corner;
    }
}

} // namespace hexscope::diagnose
