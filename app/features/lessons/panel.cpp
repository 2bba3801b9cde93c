#include "features/lessons/panel.hpp"

#include <fmt/format.h>

namespace hexscope::app::lessons {
namespace {

/// One that was begun goes on where it was left.
void lesson_row(const Workspace& state, const Lesson& lesson, std::size_t number, Controls& ui) {
    const Standing standing = lesson_progress(state).record().of(lesson);
    const Coord solved = standing.count_solved(lesson);
    const bool is_done = solved == lesson.count_tasks();
    const Span progress =
        is_done ? Span{"✓ done", TextRole::layer_axis}
        : solved > 0 || standing.step > 0
            ? Span{fmt::format("{} of {} tasks", solved, lesson.count_tasks()), TextRole::accent}
            : muted(count_of(std::ssize(lesson.steps), "step"));
    if (ui.row("Lesson: " + lesson.name, RichText(muted(fmt::format("{}. ", number))) << lesson.title,
               progress, false)) {
        ui.send(lesson_progress(state).resumed(shared(lesson)));
    }
}

void show_panel(const Workspace& state, Controls& ui) {
    ui.note("Each builds an idea up to its formula and its code, with tasks on the way.");
    for (std::size_t number = 0; const Lesson& lesson : built_in_lessons()) {
        lesson_row(state, lesson, ++number, ui);
    }
    ImGui::Spacing();
    ui.action_button("Open a lesson…", Browse{&files_to_open()}, shared_width(2));
    ImGui::SameLine();
    ui.action_button("Forget progress", ForgetProgress{}, line_width(),
                     !lesson_progress(state).record().is_empty());

    ui.heading("Your own lesson");
    ui.note(
        "Write steps and tasks, try them, and print worksheets. To start from a lesson above, open it and "
        "press Edit.");
    const LessonEditor& editor = lesson_editor(state);
    if (editor.lesson() &&
        ui.row("My lesson", editor.lesson()->title,
               Span{editor.is_unsaved() || !editor.has_file() ? "not saved" : "saved", TextRole::accent},
               false)) {
        ui.send(EditLesson{});
    }
    command_buttons(state, {{"Make a new lesson", "Make a new lesson"}, {"Edit my lesson", "Edit my lesson"}},
                    2, ui);
}

/// Asks for the words that go with a new scene.
void scene_dialog(std::string& title, std::string& caption, const Workspace& state, Controls& ui) {
    modal("Scene", state.settings().modal() == scene_modal, {560, 0}, ui, [&] {
        const SharedLesson& own = lesson_editor(state).lesson();
        ui.heading("Add this scene to " + (own ? shortened(own->title, 40) : "a lesson of my own"), false);
        if (ImGui::IsWindowAppearing()) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(line_width());
        ui.live_field("Scene title", "Title", title);
        ImGui::SetNextItemWidth(line_width());
        const bool entered = ui.text_field("Scene caption", "Caption", caption);
        ui.note("In the caption, {cube}, {odd-r} or any other convention in braces shows the cell under the "
                "mouse.");
        if (ui.button("Add the scene", shared_width(2), true) || entered ||
            (ui.memory().is_interrupted && !(title + caption).empty())) {
            ui.send(AddScene{std::exchange(title, {}), std::exchange(caption, {})});
        }
        ImGui::SameLine();
        ui.action_button("Cancel", ShowModal{}, line_width());
    });
}

} // namespace

void add_widgets(FeatureWidgets& widgets) {
    widgets.panels[&lessons_panel] = show_panel;
    widgets.strips.emplace_back(editor_strip);
    widgets.strips.emplace_back(LessonCard());
    widgets.dialogs.emplace_back(std::bind_front(scene_dialog, std::string(), std::string()));
}

} // namespace hexscope::app::lessons
