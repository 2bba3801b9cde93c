// The processor time of a 2D frame of a huge map at each zoom, against that of a small map.

#include "support/benchmark.hpp"
#include "support/specimens.hpp"
#include "support/tiled_fixture.hpp"
#include "timed_window.hpp"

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

void compare_zooms(Application& app, Scoreboard& scores, const Document& base, std::string_view look) {
    const auto time_small = [&] {
        app.workspace().opening().open(io::OpenedMap{filled_with_noise(base, 32), {}}, "small");
        return std::min(frame_milliseconds(app, {}), frame_milliseconds(app, {}));
    };
    const double small_before = time_small();
    app.workspace().opening().open(io::OpenedMap{filled_with_noise(base, 4096), {}}, "large");
    std::pair<double, double> slowest{0, 0};
    for (const double zoom : {0.05, 0.15, 0.46, 0.91, 1.7, 1.9, 6.0, 12.1, 18.1, 24.0, 200.0}) {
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
    compare_zooms(*window.app, scores, colored, "colours");
    ScratchFolder folder;
    (void)*io::save_map(filled_with_noise(colored, 8), folder.path() / "map.tmx");
    // Without this mark, the layer is read as tiles and not as the terrain that it was.
    std::string text = *io::read_bytes(folder.path() / "map.tmx");
    text.at(text.find("hexscope-kind")) = '_';
    compare_zooms(*window.app, scores, io::open_map(folder.write("map.tmx", text))->document, "tiles");
}

} // namespace
} // namespace hexscope::test

int main() { return hexscope::test::run_benchmark(hexscope::test::measure_zooms); }
