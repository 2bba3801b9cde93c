#pragma once

#include "causes/known_cause.hpp"

namespace hexscope::diagnose {

/// Hexscope's own answer.
Answer solve(const Question& question);

/// Whether a program with this cause, and any tie-breaks and orders, may answer so.
bool could_give(const KnownCause& cause, const Question& question, const Answer& answer);

bool is_right(const Question& question, const Answer& answer);

/// The cells nearest to point `step` of the line, Hexscope's first: more than one on a tie.
ShortList<Hex, 3> nearest_on_line(Hex from, Hex to, Coord step);

/// The same place in a layout with size 1, origin 0,0 and y down.
Point in_cell_units(Point pixel, const PixelLayout& layout);

/// How far from the right pixel the `center` in a log may be, along x or y.
double center_slack(Point pixel, const PixelLayout& layout);

/// How far outside its cell the pixel of a `pick` may be.
double pick_slack(Point pixel, const PixelLayout& layout);

/// How far outside a cell of this size a point is, given from its centre; negative inside.
double outside_cell(Point offset, const PixelLayout& layout);

/// True if they hold the same cells as often, in any order.
bool same_cells(const Cells& a, const Cells& b);

/// How a program with that cause reads and writes the cells of one question.
struct BuggyProgram {
    const KnownCause& cause;
    const Question& question;

    [[nodiscard]] bool owns(const Convention* convention) const {
        return cause.convention == nullptr || cause.convention == convention;
    }
    [[nodiscard]] std::optional<Site> read(const Coordinates& cell) const;
    [[nodiscard]] Coordinates write(Site site) const;
    [[nodiscard]] Cells neighbors(const Coordinates& cell) const;
};

bool could_give_pick(const BuggyProgram& program, const Coordinates& got);
bool could_give_center(const BuggyProgram& program, Hex cell, Point got);

} // namespace hexscope::diagnose
