#include "features/lessons/lesson_scene.hpp"
#include "features/lessons/panel.hpp"

#include <fmt/format.h>

namespace hexscope::app::lessons {
namespace {

constexpr double editor_caption = 66;

void step_field(const LessonStep& step, std::string LessonStep::*field, const char* label, const char* hint,
                Controls& ui, int lines = 1) {
    std::string text = step.*field;
    ui.caption(label, editor_caption);
    if (ui.paragraph_field(fmt::format("Step {}", name_of(field)), hint, text, lines)) {
        ui.send(WriteStep{field, text});
    }
}

/// For what is refused until it is whole.
void rule_field(const LessonStep& step, std::string LessonStep::*field, const char* label, const char* hint,
                Controls& ui) {
    ui.caption(label, editor_caption);
    if (const auto text = ui.settled_field(fmt::format("Step {}", name_of(field)), hint, step.*field)) {
        ui.send(WriteStep{field, std::string(trim(*text))});
    }
}

void lesson_buttons(const Workspace& state, Controls& ui) {
    const LessonEditor& editor = lesson_editor(state);
    std::string title = editor.lesson()->title;
    ui.caption("Lesson", editor_caption);
    if (ui.live_field("Lesson title", "Its title", title)) {
        ui.send(NameLesson{title});
    }
    if (ui.button("Try it", shared_width(4), true)) {
        ui.send(TryLesson{});
    }
    ui.tooltip("As a student, from this step");
    ImGui::SameLine();
    command_buttons(state,
                    {{!editor.has_file()    ? "Save…"
                      : editor.is_unsaved() ? "Save"
                                            : "Saved",
                      "Save"},
                     {"Print…", "Print the lesson…"},
                     {"Close", "Close the lesson"}},
                    3, ui);
}

void step_list(const LessonEditor& editor, Controls& ui) {
    const std::vector<LessonStep>& steps = editor.lesson()->steps;
    const float row = ui.font().size + ui.px(1) + ImGui::GetStyle().ItemSpacing.y;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, to_imgui(ui.theme().canvas));
    ImGui::BeginChild("Steps", {0, row * std::clamp(ImGui::GetWindowHeight() / row - 26.0F, 4.0F, 12.0F)});
    ImGui::PopStyleColor();
    ImGui::Dummy({0, 0});
    const ImGuiID shown = ImGui::GetID("shown");
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const RichText title = RichText(muted(fmt::format("{}. ", i + 1)))
                               << (steps[i].title.empty() ? muted("No title yet") : Span{steps[i].title});
        if (ui.row(fmt::format("Step {}", i + 1), title, muted(steps[i].answer.empty() ? "" : "task"),
                   i == editor.index())) {
            ui.send(ChooseStep{i});
        }
        if (i == editor.index() && ImGui::GetStateStorage()->GetInt(shown) != static_cast<int>(i)) {
            ImGui::GetStateStorage()->SetInt(shown, static_cast<int>(i));
            const float top = ImGui::GetItemRectMin().y - ImGui::GetWindowPos().y;
            top<0 || top + row> ImGui::GetWindowHeight() ? ImGui::SetScrollHereY() : void();
        }
    }
    ImGui::EndChild();
}

void step_buttons(const Workspace& state, Controls& ui) {
    const LessonEditor& editor = lesson_editor(state);
    const std::size_t index = editor.index();
    const std::size_t count = editor.lesson()->steps.size();
    const auto button = [&](const char* label, const char* tip, const Action& action, bool enabled,
                            double points) {
        ui.action_button(label, action, points > 0 ? ui.px(points) : line_width(), enabled);
        ui.tooltip(tip);
        points > 0 ? ImGui::SameLine(0, ui.px(2)) : void();
    };
    button("Add step", "After this one, with the same scene", InsertStep{}, true, 74);
    button("Copy", "Copy this step, with its words and its task", InsertStep{editor.step()}, true, 50);
    button("↑", "Move it earlier", MoveStep{index - 1}, index > 0, 28);
    button("↓", "Move it later", MoveStep{index + 1}, index + 1 < count, 28);
    button("Delete", "Delete this step", DeleteStep{}, count > 1, 58);
    button("Undo", "Undo (Ctrl+Z)", UndoLessonEdit{}, editor.can_undo(false), 50);
    button("Redo", "Redo (Ctrl+Shift+Z)", UndoLessonEdit{true}, editor.can_undo(true), 0);

    Labels titles{"Add a ready-made task…"};
    std::ranges::transform(ready_made_tasks(), std::back_inserter(titles), &LessonStep::title);
    ImGui::SetNextItemWidth(line_width());
    if (const auto chosen = ui.choice("Ready-made task", titles, 0); chosen && chosen != 0U) {
        LessonStep step = ready_made_tasks()[*chosen - 1];
        step.scene["coords"] = state.display().convention->numbering == Numbering::cube ? "cube" : "axial";
        ui.send(InsertStep{step});
    }
    ui.tooltip("A new step, with different numbers on each worksheet");
}

