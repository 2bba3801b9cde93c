#include "app/desk.hpp"

#include "drawing/views/overlays.hpp"
#include "features/paint/world_maker.hpp"

#include <hexscope/map/extent.hpp>

namespace hexscope::test {
namespace {

class Building : public Desk {
protected:
    /// A plain four layers thick, whose top is layer 3.
    void start(const Stacking& stacking) {
        act(NewMap{{.shape = MapShape::hexagon, .width = 12, .layers = 4, .stacking = stacking}});
        act(SendReply{Reply::no});
        act(Look{.body = Body::cell, .coloring = {}});
        act(UseBuildTool{BuildTool::box});
    }

    [[nodiscard]] glm::dvec2 over(Site site) const {
        const OrbitCamera& camera = state.views().orbit();
        return camera.project(camera.space.position(site) + Vector{0, 0, 0.5})->pixel;
    }

    void hold(glm::dvec2 from, glm::dvec2 to) {
        act(PointAt{View::lattice, from});
        act(Press{View::lattice, from});
        for (int step = 1; step <= 4; ++step) {
            act(Drag{from + (to - from) * (step / 4.0)});
        }
    }

    [[nodiscard]] std::vector<Site> listed(const ValueGrid& grid) const {
        std::vector<Site> sites;
        grid.for_each([&](Site site, Value) { sites.push_back(site); });
        return sites;
    }

    void walk(glm::ivec3 way, double seconds) {
        act(Steering{way});
        for (int tick = 0; tick < seconds * 20; ++tick) {
            act(Advance{0.05});
            ASSERT_EQ(state.document().top_channel(eye_site()), nullptr);
        }
        act(Steering{});
        for (int tick = 0; tick < 100 && state.is_animating(); ++tick) {
            act(Advance{0.05});
        }
        ASSERT_FALSE(state.is_animating());
    }

    [[nodiscard]] Vector eye() const {
        return state.stacking().position(state.views().orbit().space.origin) + state.views().orbit().eye();
    }
    [[nodiscard]] Site eye_site() const { return state.stacking().nearest_site(eye(), {}); }

