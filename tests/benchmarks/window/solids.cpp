// What the 3D view and its edits cost, each as a ratio measured in one run.

#include "support/benchmark.hpp"
#include "support/specimens.hpp"
#include "timed_window.hpp"

#include <hexscope/map/samples.hpp>

#include <fmt/format.h>

#include <malloc.h>

namespace {

using namespace hexscope;
using namespace hexscope::test;

struct Scene {
    Document map;
    Body body = Body::sphere;
    bool lit = true;
};

Document solid(ShapeKind kind, Coord size, const Stacking& stacking = Stacking::fcc()) {
    return *shape_document({kind, size}, stacking);
}

/// In a box 256 sites a side.
Document scattered(Coord count) {
    Document map = solid(ShapeKind::ball, 1);
    Dice dice;
    while (map.channels[0].values.size() < count) {
        map.channels[0].values.set(
            {dice.between(-128, 127), dice.between(-128, 127), dice.between(-128, 127)}, 1);
    }
    return map;
}

class Bench {
public:
    explicit Bench(Scoreboard& scores) : scores_(&scores) {}

    /// Takes turns between the two, so that a busy moment does not favour either.
    void compare(const std::string& work, double target, const Scene& measured, const Scene& base) {
        constexpr int frames = 11;
        std::array<double, 2> best{1e9, 1e9};
        for (int turn = 0; turn < 10; ++turn) {
            show(turn % 2 == 0 ? measured : base);
            best[turn % 2] = std::min(best[turn % 2], time_frames(*window_.app, frames)[frames / 2]);
        }
        scores_->at_most(work, best[0] / best[1], target, "x",
                         fmt::format("{:.0f} ms and {:.0f} ms", best[0], best[1]));
    }

    void edit(const Document& map) {
        show({map});
        window_.app->settle();
        const Document before = state_.document();
        const std::size_t sent = window_.app->lattice_pass().chunks_uploaded();
        state_.apply(UseBuildTool{BuildTool::ball});
        click_middle();
        state_.finish_jobs();
        window_.app->settle();
        const std::size_t changed = changed_sites(before, state_.document()).chunks().size();
        const std::size_t uploaded = window_.app->lattice_pass().chunks_uploaded() - sent;
        scores_->at_most("Chunks uploaded for each that an edit changes",
                         static_cast<double>(uploaded) / static_cast<double>(changed), 1, "",
                         fmt::format("{} of {}", uploaded, before.visible_chunks().size()));
    }

    /// The most that the heap holds during the job, beyond what it holds once the result is in the history.
    void fill(const Document& map) {
        const auto in_use = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
        show({map});
        state_.apply(PaintSetup{.tool = EditTool::fill, .channel_id = 1});
        state_.apply(UseTool{EditTool::fill});
        state_.apply(AddSwatch{});
        const double before = in_use();
        double peak = 0;
        state_.apply(ClickAt{View::lattice, state_.views().orbit().viewport / 2.0, ClickMode::replace});
        for (; state_.jobs().shown(); state_.refresh_derived()) {
            state_.jobs().wait(0.002);
            peak = std::max(peak, in_use());
        }
        const auto cells = static_cast<double>(changed_sites(map, state_.document()).size());
        scores_->at_most(
            "Scratch memory of a fill", std::max(peak - in_use(), 0.0) / cells, 8, " bytes a cell",
            fmt::format("{:.0f} cells; {:.1f} with the changed chunks", cells, (peak - before) / cells));
    }

private:
    void show(const Scene& scene) {
        state_.opening().open(io::OpenedMap{scene.map, {}}, "solid");
        state_.apply(Display{.show_plane = false});
        state_.apply(Look{.body = scene.body, .coloring = {Coloring::By::letter}, .lit = scene.lit});
    }

    void click_middle() {
        state_.apply(Press{View::lattice, state_.views().orbit().viewport / 2.0});
        state_.apply(Release{});
    }

    Scoreboard* scores_;
    TimedWindow window_;
    Workspace& state_ = window_.app->workspace();
};

void measure_solids(Scoreboard& scores) {
    Bench bench(scores);
    const Document small = solid(ShapeKind::ball, 9);
    const Document million = solid(ShapeKind::ball, 56);
    const Document largest = solid(ShapeKind::ball, 140);
    const Document caves = solid(ShapeKind::caves, 40);
    const Document other = solid(ShapeKind::ball, 9, Stacking::hcp());
    bench.compare("A ball of 16 million sites against one of 4,000", 1.5, {largest}, {small});
    bench.compare("A ball of 4 million", 1.5, {solid(ShapeKind::ball, 87)}, {small});
    bench.compare("A ball of a million", 1.5, {million}, {small});
    bench.compare("Sticks against spheres, 4,000 sites", 1.5, {small, Body::ball_and_stick}, {small});
    bench.compare("The same in HCP", 1.5, {other, Body::ball_and_stick}, {other});
    bench.compare("Sticks against spheres, a million sites", 1.5, {million, Body::ball_and_stick}, {million});
    // From about one site in a hundred, they are a fog with no empty space to skip.
    for (const Coord count : {400, 4'000, 40'000, 150'000, 400'000, 1'000'000}) {
        bench.compare(fmt::format("{} scattered sites against the ball of 4,000", count), 2,
                      {scattered(count)}, {small});
    }
    bench.compare("Depth cues against none, a ball of spheres", 1.5, {small}, {small, Body::sphere, false});
    bench.compare("The same for caves of cells", 1.5, {caves, Body::cell}, {caves, Body::cell, false});
    bench.edit(largest);
    bench.fill(largest);
    bench.fill(*new_map({.width = 2048, .height = 2048}));
}

} // namespace

int main() { return test::run_benchmark(measure_solids); }