void clicked_answer(const Workspace& state, Controls& ui) {
    const LessonEditor& editor = lesson_editor(state);
    const std::optional<Task>& task = lesson_progress(state).task();
    ui.caption("A click", editor_caption);
    if (const auto chosen =
            ui.segments("A click", {"sets the answer", "marks a cell"}, editor.picks_answer() ? 0 : 1,
                        {"The answer is green here; students do not see it",
                         "A yellow cell that students see, for the question to speak of"})) {
        ui.send(PickAnswer{chosen == 0U});
    }
    if (!task) {
        ui.note(editor.form() == TaskForm::one_cell ? "Now click the right cell on the map."
                                                    : "Now click each right cell on the map.",
                ui.theme().warning);
    }
}

bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Only the author knows which move keeps the question true, so the words merely raise a doubt.
const char* doubt_about(const LessonStep& step, bool has_mark) {
    const std::string words = fold_name(' ' + step.text + ' ' + step.ask);
    const auto mentions = [&](std::initializer_list<const char*> any) {
        return std::ranges::any_of(any,
                                   [&](const char* word) { return words.find(word) != std::string::npos; });
    };
    if (!has_mark && !mentions({"{answer}"})) {
        return "Mark a cell for the question to start from, or name the cell as {answer}.";
    }
    for (std::size_t comma = words.find(','); comma != std::string::npos;
         comma = words.find(',', comma + 1)) {
        const std::size_t next = words.find_first_not_of(" -−", comma + 1);
        if (next != std::string::npos && is_digit(words[comma - 1]) && is_digit(words[next])) {
            return "Your words have coordinates. Those of the marked cell and of the answer will change with "
                   "them; any others will not.";
        }
    }
    if (step.vary == vary_slide) {
        return mentions({"cent", "middle", "origin", "edge", "corner", "turn", "rotat", "mirror", "reflect",
                         "opposite"})
                   ? "Your question seems to be about the board's centre or edge, so sliding would make its "
                     "answer wrong."
                   : nullptr;
    }
    return mentions({"east", "west", "north", "south", " left", " right", " up", " down", "above", "below",
                     " row", "column"})
               ? "Your question seems to name a direction, so turning would make its answer wrong."
               : nullptr;
}

void variation_choice(const Workspace& state, const LessonStep& step, Controls& ui) {
    std::string_view vary = step.vary;
    ui.caption("Sheets", editor_caption);
    ui.segments_of(
        "Sheets", vary,
        {{"", "Alike", "Every worksheet has this very task"},
         {vary_slide, "Slide it", "For questions such as \"two steps east of the marked cell\""},
         {vary_turn, "Turn it", "For questions about the centre of the board, turns or distances"}});
    if (vary != step.vary) {
        ui.send(WriteStep{&LessonStep::vary, std::string(vary)});
    }
    if (step.vary.empty()) {
        return;
    }
    if (const char* doubt = doubt_about(step, !state.selection().sites.empty())) {
        ui.note(doubt, ui.theme().warning);
    }
    ui.note(std::string(step.vary == vary_slide
                            ? "On each sheet, the marked cells and the answer slide the same way."
                            : "On each sheet, the marked cells and the answer turn about the centre.") +
            " Write {mark} and {answer} in place of their coordinates.");
    ui.action_button("Try it with another sheet's cells", TryLesson{1}, line_width());
}