    void put(BuildMode mode, const Solid& solid) {
        state.edits().edit("", [&](Document& map) { return Mason(map, mode, 0, 3).work(solid); });
        state.refresh_derived();
    }
};

TEST_F(Building, TheGhostOfEveryToolAndModeIsWhatOneStepOfUndoTakesBack) {
    for (const char* word : {"fcc", "hcp", "prism", "ABCB"}) {
        start(*Stacking::parse(word));
        put(BuildMode::build, {SolidKind::box, {-8, 3, 4}, {-5, 7, 4}, 3});
        put(BuildMode::dig, {SolidKind::box, {4, -7, 1}, {6, -6, 1}, 1});
        put(BuildMode::build, {SolidKind::ball, {1, 0, 4}, {2, 0, 4}});
        const Document before = state.document();
        const std::string saved = bytes();
        for (const BuildRow& row : build_table()) {
            for (const BuildMode mode : {BuildMode::build, BuildMode::dig, BuildMode::repaint}) {
                SCOPED_TRACE(std::string(word) + ' ' + row.name + ' ' +
                             std::to_string(static_cast<int>(mode)));
                act(BuildSetup{row.tool, mode});
                hold(over({-2, -1, 3}), over({4, 1, 3}));
                const std::shared_ptr<const Ghost> ghost = view_marks(state).ghost;
                ASSERT_NE(ghost, nullptr);
                EXPECT_EQ(bytes(), saved);
                const Coord count = ghost->sites().size();
                EXPECT_THAT((*builder_of(state).preview())->size,
                            testing::EndsWith(count > 0 ? count_of(count, "site") : "nothing"));
                EXPECT_TRUE(count > 0 || row.tool == BuildTool::tunnel || !row.solid);
                act(Release{});
                EXPECT_EQ(listed(changed_sites(before, state.document())), listed(ghost->sites()));
                if (count > 0) {
                    act(Undo{});
                }
                ASSERT_EQ(bytes(), saved);
            }
        }
    }
}

TEST_F(Building, TheWheelSetsTheHeightAndEscapeDropsTheDrag) {
    start(Stacking::prism());
    const std::string saved = bytes();
    hold(over({0, 0, 3}), over({2, 4, 3}));
    act(Drag{over({2, 4, 3}), 2});
    EXPECT_EQ((*builder_of(state).preview())->size, "5 × 5 × 8: builds 216 sites");
    act(Escape{});
    act(Drag{over({3, 4, 3})});
    act(Release{});
    EXPECT_EQ(bytes(), saved);
}

TEST_F(Building, HollowAndMirrorTakeATowerAndLeaveTheGroundUnderIt) {
    start(Stacking::fcc());
    put(BuildMode::build, {SolidKind::column, {0, 0, 4}, {}, 6, 3});
    const Document before = state.document();
    for (const BuildTool tool : {BuildTool::hollow, BuildTool::mirror}) {
        act(UseBuildTool{tool});
        hold(over({0, 0, 9}), over({0, 0, 9}));
        act(Release{});
        const std::vector<Site> changed = listed(changed_sites(before, state.document()));
        ASSERT_GT(changed.size(), 50);
        EXPECT_EQ(bounding_box(changed)->low.layer, tool == BuildTool::hollow ? 5 : 10);
        EXPECT_EQ(bounding_box(changed)->high.layer, tool == BuildTool::hollow ? 8 : 14);
        act(Undo{});
    }
}

TEST_F(Building, EachToolKeepsItsOwnSettings) {
    act(UseBuildTool{BuildTool::box});
    act(BuildSetup{.height = 9, .is_hollow = true});
    act(UseBuildTool{BuildTool::tunnel});
    EXPECT_EQ(builder_of(state).setup(), (BuildSetup{BuildTool::tunnel, BuildMode::dig}));
    act(UseBuildTool{BuildTool::box});
    EXPECT_EQ(builder_of(state).setup(), (BuildSetup{.height = 9, .is_hollow = true}));
}

TEST_F(Building, AStrokeStaysOnThePlaneWhereItBegan) {
    for (const EditTool tool : {EditTool::brush, EditTool::eraser}) {
        start(Stacking::fcc());
        put(BuildMode::build, {SolidKind::column, {0, 0, 4}, {}, 6, 2});
        const Document before = state.document();
        act(UseTool{tool});
        hold(over({-8, 0, 3}), over({8, 0, 3}));
        act(Drag{over({-8, 0, 3})});
        act(Release{});
        const std::vector<Site> changed = listed(changed_sites(before, state.document()));
        EXPECT_GE(changed.size(), 17);
        EXPECT_THAT(changed, testing::Each(testing::Field(&Site::layer, tool == EditTool::brush ? 4 : 3)));
    }
}

TEST_F(Building, AWalkerGoesThroughATunnelButNotAWallAndCanDigFromInside) {
    for (const char* word : {"fcc", "hcp", "prism"}) {
        start(*Stacking::parse(word));
        put(BuildMode::build, {SolidKind::box, {-6, -3, 4}, {6, 3, 4}, 9});
        act(Aim{0, 40});
        const OrbitCamera orbiting = state.views().orbit();
        act(Walk{Site{-4, 8, 4}});
        ASSERT_NO_FATAL_FAILURE(walk({0, 1, 0}, 3));
        EXPECT_GT(eye().y, 2.5) << word;
        EXPECT_LT(eye_site().layer, 7) << word;
        act(Orbit{{900, 0}}); // Half a turn.
        act(Walk{Site{4, -8, 4}});
        ASSERT_NO_FATAL_FAILURE(walk({0, 1, 0}, 3));
        EXPECT_LT(eye().y, -2.5) << word;
        EXPECT_LT(eye_site().layer, 7) << word;
        act(Orbit{{-900, 0}});

        put(BuildMode::dig, {SolidKind::cylinder, {-3, 6, 6}, {3, -6, 6}, 1, 2});
        act(Walk{Site{-4, 8, 4}});
        ASSERT_NO_FATAL_FAILURE(walk({0, 1, 0}, 1.4));
        ASSERT_LT(std::abs(eye().y), 2) << word;
        act(Orbit{{450, 0}});
        const Hover wall = state.probe(View::lattice, {350, 300});
        act(UseBuildTool{BuildTool::ball});
        act(BuildSetup{.tool = BuildTool::ball, .mode = BuildMode::dig, .radius = 0});
        hold({350, 300}, {350, 300});
        act(Release{});
        EXPECT_EQ(state.document().top_channel(wall.site.value()), nullptr);
        act(Orbit{{-450, 0}});
        ASSERT_NO_FATAL_FAILURE(walk({0, 1, 0}, 1.4));
        EXPECT_LT(eye().y, -5) << word;

        const double standing = eye().z;
        ASSERT_NO_FATAL_FAILURE(walk({0, 0, 1}, 1));
        EXPECT_GT(eye().z, standing + 4);
        act(Escape{});
        EXPECT_EQ(state.views().orbit().yaw, orbiting.yaw);
        EXPECT_FALSE(state.views().orbit().walking);
    }
}

TEST_F(Building, RaisingLandIsOneStepAndLeavesSomethingToBuildWith) {
    act(NewMap{{.shape = MapShape::hexagon, .width = 8}});
    act(Generate{});
    const std::string flat = bytes();
    act(RaiseLand{{.heights = height_channel(state.document()), .scale = 3}});
    EXPECT_EQ(state.views().layer_range(), (std::pair<Coord, Coord>{-3, 12}));
    EXPECT_EQ(editor_of(state).channel()->text(editor_of(state).setup().value), "masonry");
    act(Undo{});
    EXPECT_EQ(bytes(), flat);
}

TEST_F(Building, ALargeShapeIsAJobThatCanBeCancelledAndOnePastTheLimitIsRefusedAtOnce) {
    const std::string island = bytes();
    state.apply(MakeShape{{ShapeKind::caves, 140}});
    ASSERT_TRUE(state.jobs().shown());
    EXPECT_EQ(state.jobs().shown()->label, "Making the caves");
    act(CancelJobs{});
    EXPECT_EQ(bytes(), island);
    state.apply(MakeShape{{ShapeKind::ball, 143}});
    EXPECT_FALSE(state.jobs().shown());
    EXPECT_THAT(state.notice()->details, testing::ElementsAre(testing::HasSubstr("allows size 142")));
}

} // namespace
} // namespace hexscope::test
