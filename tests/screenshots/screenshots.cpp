// Remakes the manual's pictures from the real window.

#include "app/whole_app.hpp"
#include "cli/command_line.hpp"
#include "drawing/art/symbols.hpp"
#include "features/paint/world_maker.hpp"
#include "platform/loop/application.hpp"
#include "support/virtual_display.hpp"

#include <hexscope/edit/channels.hpp>
#include <hexscope/io/save_map.hpp>
#include <hexscope/map/palettes.hpp>

#include <iostream>

namespace {

using namespace hexscope;
using namespace hexscope::test;

struct Shot {
    std::string name;
    std::vector<std::string> words;
    std::vector<Action> actions{};
    std::optional<Site> hovered{};
    std::optional<Site> clicked{};
};

/// A few dozen moves of a game that is going well enough.
std::string game_record() {
    RingGame game(11);
    for (Coord turn = 0; turn < 74; ++turn) {
        const bool spins = turn % 5 >= 3;
        game.play(spins ? RingGame::Move{5 - turn / 5 % 2, 1} : RingGame::Move{});
    }
    return game.record();
}

/// An island with a tunnel through its mountain, and a walled keep.
Document built_island() {
    Document map = *new_map({.shape = MapShape::hexagon, .width = 10});
    static_cast<void>(generate_world(map, {.players = 0}));
    static_cast<void>(raise_land(map, {.heights = height_channel(map), .peak = 17, .scale = 4}));
    const Value masonry = value_for(map.channels[0], {"masonry", rgb(0xD8D2C4), std::nullopt});
    const Value brick = value_for(map.channels[0], {"brick", rgb(0xB9573F), std::nullopt});
    const auto work = [&](BuildMode mode, Value value, const Solid& solid) {
        static_cast<void>(Mason(map, mode, 0, value).work(solid, true));
    };
    work(BuildMode::dig, no_value, {SolidKind::cylinder, {-16, 12, 5}, {4, -24, 5}, 1, 3});
    work(BuildMode::build, masonry, {SolidKind::box, {4, 6, 3}, {12, 22, 3}, 7, 0, 1, true});
    work(BuildMode::build, brick, {SolidKind::column, {20, 6, 3}, {}, 15, 3, 1, true});
    work(BuildMode::dig, no_value, {SolidKind::cylinder, {4, 20, 5}, {2, 24, 5}, 1, 1});
    return map;
}

std::vector<Shot> shots(const ScratchFolder& scratch) {
    const std::string island = scratch.path() / "island.hexmap";
    static_cast<void>(io::save_map(built_island(), island));
    const std::string examples = HEXSCOPE_SOURCE_DIR "/docs/examples/";
    const PaintSetup mirrors{.channel_id = 1, .value = 8, .symmetry = {SymmetryKind::two_mirrors, {}, 3}};
    return {
        {"window", {"--size", "1440x840"}, {}, Site{-2, 1, 0}},
        {"rotation",
         {"--panel", "rotation", "--view", "2d"},
         {SelectSites{{{2, -1, 0}, {3, -1, 0}, {3, -2, 0}, {2, 0, 0}}}}},
        {"storage", {"--panel", "storage", "--theme", "light"}},
        {"lattices", {"--shape", "caves", "--extent", "22", "--style", "cells", "--panel", "lattices"}},
        {"search",
         {"--panel", "search"},
         {NewMap{{.shape = MapShape::hexagon, .width = 9}},
          WorldPlan{.seed = 4, .landform = Landform::lakes, .land = 0.86, .players = 0}, Generate{},
          AlgorithmSetup{Algorithm::path}, HoldCells{{-6, 3, 0}, {7, -4, 0}}, SeekSearch{60}}},
        {"design",
         {},
         {NewMap{{.shape = MapShape::hexagon, .width = 11}}, mirrors, WorldPlan{.seed = 3, .players = 4},
          Generate{}, Display{.show_lattice = false, .panel = &balance_panel}}},
        {"building",
         {island, "--view", "3d", "--style", "cells", "--panel", "build"},
         {UseBuildTool{BuildTool::tunnel}}},
        {"walk",
         {island, "--view", "3d", "--style", "cells", "--panel", "build"},
         {Aim{-4, 0}, Walk{Site{-9, -1, 5}}}},
        {"data", {examples + "patrol.log"}, {}, Site{2, 2, 0}},
        {"trace", {examples + "battle.jsonl"}, {GoToFrame{2}, Browsing{.entity = "knight", .plotted = "hp"}}},
        {"check", {examples + "tactics.jsonl", "--coords", "odd-r"}},
        {"lesson", {}, {StartLesson{shared(built_in_lessons()[2]), 2}}, std::nullopt, Site{0, 1, 0}},
        {"phone",
         {"--size", "360x640"},
         {StartLesson{shared(built_in_lessons()[2]), 2}},
         std::nullopt,
         Site{0, 1, 0}},
        {"lesson-editor", {}, {EditLesson{shared(built_in_lessons()[4]), 3}}, Site{2, -1, 0}},
        {"code",
         {"--panel", "shapes", "--view", "2d", "--coords", "godot-h-stacked"},
         {ShowFunction{"line"}}},
        {"game", {"--panel", "game"}, {ReplayGame{game_record()}, HurryDrop{}}},
    };
}

Status take(const Shot& shot, const WindowOptions& options, Console console,
            const std::filesystem::path& folder) {
    HEXSCOPE_TRY(app, Application::start(options, console, all_widgets()));
    Workspace& state = app->workspace();
    state.apply(ShowWelcome{false});
    for (const Action& action : shot.actions) {
        state.finish_jobs();
        state.apply(action);
    }
    app->settle();
    if (shot.clicked) {
        state.apply(
            ClickAt{View::plane, *state.views().pixel_of(View::plane, *shot.clicked), ClickMode::replace});
    }
    if (shot.hovered) {
        const glm::dvec2 pixel = app->last_output().controls.at("2D view").low +
                                 *state.views().pixel_of(View::plane, *shot.hovered);
        test::run_program({"xdotool", "mousemove", std::to_string(std::lround(pixel.x)),
                           std::to_string(std::lround(pixel.y))});
    } else {
        test::run_program({"xdotool", "mousemove", "2500", "1400"});
    }
    return io::write_png(folder / (shot.name + ".png"), app->screenshot());
}

/// Each built-in symbol on a cell, with its name under it.
Document symbol_chart() {
    constexpr Coord columns = 12;
    Document chart{.convention = &convention("odd-r")};
    std::array<Palette, 2> palettes{Palette{{100, {"ground", rgb(0xE9E4D0)}}}, Palette{}};
    std::array<ValueGrid, 2> grids;
    Value value = 0;
    for (const std::string_view symbol : symbol_names()) {
        const Site site = chart.convention->read_unchecked({value % columns, Coord{value / columns} * 2});
        const std::size_t channel = is_feature_symbol(symbol) ? 1 : 0;
        Swatch swatch{.name = std::string(symbol), .color = rgb(0xC9C4B0), .symbol = std::string(symbol)};
        for (const PaletteSet& set : palette_sets()) {
            for (const auto& entry : channel == 1 ? set.features : set.terrains) {
                swatch.color = entry.second.symbol == symbol ? entry.second.color : swatch.color;
            }
        }
        palettes[channel][++value] = swatch;
        grids[0].set(site, 100);
        grids[channel].set(site, value);
        chart.markers.push_back({Marker::Kind::small_name, site, swatch.name});
    }
    for (const std::size_t i : {0, 1}) {
        chart
            .add_channel({.name = std::to_string(i),
                          .kind = i == 1 ? ChannelKind::feature : ChannelKind::category,
                          .palette = std::make_shared<Palette>(palettes[i])})
            .values = grids[i];
    }
    return chart;
}

bool draw_posters(const std::filesystem::path& folder) {
    const ScratchFolder scratch;
    const std::string chart = scratch.path() / "chart.hexmap";
    const std::string realm = HEXSCOPE_SOURCE_DIR "/docs/examples/realm.hexmap";
    const auto exports = [](std::vector<std::string> words) {
        words.insert(words.begin(), "export");
        return run_command_line(whole_command_line(), words, {std::cin, std::cout, std::cerr}, {}) == 0;
    };
    return io::save_map(symbol_chart(), chart) &&
           exports({chart, "--no-legend", "--no-labels", "--width", "1200", "-o", folder / "symbols.png"}) &&
           exports({realm, "--title", "The Realm", "--scale", "6 miles", "--width", "1800", "-o",
                    folder / "poster.png"});
}

} // namespace

int main(int argc, char** argv) try {
    const test::VirtualDisplay display;
    const std::filesystem::path folder = argc > 1 ? argv[1] : ".";
    const ScratchFolder scratch;
    for (Shot& shot : shots(scratch)) {
        if (std::ranges::count(shot.words, "--size") == 0) {
            shot.words.insert(shot.words.end(), {"--size", "1280x720"});
        }
        const auto open = [&](const WindowOptions& options, Console console) {
            return take(shot, options, console, folder);
        };
        if (run_command_line(whole_command_line(), shot.words, {std::cin, std::cout, std::cerr}, open) != 0) {
            return 1;
        }
    }
    return draw_posters(folder) ? 0 : 1;
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
