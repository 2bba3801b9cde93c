// How long each command of the palette holds up the window, on a 4096 × 4096 map.

#include "app/whole_app.hpp"
#include "support/benchmark.hpp"
#include "support/process.hpp"
#include "support/specimens.hpp"
#include "timed_window.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <iostream>

namespace hexscope::test {
namespace {

Document noisy_map(Coord side) {
    Document map = *new_map({});
    map.convention = &convention("odd-r");
    map.rectangle = {0, 0, side, side};
    map.channels[0].values = {};
    Dice dice;
    ValueGrid::Writer writer(map.channels[0].values);
    for (Coord i = 0; i < side * side; ++i) {
        writer.set(map.convention->read_unchecked({i % side, i / side}),
                   static_cast<Value>(dice.between(1, 4)));
    }
    return map;
}

/// The main thread's own processor time, which leaves out the jobs and the software renderer's threads.
double thread_milliseconds(const std::function<void()>& work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    };
    const double start = now();
    work();
    return now() - start;
}

/// The longest that the window does not answer, from the action until its jobs are done and drawn.
double longest_stall(Application& app, const Action& action) {
    double longest = thread_milliseconds([&] {
        app.workspace().apply(action);
        app.frame();
    });
    for (int still = 0; still < 2; still = app.workspace().jobs().shown() ? 0 : still + 1) {
        app.workspace().jobs().wait(0.2);
        longest = std::max(longest, thread_milliseconds([&] { app.frame(); }));
    }
    return longest;
}

struct Situation {
    std::string name;
    const Panel* panel;
    Coord selected_side;
};

class Stopwatch {
public:
    Stopwatch(Application& app, Situation situation) : app_(&app), situation_(std::move(situation)) {}

    void time(const std::string& label, const std::vector<Action>& before,
              const std::function<std::optional<Action>()>& action) {
        reset();
        for (const Action& step : before) {
            app_->workspace().apply(step);
            app_->workspace().finish_jobs();
        }
        if (const std::optional<Action> chosen = action()) {
            stalls.emplace_back(longest_stall(*app_, *chosen), label);
        }
    }

    std::vector<std::pair<double, std::string>> stalls;

private:
    void reset() {
        Workspace& state = app_->workspace();
        state.apply(SendReply{Reply::cancel});
        state.apply(CancelFileRequest{});
        state.apply(ShowModal{});
        state.apply(Present{false});
        if (lesson_progress(state).lesson()) {
            // The editor would otherwise stay open, and take each map into its lesson.
            state.opening().open_sample({});
            state.apply(CloseLesson{});
        }
        if (state.title() != "large" || state.map().history().can_undo() || editor_of(state).is_pasting()) {
            state.opening().open(io::OpenedMap{map_, {}}, "large");
        }
        state.apply(Look{});
        state.apply(Display{.show_lattice = false, .panel = situation_.panel, .convention = map_.convention});
        if (std::ssize(state.selection().sites) != situation_.selected_side * situation_.selected_side) {
            SelectSites selection;
            for (Coord i = 0; i < situation_.selected_side * situation_.selected_side; ++i) {
                selection.sites.push_back(map_.convention->read_unchecked(
                    {1000 + i % situation_.selected_side, 1000 + i / situation_.selected_side}));
            }
            state.apply(selection);
        }
        state.finish_jobs();
        app_->frame();
    }

    Application* app_;
    Situation situation_;
    Document map_ = noisy_map(4096);
};

void time_commands(Application& app, const Situation& situation, Scoreboard& scores) {
    const Workspace& state = app.workspace();
    const ScratchFolder folder;
    Stopwatch watch(app, situation);
    for (const Command& command : whole_catalog().commands.all()) {
        watch.time(command.menu + " > " + command.label, {}, [&] {
            const bool runs = command.is_enabled(state) && command.action(state).type() != typeid(Quit);
            return runs ? std::optional(command.action(state)) : std::nullopt;
        });
    }
    // What the commands lead on to.
    const auto follow = [&](const std::string& label, const std::vector<Action>& before,
                            const Action& action) { watch.time(label, before, [&] { return action; }); };
    follow("Undo an erasure", {EraseSelection{}}, Undo{});
    follow("Point with a copy", {Copy{}, Paste{}}, PointAt{View::plane, {300, 300}});
    follow("Save as .hexmap", {}, SaveAs{folder.path() / "map.hexmap"});
    follow("Export as .png", {}, Export{folder.path() / "map.png"});
    follow("A figure as .pdf", {}, ExportFigure{folder.path() / "map.pdf", {}});
    follow("A 3D figure as .png", {}, ExportFigure{folder.path() / "solid.png", {.subject = "3d"}});
    follow("Add the scene to a lesson", {}, AddScene{});

    std::ranges::sort(watch.stalls, std::greater{});
    const double median = watch.stalls[watch.stalls.size() / 2].first;
    for (const auto& [milliseconds, label] : std::span(watch.stalls).first(8)) {
        std::cout << fmt::format("  {:6.0f} ms  {}\n", milliseconds, label);
    }
    const double walk = thread_milliseconds([&] { std::ignore = noisy_map(4096); });
    scores.at_most(fmt::format("Longest stall of {} commands, {}, against filling the map",
                               watch.stalls.size(), situation.name),
                   watch.stalls[0].first / walk, 1, "×",
                   fmt::format("{:.0f} ms against {:.0f} ms; the median is {:.0f} ms", watch.stalls[0].first,
                               walk, median));
}

void measure_commands(Scoreboard& scores) {
    const TimedWindow window;
    time_commands(*window.app, {"one cell picked", &coordinates_panel, 1}, scores);
    time_commands(*window.app, {"4 million cells selected", &paint_panel, 2000}, scores);
}

} // namespace
} // namespace hexscope::test

int main() { return hexscope::test::run_benchmark(hexscope::test::measure_commands); }
