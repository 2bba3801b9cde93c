#include "cli/cell_io.hpp"
#include "cli/map_source.hpp"
#include "drawing/rich_text.hpp"

#include <hexscope/io/json_writer.hpp>
#include <hexscope/map/balance.hpp>
#include <hexscope/map/terrain.hpp>

#include <fmt/format.h>

namespace hexscope::app::balance {
namespace {

std::string balance_json(const Balance& balance, const Verdict& verdict, const Convention& convention) {
    io::json::Writer out;
    const auto tidy = [](std::optional<double> cost) {
        return cost ? std::optional(tidy_cost(*cost)) : std::nullopt;
    };
    const auto write_figures = [&](const auto& figures) {
        out.object([&] {
            for (std::size_t i = 0; i < figures.size(); ++i) {
                out.member(balance.holdings[i].label, std::isfinite(std::optional(figures[i]).value_or(0))
                                                          ? tidy(figures[i])
                                                          : std::nullopt);
            }
        });
    };
    const auto write_side = [&](const Balance::Side& side) {
        out.object([&] {
            out.member("start", convention.write(side.start));
            out.member("territory", side.territory);
            out.key("counts");
            write_figures(side.counts);
            out.key("nearest");
            write_figures(side.nearest);
            out.member("name", side.name);
            out.key("costs").list(side.costs, [&](std::optional<double> cost) { out.value(tidy(cost)); });
        });
    };
    out.object([&] {
        out.key("sides").list(balance.sides, write_side);
        out.member("contested", balance.contested);
        out.member("unreachable", balance.unreachable);
        out.member("fair", verdict.is_fair);
        out.member("favoured",
                   verdict.favoured ? std::optional(balance.sides[*verdict.favoured].name) : std::nullopt);
        out.member("verdict", verdict.sentence);
    });
    return out.finish();
}

std::string balance_text(const Balance& balance, const Verdict& verdict, const Convention& convention) {
    std::string text = verdict.sentence + "\n\n";
    const auto add_row = [&](std::string_view name, const auto& figure_of) {
        const std::string row = fmt::format("{:<16}", shortened(name, 15)) +
                                join(balance.sides, "", [&](const Balance::Side& side) {
                                    return fmt::format("{:<13} ", figure_of(side));
                                });
        text.append(trim(row)) += '\n';
    };
    const auto cost_text = [](std::optional<double> cost) { return cost ? format_cost(*cost) : "no path"; };
    add_row("side", [](const Balance::Side& side) { return shortened(side.name, 13); });
    add_row("start", [&](const Balance::Side& side) { return format_cell(side.start, convention); });
    add_row("territory", [](const Balance::Side& side) { return side.territory; });
    for (std::size_t i = 0; i < balance.holdings.size(); ++i) {
        add_row(balance.holdings[i].label, [&](const Balance::Side& side) {
            return fmt::format("{} ({})", format_cost(side.counts[i]), cost_text(side.nearest[i]));
        });
    }
    for (std::size_t to = 0; to < balance.sides.size(); ++to) {
        add_row("to start " + balance.sides[to].name,
                [&](const Balance::Side& side) { return cost_text(side.costs[to]); });
    }
    return text + fmt::format("\nIn brackets is the cost to the nearest. Contested: {}. Unreachable: {}.\n",
                              count_of(balance.contested, "cell"), count_of(balance.unreachable, "cell"));
}

/// Cells that follow the file's name take the place of its starts.
Status place_given_starts(const Arguments& arguments, const Convention& convention, Document& document) {
    if (arguments.operands.size() > 1) {
        document.markers.clear();
    }
    for (const std::string& operand : std::span(arguments.operands).subspan(1)) {
        HEXSCOPE_TRY(site, parse_cell(operand, convention));
        document.markers.push_back({Marker::Kind::start, site, std::to_string(document.markers.size() + 1)});
    }
    if (starts_in_order(document).empty()) {
        return Error{"the map has no starts; give their cells after its name", arguments.operands.front()};
    }
    return Success{};
}

/// Takes the cells that `--walls` names off the map. A user may well expect a column of walls to count
/// unasked.
Status remove_walls(const Arguments& arguments, Document& document, Console console) {
    if (!arguments.has("--walls")) {
        for (const Channel& channel : document.channels) {
            if (wall_hint_of(channel.name) != WallHint::none && channel.name != arguments.text("--cost")) {
                console.warn("channel " + quote(channel.name) +
                             " may mark walls; name it with --walls to go around");
            }
        }
        return Success{};
    }
    const Document whole = document;
    HEXSCOPE_TRY(named, whole.find_channel(arguments.text("--walls")));
    const Terrain walls(whole, named - whole.channels.data());
    HEXSCOPE_CHECK(walls.check_walls());
    named->values.for_each([&](Site site, Value) {
        for (std::size_t i = 0; i < document.channels.size() && walls.blocks_sight(site); ++i) {
            document.channels[i].values.set(site, no_value);
        }
    });
    return Success{};
}

Status run_balance(const Arguments& arguments, Console console) {
    HEXSCOPE_CHECK(arguments.expect_operands(std::max<std::size_t>(arguments.operands.size(), 1), "a file"));
    const std::string& file = arguments.operands.front();
    HEXSCOPE_TRY(source, read_source({arguments.options, {file}}));
    HEXSCOPE_TRY(map, load(source, console));
    Document& document = map.document;
    HEXSCOPE_TRY(convention, read_map_convention(arguments, document));
    HEXSCOPE_CHECK(place_given_starts(arguments, *convention, document));
    HEXSCOPE_CHECK(located(remove_walls(arguments, document, console), file));
    std::optional<std::size_t> costs;
    if (arguments.has("--cost")) {
        HEXSCOPE_TRY(channel, located(document.find_channel(arguments.text("--cost")), file));
        costs = channel - document.channels.data();
    }
    HEXSCOPE_TRY(balance, located(measure_balance(document, {}, costs), file));
    for (const Balance::Side& side : balance.sides) {
        if (side.is_stranded) {
            console.warn("start " + quote(side.name) +
                         " is on an impassable or empty cell, so no path leads to it");
        }
    }
    console.out << (arguments.has("--json") ? balance_json : balance_text)(balance, judge_balance(balance),
                                                                           *convention);
    return Success{};
}

} // namespace

void add_subcommands(CommandLine& command_line) {
    const Option cost{"--cost", "CHANNEL", "What entering each cell costs (default: the visible terrain)"};
    const Option walls{"--walls", "CHANNEL", "Cells that cannot be entered, whatever they cost"};
    command_line.add(
        {{"balance", "Compare what each side of a map holds, and say who is favoured", "FILE [START...]",
          joined({cost, walls, json_option(), coords_option(), labels_option(), lattice_option()},
                 reading_options()),
          "costs.csv 0,0 3,0 --cost cost", run_balance}});
}

} // namespace hexscope::app::balance
