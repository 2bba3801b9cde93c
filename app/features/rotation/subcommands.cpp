#include "cli/cell_io.hpp"
#include "features/rotation/rotation.hpp"

#include <hexscope/hex/ring.hpp>

namespace hexscope::app::rotation {
namespace {

constexpr Coord any_number = std::numeric_limits<Coord>::max();

Result<Site> read_pivot(const Arguments& arguments, const Convention& convention) {
    auto pivot = arguments.has("--about") ? parse_cell(arguments.text("--about"), convention) : Site{};
    return pivot ? pivot : pivot.error().at("--about");
}

Result<Turn> read_turn(const Arguments& arguments, const Grid& grid) {
    Turn turn;
    if (arguments.has("--axis")) {
        HEXSCOPE_TRY(axis, find_axis(arguments.text("--axis")));
        if (!grid.convention->has_layer()) {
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
        grid.convention->has_layer() && grid.stacking.is_fcc() && turn.degrees % turn.axis.degrees == 0;
    std::string text;
    std::vector<WorkedStep> steps;
    if (is_fcc_symmetry) {
        steps = fcc_turn_steps(site, turn, pivot);
    } else if (turn.axis == layer_axis &&
               grid.stacking.shift(site.layer) == grid.stacking.shift(pivot.layer)) {
        steps = turn_steps(site.cell(), turn.degrees / 60, pivot.cell());
    } else {
        text = "# This turn is made in thirds of a cell, and has no triplex steps.\n";
    }
    for (std::size_t i = 0; i < steps.size(); ++i) {
        text += fmt::format("# {}. {}\n", i + 1, steps[i].title);
        for (const RichText& line : steps[i].lines) {
            text += fmt::format("#    {}\n", line.plain());
        }
    }
    return text;
}

Status run_rotate(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(grid, read_grid(arguments));
    HEXSCOPE_TRY(pivot, read_pivot(arguments, *grid.convention));
    HEXSCOPE_TRY(turn, read_turn(arguments, grid));
    const auto answer = [&](std::string_view text) -> Result<std::string> {
        HEXSCOPE_TRY(site, parse_cell(text, *grid.convention));
        const std::optional<Site> turned = turn_site(grid.stacking, site, turn, pivot);
        const Result<std::string> line = turned ? cell_line(*turned, *grid.convention)
                                                : Error{why_turn_fails(grid.stacking, site, turn, pivot)};
        if (!line) {
            return line.error().at(cell_place(text));
        }
        return (arguments.has("--explain") ? explanation(grid, site, turn, pivot) : "") + *line;
    };
    return answer_each(arguments, console, grid.convention->axes, answer);
}

Status run_spin(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(convention, read_plane_convention(arguments));
    HEXSCOPE_TRY(pivot, read_pivot(arguments, *convention));
    HEXSCOPE_TRY(steps, arguments.whole("--steps", -any_number, any_number, 1));
    const auto answer = [&](std::string_view text) -> Result<std::string> {
        HEXSCOPE_TRY(site, parse_cell(text, *convention));
        auto line = cell_line(in_layer(spin(site.cell(), steps, pivot.cell()), 0), *convention);
        return line ? line : line.error().at(cell_place(text));
    };
    return answer_each(arguments, console, convention->axes, answer);
}

} // namespace

void add_subcommands(CommandLine& command_line) {
    const Option about{"--about", "CELL", "The pivot (default: the origin)"};
    const std::vector<Option> rotate_options{
        about,
        {"--turns", "N", "Turns of 60°, or of the axis's own angle; negative goes back (default: 1)"},
        {"--degrees", "D", "The whole angle, instead of --turns"},
        {"--axis", "AXIS", "In FCC: a, b, c, d (120°); x, y, z (90°); ab, ac, ad, bc, bd, cd (180°)"},
        {"--explain", "", "Show the steps, as lines that start with #"},
        coords_option(),
        labels_option(),
        lattice_option()};
    const Option steps{"--steps", "N", "Positions to move; negative goes back (default: 1)"};
    command_line.add({
        {"rotate", "Turn cells clockwise about a pivot", "CELL...", rotate_options,
         "--coords odd-r --about 0,0 --turns 1 --explain 2,0", run_rotate},
        {"spin", "Move cells clockwise along their rings", "CELL...",
         std::vector{about, steps, coords_option(), labels_option()}, "--about 0,0 --steps 1 2,0 1,1",
         run_spin},
    });
}

} // namespace hexscope::app::rotation
