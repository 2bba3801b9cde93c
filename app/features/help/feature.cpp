#include "features/help/welcome.hpp"
#include "features/modes.hpp"

#include <hexscope/map/samples.hpp>
#include <hexscope/text.hpp>

namespace hexscope::app::help {
namespace {

constexpr const char* welcome_name = "welcome.txt";
constexpr const char* advice_heading = "Try this";

void run_command(Workspace& state, std::string_view label) {
    state.dispatch(state.catalog().commands.named(state, label)->action(state));
    state.refresh_document();
}

void open_lattice(Workspace& state) {
    const Shape ball{ShapeKind::ball, 3};
    state.opening().open_shape(*shape_document(ball, Stacking::fcc()), ball);
    run_command(state, "Shapes and stackings");
    run_command(state, "3D alone");
}

void open_map_to_paint(Workspace& state) {
    state.opening().open_sample(sample_island());
    state.dispatch(ShowPanel{state.catalog().first_panel(&Mode::edits_map)});
    run_command(state, "2D alone");
}

} // namespace

std::span<const Doorway> doorways() {
    static constexpr auto all = std::to_array<Doorway>({
        {"Learn hex geometry", "Ten short lessons, each ending in a formula and its code", "",
         [](Workspace& state) { run_command(state, "Go on where I left off"); }},
        {"Explore 3D lattices", "Stack spheres as crystals do, and slice them",
         "Click a sphere to see its neighbours, then choose HCP on the right and watch the layers move.",
         open_lattice},
        {"Debug my game", "See how a log shows the bug in your hex code",
         "This game's log has two bugs: click each cause on the right to see its cells and its line of code.",
         [](Workspace& state) { run_command(state, "Open the sample bug log"); }},
        {"Make a map", "Paint one, and export it to Godot or Tiled",
         "Choose a terrain on the right and drag over the island, or start afresh with File > New map.",
         open_map_to_paint},
        {"Open a file", "A map, a table, a game's log or a lesson", "",
         [](Workspace& state) { run_command(state, "Open…"); }},
    });
    return all;
}

std::string_view version() { return HEXSCOPE_VERSION; }

Welcome::Welcome(Workspace& owner)
    : Feature(owner), comes_at_start_(trim(owner.stored().read(welcome_name)) != "off") {
    routes().add<ShowWelcome, WelcomeAtStart, EnterBy>(*this);
}

void Welcome::apply(const ShowWelcome& action) {
    shown_over_ = action.shows ? workspace().display().panel : nullptr;
}

void Welcome::apply(const WelcomeAtStart& action) {
    comes_at_start_ = action.is_on;
    workspace().stored().write(welcome_name, action.is_on ? "on\n" : "off\n");
}

void Welcome::apply(const EnterBy& action) {
    const Doorway& doorway = *action.doorway;
    if (*doorway.advice == '\0') {
        doorway.open(workspace());
        return;
    }
    workspace().prompts().after_saving_edits([this, &doorway] {
        // The user has been asked, so the example need not ask again.
        OpenMap& map = workspace().map();
        map.mark_saved(map.path(), map.history().position());
        doorway.open(workspace());
        workspace().notices().latest = {Notice::Kind::done, advice_heading, {doorway.advice}};
        advised_in_ = workspace().mode();
    });
}

void Welcome::update() {
    Workspace& state = workspace();
    shown_over_ = shown_over_ == state.display().panel ? shown_over_ : nullptr;
    if (advised_in_ != nullptr && advised_in_ != state.mode()) {
        advised_in_ = nullptr;
        if (state.notice() && state.notice()->heading == advice_heading) {
            state.notices().latest.reset();
        }
    }
}

void Welcome::guide(Guidance& guidance) const {
    guidance.hides_sidebar = guidance.hides_sidebar || is_shown();
    guidance.hides_panel = guidance.hides_panel || is_shown();
}

bool Welcome::click(const ClickAt& /*click*/, const Hover& /*under*/) {
    shown_over_ = nullptr;
    return false;
}

void add_feature(Catalog& catalog) {
    catalog.add_state<Welcome>();
    CommandList& list = catalog.commands;
    list.start_group("Help", -1);
    list.add("Welcome", "", ShowWelcome{true});
    list.add("Manual", "", ShowModal{manual_modal});
    list.start_group("Help", 10);
    list.add("About Hexscope", "", ShowModal{about_modal});
}

} // namespace hexscope::app::help
