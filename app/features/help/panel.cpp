#include "features/help/panel.hpp"

#include "features/help/welcome.hpp"

namespace hexscope::app::help {
namespace {

constexpr const char* motto = "A workbench for hexagonal grids and close-packed lattices.";

void doorway_button(const Doorway& doorway, Controls& ui) {
    const glm::dvec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const float width = line_width();
    ImGui::PushID(doorway.label);
    if (ImGui::Button("", {width, ui.px(50)})) {
        ui.send(EnterBy{&doorway});
    }
    ImGui::PopID();
    ui.name_item(doorway.label);
    const double scale = ui.pen().scale;
    ui.paint({Label{.at = {ui.px(12), ui.px(16)},
                    .text = doorway.label,
                    .size = body_text * scale,
                    .align = 0,
                    .is_bold = true},
              Label{{ui.px(12), ui.px(35)}, muted(doorway.summary), small_text * scale, 0},
              Label{{width - ui.px(12), ui.px(ui.is_narrow() ? 16 : 25)},
                    Span{"→", TextRole::accent},
                    19 * scale,
                    1}},
             corner);
}

void recent_list(const Workspace& state, Controls& ui) {
    constexpr std::size_t most_shown = 4;
    const std::vector<std::filesystem::path>& paths = state.opening().recent_files.paths();
    if (!paths.empty()) {
        ui.heading("Recent");
    }
    for (const std::filesystem::path& path : std::span(paths).first(std::min(paths.size(), most_shown))) {
        if (ui.row("Recent: " + path.string(), path.filename().string(),
                   muted(shortened(path.parent_path().filename().string(), 20)), false)) {
            ui.send(OpenFile{path});
        }
        ui.tooltip(path.string());
    }
}

void welcome_card(const Workspace& state, Controls& ui) {
    const auto& welcome = state.feature<Welcome>();
    // It would lie over a dialog.
    if (!welcome.is_shown() || state.prompt() || state.saving().file_request() ||
        !state.settings().modal().empty()) {
        return;
    }
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const float width = std::min(ui.px(400), display.x);
    ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, display.y});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(18), ui.px(16)});
    ImGui::Begin("Welcome", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar();
    ui.title("Welcome to Hexscope");
    ui.note(motto);
    ImGui::Spacing();
    for (const Doorway& doorway : doorways()) {
        doorway_button(doorway, ui);
    }
    command_buttons(
        state, {{"Get code for my game", "Code for your game…"}, {"Write a lesson", "Make a new lesson"}}, 2,
        ui);
    recent_list(state, ui);
    ImGui::Spacing();
    ui.action_button("Just look around", ShowWelcome{false}, shared_width(2));
    ImGui::SameLine(0, ui.px(16));
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ui.px(3));
    if (bool is_on = welcome.comes_at_start(); ui.checkbox("Show this at start", is_on)) {
        ui.send(WelcomeAtStart{is_on});
    }
    ImGui::End();
}

void about_dialog(const Workspace& state, Controls& ui) {
    modal("About", state.settings().modal() == about_modal, {440, 0}, ui, [&] {
        ui.value("Version", "Hexscope " + std::string(version()), "", {}, 22);
        ui.text(motto);
        ui.note(
            "Free software under the MIT licence. The maps, lessons, figures and code that you make with it "
            "are yours.");
        ui.note("It is built on Dear ImGui, GLFW, Cairo, FreeType and others, and set in Inter. The manual's "
                "last "
                "page lists them all, with their licences.");
        ImGui::Spacing();
        ui.action_button("Close", ShowModal{}, ui.px(90));
    });
}

} // namespace

void add_widgets(FeatureWidgets& widgets) {
    widgets.dialogs.insert(widgets.dialogs.end(), {welcome_card, ManualDialog(), about_dialog});
}

} // namespace hexscope::app::help
