#include "drawing/cell_formulas.hpp"
#include "features/lessons/panel.hpp"
#include "widgets/code_listing.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

namespace hexscope::app::lessons {
namespace {

/// Of the words beside the view, and of those that have less room.
constexpr double large_text = 22;
constexpr double lesson_text = 19;

constexpr std::size_t most_dots = 16;

/// A dot for each step, which goes to it. A task's is a ring until it is solved.
void step_dots(const Workspace& state, Controls& ui) {
    const LessonProgress& progress = lesson_progress(state);
    const std::vector<LessonStep>& steps = progress.lesson()->steps;
    const Standing standing = progress.standing();
    const Theme& colors = ui.theme();
    const glm::dvec2 size{ui.px(15), ImGui::GetFrameHeight()};
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const std::string name = fmt::format("Step dot {}", i + 1);
        const bool is_task = !steps[i].answer.empty();
        const bool is_solved = is_task && standing.solved.contains(i);
        const Color color = i == progress.index() ? colors.accent : is_solved ? colors.axes[3] : colors.muted;
        const double radius = ui.px(i == progress.index() ? 6 : is_task ? 4.5 : 3);
        ui.paint({Circle{size / 2.0, radius, is_task && !is_solved ? Color{} : color, color, ui.px(1.5)}},
                 to_glm(ImGui::GetCursorScreenPos()));
        if (ImGui::InvisibleButton(name.c_str(), to_imgui(size))) {
            ui.send(progress.at_step(i));
        }
        ui.name_item(name);
        ui.tooltip(steps[i].title + (is_solved ? ": solved" : is_task ? ": a task" : ""));
        ImGui::SameLine(0, 0);
    }
}

CommandButtons card_buttons(const Workspace& state) {
    const LessonProgress& progress = lesson_progress(state);
    const bool is_presenting = state.display().presenting;
    const bool leads_on =
        progress.index() + 1 == progress.lesson()->steps.size() && !progress.lesson()->name.empty();
    CommandButtons buttons{{"← Back", "Previous step"},
                           {leads_on ? "Next lesson" : "Next →", "Next step"},
                           {"Reset", "Reset the step"},
                           {is_presenting ? "Normal size" : "Present", "Presentation mode"}};
    if (progress.audience() == Audience::trial) {
        buttons.emplace_back("Edit again", "Edit this lesson");
    } else if (!is_presenting) {
        buttons.insert(buttons.end(), {{"Print…", "Print the lesson…"},
                                       {"Edit", "Edit this lesson"},
                                       {"End lesson", "Close the lesson"}});
    }
    return buttons;
}

/// The dots go above the buttons, and the menu has the rest of those.
void narrow_lesson_bar(const Workspace& state, Controls& ui) {
    const LessonProgress& progress = lesson_progress(state);
    const std::size_t count = progress.lesson()->steps.size();
    if (count <= most_dots) {
        step_dots(state, ui);
        ImGui::SameLine(0, ui.px(10));
    }
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ui.px(4));
    ui.text(muted(fmt::format("{} of {}", progress.index() + 1, count)));
    CommandButtons buttons = card_buttons(state);
    buttons.erase(buttons.begin() + 3, buttons.end() - 1);
    ImGui::SetCursorPosY(ImGui::GetFrameHeightWithSpacing() + ui.px(4));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ui.px(10)}); // For a finger.
    command_buttons(state, buttons, static_cast<int>(buttons.size()), ui);
    ImGui::PopStyleVar();
}

