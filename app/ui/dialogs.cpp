#include "ui/dialogs.hpp"

namespace hexscope::ui {

void modal(const char* id, bool is_open, glm::dvec2 points, Controls& ui,
           const std::function<void()>& contents) {
    if (is_open && !ImGui::IsPopupOpen(id)) {
        ImGui::OpenPopup(id);
    }
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(ui.px(points.x), display.x), std::min(ui.px(points.y), display.y)});
    if (ImGui::BeginPopupModal(
            id, nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove)) {
        is_open ? contents() : ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
}

void question_dialog(const workspace::Workspace& state, Controls& ui) {
    modal("Question", state.question().has_value(), {440, 0}, ui, [&] {
        using workspace::Answer;
        using workspace::Reply;
        const bool recovers = state.question()->kind == workspace::Question::Kind::recover;
        const std::string title = scene::shortened(state.question()->title, 60);
        ui.heading(recovers ? "Recover the unsaved work on " + title + '?'
                            : "Save the changes to " + title + '?',
                   false);
        ui.note(recovers ? "Hexscope did not close properly, and kept a copy."
                         : "They are lost if you go on without saving.");
        ImGui::Spacing();
        if (ui.button(recovers ? "Recover" : "Save", shared_width(3), true)) {
            ui.send(Answer{Reply::yes});
        }
        ImGui::SameLine();
        ui.action_button(recovers ? "Delete it" : "Don't save", Answer{Reply::no}, shared_width(2));
        ImGui::SameLine();
        ui.action_button(recovers ? "Ask next time" : "Cancel", Answer{Reply::cancel}, line_width());
    });
}

} // namespace hexscope::ui
