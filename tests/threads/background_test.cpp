// Each kind of background job, while the main thread goes on. The thread preset runs these under
// ThreadSanitizer.

#include "support/process.hpp"
#include "workspace/workspace.hpp"

#include <hexscope/io/save_map.hpp>

#include <gtest/gtest.h>

#include <atomic>
#include <fstream>
#include <thread>

namespace hexscope::test {
namespace {

using namespace workspace;

TEST(BackgroundJobs, ReportProgressAndDropACancelledResult) {
    std::string failure;
    Jobs jobs([&](const std::string& label, const std::string& cause) { failure = label + ": " + cause; });
    std::atomic<bool> has_stopped = false;
    bool has_finished = false;
    jobs.start(Lane::search, "Endless", [&](Progress& progress) -> Finish {
        while (progress.report(0.5) && progress.sleep(0.001)) {
        }
        has_stopped = true;
        return [&] { has_finished = true; };
    });
    while (jobs.shown().value().fraction != 0.5) {
        jobs.wait(0.001);
    }
    jobs.cancel_shown();
    jobs.start(Lane::data, "Failing", [](Progress&) -> Finish { throw std::bad_alloc(); });
    while (!has_stopped || jobs.shown()) {
        jobs.collect();
    }
    EXPECT_FALSE(has_finished);
    EXPECT_EQ(failure, "Failing: there is not enough memory");
}

class BackgroundWork : public testing::Test {
protected:
    BackgroundWork() {
        state.set_waker([this] { ++wakes; });
        state.apply(ResizeView{View::plane, {700, 600}});
        state.apply(NewMap{{.shape = MapShape::hexagon, .width = 40}});
        state.finish_jobs();
    }

    [[nodiscard]] glm::dvec2 at(Site site) const { return state.views().pixel_of(View::plane, site).value(); }

    void show(Panel panel) {
        Display display = state.display();
        display.panel = panel;
        state.apply(display);
    }

    /// Writes to the chunks that jobs are reading, and waits for none of them.
    void scribble(Coord row) {
        state.apply(UseTool{EditTool::eraser});
        state.apply(Press{View::plane, at({-9, row, 0})});
        for (Coord q = -8; q <= 9; ++q) {
            state.apply(Drag{at({q, row, 0})});
        }
        state.apply(Release{});
    }

    template <typename Condition>
    void go_on_until(Condition is_met) {
        while (!is_met()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
            state.apply(Advance{0.002});
        }
    }

    ScratchFolder folder;
    std::atomic<int> wakes = 0;
    Workspace state{256, folder.path() / "state"};
};

TEST_F(BackgroundWork, ASaveHoldsTheMapAsItWasWhenItBegan) {
    for (Coord row = 0; row < 4; ++row) {
        const std::string before = *io::to_hexmap(state.document());
        const std::filesystem::path file = folder.path() / (std::to_string(row) + ".hexmap");
        state.apply(SaveAs{file});
        state.apply(Export{folder.path() / "map.tmx"});
        scribble(row);
        state.finish_jobs();
        EXPECT_EQ(*io::to_hexmap(io::open_map(file)->document), before);
        EXPECT_TRUE(state.draft().is_modified());
    }
    EXPECT_GT(wakes, 0);
}

TEST_F(BackgroundWork, SearchesAndChecksEndOnTheLatestMap) {
    PaintSetup setup = state.editor().setup();
    setup.tool = EditTool::start;
    setup.symmetry.kind = SymmetryKind::two_mirrors;
    state.apply(setup);
    state.finish_jobs();
    state.apply(ClickAt{View::plane, at({10, 14, 0}), ClickMode::replace});
    for (Coord row = 0; row < 3; ++row) {
        state.apply(MakeNoise{{static_cast<std::uint64_t>(row)}});
        show(Panel::balance);
        scribble(row);
        state.apply(AlgorithmSetup{Algorithm::distances});
        state.apply(PointAt{View::plane, at({row, 20, 0})});
        state.apply(Undo{});
        state.apply(CancelJobs{});
    }
    show(Panel::balance);
    state.finish_jobs();
    EXPECT_EQ((*state.fairness().balance())->sides.size(), 4U);
    EXPECT_EQ(state.fairness().symmetry().value().broken, 0);
}

TEST_F(BackgroundWork, AnAutosaveIsWrittenWhileEditsGoOn) {
    const auto has_copy = [&] {
        std::error_code ignored;
        const std::filesystem::directory_iterator files(folder.path() / "state/recovery", ignored);
        return std::any_of(begin(files), end(files),
                           [](const auto& file) { return file.path().extension() == ".hexmap"; });
    };
    for (Coord row = 0; !has_copy(); row = (row + 1) % 20) {
        scribble(row);
    }
    EXPECT_FALSE(state.notice());
}

TEST_F(BackgroundWork, AWatchedTableIsPlacedAsItGrows) {
    const std::filesystem::path path = folder.write("growing.csv", "q,r,cost\n");
    state.watch(path, nullptr, {});
    std::thread writer([&] {
        std::ofstream file(path, std::ios::app);
        for (int row = 0; row < 400; ++row) {
            file << row % 20 << ',' << row / 20 << ',' << row << ".1234567\n" << std::flush;
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    });
    go_on_until([&] {
        return !state.document().channels.empty() && state.document().channels[0].values.size() == 400;
    });
    writer.join();
    const Channel& costs = state.document().channels[0];
    EXPECT_EQ(costs.text(costs.values.get({19, 19, 0})), "399.1234567");
}

TEST_F(BackgroundWork, ALogIsCheckedInTheLastConventionChosen) {
    state.apply(OpenFile{HEXSCOPE_SOURCE_DIR "/docs/examples/truncated-rows.jsonl"});
    go_on_until([&] { return state.examiner().has_log(); });
    for (const char* name : {"even-q", "axial", "odd-r"}) {
        state.apply(CheckAs{&convention(name)});
    }
    state.finish_jobs();
    EXPECT_EQ((*state.examiner().report())->causes.at(0).id, "truncating-division");
}

} // namespace
} // namespace hexscope::test
