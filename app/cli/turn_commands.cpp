#include "cli/cell_io.hpp"
#include "explain/turn_steps.hpp"

#include <hexscope/hex/ring.hpp>

#include <fmt/format.h>

#include <limits>

namespace hexscope::cli {
namespace {

constexpr Coord any_number = std::numeric_limits<Coord>::max();

Result<Site> read_pivot(const Arguments& arguments, const Convention& form) {
    Result<Site> pivot = arguments.has("--about") ? parse_cell(arguments.text("--about"), form) : Site{};
    return pivot ? pivot : pivot.error().at("--about");
}

Result<Turn> read_turn(const Arguments& arguments, const Grid& grid) {
    Turn turn;
    if (arguments.has("--axis")) {
        HEXSCOPE_TRY(axis, find_axis(arguments.text("--axis")));
        if (!grid.form->has_layer()) {
            return Error{"an axis needs layers; use --coords fcc, fcc-cubic or site", "--axis"};
        }
        if (axis != layer_axis && !grid.stacking.is_fcc()) {
            return Error{"only fcc has this axis; " + grid.stacking.name() + " turns about axis a", "--axis"};
        }
        turn = {axis, axis.degrees};
    }
    if (arguments.has("--turns") && arguments.has("--degrees")) {
        return Error{"give --turns or --degrees, not both"};
    }
    HEXSCOPE_TRY(turns, arguments.whole("--turns", -any_number, any_number, 1));
    HEXSCOPE_TRY(degrees, arguments.whole("--degrees", -any_number, any_number, turns % 12 * turn.degrees));
    if (degrees % turn.step() != 0) {
        return Error{fmt::format("{}° is not a symmetry: turns about axis {} are multiples of {}°", degrees,
                                 turn.axis.name, turn.step()),
                     "--degrees"};
    }
    turn.degrees = degrees % 360;
    return turn;
}

/// Lines that start with #, so that programs can skip them.
std::string explanation(const Grid& grid, Site site, Turn turn, Site pivot) {
    const bool is_fcc_symmetry =
        grid.form->has_layer() && grid.stacking.is_fcc() && turn.degrees % turn.axis.degrees == 0;
    std::string text;
    std::vector<explain::Step> steps;
    if (is_fcc_symmetry) {
        steps = explain::fcc_turn_steps(site, turn, pivot);
    } else if (turn.axis == layer_axis &&
               grid.stacking.shift(site.layer) == grid.stacking.shift(pivot.layer)) {
        steps = explain::turn_steps(site.cell(), turn.degrees / 60, pivot.cell());
    } else {
        text = "# This turn is made in thirds of a cell, and has no triplex steps.\n";
    }
    for (std::size_t i = 0; i < steps.size(); ++i) {
        text += fmt::format("# {}. {}\n", i + 1, steps[i].title);
        for (const explain::RichText& line : steps[i].lines) {
            text += fmt::format("#    {}\n", line.plain());
        }
    }
    return text;
}

Status run_rotate(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(grid, read_grid(arguments));
    HEXSCOPE_TRY(pivot, read_pivot(arguments, *grid.form));
    HEXSCOPE_TRY(turn, read_turn(arguments, grid));
    return answer_each(
        arguments, console, grid.form->axes, [&](std::string_view text) -> Result<std::string> {
            HEXSCOPE_TRY(site, parse_cell(text, *grid.form));
            const std::optional<Site> turned = turn_site(grid.stacking, site, turn, pivot);
            const Result<std::string> line =
                turned ? cell_line(*turned, *grid.form)
                       : Error{explain::why_turn_fails(grid.stacking, site, turn, pivot)};
            if (!line) {
                return line.error().at(cell_place(text));
            }
            return (arguments.has("--explain") ? explanation(grid, site, turn, pivot) : "") + *line;
        });
}

Status run_spin(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(form, read_plane_convention(arguments));
    HEXSCOPE_TRY(pivot, read_pivot(arguments, *form));
    HEXSCOPE_TRY(steps, arguments.whole("--steps", -any_number, any_number, 1));
    return answer_each(arguments, console, form->axes, [&](std::string_view text) -> Result<std::string> {
        HEXSCOPE_TRY(site, parse_cell(text, *form));
        Result<std::string> line = cell_line(in_layer(spin(site.cell(), steps, pivot.cell()), 0), *form);
        return line ? line : line.error().at(cell_place(text));
    });
}

} // namespace

std::vector<Command> turn_commands() {
    const Option about{"--about", "CELL", "The pivot (default: the origin)"};
    return {
        {"rotate",
         "Turn cells clockwise about a pivot",
         "CELL...",
         {about,
          {"--turns", "N", "Turns of 60°, or of the axis's own angle; negative goes back (default: 1)"},
          {"--degrees", "D", "The whole angle, instead of --turns"},
          {"--axis", "AXIS", "In FCC: a, b, c, d (120°); x, y, z (90°); ab, ac, ad, bc, bd, cd (180°)"},
          {"--explain", "", "Show the steps, as lines that start with #"},
          coords_option(),
          lattice_option()},
         "--coords odd-r --about 0,0 --turns 1 --explain 2,0",
         run_rotate},
        {"spin",
         "Move cells clockwise along their rings",
         "CELL...",
         {about, {"--steps", "N", "Positions to move; negative goes back (default: 1)"}, coords_option()},
         "--about 0,0 --steps 1 2,0 1,1",
         run_spin},
    };
}

} // namespace hexscope::cli
