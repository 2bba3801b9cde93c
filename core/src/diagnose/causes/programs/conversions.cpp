// The steps whose text follows from a convention's row: to axial and back, and the tables of neighbours.

#include "programs.hpp"

#include "symptoms/words.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::diagnose {
namespace {

/// What `to_axial` and `from_axial` return.
struct Conversion {
    std::string inward;
    std::string outward;
};

/// Such as "2 * h.q - h.r".
std::string sum_text(Coord first, std::string_view a, Coord second, std::string_view b) {
    const auto term = [](Coord factor, std::string_view name) {
        return magnitude(factor) == 1 ? std::string(name) : fmt::format("{} * {}", magnitude(factor), name);
    };
    if (first == 0 || second == 0) {
        return (first + second < 0 ? "-" : "") + term(first + second, first == 0 ? b : a);
    }
    if (first < 0 && second > 0) {
        return sum_text(second, b, first, a);
    }
    return fmt::format("{}{} {} {}", first < 0 ? "-" : "", term(first, a), second < 0 ? '-' : '+',
                       term(second, b));
}

Conversion linear(const Convention& convention) {
    const Coordinates by_q = convention.write({1, 0});
    const Coordinates by_r = convention.write({0, 1});
    const Coord determinant = by_q[0] * by_r[1] - by_r[0] * by_q[1];
    const auto solved = [&](Coord x, Coord y) {
        if (x % determinant == 0 && y % determinant == 0) {
            return sum_text(x / determinant, "cell.{1}", y / determinant, "cell.{2}");
        }
        const Coord sign = determinant < 0 ? -1 : 1;
        return fmt::format("({}) // {}", sum_text(x * sign, "cell.{1}", y * sign, "cell.{2}"),
                           magnitude(determinant));
    };
    return {fmt::format("({}, {})", solved(by_r[1], -by_r[0]), solved(-by_q[1], by_q[0])),
            fmt::format("({}, {})", sum_text(by_q[0], "h.q", by_r[0], "h.r"),
                        sum_text(by_q[1], "h.q", by_r[1], "h.r"))};
}

bool shifts_even(const Convention& convention) {
    return convention.stagger == Stagger::even_r || convention.stagger == Stagger::even_q;
}

/// `moved` has `{0}` for the number that is moved, `{1}` for the sign and `{2}` for the row that is halved.
Conversion staggered(const Convention& convention, std::string_view moved, bool flips_last = false) {
    const auto move = [&](std::string_view along, char sign, std::string_view row) {
        return fmt::format(fmt::runtime(moved), along, sign, row);
    };
    const std::string_view minus = convention.y_up ? "-" : "";
    const std::string x = convention.y_axis == 1 ? "cell.{1}" : "cell.{2}";
    const std::string y = fmt::format("{}cell.{}", minus, convention.y_axis == 1 ? "{2}" : "{1}");
    const bool has_rows = staggers_rows(*convention.stagger);
    std::string column = has_rows ? move("h.q", '+', "h.r") : "h.q";
    std::string row =
        has_rows ? fmt::format("{}h.r", minus) : fmt::format("{}({})", minus, move("h.r", '+', "h.q"));
    std::string inward =
        has_rows ? fmt::format("({}, {})", move(x, '-', y), y) : fmt::format("({}, {})", x, move(y, '-', x));
    if (flips_last) {
        column = has_rows ? move("h.q", '-', "-h.r") : column;
        row = has_rows ? row : move("-h.r", '-', "h.q");
        inward = has_rows ? fmt::format("({}, {})", move(x, '+', y.substr(1)), y) : inward;
    }
    return {inward, convention.y_axis == 1 ? fmt::format("({}, {})", column, row)
                                           : fmt::format("({}, {})", row, column)};
}

Conversion usual(const Convention& convention) {
    if (convention.stagger) {
        return staggered(convention,
                         shifts_even(convention) ? "{0} {1} (({2} + 1) >> 1)" : "{0} {1} ({2} >> 1)");
    }
    if (convention.numbering == Numbering::wobble) {
        const std::string_view odd = convention.rule.total == SumRule::Total::odd ? " 1" : " 0";
        return {fmt::format("((2 * cell.x + cell.w + cell.y -{}) / 2, -cell.y)", odd),
                fmt::format("((2 * h.q + h.r +{0}) >> 1, -h.r, (2 * h.q + h.r +{0}) & 1)", odd)};
    }
    return has_columns_and_rows(convention) ? linear(convention) : Conversion{"read(cell)", "write(h)"};
}

/// The two steps, written side by side since a slip may be in both.
class ConversionWriter {
public:
    void add_form(const Conversion& conversion, bool is_fixed = false) {
        inward_ += fmt::format("step to_axial(cell) -> h: convert to axial\n  return {}{}\n",
                               conversion.inward, is_fixed ? " @fixed" : "");
        outward_ +=
            fmt::format("step from_axial(h) -> cell undoes to_axial: convert from axial\n  return {}{}\n",
                        conversion.outward, is_fixed ? " @fixed" : "");
    }

