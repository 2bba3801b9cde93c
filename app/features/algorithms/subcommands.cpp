#include "cli/cell_io.hpp"
#include "cli/map_source.hpp"

#include <hexscope/io/json_writer.hpp>
#include <hexscope/map/terrain.hpp>
#include <hexscope/search.hpp>

#include <fmt/format.h>

#include <sstream>
#include <tuple>

namespace hexscope::app::algorithms {
namespace {

/// A map, the channel to search it by, and the cells that follow its name.
struct SearchInput {
    MapSource source;
    io::OpenedMap map;
    const Convention* convention = nullptr; ///< `--coords`, or the file's own.
    std::size_t channel = 0;
    std::vector<Site> cells{};
    std::string warnings{}; ///< Held back, since a refusal may be about the same lines and say the opposite.

    [[nodiscard]] const Document& document() const { return map.document; }
};

Result<std::size_t> channel_index(const SearchInput& input, const std::string& name) {
    const Result<const Channel*> found = input.document().find_channel(name);
    if (!found) {
        return found.error().at(input.source.file->string());
    }
    return static_cast<std::size_t>(*found - input.document().channels.data());
}

Result<SearchInput> read_search_input(const Arguments& arguments, Console console, std::string_view option) {
    HEXSCOPE_TRY(source, read_source({arguments.options, {arguments.operands.front()}}));
    std::ostringstream warnings;
    HEXSCOPE_TRY(map, load(source, {console.in, console.out, warnings}));
    SearchInput input{.source = source, .map = std::move(map), .warnings = warnings.str()};
    HEXSCOPE_TRY(convention, read_map_convention(arguments, input.document()));
    HEXSCOPE_TRY(channel, channel_index(input, arguments.text(option)));
    input.convention = convention;
    input.channel = channel;
    for (const std::string& operand : std::span(arguments.operands).subspan(1)) {
        HEXSCOPE_TRY(site, parse_cell(operand, *convention));
        input.cells.push_back(site);
    }
    return input;
}

/// An error that is about no one cell already names its file.
Error refusal_in(const SearchInput& input, std::size_t channel, const Error& error,
                 std::optional<Site> site) {
    return site ? error.at(place_in_file(input.source, input.document(), channel, *site)) : error;
}

/// Refuses a channel that does not say which cells are walls.
Result<Terrain> read_walls(const SearchInput& input, const Arguments& arguments) {
    HEXSCOPE_TRY(channel, channel_index(input, arguments.text("--walls")));
    const Terrain walls(input.document(), channel);
    const Status known = walls.check_walls();
    return known ? Result(walls) : refusal_in(input, channel, known.error(), walls.refused_wall());
}

/// Only the channels that were asked for decide, but a user may well expect a column of walls to count.
void warn_of_other_walls(const SearchInput& input, std::string_view subject, std::span<const Site> cells,
                         Console console) {
    const std::vector<Channel>& channels = input.document().channels;
    for (std::size_t i = 0; i < channels.size(); ++i) {
        if (i == input.channel || wall_hint_of(channels[i].name) == WallHint::none) {
            continue;
        }
        const Terrain walls(input.document(), i);
        if (const auto wall =
                std::ranges::find_if(cells, [&](Site site) { return walls.blocks_sight(site); });
            wall != cells.end() && walls.check_walls()) {
            console.warn(std::string(subject) + " enters " + format_cell(*wall, *input.convention) +
                         ", which channel " + quote(channels[i].name) +
                         " marks as a wall; name it with --walls to go around");
        }
    }
}

/// The channel of costs, with any `--walls` added. Refuses a value that is no cost.
Result<Terrain> read_costs(const SearchInput& input, const Arguments& arguments) {
    const Terrain terrain(input.document(), input.channel);
    if (const Status costs = terrain.check_costs(); !costs) {
        return refusal_in(input, input.channel, costs.error(), terrain.refused_cost());
    }
    if (!arguments.has("--walls")) {
        return terrain;
    }
    HEXSCOPE_TRY(walls, read_walls(input, arguments));
    return terrain.with_walls(walls);
}

/// Answers no, starting with `answer`, if one of the cells that were given cannot be entered.
Status check_enterable(const SearchInput& input, const Terrain& cost, std::string_view answer) {
    for (const Site site : input.cells) {
        if (!cost(site)) {
            const char* why = cost.contains(site) ? "is a wall" : "has no cost, or is not on the map";
            return Error{.cause = fmt::format("{}: {} {}", answer, format_cell(site, *input.convention), why),
                         .is_answer = true};
        }
    }
    return Success{};
}

Stacked search_grid(const SearchInput& input, const Terrain& cost) {
    return cost.is_flat() ? Stacked::flat() : Stacked(input.document().stacking);
}

Status run_path(const Arguments& arguments, Console console) {
    HEXSCOPE_CHECK(arguments.expect_operands(3, "a file and two cells"));
    HEXSCOPE_TRY(input, read_search_input(arguments, console, "--cost"));
    HEXSCOPE_TRY(cost, read_costs(input, arguments));
    console.err << input.warnings;
    const auto named = [&](Site site) { return format_cell(site, *input.convention); };
    const std::string no_path =
        fmt::format("there is no path from {} to {}", named(input.cells[0]), named(input.cells[1]));
    HEXSCOPE_CHECK(check_enterable(input, cost, no_path));
    const auto path =
        a_star(search_grid(input, cost), input.cells[0], input.cells[1], cost, cost.least_cost());
    if (!path) {
        return path.error().is_answer ? Error{.cause = no_path, .is_answer = true}
                                      : path.error().at(input.source.file->string());
    }
    if (!arguments.has("--walls")) {
        warn_of_other_walls(input, "the path", path->cells, console);
    }
    if (!arguments.has("--json")) {
        return print_cells(path->cells, *input.convention, console);
    }
    io::json::Writer out;
    out.object([&] {
        out.member("cost", tidy_cost(path->cost));
        out.key("cells").list(path->cells, [&](Site site) { out.value(input.convention->write(site)); });
    });
    console.out << out.finish();
    return Success{};
}

Result<double> read_budget(const Arguments& arguments) {
    HEXSCOPE_TRY(budget, located(parse_real(arguments.text("--budget")), "--budget"));
    if (budget < 0) {
        return Error{"the budget must be 0 or more", "--budget"};
    }
    return budget;
}

Status run_reachable(const Arguments& arguments, Console console) {
    HEXSCOPE_CHECK(arguments.expect_operands(2, "a file and a cell"));
    HEXSCOPE_TRY(budget, read_budget(arguments));
    HEXSCOPE_TRY(input, read_search_input(arguments, console, "--cost"));
    HEXSCOPE_TRY(cost, read_costs(input, arguments));
    console.err << input.warnings;
    HEXSCOPE_CHECK(check_enterable(input, cost, "no cell can be reached"));
    const Site start = input.cells[0];
    HEXSCOPE_TRY(field, located(movement_range(search_grid(input, cost), start, budget, cost),
                                input.source.file->string()));
    std::vector<std::pair<double, Site>> reached;
    field.for_each(CellState::visited,
                   [&](Site site, double total) { reached.emplace_back(tidy_cost(total), site); });
    // Cells that are free to enter tie with the start.
    std::ranges::sort(reached, {}, [&](const auto& each) {
        return std::tuple(each.first, each.second != start, each.second);
    });
    std::vector<Site> cells(reached.size());
    std::ranges::transform(reached, cells.begin(), &std::pair<double, Site>::second);
    if (!arguments.has("--walls")) {
        warn_of_other_walls(input, "the range", cells, console);
    }
    if (!arguments.has("--json")) {
        return print_cells(cells, *input.convention, console);
    }
    io::json::Writer out;
    out.object([&] {
        out.key("cells").list(cells, [&](Site site) { out.value(input.convention->write(site)); });
        out.key("costs").list(reached, [&](const auto& each) { out.value(each.first); });
    });
    console.out << out.finish();
    return Success{};
}

Status run_fov(const Arguments& arguments, Console console) {
    HEXSCOPE_CHECK(arguments.expect_operands(2, "a file and a cell"));
    HEXSCOPE_TRY(radius, arguments.whole("--radius", 0, max_coordinate));
    HEXSCOPE_TRY(input, read_search_input(arguments, console, "--walls"));
    HEXSCOPE_TRY(terrain, read_walls(input, arguments));
    console.err << input.warnings;
    const Site viewer = input.cells[0];
    if (!terrain.contains(viewer)) {
        console.warn(format_cell(viewer, *input.convention) + " is not on the map");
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
    return print_cells(visible, *input.convention, console);
}

} // namespace

void add_subcommands(CommandLine& command_line) {
    const Option cost{"--cost", "CHANNEL", "What entering each cell costs; a cell without a cost is a wall",
                      true};
    const Option barriers{"--walls", "CHANNEL", "Cells that cannot be entered, whatever they cost"};
    const Option json{"--json", "", "Print the cost and the cells as JSON"};
    const Option budget{"--budget", "N", "The most that the way to a cell may cost", true};
    const Option costs_json{"--json", "", "Print the cells, and the cost of reaching each, as JSON"};
    const Option radius{"--radius", "N", "How many steps the viewer can see", true};
    const Option walls{"--walls", "CHANNEL",
                       "What blocks sight: any value but 0, or in a channel such as \"walkable\" only 0",
                       true};
    command_line.add({
        {"path", "Find the cheapest path across a map", "FILE FROM TO",
         joined({cost, barriers, json, coords_option(), labels_option(), lattice_option()},
                reading_options()),
         "costs.csv 0,0 3,0 --cost cost --json", run_path},
        {"reachable", "List the cells of a map that a budget can reach, cheapest first", "FILE CELL",
         joined({budget, cost, barriers, costs_json, coords_option(), labels_option(), lattice_option()},
                reading_options()),
         "costs.csv 0,0 --budget 3 --cost cost --walls wall", run_reachable},
        {"fov", "List the cells of a map that a cell can see in its layer, nearest first", "FILE CELL",
         joined({radius, walls, coords_option(), labels_option(), lattice_option()}, reading_options()),
         "costs.csv 0,0 --radius 3 --walls wall", run_fov},
    });
}

} // namespace hexscope::app::algorithms
