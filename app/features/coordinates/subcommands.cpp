#include "cli/cell_io.hpp"
#include "cli/pixel_options.hpp"

#include <hexscope/hex.hpp>
#include <hexscope/lattice.hpp>

#include <fmt/format.h>

namespace hexscope::app::coordinates {
namespace {

constexpr Coord max_line_steps = 10'000'000;
constexpr Coord max_ring_radius = 1'000'000;
constexpr Coord max_shell_radius = 1'000;

// Each is about three million cells.
constexpr Coord max_range_radius = 1'000;
constexpr Coord max_ball_radius = 100;

Status print_in_layer(std::span<const Hex> cells, Coord layer, const Convention& convention,
                      Console console) {
    std::vector<Site> sites(cells.size());
    std::ranges::transform(cells, sites.begin(), [&](Hex cell) { return in_layer(cell, layer); });
    return print_cells(sites, convention, console);
}

struct CellsInGrid {
    Grid grid;
    Site first;
    Site last;
};

Result<CellsInGrid> read_cells(const Arguments& arguments, std::size_t count) {
    HEXSCOPE_TRY(grid, read_grid(arguments));
    HEXSCOPE_CHECK(arguments.expect_operands(count, count == 1 ? "one cell" : "two cells"));
    HEXSCOPE_TRY(first, parse_cell(arguments.operands.front(), *grid.convention));
    HEXSCOPE_TRY(last, parse_cell(arguments.operands.back(), *grid.convention));
    return CellsInGrid{grid, first, last};
}

Status run_convert(const Arguments& arguments, Console console) {
    const std::string both = arguments.text("--coords", "axial");
    HEXSCOPE_TRY(from, read_convention(arguments, "--from", both));
    HEXSCOPE_TRY(to, read_printed_convention(arguments, "--to", both));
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
    const Convention& convention = *input.grid.convention;
    return print_cells({around.begin(), convention.has_layer() ? around.size() : directions.size()},
                       convention, console);
}

Status run_distance(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(input, read_cells(arguments, 2));
    console.out << input.grid.stacking.distance(input.first, input.last) << '\n';
    return Success{};
}

void print_line_with_ties(const CellsInGrid& input, Console console) {
    const auto named = [&](Hex cell) {
        return format_cell(in_layer(cell, input.first.layer), *input.grid.convention);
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
    const auto& [convention, stacking] = input.grid;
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
        return print_cells(line(stacking, input.first, input.last), *convention, console);
    }
    if (shows_ties) {
        print_line_with_ties(input, console);
        return Success{};
    }
    const Hex from = input.first.cell();
    const Hex to = input.last.cell();
    return print_in_layer(covers ? supercover(from, to) : line(from, to), input.first.layer, *convention,
                          console);
}

Status run_ring(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(input, read_cells(arguments, 1));
    const auto& [convention, stacking] = input.grid;
    const bool is_shell = convention->has_layer();
    HEXSCOPE_TRY(radius, arguments.whole("--radius", 0, is_shell ? max_shell_radius : max_ring_radius));
    return is_shell ? print_cells(shell(stacking, input.first, radius), *convention, console)
                    : print_in_layer(ring(input.first.cell(), radius), 0, *convention, console);
}

Status run_range(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(input, read_cells(arguments, 1));
    const auto& [convention, stacking] = input.grid;
    const bool is_ball = convention->has_layer();
    HEXSCOPE_TRY(radius, arguments.whole("--radius", 0, is_ball ? max_ball_radius : max_range_radius));
    std::vector<Site> sites;
    for (Coord steps = 0; steps <= radius; ++steps) {
        if (is_ball) {
            const std::vector<Site> around = shell(stacking, input.first, steps);
            sites.insert(sites.end(), around.begin(), around.end());
        } else {
            for (const Hex cell : ring(input.first.cell(), steps)) {
                sites.push_back(in_layer(cell, 0));
            }
        }
    }
    return print_cells(sites, *convention, console);
}

Status run_pick(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(convention, read_plane_convention(arguments));
    HEXSCOPE_TRY(layout, read_pixel_layout(arguments, *convention));
    return answer_each(arguments, console, {"x", "y"}, [&](std::string_view text) -> Result<std::string> {
        HEXSCOPE_TRY(point, parse_point(text));
        const std::optional<Hex> cell = pick(point, layout);
        if (!cell) {
            return out_of_range_error().at("point " + quote(trim(text)));
        }
        return format_cell(in_layer(*cell, 0), *convention);
    });
}

Status run_center(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(convention, read_plane_convention(arguments));
    HEXSCOPE_TRY(layout, read_pixel_layout(arguments, *convention));
    const auto pixel_of = [&](std::string_view text) -> Result<std::string> {
        HEXSCOPE_TRY(site, parse_cell(text, *convention));
        const Point point = center(site.cell(), layout);
        return fmt::format("{},{}", point.x + 0.0, point.y + 0.0); // Adding zero turns -0 into 0.
    };
    return answer_each(arguments, console, convention->axes, pixel_of);
}

} // namespace

void add_subcommands(CommandLine& command_line) {
    const std::vector<Option> grid{coords_option(), labels_option(), lattice_option()};
    const Option from{"--from", "NAME", "The convention of the input (default: --coords, or axial)"};
    const Option to{"--to", "NAME", "The convention of the output (default: --coords, or axial)"};
    const Option radius{"--radius", "N", "Steps from the centre", true};
    const Option cover{"--supercover", "", "List every cell that the line touches, even at a corner"};
    const Option ties{"--ties", "", "Where two cells are equally near the line, print both: 1,0 or 0,1"};
    const std::vector<Option> screen = joined(pixel_options(), {coords_option(), labels_option()});
    command_line.add({
        {"convert", "Write cells in another convention", "CELL...", joined({from, to}, grid),
         "--from odd-r --to cube 3,-1 -2,5", run_convert},
        {"neighbors", "List a cell's neighbours, clockwise; in 3D, then those above and below", "CELL", grid,
         "--coords odd-r 2,-1", run_neighbors},
        {"distance", "Count the steps between two cells", "A B", grid,
         "--lattice hcp --coords site 0,0,0 2,-3,4", run_distance},
        {"line", "List the cells from A to B", "A B", joined({cover, ties}, grid), "0,0 -4,2", run_line},
        {"ring", "List the cells N steps from a cell: a ring, or in 3D a shell", "CELL",
         joined({radius}, grid), "--radius 2 0,0", run_ring},
        {"range", "List the cells within N steps of a cell, nearest first", "CELL", joined({radius}, grid),
         "--radius 2 --coords odd-r 3,4", run_range},
        {"pick", "Find the cell under each pixel", "X,Y...", screen, "--coords odd-q --size 24 412.5,96",
         run_pick},
        {"center", "Find the pixel at each cell's centre", "CELL...", screen, "--coords odd-q --size 24 11,2",
         run_center},
    });
}

} // namespace hexscope::app::coordinates
