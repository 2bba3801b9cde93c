// An edge that a log does not state: the smallest board that holds every cell which its answers list.

#include "assume.hpp"

#include "answers/cell_sets.hpp"
#include "answers/judge.hpp"
#include "answers/paths.hpp"

#include <map>

namespace hexscope::diagnose {
namespace {

bool lacks_edge(const World& world) {
    return !world.has_edge() && (is_list_op(world.op) || world.op == Op::pick);
}

/// It lists fewer cells than an open plane has, or takes a longer way.
bool falls_short(const Record& record) {
    const auto& [question, got] = record;
    if (got.is_malformed) {
        return false;
    }
    if (question.op() == Op::path) {
        return got.cells.empty() || cost_of_walk(question, got.cells);
    }
    return got.cells.size() < solve(question).cells.size();
}

/// The least block of a convention's numbers, and the least hexagon, that hold some cells.
struct Hull {
    ColumnRow low{max_coordinate, max_coordinate};
    ColumnRow high{-max_coordinate, -max_coordinate};
    Coord radius = 0;

    void add(ColumnRow place, Coord steps) { add(Hull{place, place, steps}); }

    void add(const Hull& other) {
        low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
        high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
        radius = std::max(radius, other.radius);
    }
};

enum class Outline { from_zero, hexagon, from_one, about_zero };

/// A kind of board, whose size is still to be found.
struct Shape {
    Outline kind;
    const Convention* counted_in = nullptr;

    /// It must excuse all that is wrong, since there are so many of its kind.
    [[nodiscard]] bool is_unusual() const { return kind > Outline::hexagon; }

    [[nodiscard]] bool can_hold(const Hull& hull) const {
        const Coord least = std::min(hull.low.x, hull.low.y);
        return kind == Outline::from_zero ? least >= 0 : kind != Outline::from_one || least >= 1;
    }

    [[nodiscard]] Board board_for(const Hull& hull) const {
        if (kind == Outline::hexagon) {
            return {hull.radius};
        }
        const ColumnRow first = kind == Outline::about_zero ? hull.low
                                : kind == Outline::from_one ? ColumnRow{1, 1}
                                                            : ColumnRow{};
        return {std::nullopt, {hull.high.x - first.x + 1, hull.high.y - first.y + 1}, first, counted_in};
    }
};

std::vector<Shape> shapes_for(const Convention& convention) {
    if (convention.numbering == Numbering::rings || convention.numbering == Numbering::wobble) {
        return {{Outline::hexagon}};
    }
    std::vector<Shape> shapes{{Outline::from_zero}, {Outline::hexagon}};
    if (convention.numbering == Numbering::axial || convention.numbering == Numbering::cube) {
        for (const Stagger stagger : {Stagger::odd_r, Stagger::even_r, Stagger::odd_q, Stagger::even_q}) {
            shapes.push_back({Outline::from_zero, &offset_convention(stagger)});
        }
    }
    shapes.insert(shapes.end(), {{Outline::from_one}, {Outline::about_zero}});
    return shapes;
}

struct Support {
    Coord excused = 0;
    Coord wrong = 0;
    Coord on_rim = 0;  ///< Questions about a cell on the board's rim, whose answers list nothing beyond it.
    Coord at_zero = 0; ///< Excused ones that leave out a cell before the first row or column.
    bool has_no_pick = false; ///< A pixel beyond the board gave no cell, which only an edge explains.
    std::set<Hex> sides{};    ///< Where the cells that are left out lie, from the cell that is asked about.

    [[nodiscard]] bool is_enough(const Shape& shape, std::size_t records) const {
        if (shape.is_unusual()) {
            return excused == wrong && excused >= 4 && sides.size() >= 4;
        }
        // With one side only, the simpler story is a direction that is missing everywhere.
        // And a far edge can be fitted to whatever one or two short lists leave out.
        const bool shows_far_edge = sides.size() >= (records >= 3 ? 2 : directions.size() + 1);
        const bool is_whole_story = excused == wrong && (at_zero > 0 || shows_far_edge);
        return is_whole_story || has_no_pick ||
               (sides.size() >= 3 && (on_rim >= 3 || at_zero >= 3 || (excused >= 3 && 2 * excused >= wrong)));
    }
};

class BoardFinder {
public:
    BoardFinder(const Log& log, std::vector<Record> wrong)
        : log_(log), wrong_(std::move(wrong)), convention_(*wrong_[0].question.world->convention),
          shapes_(shapes_for(convention_)) {
        for (const Record& record : wrong_) {
            if (record.question.world->convention == &convention_ && falls_short(record)) {
                listed_[record.question.op()].resize(shapes_.size());
            }
        }
    }

