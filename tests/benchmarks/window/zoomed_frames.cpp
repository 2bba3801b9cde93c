// The processor time of a 2D frame of a huge map at each zoom, against that of a small map.

#include "support/benchmark.hpp"
#include "support/specimens.hpp"
#include "support/tiled_fixture.hpp"
#include "timed_window.hpp"

#include <hexscope/edit/generate.hpp>
#include <hexscope/edit/reshape.hpp>
#include <hexscope/io/file.hpp>
#include <hexscope/io/save_map.hpp>

#include <fmt/format.h>

#include <ctime>
#include <iostream>

namespace hexscope::test {
namespace {

/// Noise over the four values of `base`'s one channel.
Document filled_with_noise(Document base, Coord side) {
    Dice dice;
    ValueGrid::Writer writer(base.channels[0].values);
    for (Coord i = 0; i < side * side; ++i) {
        writer.set(base.convention->read_unchecked({i % side, i / side}),
                   static_cast<Value>(dice.between(1, 4)));
    }
    return base;
}

/// A generated world of 32 × 32 cells, repeated.
Document repeated_world(Coord side) {
    Document world = *new_map({.width = 32, .height = 32});
    (void)*generate_world(world, {});
    Document repeated = world;
    repeated.rectangle = {0, 0, side, side};
    const auto repeat = [&](const ValueGrid& tile, ValueGrid& grid) {
        ValueGrid::Reader reader(tile);
        ValueGrid::Writer writer(grid);
        for (Coord i = 0; i < side * side; ++i) {
            writer.set(world.convention->read_unchecked({i % side, i / side}),
                       reader.get(world.convention->read_unchecked({i % 32, i / side % 32})));
        }
    };
    for (std::size_t i = 0; i < world.channels.size(); ++i) {
        repeat(world.channels[i].values, repeated.channels[i].values);
    }
    for (std::size_t i = 0; i < world.links.size(); ++i) {
        repeat(world.links[i].grid, repeated.links[i].grid);
    }
    return repeated;
}

/// The median, with the view moving. Without a zoom, the whole map is in view.
double frame_milliseconds(Application& app, std::optional<double> zoom) {
    Workspace& state = app.workspace();
    state.apply(Fit{});
    app.settle();
    const PlaneCamera& camera = state.views().plane();
    state.apply(Zoom{View::plane, camera.viewport / 2.0, zoom.value_or(camera.zoom) / camera.zoom});
    std::array<double, 15> times{};
    for (double& time : times) {
        const std::clock_t start = std::clock();
        state.apply(Pan{View::plane, {3.3, 1.7}});
        app.frame();
        glFinish();
        time = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    }
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

void compare_zooms(Application& app, Scoreboard& scores, const std::function<Document(Coord)>& map_of_side,
                   std::string_view look) {
    const auto time_small = [&] {
        app.workspace().opening().open(io::OpenedMap{map_of_side(32), {}}, "small");
        return std::min(frame_milliseconds(app, {}), frame_milliseconds(app, {}));
    };
    const double small_before = time_small();
    app.workspace().opening().open(io::OpenedMap{map_of_side(4096), {}}, "large");
    std::pair<double, double> slowest{0, 0};
    for (const double zoom : {0.05, 0.15, 0.46, 0.91, 1.7, 1.9, 2.1, 3.5, 4.0, 4.3, 4.6, 6.0, 9.1, 12.1, 15.1,
                              18.1, 24.0, 200.0}) {
        slowest =
            std::max(slowest, {std::min(frame_milliseconds(app, zoom), frame_milliseconds(app, zoom)), zoom});
    }
    const double small = std::min(small_before, time_small());
    scores.at_most(
        fmt::format("2D frame of 4096² {}, slowest zoom against 32²", look), slowest.first / small, 1.5, "x",
        fmt::format("{:.0f} ms at {} pixels a cell, and {:.0f} ms", slowest.first, slowest.second, small));
}

void measure_zooms(Scoreboard& scores) {
    const TimedWindow window;
    window.app->workspace().apply(Display{.show_lattice = false, .labels = false});

    Document colored{.convention = &convention("odd-r")};
    colored.add_channel({"terrain"});
    compare_zooms(*window.app, scores, std::bind_front(filled_with_noise, colored), "colours");
    compare_zooms(*window.app, scores, repeated_world, "symbols and links");
    ScratchFolder folder;
    (void)*io::save_map(filled_with_noise(colored, 8), folder.path() / "map.tmx");
    // Without this mark, the layer is read as tiles and not as the terrain that it was.
    std::string text = *io::read_bytes(folder.path() / "map.tmx");
    text.at(text.find("hexscope-kind")) = '_';
    compare_zooms(*window.app, scores,
                  std::bind_front(filled_with_noise, io::open_map(folder.write("map.tmx", text))->document),
                  "tiles");
}

} // namespace
} // namespace hexscope::test

int main() { return hexscope::test::run_benchmark(hexscope::test::measure_zooms); }
