#include "ui/learn_panels.hpp"

#include "scene/lesson_text.hpp"
#include "ui/commands.hpp"
#include "ui/dialogs.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::ui {
namespace {

using workspace::Course;
using workspace::Lesson;

constexpr double lesson_text = 19;

void authoring_section(const workspace::Workspace& state, Controls& ui) {
    const Lesson& lesson = state.course().authored;
    ui.heading("Your own lesson");
    ui.note("Set the window up as the class should see it, in any mode. Then choose " +
            with_shortcut("Add this scene to my lesson…") + '.');
    ui.caption("Title", 44);
    if (const auto title = ui.settled_field("Lesson title", "", lesson.title)) {
        ui.send(workspace::NameLesson{*title});
    }
    for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (ImGui::SmallButton("×")) {
            ui.send(workspace::RemoveScene{i});
        }
        ui.tooltip("Remove this scene");
        ImGui::SameLine();
        if (ui.row(fmt::format("Scene {}", i + 1), fmt::format("{}. {}", i + 1, lesson.steps[i].title), {},
                   false)) {
            ui.send(workspace::StartLesson{std::make_shared<const Lesson>(lesson), i});
        }
        ImGui::PopID();
    }
    ImGui::BeginDisabled(lesson.steps.empty());
    if (ui.button("Play it", shared_width(2))) {
        ui.send(workspace::StartLesson{std::make_shared<const Lesson>(lesson)});
    }
    ImGui::SameLine();
    ui.action_button("Save it…", workspace::Browse{workspace::BrowseFor::lesson}, line_width());
    ImGui::EndDisabled();
}

void card_buttons(const workspace::Workspace& state, Controls& ui) {
    const Course& course = state.course();
    const bool is_last = course.index + 1 == course.lesson->steps.size();
    ui.text(explain::RichText(
                explain::muted(fmt::format("{}  ·  {} of {}   ", scene::shortened(course.lesson->title, 40),
                                           course.index + 1, course.lesson->steps.size())))
                << scene::shortened(course.step()->title, 50),
            lesson_text);
    // Where the title leaves them no room, the buttons go under it.
    const float left = ImGui::GetWindowWidth() - ui.px(560);
    if (ImGui::GetItemRectMax().x - ImGui::GetWindowPos().x + ui.px(8) < left) {
        ImGui::SameLine(left);
    }
    ImGui::BeginGroup();
    command_buttons(state,
                    {{"← Back", "Previous step"},
                     {is_last ? "Next lesson" : "Next →", "Next step"},
                     {"Reset", "Reset the step"},
                     {state.display().presenting ? "Normal size" : "Present", "Presentation mode"},
                     {"Handout", "Export a figure…"},
                     {"End lesson", "Close the lesson"}},
                    6, ui);
    ImGui::EndGroup();
}

void task_box(const workspace::Workspace& state, Controls& ui) {
    const Course& course = state.course();
    const workspace::LessonStep& step = *course.step();
    const Course::Verdict verdict = course.verdicts[course.index];
    ui.text(explain::RichText(explain::Span{"Your turn. ", explain::Ink::first_axis})
                << scene::with_live_numbers(state, step.ask, scene::lesson_focus(state)),
            lesson_text);
    if (verdict != Course::Verdict::none) {
        const bool is_right = verdict == Course::Verdict::right;
        // Coming back to a step that was answered, there is no click to speak of.
        const bool has_words = course.has_clicked && !(is_right ? step.right : step.hint).empty();
        explain::RichText reply = explain::Span{
            is_right ? "✓ " : "Not quite. ", is_right ? explain::Ink::layer_axis : explain::Ink::third_axis};
        ui.text(reply << (has_words ? scene::with_live_numbers(state, is_right ? step.right : step.hint,
                                                               course.clicked.value_or(Site{}))
                                    : explain::RichText(is_right ? "Right." : "")),
                lesson_text);
    }
}

} // namespace

void lessons_panel(const workspace::Workspace& state, Controls& ui) {
    ui.note(
        "Each is a few short steps on the real views, with tasks to click. All ten take about 45 minutes.");
    std::size_t number = 0;
    for (const Lesson& lesson : workspace::built_in_lessons()) {
        if (ui.row("Lesson: " + lesson.name,
                   explain::RichText(explain::muted(fmt::format("{}. ", ++number))) << lesson.title,
                   explain::muted(count_of(std::ssize(lesson.steps), "step")), false)) {
            ui.send(workspace::StartLesson{std::make_shared<const Lesson>(lesson)});
        }
    }
    command_buttons(state, {{"Open a lesson file…", "Open…"}, {"Export a figure…", "Export a figure…"}}, 2,
                    ui);
    authoring_section(state, ui);
}

void lesson_card(const workspace::Workspace& state, Controls& ui) {
    const workspace::LessonStep& step = *state.course().step();
    card_buttons(state, ui);
    const bool has_task = !step.answer.empty();
    if (!ImGui::BeginTable("card", has_task ? 2 : 1,
                           ImGuiTableFlags_SizingStretchSame | ImGuiTableFlags_BordersInnerV)) {
        return;
    }
    ImGui::TableNextColumn();
    ui.text(scene::with_live_numbers(state, step.text, scene::lesson_focus(state)), lesson_text);
    if (has_task) {
        ImGui::TableNextColumn();
        ImGui::Indent(ui.px(8));
        task_box(state, ui);
        ImGui::Unindent(ui.px(8));
    }
    ImGui::EndTable();
}

void SceneDialog::show(const workspace::Workspace& state, Controls& ui) {
    modal("Scene", state.display().sheet == workspace::Sheet::scene, {560, 0}, ui, [&] {
        ui.heading("Add this scene to " + scene::shortened(state.course().authored.title, 40), false);
        if (ImGui::IsWindowAppearing()) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(line_width());
        ui.live_field("Scene title", "Title", title_);
        ImGui::SetNextItemWidth(line_width());
        const bool entered = ui.text_field("Scene caption", "Caption", caption_);
        ui.note("In the caption, {cube}, {odd-r} or any other convention in braces shows the cell under the "
                "mouse.");
        if (ui.button("Add the scene", shared_width(2), true) || entered) {
            ui.send(workspace::AddScene{std::exchange(title_, {}), std::exchange(caption_, {})});
        }
        ImGui::SameLine();
        ui.action_button("Cancel", workspace::ShowSheet{workspace::Sheet::none}, line_width());
    });
}

} // namespace hexscope::ui
