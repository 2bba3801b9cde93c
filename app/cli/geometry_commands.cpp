#include "cli/cell_io.hpp"

#include <hexscope/hex.hpp>
#include <hexscope/lattice.hpp>
#include <hexscope/text.hpp>

#include <ostream>

namespace hexscope::cli {
namespace {

constexpr Coord max_line_steps = 10'000'000;
constexpr Coord max_ring_radius = 1'000'000;
constexpr Coord max_shell_radius = 1'000;

std::vector<Site> sites_in_layer(std::span<const Hex> cells, Coord layer) {
    std::vector<Site> sites(cells.size());
    std::transform(cells.begin(), cells.end(), sites.begin(),
                   [&](Hex cell) { return in_layer(cell, layer); });
    return sites;
}

struct CellsInGrid {
    Grid grid;
    Site first;
    Site last;
};

Result<CellsInGrid> read_cells(const Arguments& arguments, std::size_t count) {
    HEXSCOPE_TRY(grid, read_grid(arguments));
    HEXSCOPE_CHECK(arguments.expect_operands(count, count == 1 ? "one cell" : "two cells"));
    HEXSCOPE_TRY(first, parse_cell(arguments.operands.front(), *grid.form));
    HEXSCOPE_TRY(last, parse_cell(arguments.operands.back(), *grid.form));
    return CellsInGrid{grid, first, last};
}

Status run_convert(const Arguments& arguments, Console console) {
    const std::string both = arguments.text("--coords", "axial");
    HEXSCOPE_TRY(from, read_convention(arguments, "--from", both));
    HEXSCOPE_TRY(to, read_convention(arguments, "--to", both));
    HEXSCOPE_TRY(stacking, Stacking::parse(arguments.text("--lattice", "fcc")));
    HEXSCOPE_CHECK(check_fits(*from, stacking));
    HEXSCOPE_CHECK(check_fits(*to, stacking));
    return answer_each(arguments, console, from->axes, [&](std::string_view text) -> Result<std::string> {
        HEXSCOPE_TRY(site, parse_cell(text, *from));
        if (site.layer != 0 && !to->has_layer()) {
            return Error{"it is in layer " + std::to_string(site.layer) + ", and " + std::string(to->name) +
                             " coordinates have no layer; convert to site",
                         cell_place(text)};
        }
        return format_cell(site, *to);
    });
}

Status run_neighbors(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(input, read_cells(arguments, 1));
    const Neighbors around = input.grid.stacking.neighbors(input.first);
    const Convention& form = *input.grid.form;
    return print_cells({around.begin(), form.has_layer() ? around.size() : directions.size()}, form, console);
}

Status run_distance(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(input, read_cells(arguments, 2));
    console.out << input.grid.stacking.distance(input.first, input.last) << '\n';
    return Success{};
}

void print_line_with_ties(const CellsInGrid& input, Console console) {
    const auto named = [&](Hex cell) {
        return format_cell(in_layer(cell, input.first.layer), *input.grid.form);
    };
    const std::vector<LineTie> ties = line_ties(input.first.cell(), input.last.cell());
    auto tie = ties.begin();
    for (const Hex cell : line_cells(input.first.cell(), input.last.cell())) {
        console.out << named(cell);
        if (tie != ties.end() && tie->chosen == cell) {
            console.out << " or " << named((tie++)->other);
        }
        console.out << '\n';
    }
}

Status run_line(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(input, read_cells(arguments, 2));
    const auto& [form, stacking] = input.grid;
    if (const Coord steps = stacking.distance(input.first, input.last); steps > max_line_steps) {
        return Error{"the line has " + count_of(steps, "step") + ", past the limit of " +
                     with_commas(max_line_steps)};
    }
    const bool covers = arguments.has("--supercover");
    const bool shows_ties = arguments.has("--ties");
    if (covers && shows_ties) {
        return Error{
            "give --supercover or --ties, not both; a supercover already has both cells of each tie"};
    }
    if (input.first.layer != input.last.layer) {
        if (covers || shows_ties) {
            return Error{"both ends must be in one layer", covers ? "--supercover" : "--ties"};
        }
        return print_cells(line(stacking, input.first, input.last), *form, console);
    }
    if (shows_ties) {
        print_line_with_ties(input, console);
        return Success{};
    }
    const Hex from = input.first.cell();
    const Hex to = input.last.cell();
    return print_cells(sites_in_layer(covers ? supercover(from, to) : line(from, to), input.first.layer),
                       *form, console);
}

Status run_ring(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(input, read_cells(arguments, 1));
    const auto& [form, stacking] = input.grid;
    HEXSCOPE_TRY(radius,
                 arguments.whole("--radius", 0, form->has_layer() ? max_shell_radius : max_ring_radius));
    return print_cells(form->has_layer() ? shell(stacking, input.first, radius)
                                         : sites_in_layer(ring(input.first.cell(), radius), 0),
                       *form, console);
}

} // namespace

std::vector<Command> geometry_commands() {
    const Option coords = coords_option();
    const Option lattice = lattice_option();
    const Option from{"--from", "NAME", "The convention of the input (default: --coords, or axial)"};
    const Option to{"--to", "NAME", "The convention of the output (default: --coords, or axial)"};
    const Option radius{"--radius", "N", "Steps from the centre", true};
    const Option cover{"--supercover", "", "List every cell that the line touches, even at a corner"};
    const Option ties{"--ties", "", "Where two cells are equally near the line, print both: 1,0 or 0,1"};
    return {
        {"convert",
         "Write cells in another convention",
         "CELL...",
         {from, to, coords, lattice},
         "--from odd-r --to cube 3,-1 -2,5",
         run_convert},
        {"neighbors",
         "List a cell's neighbours, clockwise; in 3D, then those above and below",
         "CELL",
         {coords, lattice},
         "--coords odd-r 2,-1",
         run_neighbors},
        {"distance",
         "Count the steps between two cells",
         "A B",
         {coords, lattice},
         "--lattice hcp --coords site 0,0,0 2,-3,4",
         run_distance},
        {"line", "List the cells from A to B", "A B", {cover, ties, coords, lattice}, "0,0 -4,2", run_line},
        {"ring",
         "List the cells N steps from a cell: a ring, or in 3D a shell",
         "CELL",
         {radius, coords, lattice},
         "--radius 2 0,0",
         run_ring},
    };
}

} // namespace hexscope::cli
