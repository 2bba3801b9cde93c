#include "features/lessons/lesson_progress.hpp"

#include "drawing/views/readouts.hpp"
#include "features/lessons/lesson_scene.hpp"

#include <hexscope/notation/cell_text.hpp>

#include <fmt/format.h>

namespace hexscope::app::lessons {

namespace {

using Verdict = Attempt::Verdict;

/// A triplex number may be typed as the lessons write it, such as "5 − f". Any other text is left as it is.
std::string as_two_numbers(const std::string& text) {
    std::string bare = replaced(replaced(text, "−", "-"), "·", "");
    std::erase_if(bare, [](char c) { return c == ' ' || c == '*' || c == '(' || c == ')'; });
    if (!bare.ends_with('f')) {
        return text;
    }
    bare = replaced(bare, "+-", "-");
    const std::size_t sign = bare.find_last_of("+-");
    const std::size_t split = sign == std::string::npos ? 0 : sign;
    std::string surd = bare.substr(split, bare.size() - split - 1);
    surd += surd.find_first_not_of("+-") == std::string::npos ? "1" : "";
    return (split == 0 ? "0" : bare.substr(0, split)) + ',' + surd;
}

} // namespace

LessonProgress::LessonProgress(Workspace& owner) : Feature(owner), record_(owner.stored()) {
    routes().add<StartLesson, RewordLesson, CloseLesson, TypeAnswer, ShowAnswer, ForgetProgress>(*this);
}

StartLesson LessonProgress::at_step(std::size_t step) const {
    return {shown_.lesson, step, false, shown_.audience, shown_.seed};
}

StartLesson LessonProgress::resumed(const SharedLesson& lesson) const {
    const Standing left = record_.of(*lesson);
    return {lesson, left.is_done(*lesson) ? 0 : left.step};
}

void LessonProgress::apply(const StartLesson& action) {
    action.has_asked ? start(action) : workspace().prompts().after_saving_edits([=, this] { start(action); });
}

void LessonProgress::start(const StartLesson& action) {
    Workspace& state = workspace();
    state.saving().close_file_request();
    if (const OpenMap& map = state.map(); !lesson()) {
        set_aside_ = {{map.committed(), map.title(), map.path()}, map.is_modified()};
    }
    trial_ = audience() == Audience::trial ? trial_ : Standing{};
    shown_ = action;
    shown_.step = std::min(action.step, lesson()->steps.size() - 1);
    is_staging_ = true;
    const Status read = read_step();
    const Status staged = read ? stage_step(state, step(), lesson()->title) : read;
    is_staging_ = false;
    attempt_ = {};
    staged_panel_ = state.display().panel;
    ++stagings_;
    const Status task_read = read_task();
    staged_ = staged ? task_read : staged;
    if (!staged_) {
        state.notices().report("This step cannot be shown as it was meant", staged_.error());
    }
    if (audience() == Audience::student) {
        record_.note(*lesson(), index(), false);
    }
}

Status LessonProgress::read_step() {
    const LessonStep& written = lesson()->steps[index()];
    const Result<VariedStep> varied = vary_step(written, shown_.seed);
    varied_ = varied.value_or({written, {}});
    return varied ? Status(Success{}) : written.located(varied.error());
}

Status LessonProgress::read_task() {
    task_.reset();
    right_cells_.clear();
    if (step().answer.empty()) {
        return Success{};
    }
    const Result<Task> task = parse_task(workspace().catalog(), step().answer);
    if (!task) {
        return step().located(task.error().at("answer"));
    }
    const bool needs_all = task->kind == Task::Kind::click_all;
    if (needs_all || audience() == Audience::author) {
        const Result<std::vector<Site>> cells = task->right_cells(workspace());
        right_cells_ = cells.value_or({});
        if (needs_all && right_cells_.empty()) {
            return step().located(cells ? Error{"no cell of the map meets the rule", "answer"}
                                        : cells.error());
        }
    }
    task_ = *task;
    if (!task->cells.empty()) {
        varied_.variables.cells.emplace("answer", task->cells.front());
    }
    return Success{};
}

void LessonProgress::apply(const RewordLesson& action) {
    shown_.lesson = action.lesson;
    const Status read = read_step();
    staged_ = read ? read_task() : read;
}

void LessonProgress::map_opened() {
    // An author opens a map to make it the step's.
    if (!is_staging_ && audience() != Audience::author) {
        shown_ = {};
        task_.reset();
    }
}

void LessonProgress::apply(const CloseLesson& /*action*/) {
    workspace().prompts().after_saving_edits([this] {
        Workspace& state = workspace();
        state.dispatch(Present{false});
        shown_ = {};
        task_.reset();
        if (const auto before = std::exchange(set_aside_, {});
            before && !before->map.document.channels.empty()) {
            state.opening().replace_map(before->map);
            if (before->is_modified) {
                state.map().mark_unsaved();
            }
        }
        state.dispatch(Display{.panel = &lessons_panel,
                               .convention = state.map().shown().convention,
                               .orientation = state.display().orientation,
                               .light_theme = state.display().light_theme});
        state.dispatch(ResetLook{});
    });
}

bool LessonProgress::awaits_answer() const {
    return task_ && audience() != Audience::author && attempt_.verdict != Verdict::right &&
           attempt_.verdict != Verdict::shown;
}

void LessonProgress::guide(Guidance& guidance) const {
    if (!lesson()) {
        return;
    }
    const Display& display = workspace().display();
    const bool is_author = audience() == Audience::author;
    // A class needs the room, unless the panel is what the step is about.
    const bool is_in_the_way = display.panel->is_optional && (display.presenting || display.side_by_side);
    guidance = {.is_active = true,
                .hides_sidebar = !(is_author && workspace().mode()->edits_map),
                .hides_panel = display.panel == staged_panel_ && (!shows_side_panel(step()) || is_in_the_way),
                .hides_answers = task_.has_value()};
    // Without its panel, a diagram is what the step is about.
    guidance.hides_views = guidance.hides_panel;
    guidance.is_writing = is_author && workspace().mode() == &geometry_mode;
}

RichText LessonProgress::filled(std::string_view text, std::optional<Site> site) const {
    return with_live_numbers(workspace(), text, site.value_or(lesson_focus(workspace())), varied_.variables);
}

std::vector<RichText> LessonProgress::formula() const {
    return formula_lines(workspace(), step().formula, lesson_focus(workspace()), varied_.variables);
}

void LessonProgress::answer(const Objection& objection, std::optional<Site> site) {
    attempt_.wrong = objection ? site : std::nullopt;
    if (objection) {
        attempt_.verdict = Verdict::wrong;
        attempt_.reply = RichText(*objection) << " " << filled(step().hint, site);
        ++attempt_.misses;
        return;
    }
    if (site && std::ranges::count(attempt_.found, *site) == 0) {
        attempt_.found.push_back(*site);
    }
    if (task_->kind == Task::Kind::click_all && attempt_.found.size() < right_cells_.size()) {
        attempt_.verdict = Verdict::partly;
        attempt_.reply = fmt::format("That is {} of {}.", attempt_.found.size(), right_cells_.size());
        return;
    }
    attempt_.verdict = Verdict::right;
    trial_.solved.insert(index());
    attempt_.reply = step().right.empty() ? "Right." : filled(step().right, site);
    if (audience() == Audience::student) {
        record_.note(*lesson(), index(), true);
    }
}

bool LessonProgress::click(const ClickAt& /*click*/, const Hover& under) {
    if (!task_ || audience() == Audience::author) {
        return false;
    }
    const bool needs_all = task_->kind == Task::Kind::click_all;
    if (awaits_answer() && task_->is_typed()) {
        attempt_.verdict = Verdict::none;
        attempt_.reply = muted("This answer is typed, in the box.");
    } else if (awaits_answer() && (under.site || under.slot)) {
        const Objection objection = task_->objection(workspace(), under);
        const bool is_listed =
            !needs_all || (under.site && std::ranges::count(right_cells_, *under.site) > 0);
        answer(objection || is_listed ? objection : RichText("That is off the map."), under.site);
    }
    // The marked cell belongs to the task, so no click moves it.
    return true;
}

void LessonProgress::apply(const TypeAnswer& action) {
    if (!awaits_answer() || trim(action.text).empty() || !task_->is_typed()) {
        return;
    }
    if (task_->kind == Task::Kind::typed_text) {
        answer(task_->objection_to(action.text), {});
        return;
    }
    const Convention& convention = workspace().label_convention();
    if (const Result<Site> typed = parse_cell(as_two_numbers(action.text), convention)) {
        const Site site =
            convention.has_layer() ? *typed : in_layer(typed->cell(), workspace().implied_layer());
        answer(task_->objection(workspace(), {site}), site);
    } else {
        answer(RichText(capitalized(typed.error().cause) + '.'), {});
    }
}

void LessonProgress::apply(const ShowAnswer& /*action*/) {
    if (!awaits_answer()) {
        return;
    }
    constexpr std::size_t most_named = 6;
    const std::vector<Site> cells = task_->right_cells(workspace()).value_or({});
    RichText named = join(task_->texts, " or ", std::identity{});
    for (std::size_t i = 0; i < cells.size() && cells.size() <= most_named; ++i) {
        named << (i == 0                                 ? ""
                  : task_->kind == Task::Kind::click_all ? "  and  "
                                                         : "  or  ")
              << site_name(workspace(), cells[i]);
    }
    if (cells.size() > most_named) {
        named = fmt::format("{} of the {} green cells", task_->kind == Task::Kind::click_all ? "All" : "Any",
                            cells.size());
    }
    // What follows a "Yes" explains the answer. Other praise has no place here.
    const std::string_view said = step().right;
    const std::string_view right =
        said.starts_with("Yes.") || said.starts_with("Yes:") ? trim(said.substr(4)) : "";
    const bool is_named = !named.plain().empty();
    attempt_ = {Verdict::shown, named << (is_named ? ". " : ""), cells};
    // Its live numbers are about one cell.
    if (cells.size() <= 1 || right.find('{') == std::string_view::npos) {
        attempt_.reply << filled(is_named || step().hint.empty() ? right : step().hint,
                                 cells.empty() ? std::nullopt : std::optional(cells.front()));
    }
}

std::string LessonProgress::mouse_hint(View /*view*/, const std::string& camera) const {
    if (!task_ || audience() == Audience::author) {
        return {};
    }
    return awaits_answer() && !task_->is_typed() ? "Click: answer   " + camera : camera;
}

void LessonProgress::add_marks(Marks& marks) const {
    if (!lesson()) {
        return;
    }
    const Theme& colors = workspace().theme();
    const std::optional<Site> hovered = workspace().hover().site;
    for (const Site site : audience() == Audience::author ? right_cells_ : attempt_.found) {
        marks.marks.push_back({{site}, MarkShape::tint, colors.axes[3], 1, 0.45});
        marks.in_front.push_back({{site}, MarkShape::outline, colors.axes[3], 3, 0.85});
        marks.shows_hover = marks.shows_hover && site != hovered;
    }
    if (attempt_.wrong) {
        marks.in_front.push_back({{*attempt_.wrong}, MarkShape::outline, colors.error, 4, 0.85});
        marks.shows_hover = marks.shows_hover && attempt_.wrong != hovered;
    }
    const Site focus = lesson_focus(workspace());
    if (!task_ && hovered != focus && (step().text + step().formula).find('{') != std::string::npos) {
        marks.shows_hover = false;
        if (focus != workspace().selection().picked()) {
            marks.in_front.push_back({{focus}, MarkShape::outline, colors.text, 2});
        }
    }
}

} // namespace hexscope::app::lessons