void lesson_bar(const Workspace& state, Controls& ui) {

    const LessonProgress& progress = lesson_progress(state);
    const std::size_t count = progress.lesson()->steps.size();
    const CommandButtons buttons = card_buttons(state);
    const float dots = count <= most_dots ? ui.px(15) * static_cast<float>(count) + ui.px(10) : 0;
    const float left = ImGui::GetWindowWidth() - ui.px(16 + 88 * static_cast<double>(buttons.size())) - dots;
    const auto letters = static_cast<std::size_t>(std::max(left / ui.px(8) - 12, 1.0F));
    const float top = ImGui::GetCursorPosY();
    ImGui::SetCursorPosY(top + ui.px(4));
    ui.text(RichText(muted(fmt::format("{} of {}   ", progress.index() + 1, count)))
            << shortened(progress.lesson()->title, letters));
    ImGui::SetCursorPos({std::max(left, ui.px(80)), top});
    ImGui::BeginGroup();
    if (dots > 0) {
        step_dots(state, ui);
        ImGui::SameLine(0, ui.px(10));
    }
    command_buttons(state, buttons, static_cast<int>(buttons.size()), ui);
    ImGui::EndGroup();
}

bool has_task(const LessonProgress& progress) {
    return progress.task() || (progress.audience() == Audience::author && !progress.step().ask.empty());
}

void step_words(const LessonProgress& progress, double points, Controls& ui) {
    if (!progress.step().title.empty()) {
        ui.title(progress.step().title);
    }
    if (!progress.step().text.empty()) {
        ui.text(progress.filled(progress.step().text), points);
    }
}

void closing_words(const LessonProgress& progress, Controls& ui) {
    const Lesson& lesson = *progress.lesson();
    const Coord solved = progress.standing().count_solved(lesson);
    if (progress.index() + 1 < lesson.steps.size() || progress.awaits_answer() ||
        progress.audience() == Audience::author) {
        return;
    }
    const bool is_done = solved == lesson.count_tasks();
    ui.text(Span{
        is_done ? "✓ That is the end of the lesson."
                : fmt::format(
                      "That is the last step. You have solved {} of {}; the hollow dots lead to the rest.",
                      solved, count_of(lesson.count_tasks(), "task")),
        is_done ? TextRole::layer_axis : TextRole::muted});
}

Color card_color(const Controls& ui) { return mix(ui.theme().panel, ui.theme().accent, 0.08); }

void formula_box(const LessonProgress& progress, double points, Controls& ui) {
    if (progress.formula().empty()) {
        return;
    }
    ImGui::Spacing();
    const glm::dvec2 corner = to_glm(ImGui::GetCursorScreenPos());
    ImGui::Indent(ui.px(12));
    for (const RichText& line : progress.formula()) {
        ui.text(line, points);
    }
    ImGui::Unindent(ui.px(12));
    const double height = ImGui::GetItemRectMax().y - corner.y;
    ui.paint({Box{{0, 0}, {ui.px(3), height}, ui.theme().accent, ui.px(1)}}, corner);
}

Span verdict_word(Attempt::Verdict verdict) {
    switch (verdict) {
    case Attempt::Verdict::none: break;
    case Attempt::Verdict::wrong: return {"Not quite. ", TextRole::third_axis};
    case Attempt::Verdict::partly: return {"Good. ", TextRole::layer_axis};
    case Attempt::Verdict::right: return {"✓ ", TextRole::layer_axis};
    case Attempt::Verdict::shown: return {"Answer: ", TextRole::layer_axis};
    }
    return {};
}

void code_box(const Workspace& state, Controls& ui) {
    const std::string& function = lesson_progress(state).step().code;
    const codegen::Module& module = shown_module(state, *state.display().convention, ui);
    ImGui::Spacing();
    language_choice(module, ui, std::min(ui.px(400), line_width() - (ui.is_narrow() ? 0 : ui.px(76))));
    if (!ui.is_narrow()) {
        ImGui::SameLine(0, ui.px(12));
    }
    copy_code_button(module, function, ui, ui.px(64));
    const Rect rest{to_glm(ImGui::GetCursorScreenPos()),
                    glm::max(to_glm(ImGui::GetContentRegionAvail()), ui.is_narrow() ? ui.px(200) : 60.0)};
    region(function.c_str(), rest, {ui.px(10), ui.px(8)}, ui.theme().canvas,
           [&] { code_listing(module, function, ui); });
}

} // namespace