    std::optional<Proposal> find() {
        // A sample is enough to show that there is no edge, but the size of one takes every record.
        for (const Record& record :
             log_.sample([](const Entry&) { return true; }, listed_.empty() ? 0 : 2000)) {
            add(record);
        }
        if (!best() || log_.entries.size() <= 2000) {
            return best();
        }
        EntryReader reader(log_);
        for (const Entry& entry : log_.entries) {
            checkpoint(16);
            add(reader.read(entry));
        }
        return best();
    }

private:
    void add(const Record& record) {
        const World& world = *record.question.world;
        const auto add_to = [&](std::vector<Hull>& hulls, const Coordinates& cell) {
            const Result<Site> site = cell.empty() ? Error{} : convention_.read(cell);
            for (std::size_t i = 0; site && i < shapes_.size(); ++i) {
                hulls[i].add(shapes_[i].kind == Outline::hexagon
                                 ? ColumnRow{}
                                 : place_on({.counted_in = shapes_[i].counted_in}, convention_, *site),
                             length(site->cell()));
            }
        };
        if (world.convention != &convention_) {
            return;
        }
        const auto own = lacks_edge(world) ? listed_.find(world.op) : listed_.end();
        for (const Coordinates& cell : {record.question.first, record.question.second}) {
            add_to(asked_, cell);
            if (own != listed_.end()) {
                add_to(own->second, cell);
            }
        }
        for (std::size_t i = 0; own != listed_.end() && i < record.got.cells.size(); ++i) {
            add_to(own->second, record.got.cells[i]);
        }
    }

    void weigh(const Record& record, const Board& board, Support& support) const {
        const Question& question = record.question;
        const Op op = question.op();
        const auto is_right_by = [&](Sight sight) {
            return is_right_with(record, {.board = board, .sight = sight});
        };
        const bool is_excused =
            is_right_by(Sight::exact) || (op == Op::fov && question.radius <= max_line_sight &&
                                          (is_right_by(Sight::line) || is_right_by(Sight::shadowcast)));
        const Site asked = op == Op::pick ? Site{} : question.first_site();
        bool is_on_rim = false;
        bool is_at_zero = false;
        // Some board would excuse any path that was not found, so that is no sign of one.
        const bool shows_edge = op != Op::path || !record.got.cells.empty();
        for (const Coordinates& cell : solve(question).cells) {
            const Site site = convention_.read_unchecked(cell);
            if (shows_edge && !holds(board, convention_, site)) {
                const ColumnRow place = board.radius ? ColumnRow{} : place_on(board, convention_, site);
                is_at_zero = is_at_zero || place.x < 0 || place.y < 0;
                is_on_rim = is_on_rim || (is_set_op(op) && question.world->distance(asked, site) == 1 &&
                                          question.radius != 1);
                support.sides.insert(site.cell() - asked.cell());
            }
        }
        ++support.wrong;
        support.has_no_pick = support.has_no_pick || (op == Op::pick && is_excused);
        support.excused += is_excused ? 1 : 0;
        support.at_zero += is_excused && is_at_zero ? 1 : 0;
        support.on_rim += is_on_rim ? 1 : 0;
    }

    [[nodiscard]] Support support_for(const Proposal& proposal) const {
        Support support;
        for (const Record& record : wrong_) {
            if (proposal.ops.contains(record.question.op()) &&
                record.question.world->convention == &convention_) {
                weigh(record, *proposal.rules.board, support);
            }
        }
        return support;
    }

    [[nodiscard]] std::optional<Proposal> best() const {
        std::optional<Proposal> chosen;
        std::pair<Coord, Coord> most{-1, 0};
        for (std::size_t i = 0; i < shapes_.size(); ++i) {
            const Shape& shape = shapes_[i];
            Proposal proposal;
            Hull hull;
            for (const auto& [op, hulls] : listed_) {
                if (shape.can_hold(hulls[i])) {
                    proposal.ops.insert(op);
                    hull.add(hulls[i]);
                }
            }
            const bool is_about_zero = hull.low.x < 0 && hull.low.y < 0 && hull.high.x > 0 && hull.high.y > 0;
            if (proposal.ops.empty() || hull.high.x < hull.low.x ||
                (shape.kind == Outline::about_zero && !is_about_zero)) {
                continue;
            }
            proposal.rules.board = shape.board_for(hull);
            const Support support = support_for(proposal);
            if (!support.is_enough(shape, log_.entries.size()) ||
                std::pair(support.excused, support.on_rim) <= most) {
                continue;
            }
            most = {support.excused, support.on_rim};
            chosen = proposal;
            // The other ops' questions may show that the board goes on where these answers never reach.
            hull.add(asked_[i]);
            proposal.rules.board = shape.board_for(hull);
            if (const Support wider = support_for(proposal);
                shape.can_hold(hull) && std::pair(wider.excused, wider.on_rim) >= most) {
                chosen = proposal;
            }
        }
        return chosen;
    }

    const Log& log_;
    std::vector<Record> wrong_;
    const Convention& convention_;
    std::vector<Shape> shapes_;
    std::map<Op, std::vector<Hull>> listed_; ///< For each op that falls short, and each shape.
    std::vector<Hull> asked_ = std::vector<Hull>(shapes_.size());
};

} // namespace

std::optional<Proposal> propose_board(const Log& log) {
    std::vector<Record> wrong = wrong_sample(log, lacks_edge);
    return wrong.empty() ? std::nullopt : BoardFinder(log, std::move(wrong)).find();
}

} // namespace hexscope::diagnose
