#include "features/lessons/lesson_progress.hpp"
#include "widgets/feature_widgets.hpp"

#include <fmt/format.h>

namespace hexscope::app::lessons {
namespace {

constexpr double lesson_text = 19;

void authoring_section(const Workspace& state, Controls& ui) {
    const Lesson& lesson = lesson_progress(state).authored;
    ui.heading("Your own lesson");
    ui.note("Set the window up as the class should see it, in any mode. Then choose " +
            ui.with_shortcut("Add this scene to my lesson…") + '.');
    ui.caption("Title", 44);
    if (const auto title = ui.settled_field("Lesson title", "", lesson.title)) {
        ui.send(NameLesson{*title});
    }
    for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (ImGui::SmallButton("×")) {
            ui.send(RemoveScene{i});
        }
        ui.tooltip("Remove this scene");
        ImGui::SameLine();
        if (ui.row(fmt::format("Scene {}", i + 1), fmt::format("{}. {}", i + 1, lesson.steps[i].title), {},
                   false)) {
            ui.send(StartLesson{std::make_shared<const Lesson>(lesson), i});
        }
        ImGui::PopID();
    }
    ImGui::BeginDisabled(lesson.steps.empty());
    if (ui.button("Play it", shared_width(2))) {
        ui.send(StartLesson{std::make_shared<const Lesson>(lesson)});
    }
    ImGui::SameLine();
    ui.action_button("Save it…", lesson_progress(state).browse_to_save(), line_width());
    ImGui::EndDisabled();
}

void card_buttons(const Workspace& state, Controls& ui) {
    const LessonProgress& progress = lesson_progress(state);
    const bool is_last = progress.index + 1 == progress.lesson->steps.size();
    const Span place = muted(fmt::format("{}  ·  {} of {}   ", shortened(progress.lesson->title, 40),
                                         progress.index + 1, progress.lesson->steps.size()));
    ui.text(RichText(place) << shortened(progress.step()->title, 50), lesson_text);
    // Where the title leaves them no room, the buttons go under it.
    const float left = ImGui::GetWindowWidth() - ui.px(560);
    if (ImGui::GetItemRectMax().x - ImGui::GetWindowPos().x + ui.px(8) < left) {
        ImGui::SameLine(left);
    }
    ImGui::BeginGroup();
    const CommandButtons buttons{
        {"← Back", "Previous step"},
        {is_last ? "Next lesson" : "Next →", "Next step"},
        {"Reset", "Reset the step"},
        {state.display().presenting ? "Normal size" : "Present", "Presentation mode"},
        {"Handout", "Export a figure…"},
        {"End lesson", "Close the lesson"}};
    command_buttons(state, buttons, 6, ui);
    ImGui::EndGroup();
}

void task_box(const Workspace& state, Controls& ui) {
    const LessonProgress& progress = lesson_progress(state);
    const LessonStep& step = *progress.step();
    const LessonProgress::Verdict verdict = progress.verdicts[progress.index];
    const RichText question = with_live_numbers(state, step.ask, lesson_focus(state));
    ui.text(RichText(Span{"Your turn. ", TextRole::first_axis}) << question, lesson_text);
    if (verdict != LessonProgress::Verdict::none) {
        const bool is_right = verdict == LessonProgress::Verdict::right;
        const std::string& words = is_right ? step.right : step.hint;
        const Span lead =
            is_right ? Span{"✓ ", TextRole::layer_axis} : Span{"Not quite. ", TextRole::third_axis};
        // Coming back to a step that was answered, there is no click to speak of.
        const RichText reply = progress.has_clicked && !words.empty()
                                   ? with_live_numbers(state, words, progress.clicked.value_or(Site{}))
                                   : RichText(is_right ? "Right." : "");
        ui.text(RichText(lead) << reply, lesson_text);
    }
}

void show_panel(const Workspace& state, Controls& ui) {
    ui.note(
        "Each is a few short steps on the real views, with tasks to click. All ten take about 45 minutes.");
    std::size_t number = 0;
    for (const Lesson& lesson : built_in_lessons()) {
        if (ui.row("Lesson: " + lesson.name, RichText(muted(fmt::format("{}. ", ++number))) << lesson.title,
                   muted(count_of(std::ssize(lesson.steps), "step")), false)) {
            ui.send(StartLesson{std::make_shared<const Lesson>(lesson)});
        }
    }
    command_buttons(state, {{"Open a lesson file…", "Open…"}, {"Export a figure…", "Export a figure…"}}, 2,
                    ui);
    authoring_section(state, ui);
}

void lesson_card(const Workspace& state, Controls& ui) {
    const LessonStep& step = *lesson_progress(state).step();
    card_buttons(state, ui);
    const bool has_task = !step.answer.empty();
    if (!ImGui::BeginTable("card", has_task ? 2 : 1,
                           ImGuiTableFlags_SizingStretchSame | ImGuiTableFlags_BordersInnerV)) {
        return;
    }
    ImGui::TableNextColumn();
    ui.text(with_live_numbers(state, step.text, lesson_focus(state)), lesson_text);
    if (has_task) {
        ImGui::TableNextColumn();
        ImGui::Indent(ui.px(8));
        task_box(state, ui);
        ImGui::Unindent(ui.px(8));
    }
    ImGui::EndTable();
}

struct CardSize {
    const LessonStep* step = nullptr;
    double height = 0; ///< The most that this step has needed, so that the views hold still.
};

/// The open step's text, its task, and the way on, below the views.
Rect card_strip(CardSize& card, const Workspace& state, Rect area, Controls& ui) {
    if (const LessonStep* step = lesson_progress(state).step(); step != card.step) {
        card = {step};
    }
    if (card.step == nullptr) {
        return area;
    }
    const double height =
        std::floor(std::min(std::max<double>(card.height, ui.px(140)), 0.5 * area.size.y + 1));
    area.size.y = std::max(area.size.y - height, 1.0);
    const Rect below{area.low + glm::dvec2(0, area.size.y), {area.size.x, height}};
    region("Lesson", below, {ui.px(16), ui.px(8)}, mix(ui.theme().panel, ui.theme().accent, 0.08), [&] {
        lesson_card(state, ui);
        card.height = std::max<double>(card.height, ImGui::GetCursorPosY() + ui.px(6));
    });
    return area;
}

/// Asks for the words that go with a new scene.
void scene_dialog(std::string& title, std::string& caption, const Workspace& state, Controls& ui) {
    modal("Scene", state.settings().modal() == scene_modal, {560, 0}, ui, [&] {
        ui.heading("Add this scene to " + shortened(lesson_progress(state).authored.title, 40), false);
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
    widgets.strips.emplace_back(std::bind_front(card_strip, CardSize()));
    widgets.dialogs.emplace_back(std::bind_front(scene_dialog, std::string(), std::string()));
}

} // namespace hexscope::app::lessons