void LessonCard::task_box(const Workspace& state, double points, Controls& ui) {
    const LessonProgress& progress = lesson_progress(state);
    const Attempt& attempt = progress.attempt();
    ui.text(RichText(Span{"Your turn. ", TextRole::accent}) << progress.filled(progress.step().ask), points);
    const bool is_typed = progress.task() && progress.task()->is_typed() && progress.awaits_answer();
    if (is_typed) {
        const std::string hint = progress.task()->kind == Task::Kind::typed_cell
                                     ? axis_names(state.label_convention()).plain()
                                     : "Your answer";
        // Otherwise a digit would be a shortcut.
        if ((typed_.empty() || std::exchange(needs_focus_, false)) && !ImGui::IsAnyItemActive() &&
            !ImGui::IsAnyMouseDown() && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(ui.px(170));
        const bool entered = ui.text_field("Answer", hint.c_str(), typed_);
        ui.memory().field_passes_keys = typed_.empty() && ImGui::IsItemActive();
        ImGui::SameLine();
        if (ui.button("Check", ui.px(80), true) || entered) {
            ui.send(TypeAnswer{typed_});
            needs_focus_ = true;
        }
    }
    if (!attempt.reply.spans().empty()) {
        ui.text(RichText(verdict_word(attempt.verdict)) << attempt.reply, points);
    }
    if (progress.awaits_answer() && attempt.misses >= 2) {
        ui.action_button("Show the answer", ShowAnswer{}, 0);
    } else if (!progress.awaits_answer() && attempt.verdict != Attempt::Verdict::none &&
               !progress.step().vary.empty()) {
        StartLesson again = progress.at_step(progress.index());
        ++again.seed;
        ui.action_button("Try another", again, 0);
    }
}

void LessonCard::column(const Workspace& state, double points, Controls& ui) {
    const LessonProgress& progress = lesson_progress(state);
    const bool has_code = !progress.step().code.empty();
    if (std::exchange(is_new_step_, false)) {
        ImGui::SetScrollY(0);
    }
    step_words(progress, points, ui);
    ImGui::Dummy({0, has_code || ui.is_narrow() ? 0 : ui.px(4)});
    formula_box(progress, points, ui);
    if (has_task(progress)) {
        ImGui::Dummy({0, ui.is_narrow() ? 0 : ui.px(8)});
        task_box(state, points, ui);
    }
    closing_words(progress, ui);
    if (has_code) {
        code_box(state, ui);
    }
}

Rect LessonCard::words_beside(const Workspace& state, Rect area, Controls& ui) {
    const LessonProgress& progress = lesson_progress(state);
    const bool has_code = !progress.step().code.empty();
    const double width = std::floor(has_code ? std::min<double>(0.66 * area.size.x, ui.px(800))
                                             : std::min<double>(0.47 * area.size.x, ui.px(540)));
    const double points = has_code || area.size.y < ui.px(460) ? lesson_text : large_text;
    area.size.x = std::max(area.size.x - width, 1.0);
    region("Lesson", {area.low + glm::dvec2(area.size.x, 0), {width, area.size.y}}, {ui.px(18), ui.px(14)},
           card_color(ui), [&] { column(state, points, ui); });
    return area;
}

Rect LessonCard::words_in_column(const Workspace& state, Rect area, Controls& ui) {
    const LessonProgress& progress = lesson_progress(state);
    // While a phone's keyboard is up, the question and its field matter most.
    const bool is_cramped = area.size.y < ui.px(340);
    const double share = is_cramped || !progress.step().code.empty() ? 0.72 : 0.52;
    // A task keeps room for its reply, so that no cell moves from under the finger.
    const double wanted = height_ == 0 ? area.size.y : ui.px(height_ + (progress.task() ? 48 : 0));
    const double height = std::floor(std::min(wanted, share * area.size.y + 1));
    area.size.y = std::max(area.size.y - height, 1.0);
    region("Lesson", {area.low + glm::dvec2(0, area.size.y), {area.size.x, height}}, {ui.px(12), ui.px(8)},
           card_color(ui), [&] {
               column(state, body_text, ui);
               const double needed = ImGui::GetCursorPosY() / ui.pen().scale + 4;
               // A reply comes at the end, which may be out of sight.
               const std::pair reply{progress.attempt().misses, progress.attempt().verdict};
               if (std::exchange(last_reply_, reply) != reply ||
                   (is_cramped && ImGui::GetIO().WantTextInput)) {
                   ImGui::SetScrollY(ui.px(needed));
               }
               height_ = height_ == 0 ? needed : height_;
           });
    return area;
}

Rect LessonCard::words_below(const Workspace& state, Rect area, Controls& ui) {
    const LessonProgress& progress = lesson_progress(state);
    // A task keeps room for its reply, so that no cell moves from under the mouse.
    const double least = progress.task() ? 136 : 96;
    const double height =
        std::floor(std::min<double>(ui.px(std::max(height_, least)), 0.5 * area.size.y + 1));
    area.size.y = std::max(area.size.y - height, 1.0);
    const bool has_two = has_task(progress) || !progress.formula().empty();
    region("Lesson", {area.low + glm::dvec2(0, area.size.y), {area.size.x, height}}, {ui.px(16), ui.px(8)},
           card_color(ui), [&] {
               ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {ui.px(10), 0});
               if (ImGui::BeginTable("card", has_two ? 2 : 1, ImGuiTableFlags_SizingStretchSame)) {
                   ImGui::TableNextColumn();
                   step_words(progress, lesson_text, ui);
                   has_task(progress) ? formula_box(progress, lesson_text, ui) : void();
                   has_two ? void(ImGui::TableNextColumn()) : void();
                   has_task(progress) ? task_box(state, lesson_text, ui)
                                      : formula_box(progress, lesson_text, ui);
                   ImGui::EndTable();
               }
               ImGui::PopStyleVar();
               closing_words(progress, ui);
               height_ = std::max(height_, ImGui::GetCursorPosY() / ui.pen().scale + 4);
           });
    return area;
}