void task_section(const Workspace& state, Controls& ui) {
    const LessonEditor& editor = lesson_editor(state);
    const LessonStep& step = editor.step();
    TaskForm form = editor.form();
    ui.caption("Task", editor_caption);
    ui.segments_of("Task", form,
                   {{TaskForm::none, "None"},
                    {TaskForm::one_cell, "One cell", "The student clicks it"},
                    {TaskForm::several_cells, "Several", "The student clicks them all"},
                    {TaskForm::typed, "Typed", "The student types a number or a word"}});
    if (form != editor.form()) {
        ui.send(ChooseTask{form});
    }
    if (editor.form() == TaskForm::none) {
        return;
    }
    const bool is_clicked = editor.form() == TaskForm::one_cell || editor.form() == TaskForm::several_cells;
    if (is_clicked) {
        clicked_answer(state, ui);
    }
    step_field(step, &LessonStep::ask, "Question", "What the student is to do", ui, 2);
    if (editor.form() == TaskForm::typed) {
        std::string text = step.answer.substr(std::min<std::size_t>(step.answer.size(), 5));
        ui.caption("Answer", editor_caption);
        if (ui.live_field("Typed answer", "Such as 12, or six | 6", text)) {
            ui.send(WriteStep{&LessonStep::answer, split_at(text, '|').empty() ? "" : "text " + text});
        }
    } else if (is_clicked) {
        variation_choice(state, step, ui);
    } else {
        ui.note(step.vary.empty() ? "A rule decides which answers are right."
                                  : "This task draws new numbers for each sheet, and works its answer out. "
                                    "Braces stand for those numbers.");
        if (ui.fold("Rule", "Change its rule")) {
            rule_field(step, &LessonStep::answer, "Rule", "", ui);
            rule_field(step, &LessonStep::vary, "Varies", "Such as N = 2 to 4", ui);
            ui.note("Enter applies it. Help > Manual lists the rules, under Lessons.");
        }
    }
    step_field(step, &LessonStep::hint, "Hint", "After a wrong answer", ui);
    step_field(step, &LessonStep::right, "Praise", "After the right one", ui);
}

void scene_section(const Workspace& state, const LessonStep& step, Controls& ui) {
    static const Choices<std::string_view> maps{{"board 2", "Small board"},
                                                {"board 3", "Board"},
                                                {"board 5", "Large board"},
                                                {"island", "The sample island"}};
    ui.heading("Scene");
    Labels labels = listed<std::string>(maps, &Choice<std::string_view>::label);
    const std::size_t current = index_in(maps, step.scene.contains("map") ? step.scene.at("map") : "board 3",
                                         &Choice<std::string_view>::value);
    labels.insert(labels.end(), current == maps.size() ? 1 : 0, "Its own map");
    ui.caption("Map", editor_caption);
    if (const auto chosen = ui.choice("Step map", labels, current); chosen && chosen != current) {
        ui.send(SetScene{"map", std::string(maps[*chosen].value)});
    }
    ui.tooltip("You can also open a map, or paint in Design");
    Display display = state.display();
    ui.checkbox("Coordinates in cells", display.labels);
    ui.send_change(state.display(), display);
    ImGui::SameLine(0, ui.px(16));
    if (bool shows = shows_side_panel(step); ui.checkbox("Side panel", shows)) {
        ui.send(SetScene{"side-panel", shows ? "yes" : "no"});
    }
    ui.action_button("Take the current scene", TakeScene{}, line_width());
    ui.note(
        "Marks, tools and the choices in the top bar are kept as you change them. This keeps the zoom and "
        "the camera too.");
}

void code_choice(const LessonStep& step, Controls& ui) {
    Labels labels{"None"};
    std::ranges::transform(codegen::functions, std::back_inserter(labels), &codegen::Function::label);
    const std::size_t current =
        (index_in(codegen::functions, step.code, &codegen::Function::key) + 1) % labels.size();
    ui.caption("Code", editor_caption);
    if (const auto chosen = ui.choice("Step code", labels, current)) {
        ui.send(WriteStep{&LessonStep::code,
                          std::string(chosen == 0U ? "" : codegen::functions[*chosen - 1].key)});
    }
}

void editor_contents(const Workspace& state, Controls& ui) {
    const LessonEditor& editor = lesson_editor(state);
    const LessonStep& step = editor.step();
    lesson_buttons(state, ui);
    step_list(editor, ui);
    step_buttons(state, ui);
    ImGui::Separator();
    // No field may carry its typing over to another step.
    ImGui::BeginChild("Step");
    ImGui::PushID(static_cast<int>(editor.index()));
    step_field(step, &LessonStep::title, "Title", "Of this step", ui);
    step_field(step, &LessonStep::text, "Text", "{axial} shows the cell under the mouse", ui, 3);
    task_section(state, ui);
    step_field(step, &LessonStep::formula, "Formula", "Such as s = −q − r = {= s}", ui);
    code_choice(step, ui);
    scene_section(state, step, ui);
    ImGui::PopID();
    ImGui::EndChild();
}

} // namespace

Rect editor_strip(const Workspace& state, Rect area, Controls& ui) {
    if (!lesson_editor(state).is_editing()) {
        return area;
    }
    const double width = std::floor(std::min<double>(ui.px(384), 0.5 * area.size.x));
    region("Lesson editor", {area.low, {width, area.size.y}}, {ui.px(10), ui.px(8)}, ui.theme().panel,
           [&] { editor_contents(state, ui); });
    return {area.low + glm::dvec2(width + 1, 0), {std::max(area.size.x - width - 1, 1.0), area.size.y}};
}

} // namespace hexscope::app::lessons
