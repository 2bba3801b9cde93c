#include "features/lessons/lesson_editor.hpp"

#include "features/lessons/lesson_scene.hpp"

#include <fmt/format.h>

namespace hexscope::app::lessons {
namespace {

constexpr JobKind autosaving_lesson{};

bool is_camera(const std::string& key) { return key.starts_with("camera-") || key == "angles"; }

std::size_t bytes_in(const Lesson& lesson) {
    std::size_t bytes = 0;
    for (const LessonStep& step : lesson.steps) {
        bytes += 4096 + step.text.size() + (step.scene.contains("map") ? step.scene.at("map").size() : 0);
    }
    return bytes;
}

/// What was said of the last map would spoil the next.
void forget_map(SceneScript& scene) {
    std::erase_if(scene, [](const auto& entry) {
        return is_camera(entry.first) || entry.first == "paint" || entry.first == "stacking";
    });
}

} // namespace

LessonEditor::LessonEditor(Workspace& owner) : Feature(owner), draft_(owner.stored(), "lesson") {
    routes()
        .add<EditLesson, NewLesson, TryLesson, ChooseStep, NameLesson, WriteStep, SetScene, TakeScene,
             ChooseTask, PickAnswer, InsertStep, MoveStep, DeleteStep, UndoLessonEdit, AddScene, SaveLesson>(
            *this);
}

void LessonEditor::started(bool /*is_bare*/) {
    if (const Result<Lesson> left = parse_lesson(draft_.recover(), nullptr)) {
        now_ = {std::make_shared<const Lesson>(*left)};
        recovered_ = lesson();
        workspace().prompts().ask({"The lesson " + quote(left->title) + " was not saved",
                                   "Its latest changes were kept. Later, Lessons > Edit my lesson has them.",
                                   {{"Go on with it", Reply::yes, [this] { show_step(); }},
                                    {"Discard it", Reply::no, [this] { discard(); }},
                                    {"Later", Reply::cancel}}});
    }
}

void LessonEditor::discard() {
    now_ = {};
    saved_.reset();
    path_.clear();
    history_ = undone_ = {};
    last_kind_.clear();
    draft_.discard();
}

bool LessonEditor::is_editing() const {
    const LessonProgress& progress = lesson_progress(workspace());
    return progress.lesson() && progress.audience() == Audience::author;
}

void LessonEditor::show_step(bool has_asked) {
    wanted_form_ = TaskForm::none;
    picks_answer_ = false;
    workspace().dispatch(Present{false});
    workspace().dispatch(StartLesson{lesson(), index(), has_asked, Audience::author});
}

void LessonEditor::replace_lesson(const std::function<Lesson()>& make, std::size_t index) {
    const auto begin = [=, this] {
        // The editor must never be on show without a lesson, so the map's edits are asked about first.
        workspace().prompts().after_saving_edits([=, this] {
            discard();
            now_ = {std::make_shared<const Lesson>(make()), index};
            saved_ = lesson();
            show_step(true);
        });
    };
    if (!is_unsaved()) {
        begin();
        return;
    }
    // Saving from here could write over the very file whose older text is about to be edited.
    workspace().prompts().ask(
        {"Your lesson " + quote(lesson()->title) + " has changes that are not saved",
         "One lesson is edited at a time. To keep those, go on with it and save it first.",
         {{"Go on with it", Reply::yes, [this] { show_step(); }},
          {"Discard them", Reply::no, begin},
          {"Cancel", Reply::cancel}}});
}

void LessonEditor::apply(const EditLesson& action) {
    if (!action.lesson || action.lesson == lesson()) {
        now_.index = action.lesson ? std::min(action.step, lesson()->steps.size() - 1) : index();
        lesson() ? show_step() : apply(NewLesson{});
        return;
    }
    // A copy does not pass for the built-in lesson.
    replace_lesson(
        [from = action.lesson] {
            return Lesson{"", from->name.empty() ? from->title : from->title + " (my copy)", from->steps,
                          from->figure};
        },
        action.step);
}

void LessonEditor::apply(const NewLesson& /*action*/) {
    replace_lesson([] { return Lesson{"", "My lesson", {{.scene = {{"map", "board 3"}}}}}; }, 0);
}

void LessonEditor::apply(const TryLesson& action) {
    workspace().dispatch(StartLesson{lesson(), index(), false, Audience::trial, action.sheet});
    if (action.sheet != 0) {
        workspace().dispatch(ShowAnswer{});
    }
}

void LessonEditor::apply(const ChooseStep& action) {
    now_.index = std::min(action.index, lesson()->steps.size() - 1);
    last_kind_.clear();
    show_step();
}

void LessonEditor::change(const std::string& kind, const std::function<void(Lesson&)>& edit) {
    constexpr std::size_t history_bytes = std::size_t{256} << 20U;
    Lesson edited = *lesson();
    if (std::exchange(last_kind_, kind) != kind || kind.empty()) {
        history_.push_back(now_);
    }
    if (history_.size() > 1 && history_.size() * bytes_in(edited) > history_bytes) {
        history_.erase(history_.begin());
    }
    undone_.clear();
    edit(edited);
    now_.lesson = std::make_shared<const Lesson>(std::move(edited));
    autosave_soon();
}

void LessonEditor::change_step(const std::string& kind, const std::function<void(LessonStep&)>& edit) {
    change(kind, [&](Lesson& edited) {
        edit(edited.steps[index()]);
        edited.steps[index()].line = 0;
    });
    workspace().dispatch(RewordLesson{lesson()});
}

void LessonEditor::apply(const NameLesson& action) {
    change("lesson title", [&](Lesson& edited) { edited.title = action.title; });
    workspace().dispatch(RewordLesson{lesson()});
}

void LessonEditor::apply(const WriteStep& action) {
    LessonStep written = step();
    written.*action.field = action.text;
    written.line = 0;
    const bool is_words = action.field != &LessonStep::answer && action.field != &LessonStep::vary;
    // What is saved must open again.
    if (const Status checked = is_words ? Success{} : check_step(workspace().catalog(), written); !checked) {
        workspace().notices().report("The task was not changed", checked.error());
        return;
    }
    change_step(std::string(name_of(action.field)), [&](LessonStep& edited) { edited = written; });
    if (action.field == &LessonStep::vary && draws_values(step())) {
        show_step();
    }
}

void LessonEditor::apply(const SetScene& action) {
    change_step("", [&](LessonStep& edited) {
        if (action.key == "map") {
            forget_map(edited.scene);
            edited.scene.erase("view");
        }
        edited.scene[action.key] = action.value;
    });
    const std::pair task{wanted_form_, picks_answer_};
    show_step();
    std::tie(wanted_form_, picks_answer_) = task;
}

void LessonEditor::take_changes(bool with_cameras) {
    Workspace& state = workspace();
    const SceneScript before = std::exchange(settings_, capture_settings(state));
    const bool has_new_map = std::exchange(map_revision_, state.map().revisions().committed) != map_revision_;
    SceneScript changes;
    for (const auto& [key, value] : settings_) {
        // A setting that is drawn from the seed stays so.
        const bool is_drawn =
            step().scene.contains(key) && step().scene.at(key).find('{') != std::string::npos;
        // The author paints in Design, but students should not arrive there.
        const bool is_authors =
            key == "panel" && state.mode() != &geometry_mode && state.mode() != &algorithms_mode;
        if (is_camera(key) ? with_cameras : value != before.at(key) && !is_drawn && !is_authors) {
            changes[key] = value;
        }
    }
    if (has_new_map || state.selection().is_large()) {
        const Result<SceneScript> whole =
            has_new_map || !changes.empty() ? capture_scene(state) : SceneScript();
        if (!whole) {
            state.notices().report("The step's scene was not changed", whole.error());
            return;
        }
        if (has_new_map) {
            changes["map"] = whole->at("map");
            // Its place is in the lesson now.
            state.map().mark_saved({}, state.map().history().position());
        }
    }
    if (!changes.empty()) {
        change_step("", [&](LessonStep& edited) {
            if (has_new_map) {
                edited.scene.erase("paint");
                edited.scene.erase("stacking");
            }
            changes.merge(edited.scene);
            edited.scene = std::move(changes);
        });
    }
}

void LessonEditor::update() {
    if (!is_editing() || lesson_progress(workspace()).is_staging() || workspace().picking().dragged_view() ||
        workspace().moves().motion()) {
        return;
    }
    if (const std::uint64_t staging = lesson_progress(workspace()).stagings();
        std::exchange(staging_, staging) != staging) {
        settings_ = capture_settings(workspace());
        map_revision_ = workspace().map().revisions().committed;
    }
    take_changes(false);
}

void LessonEditor::apply(const TakeScene& /*action*/) {
    take_changes(true);
    workspace().notices().latest = {Notice::Kind::done, "The step now opens on this view", {}};
}

TaskForm LessonEditor::form() const {
    const std::string& answer = step().answer;
    const bool is_plain = answer.find('{') == std::string::npos;
    if (answer.starts_with("text ")) {
        return TaskForm::typed;
    }
    if (is_plain && (answer.starts_with("cell ") || answer.starts_with("all cells "))) {
        return answer.starts_with("all") ? TaskForm::several_cells : TaskForm::one_cell;
    }
    return answer.empty() ? wanted_form_ : TaskForm::by_rule;
}

bool LessonEditor::picks_answer() const {
    return is_editing() && picks_answer_ &&
           (form() == TaskForm::one_cell || form() == TaskForm::several_cells);
}

void LessonEditor::apply(const ChooseTask& action) {
    if (action.form != form() && (!step().answer.empty() || action.form == TaskForm::none)) {
        const LessonStep drawn = lesson_progress(workspace()).step();
        change_step("", [&](LessonStep& edited) {
            // The words of a task that is drawn from the seed fit no other.
            if (action.form == TaskForm::none || draws_values(edited)) {
                edited.ask = edited.hint = edited.right = "";
            }
            edited.answer = edited.vary = "";
            edited.scene = drawn.scene;
        });
    }
    wanted_form_ = action.form;
    picks_answer_ = true;
}

bool LessonEditor::click(const ClickAt& click, const Hover& under) {
    if (!picks_answer() || !under.site) {
        return false;
    }
    const std::optional<Task>& task = lesson_progress(workspace()).task();
    wanted_form_ = form();
    const bool needs_all = wanted_form_ == TaskForm::several_cells;
    std::vector<Site> cells =
        task && (needs_all || click.mode == ClickMode::add) ? task->cells : std::vector<Site>();
    if (std::erase(cells, *under.site) == 0) {
        cells.push_back(*under.site);
    }
    change_step("", [&](LessonStep& edited) {
        edited.answer =
            cells.empty() ? "" : (needs_all ? "all cells " : "cell ") + join(cells, " ", scene_text);
    });
    return true;
}

std::string LessonEditor::mouse_hint(View /*view*/, const std::string& camera) const {
    if (!is_editing() || workspace().mode() != &geometry_mode) {
        return {};
    }
    return (picks_answer() ? "Click: the answer   Shift-click: another   "
                           : "Click: mark a cell   Shift-click: add   ") +
           camera;
}

void LessonEditor::insert(LessonStep step) {
    if (lesson()->steps.size() == most_steps) {
        workspace().notices().report("Could not add a step",
                                     {"a lesson may have " + count_of(most_steps, "step")});
        return;
    }
    step.line = 0;
    const std::size_t place = is_editing() ? index() + 1 : lesson()->steps.size();
    change("", [&](Lesson& edited) {
        edited.steps.insert(edited.steps.begin() + static_cast<std::ptrdiff_t>(place), step);
    });
    now_.index = place;
    if (is_editing()) {
        show_step();
    }
}

void LessonEditor::apply(const InsertStep& action) {
    insert(action.step.value_or(LessonStep{.scene = lesson_progress(workspace()).step().scene}));
}

void LessonEditor::apply(const MoveStep& action) {
    if (action.to < lesson()->steps.size()) {
        change("", [&](Lesson& edited) { std::swap(edited.steps[index()], edited.steps[action.to]); });
        apply(ChooseStep{action.to});
    }
}

void LessonEditor::apply(const DeleteStep& /*action*/) {
    if (lesson()->steps.size() > 1) {
        change("", [&](Lesson& edited) {
            edited.steps.erase(edited.steps.begin() + static_cast<std::ptrdiff_t>(index()));
        });
        apply(ChooseStep{index()});
    }
}

void LessonEditor::apply(const UndoLessonEdit& action) {
    if (std::vector<Version>& source = action.redoes ? undone_ : history_; !source.empty()) {
        (action.redoes ? history_ : undone_).push_back(std::exchange(now_, source.back()));
        source.pop_back();
        autosave_soon();
        apply(ChooseStep{index()});
    }
}

void LessonEditor::apply(const AddScene& action) {
    workspace().prompts().after_asking_features(Occasion::writing_data, [=, this] {
        Result<SceneScript> scene = capture_scene(workspace());
        if (!scene) {
            workspace().notices().report("Could not add the scene", scene.error());
            return;
        }
        LessonStep step{action.title, action.caption, std::move(*scene)};
        if (lesson()) {
            insert(std::move(step));
        } else {
            now_ = {std::make_shared<const Lesson>(Lesson{"", "My lesson", {std::move(step)}})};
            autosave_soon();
        }
        workspace().dispatch(ShowModal{});
        workspace().notices().latest = Notice{Notice::Kind::done,
                                              fmt::format("Added step {}", index() + 1),
                                              {"Lessons > Edit my lesson has all its steps."}};
    });
}

void LessonEditor::autosave_soon() {
    if (!workspace().stored().folder.empty() && !workspace().jobs().is_running(autosaving_lesson)) {
        workspace().jobs().start(autosaving_lesson, "", [this](Progress& progress) -> Finish {
            progress.sleep(1);
            return [this] { autosave(); };
        });
    }
}

void LessonEditor::autosave() {
    if (!is_unsaved()) {
        draft_.discard();
    } else if (const Status kept = draft_.write(format_lesson(*lesson()));
               !kept && !std::exchange(has_warned_, true)) {
        workspace().notices().latest = {Notice::Kind::warning,
                                        "Autosave is not working, so save the lesson often",
                                        {kept.error().message()}};
    }
}

Action LessonEditor::save_action(bool asks) const {
    if (!asks && has_file() && Saving::holds(path_, format_lesson(*saved_))) {
        return SaveLesson{path_};
    }
    const auto save = [](const std::filesystem::path& path) -> Action { return SaveLesson{path}; };
    static const FilePurpose purpose{"Save your lesson", "Save", save, {lesson_extension}, lesson_extension};
    return Browse{&purpose, path_.parent_path(),
                  has_file() ? path_.filename().string() : file_name_for(*lesson())};
}

void LessonEditor::apply(const SaveLesson& action) {
    if (workspace().saving().write_file(action.path, format_lesson(*lesson()))) {
        saved_ = lesson();
        path_ = action.path;
        last_kind_.clear();
        draft_.discard();
        workspace().opening().recent_files.add(action.path);
        workspace().prompts().resume();
    }
}

std::optional<Prompt> LessonEditor::prompt_before(Occasion occasion) {
    if (occasion != Occasion::quitting || !is_unsaved() || lesson() == recovered_) {
        return std::nullopt;
    }
    Prompt prompt = workspace().prompts().save_first(lesson()->title, save_action(false));
    std::function<void()>& decline =
        std::ranges::find(prompt.choices, Reply::no, &Prompt::Choice::reply)->act;
    decline = [this, go_on = decline] {
        saved_ = lesson();
        draft_.discard();
        go_on();
    };
    return prompt;
}

} // namespace hexscope::app::lessons
