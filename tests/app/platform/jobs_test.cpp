// Each kind of background job, while the main thread goes on. The thread preset runs these under
// ThreadSanitizer.

#include "app/whole_app.hpp"
#include "support/process.hpp"

#include <hexscope/io/save_map.hpp>

#include <gtest/gtest.h>

#include <atomic>
#include <fstream>
#include <set>
#include <thread>

namespace hexscope::test {
namespace {

constexpr JobKind first_kind{};
constexpr JobKind second_kind{};

class BackgroundJobs : public testing::TestWithParam<JobRunner> {
protected:
    /// What a window does once a frame.
    void tick() {
        jobs.run_slices();
        jobs.collect();
    }

    std::string failure;
    Jobs jobs{GetParam(),
              [this](const std::string& label, const std::string& cause) { failure = label + ": " + cause; }};
};

TEST_P(BackgroundJobs, ReportProgressAndDropACancelledResult) {
    std::atomic<bool> has_stopped = false;
    bool has_finished = false;
    jobs.start(first_kind, "Endless", [&](Progress& progress) -> Finish {
        while (progress.report(0.5)) {
        }
        has_stopped = true;
        return [&] { has_finished = true; };
    });
    while (jobs.shown().value().fraction != 0.5) {
        tick();
    }
    jobs.apply(CancelJobs{});
    jobs.start(second_kind, "Failing", [](Progress&) -> Finish { throw std::bad_alloc(); });
    while (!has_stopped || jobs.shown()) {
        tick();
    }
    EXPECT_FALSE(has_finished);
    EXPECT_EQ(failure, "Failing: there is not enough memory");
}

TEST_P(BackgroundJobs, GiveWayAndEndInsideTheLibraryWithoutReporting) {
    const Document map = *new_map({.shape = MapShape::hexagon, .width = 40});
    std::atomic<Coord> passes = 0;
    jobs.start(first_kind, "Endless", [&](Progress&) -> Finish {
        for (;; ++passes) {
            check_symmetry(map, {.kind = SymmetryKind::six_turns});
        }
    });
    while (passes < 3) {
        tick();
    }
    jobs.apply(CancelJobs{});
    // The main thread's own work is no part of the job.
    EXPECT_EQ(check_symmetry(map, {.kind = SymmetryKind::six_turns}).broken, 0);
    jobs.stop(first_kind);
    tick();
    EXPECT_FALSE(jobs.shown());
    EXPECT_EQ(failure, "");
}

TEST_P(BackgroundJobs, WakeFromALongSleepToBeStopped) {
    std::atomic<bool> slept_through = true;
    int posts = 0;
    jobs.start(first_kind, "", [&](Progress& progress) -> Finish {
        progress.post([&] { ++posts; });
        slept_through = progress.sleep(3600);
        return {};
    });
    while (posts == 0) {
        tick();
    }
    EXPECT_GT(jobs.due_in().value_or(3600), 3000) << "a sleeping job must not keep the window drawing";
    jobs.stop(first_kind);
    EXPECT_FALSE(slept_through);
}

TEST_P(BackgroundJobs, ThatCannotBeCancelledEndInTheirOrder) {
    static constexpr JobKind writing{.can_cancel = false};
    std::vector<int> written;
    for (const int number : {1, 2, 3}) {
        jobs.start(writing, "Writing", [&, number](Progress& progress) -> Finish {
            progress.sleep(0.03 / number);
            written.push_back(number);
            return {};
        });
        jobs.apply(CancelJobs{});
    }
    jobs.stop(writing);
    EXPECT_EQ(written, (std::vector{1, 2, 3}));
}

TEST(SlicedJobs, ShareTheCallersThreadAndMoveOnlyInTheirSlices) {
    Jobs jobs(run_in_slices, {});
    std::array<Coord, 2> steps{};
    std::set<std::thread::id> threads;
    for (const std::size_t i : {0, 1}) {
        jobs.start(i == 0 ? first_kind : second_kind, "", [&, i](Progress& progress) -> Finish {
            for (threads.insert(std::this_thread::get_id()); progress.report(-1);) {
                ++steps[i];
            }
            return {};
        });
    }
    EXPECT_EQ(steps, (std::array<Coord, 2>{}));
    while (steps[0] == 0 || steps[1] == 0) {
        jobs.run_slices();
    }
    const std::array before = steps;
    jobs.collect();
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    EXPECT_EQ(steps, before);
    EXPECT_EQ(jobs.due_in(), 0);
    EXPECT_EQ(threads, std::set{std::this_thread::get_id()});
    jobs.stop(first_kind);
    jobs.stop(second_kind);
    EXPECT_EQ(jobs.due_in(), std::nullopt);
}

class BackgroundWork : public testing::TestWithParam<JobRunner> {
protected:
    BackgroundWork() {
        state.jobs().set_waker([this] { ++wakes; });
        state.apply(ResizeView{View::plane, {700, 600}});
        state.apply(NewMap{{.shape = MapShape::hexagon, .width = 40}});
        state.finish_jobs();
    }

