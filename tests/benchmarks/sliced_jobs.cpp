// How long each kind of job keeps the main thread when there are no threads, on a 2048 × 2048 map.

#include "app/whole_app.hpp"
#include "support/benchmark.hpp"
#include "support/process.hpp"

#include <fmt/format.h>

#include <ctime>
#include <iostream>
#include <map>

namespace hexscope::test {
namespace {

double processor_milliseconds() { return 1e3 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

struct Slices {
    double longest = 0;
    double total = 0;
};

/// Without the main thread's own part, which `palette_commands` measures.
Slices run_to_the_end(Workspace& state, const Action& action) {
    Slices slices;
    state.apply(action);
    while (state.jobs().shown() || state.saving().draw_requested_figure()) {
        const double start = processor_milliseconds();
        state.jobs().run_slices();
        const double taken = processor_milliseconds() - start;
        slices = {std::max(slices.longest, taken), slices.total + taken};
        state.apply(Advance{0});
    }
    return slices;
}

void measure_slices(Scoreboard& scores) {
    const ScratchFolder folder;
    Workspace state(whole_catalog(), {run_in_slices});
    state.apply(ResizeView{View::plane, {1280, 720}});
    std::map<std::string, Slices> times;
    const auto time = [&](const std::string& label, const Action& action) {
        const Slices slices = times[label] = run_to_the_end(state, action);
        std::cout << fmt::format("  {:6.0f} ms of {:6.0f}  {}\n", slices.longest, slices.total, label);
    };
    MapPlan plan{.shape = MapShape::rectangle, .width = 2048, .height = 2048};
    time("New map", NewMap{plan});
    time("Noise", MakeNoise{});
    plan.width += 1;
    time("Resize", ResizeMap{plan});
    PaintSetup setup = editor_of(state).setup();
    setup.symmetry.kind = SymmetryKind::two_turns;
    time("Check the symmetry", setup);
    time("Find the centre", FitSymmetry{});
    time("Trim", EraseLoneCells{});
    state.apply(Undo{});
    setup.symmetry.kind = SymmetryKind::none;
    state.apply(setup);
    time("Read the costs", AlgorithmSetup{Algorithm::path});
    state.apply(ShowPanel{&coordinates_panel});
    for (const char* name : {"figure.pdf", "figure.svg", "figure.png"}) {
        time(fmt::format("Draw {}", name), ExportFigure{folder.path() / name, {}});
    }
    for (const char* name : {"map.png", "map.csv", "map.json", "map.tmx", "map.tmj"}) {
        time(fmt::format("Export {}", name), Export{folder.path() / name});
    }
    time("Save map.hexmap", SaveAs{folder.path() / "map.hexmap"});
    for (const char* name : {"map.hexmap", "map.tmx", "map.tmj", "map.csv", "map.json"}) {
        time(fmt::format("Open {}", name), OpenFile{folder.path() / name});
    }

    double longest = 0;
    double largest_share = 0;
    for (const auto& [label, slices] : times) {
        // Cairo finishes a figure in one call, and a JSON table's tree grows by being copied.
        if (label.starts_with("Draw") || label.ends_with(".json")) {
            largest_share = std::max(largest_share, slices.longest / slices.total);
        } else {
            longest = std::max(longest, slices.longest);
        }
    }
    scores.at_most("Longest slice of an edit or a file, against making noise", longest / times["Noise"].total,
                   0.1, "×", fmt::format("{:.0f} ms", longest));
    scores.at_most("Longest slice of a figure or a JSON table, against its whole job", largest_share, 0.5,
                   "×", "parts of these cannot be divided");
}

} // namespace
} // namespace hexscope::test

int main() { return hexscope::test::run_benchmark(hexscope::test::measure_slices); }
