#include "app/desk.hpp"
#include "drawing/views/overlays.hpp"

#include <set>

namespace hexscope::test {
namespace {

// A feature that the program has never heard of.

constexpr Panel beacon_panel{"beacon", &debug_mode};

struct Beacon {
    Site site{};
};

class BeaconKeeper : public Feature {
public:
    explicit BeaconKeeper(Workspace& owner) : Feature(owner) { routes().add<Beacon>(*this); }

    void apply(const Beacon& moved) { beacon = moved; }
    void add_marks(Marks& marks) const override {
        marks.marks.push_back({{beacon.site}, MarkShape::flag, {}, 1, 0, "beacon"});
    }

    Beacon beacon;
};

TEST(NewFeatures, AreDrawnAndTaughtWithNoOtherChange) {
    Catalog catalog = whole_catalog();
    catalog.add_state<BeaconKeeper>();
    catalog.add_panel(beacon_panel);
    catalog.script_terms.add_settings<Beacon>(
        [](const Workspace& state) { return state.feature<BeaconKeeper>().beacon; },
        [](Beacon& beacon, SceneFields& scene) { scene.field("beacon", beacon.site); });
    catalog.script_terms.add_rules({{"on-beacon", false, false, [](const TaskClick& c) {
                                         return unless(c.site == c.state.feature<BeaconKeeper>().beacon.site,
                                                       "It is dark there.");
                                     }}});

    const std::string text = "hexscope lesson 1\n[step]\npanel: beacon\nbeacon: 2,-1\nanswer: on-beacon\n";
    EXPECT_FALSE(parse_lesson(text, &whole_catalog()));
    Workspace state(catalog);
    state.apply(StartLesson{std::make_shared<const Lesson>(*parse_lesson(text, &catalog))});
    EXPECT_TRUE(state.shows(beacon_panel));
    EXPECT_THAT(view_marks(state).marks, testing::Contains(testing::Field(&Mark::label, "beacon")));
    EXPECT_EQ(capture_scene(state)->at("beacon"), "2,-1,0");
    state.apply(
        ClickAt{View::plane, state.views().pixel_of(View::plane, {2, -1, 0}).value(), ClickMode::replace});
    EXPECT_FALSE(lesson_progress(state).awaits_answer());
}

TEST(Commands, FromSeveralFeaturesKeepTheirPlacesInAMenu) {
    const Workspace state(whole_catalog());
    const auto first_word = [](const Command* command) {
        return command->label.substr(0, command->label.find(' '));
    };
    EXPECT_EQ(join(whole_catalog().commands.in_menu(state, "Edit"), " ", first_word),
              "Undo Redo Cut Copy Paste Paste Erase Crop Select Cancel, Select Select Place Turn Turn Mirror "
              "Mirror Flip Spin Spin");
    EXPECT_EQ(join(whole_catalog().commands.in_menu(state, "File"), " ", first_word),
              "New Open… Lay Join Open Open Open Shapes Save Save Export… Export Code Quit");
}

TEST(Commands, ThatShareALabelNeverApplyTogether) {
    Workspace state(whole_catalog());
    state.apply(OpenSample{});
    for (const Panel* panel : whole_catalog().panels) {
        state.apply(ShowPanel{panel});
        std::set<std::pair<std::string, std::string>> offered;
        for (const Command& command : whole_catalog().commands.all()) {
            EXPECT_TRUE(!command.is_enabled(state) || offered.emplace(command.menu, command.label).second)
                << command.label;
        }
        EXPECT_EQ(whole_catalog().commands.for_key(state, "R")->action(state).type(),
                  panel->mode->edits_map ? typeid(TurnCells) : typeid(TurnSelection));
    }
}

} // namespace
} // namespace hexscope::test
