// Frame times and memory of the real window, each as a ratio or difference measured in one run.

#include "support/benchmark.hpp"
#include "timed_window.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <iostream>

#include <sys/resource.h>

namespace {

using namespace hexscope;
using namespace hexscope::test;

constexpr int frames = 15;
constexpr int rounds = 3;

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

class Bench {
public:
    Bench(Application& application, test::Scoreboard& scores)
        : app_(&application), state_(&application.workspace()), scores_(&scores) {}

    /// Must come first, because the peak never falls.
    void memory() {
        state_->opening().open(io::OpenedMap{}, "empty");
        median_frame();
        const double empty = peak_megabytes();
        state_->apply(MakeShape{{ShapeKind::ball, 56}});
        state_->finish_jobs();
        median_frame();
        scores_->at_most("Peak memory, million-site ball over an empty map", peak_megabytes() - empty, 300,
                         " MB", fmt::format("{:.0f} MB and {:.0f} MB", peak_megabytes(), empty));
    }

    void one_edit() {
        state_->apply(Look{});
        state_->apply(SetPivot{{10, 10, 0}});
        state_->apply(RotationSetup{.turn = {}, .moves_values = true});
        state_->apply(GoTo{{11, 10, 0}});
        app_->settle();
        const std::size_t before = app_->lattice_pass().chunks_uploaded();
        state_->apply(TurnSelection{1});
        app_->frame();
        if (app_->lattice_pass().chunks_uploaded() == before) {
            throw std::runtime_error("the edit never reached the 3D view");
        }
        scores_->at_most("Chunks rebuilt when one of its sites changes",
                         static_cast<double>(app_->lattice_pass().chunks_uploaded() - before), 1, "",
                         fmt::format("of {}", state_->document().visible_chunks().size()));
    }

    void flat_maps() {
        state_->apply(Display{.show_lattice = false});
        const Document small = rectangle(32);
        const Document large = rectangle(4096);
        compare(
            "2D frame, whole map in view", 1.5,
            [&] {
                state_->opening().open(io::OpenedMap{small, {}}, "small");
            },
            [&] {
                state_->opening().open(io::OpenedMap{large, {}}, "large");
            });
    }

    /// Through the workspace and both passes, with the same cells in view.
    void strokes() {
        std::array<double, 2> best{1e9, 1e9};
        const std::array<Document, 2> maps{rectangle(64), rectangle(4096)};
        for (int turn = 0; turn < 2 * rounds; ++turn) {
            state_->opening().open(io::OpenedMap{maps[turn % 2], {}}, "strokes");
            state_->apply(Display{.show_lattice = false, .panel = &paint_panel});
            state_->apply(PaintSetup{.channel_id = 1, .value = 77, .radius = 2});
            state_->apply(GoTo{{16, 32, 0}});
            app_->settle();
            best[turn % 2] = std::min(best[turn % 2], stroke_and_undo());
        }
        scores_->at_most("A stroke and its undo, 4096² map against 64²", best[1] / best[0], 1.25, "x",
                         fmt::format("{:.0f} ms and {:.0f} ms for 22 frames", best[1], best[0]));
    }

    void idleness() {
        app_->settle();
        int drawn = 0;
        for (const double end = glfwGetTime() + 1; glfwGetTime() < end; glfwWaitEventsTimeout(0.05)) {
            if (app_->needs_frame()) {
                app_->frame();
                ++drawn;
            }
        }
        scores_->at_most("Frames drawn in an idle second", drawn, 0, "", "after a stroke was undone");
    }

private:
    double stroke_and_undo() {
        const double start = glfwGetTime();
        state_->apply(Press{View::plane, {100, 100}});
        for (int step = 1; step <= 22; ++step) {
            state_->apply(step <= 20 ? Action(Drag{glm::dvec2(100 + 20 * step)})
                                     : (step == 21 ? Action(Release{}) : Undo{}));
            app_->frame();
        }
        glFinish();
        if (!state_->map().history().can_redo()) {
            throw std::runtime_error("the stroke painted nothing");
        }
        return 1000 * (glfwGetTime() - start);
    }

    static Document rectangle(Coord side) {
        Document document{.convention = &convention("odd-r")};
        ValueGrid::Writer writer(document.add_channel({"tiles", ChannelKind::tile}).values);
        for (Coord y = 0; y < side; ++y) {
            for (Coord x = 0; x < side; ++x) {
                writer.set(document.convention->read_unchecked({x, y}),
                           static_cast<Value>(1 + (x * x / 7 + y * x / 3) % 9));
            }
        }
        return document;
    }

    double median_frame() { return time_frames(*app_, frames)[frames / 2]; }

    /// Takes turns between the two, so that a busy moment does not favour either.
    void compare(const std::string& work, double target, const std::function<void()>& show_small,
                 const std::function<void()>& show_large) {
        std::array<double, 2> best{1e9, 1e9};
        std::array<Coord, 2> sites{};
        for (int turn = 0; turn < 2 * rounds; ++turn) {
            turn % 2 == 0 ? show_small() : show_large();
            sites[turn % 2] = state_->document().channels[0].values.size();
            best[turn % 2] = std::min(best[turn % 2], median_frame());
        }
        scores_->at_most(
            work, best[1] / best[0], target, "x",
            fmt::format("{} sites in {:.0f} ms, {} in {:.0f} ms", sites[1], best[1], sites[0], best[0]));
    }

    Application* app_;
    Workspace* state_;
    test::Scoreboard* scores_;
};

void measure_window(test::Scoreboard& scores) {
    const test::TimedWindow window;
    std::cout << "1280x720 on " << glGetString(GL_RENDERER) << '\n' << std::flush;
    Bench bench(*window.app, scores);
    bench.memory();
    bench.one_edit();
    bench.flat_maps();
    bench.strokes();
    bench.idleness();
}

} // namespace

int main() { return test::run_benchmark(measure_window); }
