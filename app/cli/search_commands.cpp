#include "cli/cell_io.hpp"
#include "cli/map_source.hpp"

#include <hexscope/io/json_writer.hpp>
#include <hexscope/io/table.hpp>
#include <hexscope/map/terrain.hpp>
#include <hexscope/search.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <sstream>

namespace hexscope::cli {
namespace {

/// A map, the channel to search it by, and the cells that follow its name.
struct SearchInput {
    std::filesystem::path file;
    io::ReadOptions reading;
    io::OpenedMap map;
    const Convention* form = nullptr; ///< `--coords`, or the file's own.
    std::size_t channel = 0;
    std::vector<Site> cells{};
    std::string warnings{}; ///< Held back, since a refusal may be about the same lines and say the opposite.

    [[nodiscard]] const Document& document() const { return map.document; }
};

Result<SearchInput> read_search_input(const Arguments& arguments, Console console, std::string_view option) {
    HEXSCOPE_TRY(source, read_source({arguments.options, {arguments.operands.front()}}));
    std::ostringstream warnings;
    HEXSCOPE_TRY(map, load(source, {console.in, console.out, warnings}));
    SearchInput input{
        .file = *source.file, .reading = source.reading, .map = std::move(map), .warnings = warnings.str()};
    const Document& document = input.map.document;
    HEXSCOPE_TRY(form, read_map_convention(arguments, document));
    input.form = form;
    const Result<const Channel*> found = document.find_channel(arguments.text(option));
    if (!found) {
        return found.error().at(input.file.string());
    }
    input.channel = *found - document.channels.data();
    for (const std::string& operand : std::span(arguments.operands).subspan(1)) {
        HEXSCOPE_TRY(site, parse_cell(operand, *form));
        input.cells.push_back(site);
    }
    return input;
}

/// The file, and the line of the site's row if it has one. Only a refusal pays for reading a table again.
std::string place_in_file(const SearchInput& input, Site site) {
    std::error_code ignored;
    if (std::filesystem::is_regular_file(input.file, ignored) &&
        !io::is_map_file(input.file, input.reading)) {
        const Result<io::Table> table = io::open_table(input.file, {}, input.reading);
        const Convention& form = *input.document().convention;
        const auto has_value = [&](std::size_t row) {
            return std::ranges::any_of(table->columns, [&](const io::TableColumn& column) {
                return column.channel.name == input.document().channels[input.channel].name &&
                       column.at(row) != no_value;
            });
        };
        for (std::size_t row = table && table->suits(form) ? table->size() : 0; row-- > 0;) {
            if (const Result<Site> named = form.read(table->coordinates(row, form));
                named && *named == site && has_value(row)) {
                return fmt::format("{}: line {}", input.file.string(), table->line(row));
            }
        }
    }
    return input.file.string();
}

/// A doubt names its own file.
Error refusal_in(const SearchInput& input, const Status& check, std::optional<Site> site) {
    return site ? check.error().at(place_in_file(input, *site)) : check.error();
}

/// A sum of fractions is cut to the 15 digits that a double holds, so that 0.1 + 0.2 is 0.3.
double tidy_cost(double cost) {
    return cost == std::floor(cost) ? cost : *parse_real(fmt::format("{:.15g}", cost));
}

/// Empty without --walls.
Result<std::optional<Terrain>> read_path_walls(const Arguments& arguments, SearchInput input) {
    if (!arguments.has("--walls")) {
        return std::optional<Terrain>();
    }
    const Result<const Channel*> found = input.document().find_channel(arguments.text("--walls"));
    if (!found) {
        return found.error().at(input.file.string());
    }
    input.channel = *found - input.document().channels.data();
    const Terrain walls(input.document(), input.channel);
    const Status known = walls.check_walls();
    return known ? Result(std::optional(walls)) : refusal_in(input, known, walls.refused_wall());
}

/// Only the channels that were asked for decide, but a user may well expect a column of walls to count.
void warn_of_other_walls(const SearchInput& input, std::span<const Site> path, Console console) {
    const std::vector<Channel>& channels = input.document().channels;
    for (std::size_t i = 0; i < channels.size(); ++i) {
        if (i == input.channel || wall_hint_of(channels[i].name) == WallHint::none) {
            continue;
        }
        const Terrain walls(input.document(), i);
        if (const auto wall = std::ranges::find_if(path, [&](Site site) { return walls.blocks_sight(site); });
            wall != path.end() && walls.check_walls()) {
            console.warn(
                fmt::format("the path enters {}, which channel {} marks as a wall; name it with --walls "
                            "to go around",
                            format_cell(*wall, *input.form), quote(channels[i].name)));
        }
    }
}

Status run_path(const Arguments& arguments, Console console) {
    HEXSCOPE_CHECK(arguments.expect_operands(3, "a file and two cells"));
    HEXSCOPE_TRY(input, read_search_input(arguments, console, "--cost"));
    const Terrain terrain(input.document(), input.channel);
    if (const Status costs = terrain.check_costs(); !costs) {
        return refusal_in(input, costs, terrain.refused_cost());
    }
    HEXSCOPE_TRY(walls, read_path_walls(arguments, input));
    console.err << input.warnings;
    const Terrain cost = walls ? terrain.with_walls(*walls) : terrain;
    const auto named = [&](Site site) { return format_cell(site, *input.form); };
    const std::string no_path =
        fmt::format("there is no path from {} to {}", named(input.cells[0]), named(input.cells[1]));
    for (const Site end : input.cells) {
        if (!cost(end)) {
            const char* why = terrain.contains(end) ? "is a wall" : "has no cost, or is not on the map";
            return Error{.cause = fmt::format("{}: {} {}", no_path, named(end), why), .is_answer = true};
        }
    }
    const Stacked grid = terrain.is_flat() ? Stacked::flat() : Stacked(input.document().stacking);
    const auto path = a_star(grid, input.cells[0], input.cells[1], cost, terrain.least_cost());
    if (!path) {
        return path.error().is_answer ? Error{.cause = no_path, .is_answer = true}
                                      : path.error().at(input.file.string());
    }
    if (!walls) {
        warn_of_other_walls(input, path->cells, console);
    }
    if (!arguments.has("--json")) {
        return print_cells(path->cells, *input.form, console);
    }
    io::json::Writer out;
    out.object([&] {
        out.member("cost", tidy_cost(path->cost));
        out.key("cells").list(path->cells, [&](Site site) { out.value(input.form->write(site)); });
    });
    console.out << out.finish();
    return Success{};
}

Status run_fov(const Arguments& arguments, Console console) {
    HEXSCOPE_CHECK(arguments.expect_operands(2, "a file and a cell"));
    HEXSCOPE_TRY(radius, arguments.whole("--radius", 0, max_coordinate));
    HEXSCOPE_TRY(input, read_search_input(arguments, console, "--walls"));
    const Terrain terrain(input.document(), input.channel);
    if (const Status walls = terrain.check_walls(); !walls) {
        return refusal_in(input, walls, terrain.refused_wall());
    }
    console.err << input.warnings;
    const Site viewer = input.cells[0];
    if (!terrain.contains(viewer)) {
        console.warn(format_cell(viewer, *input.form) + " is not on the map");
    }
    std::vector<SightCell> nearby;
    PagedValues<bool> listed;
    for (const Channel& channel : input.document().channels) {
        channel.values.for_each([&](Site site, Value) {
            if (site.layer == viewer.layer && distance(site.cell(), viewer.cell()) <= radius &&
                !std::exchange(listed[site], true)) {
                nearby.push_back({site.cell(), terrain.blocks_sight(site)});
            }
        });
    }
    std::vector<Site> visible;
    for (const Hex cell : visible_among(viewer.cell(), nearby)) {
        visible.push_back(in_layer(cell, viewer.layer));
    }
    return print_cells(visible, *input.form, console);
}

} // namespace

std::vector<Command> search_commands() {
    const Option cost{"--cost", "CHANNEL", "What entering each cell costs; a cell without a cost is a wall",
                      true};
    const Option barriers{"--walls", "CHANNEL", "Cells that cannot be entered, whatever they cost"};
    const Option json{"--json", "", "Print the cost and the cells as JSON"};
    const Option radius{"--radius", "N", "How many steps the viewer can see", true};
    const Option walls{"--walls", "CHANNEL",
                       "What blocks sight: any value but 0, or in a channel such as \"walkable\" only 0",
                       true};
    return {
        {"path", "Find the cheapest path across a map", "FILE FROM TO",
         joined({cost, barriers, json, coords_option(), lattice_option()}, reading_options()),
         "costs.csv 0,0 3,0 --cost cost --json", run_path},
        {"fov", "List the cells of a map that a cell can see in its layer, nearest first", "FILE CELL",
         joined({radius, walls, coords_option(), lattice_option()}, reading_options()),
         "costs.csv 0,0 --radius 3 --walls wall", run_fov},
    };
}

} // namespace hexscope::cli