    void add_slip(std::string_view id, double bits, const Conversion& conversion, std::string_view why) {
        inward_ += fmt::format("  ! {} {} conversion{} | return {} | {}\n", id, bits, ++slips_,
                               conversion.inward, why);
        outward_ += fmt::format("  ~ conversion{} | return {}\n", slips_, conversion.outward);
    }

    /// A slip that exchanges or negates the numbers on their way in, and on their way out.
    void add_mix_up(std::string_view id, const Conversion& right, std::string_view mixed,
                    std::string_view why, double bits = 4.75, std::string_view unmixed = {}) {
        inward_ += fmt::format("  ! {} {} conversion{} | cell = {}; return {} | {}\n", id, bits, ++slips_,
                               mixed, right.inward, why);
        outward_ += fmt::format("  ~ conversion{} | cell = {}; return {}\n", slips_, right.outward,
                                unmixed.empty() ? mixed : unmixed);
    }

    [[nodiscard]] std::string text() const { return inward_ + outward_; }

private:
    std::string inward_;
    std::string outward_;
    int slips_ = 0;
};

void add_other_conventions(ConversionWriter& writer, const Convention& convention) {
    const std::span<const Convention> all = game_conventions();
    for (auto other = all.begin(); other != all.end(); ++other) {
        const auto is_alias = [&](const Convention& earlier) { return same_numbers(earlier, *other); };
        const bool is_axial = other->numbering == Numbering::axial;
        if (other->axes.size() == 2 && has_columns_and_rows(*other) && !is_alias(convention) &&
            !(is_axial && convention.numbering == Numbering::cube) &&
            std::none_of(all.begin(), other, is_alias)) {
            const bool is_likely =
                is_axial || (other->stagger && other->top == convention.top && !other->y_up);
            writer.add_slip(
                "other-convention",
                is_likely                  ? 4
                : other->is_plain_offset() ? 5
                                           : 8.5,
                usual(*other),
                fmt::format(
                    "The code treats these cells as {0}, not {{coords}}. If they are {0}, check the log "
                    "as that (--coords {0}).",
                    other->name));
        }
    }
}

std::string entries(const Subject& subject, Site from, std::string_view indent, std::string_view rows) {
    const Coordinates here = subject.convention->write(from);
    std::string text = fmt::format("{}choose i: @fixed\n", indent);
    for (std::size_t i = 0; i < directions.size(); ++i) {
        const Coordinates there = subject.convention->write(in_layer(from.cell() + directions[i], 0));
        text += fmt::format("{}  return cell + ({}, {}) # the {} entry{} @wrong-table-entry\n", indent,
                            there[0] - here[0], there[1] - here[1], compass_name(i, subject.top), rows);
    }
    return text;
}

} // namespace

std::string conversion_text(const Subject& subject) {
    const Convention& convention = *subject.convention;
    const Conversion right = usual(convention);
    ConversionWriter writer;
    writer.add_form(right, convention.numbering == Numbering::axial ||
                               convention.numbering == Numbering::cube ||
                               convention.numbering == Numbering::rings);
    if (!has_columns_and_rows(convention)) {
        return writer.text();
    }
    add_other_conventions(writer, convention);
    writer.add_mix_up(
        "swapped-axes", right, "(cell.{2}, cell.{1})",
        "{1} and {2} have changed places. Look for a call, an array or a print that takes ({2}, {1}).");
    writer.add_mix_up(
        "flipped-y", right, "(cell.{1}, -cell.{2})",
        "The code counts {2} the other way from {coords}. Negate {2} where cells enter and leave it.");
    writer.add_mix_up("off-by-one", right, "cell - 1",
                      "The code counts rows and columns from 1, but the log's cells count from 0.", 7,
                      "cell + 1");
    writer.add_mix_up("off-by-one", right, "cell + 1",
                      "The code adds 1 to the rows and columns that it is given.", 8, "cell - 1");
    if (convention.numbering == Numbering::cube) {
        writer.add_mix_up("swapped-axes", right, "(cell.q, -cell.q - cell.r)",
                          "r and s have changed places.");
    }
    if (!convention.stagger) {
        return writer.text();
    }
    const bool rounds_up = shifts_even(convention);
    if (rounds_up) {
        writer.add_slip("truncating-division", 7, staggered(convention, "{0} {1} int({2} / 2)"),
                        "The {row} is halved toward zero, but {coords} needs it rounded up.");
    }
    writer.add_form(staggered(convention, rounds_up ? "{0} {1} ({2} + ({2} & 1)) // 2"
                                                    : "{0} {1} ({2} - ({2} & 1)) // 2"));
    writer.add_slip("shift-precedence", 5.5,
                    staggered(convention, rounds_up ? "({0} {1} ({2} + ({2} & 1))) >> 1"
                                                    : "({0} {1} ({2} - ({2} & 1))) >> 1"),
                    ">> binds less tightly than + and -, so without brackets it halves the whole sum.");
    if (convention.y_up) {
        // The program may turn the rows over before it halves, or after.
        const bool halves_up = rounds_up != staggers_rows(*convention.stagger);
        writer.add_form(
            staggered(convention, halves_up ? "{0} {1} (({2} + 1) >> 1)" : "{0} {1} ({2} >> 1)", true));
    }
    return writer.text();
}