Rect LessonCard::operator()(const Workspace& state, Rect area, Controls& ui) {
    const LessonProgress& progress = lesson_progress(state);
    if (!progress.lesson()) {
        return area;
    }
    if (std::exchange(staging_, progress.stagings()) != staging_) {
        height_ = 0;
        is_new_step_ = true;
        last_reply_ = std::pair(Coord{0}, Attempt::Verdict::none);
        typed_.clear();
    }
    if (progress.audience() != Audience::author) {
        const double height = ImGui::GetFrameHeight() + ui.px(ui.is_narrow() ? 52 : 12);
        area.size.y = std::max(area.size.y - height, 1.0);
        ImGui::PushStyleVar(ImGuiStyleVar_ScrollbarSize, 0.01F);
        region("Lesson bar", {area.low + glm::dvec2(0, area.size.y), {area.size.x, height}},
               {ui.px(16), ui.px(6)}, mix(card_color(ui), ui.theme().accent, 0.06),
               [&] { ui.is_narrow() ? narrow_lesson_bar(state, ui) : lesson_bar(state, ui); });
        ImGui::PopStyleVar();
    }
    if (ui.is_narrow()) {
        return words_in_column(state, area, ui);
    }
    const Display& display = state.display();
    const bool needs_width = display.side_by_side || display.views() == ViewsShown::both ||
                             !state.guidance().hides_panel || area.size.x < 1.4 * area.size.y;
    return needs_width && progress.step().code.empty() ? words_below(state, area, ui)
                                                       : words_beside(state, area, ui);
}

} // namespace hexscope::app::lessons
