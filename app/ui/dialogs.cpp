#include "ui/dialogs.hpp"

namespace hexscope::ui {
namespace {

using workspace::Reply;

struct Wording {
    std::string heading;
    std::string note;
    std::vector<std::pair<const char*, Reply>> buttons; ///< Enter presses the first.
};

Wording wording_of(const workspace::Question& question) {
    using Kind = workspace::Question::Kind;
    const std::string title = scene::shortened(question.title, 36);
    constexpr std::pair cancel{"Cancel", Reply::cancel};
    switch (question.kind) {
    case Kind::recover:
        return {"Recover the unsaved work on " + title + '?',
                "Hexscope did not close properly, and kept a copy.",
                {{"Recover", Reply::yes}, {"Delete it", Reply::no}, {"Ask next time", Reply::cancel}}};
    case Kind::lossy_save:
        return {title + " cannot hold all of this",
                "A .hexmap holds everything. Nothing has been written yet.",
                {{"Save as .hexmap…", Reply::yes}, {"Write it anyway", Reply::overwrite}, cancel}};
    case Kind::changed_on_disk:
        return {
            "Another program has changed " + title,
            "Reload drops your edits, and Overwrite drops the other program's.",
            {{"Save a copy…", Reply::yes}, {"Reload", Reply::no}, {"Overwrite", Reply::overwrite}, cancel}};
    case Kind::confirm_reading:
        return {"Was " + title + " read correctly?",
                "The Data panel has the other ways to read it.",
                {{"Yes, go on", Reply::yes}, {"Let me look", Reply::cancel}}};
    case Kind::save_first:
    case Kind::save_lesson_first: break;
    }
    return {"Save the changes to " + title + '?',
            "They are lost if you go on without saving.",
            {{"Save", Reply::yes}, {"Don't save", Reply::no}, cancel}};
}

} // namespace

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
    modal("Question", state.question().has_value(), {520, 0}, ui, [&] {
        constexpr std::size_t most_details = 8;
        const std::vector<std::string>& details = state.question()->details;
        const Wording wording = wording_of(*state.question());
        ui.heading(wording.heading, false);
        for (const std::string& detail : std::span(details).first(std::min(details.size(), most_details))) {
            ui.note(detail, ui.theme().text);
        }
        if (details.size() > most_details) {
            ui.note("And " + std::to_string(details.size() - most_details) + " more.", ui.theme().text);
        }
        ui.note(wording.note);
        ImGui::Spacing();
        for (std::size_t left = wording.buttons.size(); const auto& [label, reply] : wording.buttons) {
            if (left != wording.buttons.size()) {
                ImGui::SameLine();
            }
            if (ui.button(label, shared_width(static_cast<int>(left--)), reply == Reply::yes)) {
                ui.send(workspace::Answer{reply});
            }
        }
    });
}

} // namespace hexscope::ui