std::string table_text(const Subject& subject) {
    const Convention& convention = *subject.convention;
    std::string text = "step direction(i) -> d: look up the direction\n  choose i: @fixed\n";
    for (std::size_t i = 0; i < directions.size(); ++i) {
        text += fmt::format("    return ({}, {}) # the {} entry @wrong-table-entry\n", directions[i].q,
                            directions[i].r, compass_name(i, subject.top));
        text += i == 2   ? "    ! wrong-table-entry 4.5 diagonal | return (-1, -1) | The table has the wrong "
                           "diagonal. With these axes, the "
                           "two steps that change both numbers are (1, -1) and (-1, 1).\n"
                : i == 5 ? "    & diagonal | return (1, 1)\n"
                         : "";
    }
    constexpr std::string_view heading = "step neighbor(cell, i) -> cell: look up the neighbour\n";
    if (convention.stagger) {
        const bool has_rows = staggers_rows(*convention.stagger);
        const std::string_view line = has_rows ? "row" : "column";
        text += fmt::format(
            R"({0}  if cell.{1} & 1: # the choice between the two tables
  ! other-convention 4 | if (cell.{1} & 1) == 0 | The neighbour tables of odd and even {2}s are swapped, so the code treats these cells as {6}, not {{coords}}.
  ! other-convention 4.5 | if 0 | One table of neighbours, that of the even {2}s, serves every {2}, but odd and even {2}s need one each.
  ! other-convention 4.5 | if 1 | One table of neighbours, that of the odd {2}s, serves every {2}, but odd and even {2}s need one each.
  ! negative-remainder 3.5 | if cell.{1} % 2 == 1 | {1} % 2 is -1 for a negative odd {2}, so a test for == 1 picks the even {2}s' table; use {1} & 1.
  ! wrong-parity 5 | if cell.{5} & 1 | The table of neighbours is chosen by the parity of {5}, but it is the {2}s that are shifted.
{3}  else: @fixed
{4})",
            heading, convention.axes[has_rows ? convention.y_axis : 1 - convention.y_axis], line,
            entries(subject, has_rows ? Site{0, 1} : Site{1, 0}, "    ", fmt::format(" for odd {}s", line)),
            entries(subject, {}, "    ", fmt::format(" for even {}s", line)),
            convention.axes[has_rows ? 1 - convention.y_axis : convention.y_axis],
            offset_convention(has_rows ? (shifts_even(convention) ? Stagger::odd_r : Stagger::even_r)
                                       : (shifts_even(convention) ? Stagger::odd_q : Stagger::even_q))
                .name);
    } else if (convention.numbering == Numbering::other_axes) {
        text += fmt::format("{}{}", heading, entries(subject, {}, "  ", ""));
    }
    text += fmt::format("{}  return from_axial(to_axial(cell) + direction(i))\n", heading);
    text += R"(step neighbors(cell): list the neighbours
  for i = 0; i < 6: @fixed
  ?pairs ! square-grid 5 four | for i = 0; i < 4 | The code lists the four neighbours of a square. A hexagon has six. | steps = left, right, up, down | steps = the six directions
  ?pairs ! square-grid 5 eight | for i = 0; i < 8 | The code lists the eight neighbours of a square. A hexagon has six. | steps = all of x ± 1 and y ± 1 | steps = the six directions
    next = neighbor(cell, i)
    ?pairs & four | next = cell + ((i == 0) - (i == 1), (i == 2) - (i == 3))
    ?pairs & eight | next = cell + ((i + (i > 3)) % 3 - 1, (i + (i > 3)) // 3 - 1)
    ?block ! edge-of-board 6.5 | next = neighbor(cell, i); slot = next.{2} * board.x + next.{1}; next = (mod(slot, board.x), slot // board.x) | Neighbours are found by their index in the array, so past the end of a row comes the start of the next. Check x and y. | if 0 <= y * width + x < width * height | if 0 <= x < width and 0 <= y < height
    ?wrap next = wrapped(next)
    ?edge if not on_board(next): continue # the check for the board's edge
    if 1: add(next) @fixed
    ?walls ! skips-walls 5 | if not blocks_sight(next) | Walls are left out. That suits a search, but the neighbours of a cell include them: log the list before it is filtered.
    ! wrong-comparison 8 | if 1: add(next); add(cell) | The cell itself is listed among its neighbours.
)";
    for (std::size_t i = 0; i < directions.size(); ++i) {
        text += fmt::format(
            "    ! missing-direction 5.5 | if direction(i) != ({0}, {2}) | The {1} neighbour is never "
            "listed. The loop over the directions starts late or stops early, or the table lacks that entry. "
            "| for direction in five directions, without {1}: | for direction in all six directions:\n",
            directions[i].q, compass_name(i, subject.top), directions[i].r);
    }
    return text;
}

} // namespace hexscope::diagnose