    [[nodiscard]] glm::dvec2 at(Site site) const { return state.views().pixel_of(View::plane, site).value(); }

    void show(const Panel* panel) {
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
            state.jobs().run_slices();
            state.apply(Advance{0.002});
        }
    }

    ScratchFolder folder;
    std::atomic<int> wakes = 0;
    Workspace state{whole_catalog(), {GetParam(), {folder.path() / "state"}}};
};

TEST_P(BackgroundWork, ASaveHoldsTheMapAsItWasWhenItBegan) {
    for (Coord row = 0; row < 4; ++row) {
        const std::string before = *io::to_hexmap(state.document());
        const std::filesystem::path file = folder.path() / (std::to_string(row) + ".hexmap");
        state.apply(SaveAs{file});
        state.apply(Export{folder.path() / "map.tmx"});
        scribble(row);
        state.finish_jobs();
        EXPECT_EQ(*io::to_hexmap(io::open_map(file)->document), before);
        EXPECT_TRUE(state.map().is_modified());
    }
    EXPECT_GT(wakes, 0);
}

TEST_P(BackgroundWork, SearchesAndChecksEndOnTheLatestMap) {
    PaintSetup setup = editor_of(state).setup();
    setup.tool = EditTool::start;
    setup.symmetry.kind = SymmetryKind::two_mirrors;
    state.apply(setup);
    state.finish_jobs();
    state.apply(ClickAt{View::plane, at({10, 14, 0}), ClickMode::replace});
    for (Coord row = 0; row < 3; ++row) {
        state.apply(MakeNoise{{static_cast<std::uint64_t>(row)}});
        show(&balance_panel);
        scribble(row);
        state.apply(AlgorithmSetup{Algorithm::distances});
        state.apply(PointAt{View::plane, at({row, 20, 0})});
        state.apply(Undo{});
        state.apply(CancelJobs{});
    }
    show(&balance_panel);
    state.finish_jobs();
    EXPECT_EQ((*state.feature<BalanceCheck>().balance())->sides.size(), 4U);
    EXPECT_EQ(editor_of(state).symmetry_check().value().broken, 0);
}

TEST_P(BackgroundWork, AnAutosaveIsWrittenWhileEditsGoOn) {
    const auto has_copy = [&] {
        std::error_code ignored;
        const std::filesystem::directory_iterator files(folder.path() / "state/recovery", ignored);
        return std::any_of(begin(files), end(files),
                           [](const auto& file) { return file.path().extension() == ".hexmap"; });
    };
    for (Coord row = 0; !has_copy(); row = (row + 1) % 20) {
        scribble(row);
        state.jobs().run_slices();
    }
    EXPECT_FALSE(state.notice());
}

TEST_P(BackgroundWork, AWatchedTableIsPlacedAsItGrows) {
    const std::filesystem::path path = folder.write("growing.csv", "q,r,cost\n");
    state.apply(Watch{path});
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

TEST_P(BackgroundWork, ALogIsCheckedInTheLastConventionChosen) {
    state.apply(OpenFile{HEXSCOPE_SOURCE_DIR "/docs/examples/truncated-rows.jsonl"});
    go_on_until([&] { return state.feature<LogCheck>().has_log(); });
    for (const char* name : {"even-q", "axial", "odd-r"}) {
        state.apply(CheckAs{&convention(name)});
    }
    state.finish_jobs();
    EXPECT_EQ((*state.feature<LogCheck>().report())->causes.at(0).id, "truncating-division");
}

INSTANTIATE_TEST_SUITE_P(OnThreads, BackgroundJobs, testing::Values(run_on_thread));
INSTANTIATE_TEST_SUITE_P(OnThreads, BackgroundWork, testing::Values(run_on_thread));
INSTANTIATE_TEST_SUITE_P(InSlices, BackgroundJobs, testing::Values(run_in_slices));
INSTANTIATE_TEST_SUITE_P(InSlices, BackgroundWork, testing::Values(run_in_slices));

} // namespace
} // namespace hexscope::test
