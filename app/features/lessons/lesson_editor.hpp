#pragma once

#include "features/lessons/lesson_progress.hpp"
#include "workspace/files/draft.hpp"

namespace hexscope::app::lessons {

inline constexpr std::string_view scene_modal = "Scene";

/// How the open step's task is answered, as far as the editor has controls for it.
enum class TaskForm { none, one_cell, several_cells, typed, by_rule };

// clang-format off
/// Begins with a copy of that lesson. With none, it goes on with the teacher's own, or begins a new one.
struct EditLesson { SharedLesson lesson{}; std::size_t step = 0; };
struct NewLesson {};
struct TryLesson { std::uint64_t sheet = 0; }; ///< Another sheet is shown with its answer.
struct ChooseStep { std::size_t index; };
struct NameLesson { std::string title; };
struct WriteStep { std::string LessonStep::*field; std::string text; };
struct SetScene { std::string key; std::string value; };
struct TakeScene {};
struct ChooseTask { TaskForm form; };
struct PickAnswer { bool picks; }; ///< Otherwise a click marks a cell.
struct InsertStep { std::optional<LessonStep> step{}; }; ///< With none, the open one's scene without its words.
struct MoveStep { std::size_t to; };
struct DeleteStep {};
struct UndoLessonEdit { bool redoes = false; };
struct AddScene { std::string title; std::string caption; }; ///< From outside the editor too.
struct SaveLesson { std::filesystem::path path; };
// clang-format on

/// The teacher's own lesson. While it is being edited, whatever changes on the screen changes the open step's
/// scene, apart from the cameras.
class LessonEditor : public Feature {
public:
    explicit LessonEditor(Workspace& owner);

    void apply(const EditLesson& action);
    void apply(const NewLesson& action);
    void apply(const TryLesson& action);
    void apply(const ChooseStep& action);
    void apply(const NameLesson& action);
    void apply(const WriteStep& action);
    void apply(const SetScene& action);
    void apply(const TakeScene& action);
    void apply(const ChooseTask& action);
    void apply(const PickAnswer& action) { picks_answer_ = action.picks; }
    void apply(const InsertStep& action);
    void apply(const MoveStep& action);
    void apply(const DeleteStep& action);
    void apply(const UndoLessonEdit& action);
    void apply(const AddScene& action);
    void apply(const SaveLesson& action);

    void started(bool is_bare) override;
    void leave_for_recovery() override { autosave(); }
    void update() override;
    bool click(const ClickAt& click, const Hover& under) override;
    [[nodiscard]] std::string mouse_hint(View view, const std::string& camera) const override;
    [[nodiscard]] std::optional<Prompt> prompt_before(Occasion occasion) override;

    /// Null until there is one.
    [[nodiscard]] const SharedLesson& lesson() const { return now_.lesson; }
    [[nodiscard]] std::size_t index() const { return now_.index; }
    [[nodiscard]] const LessonStep& step() const { return lesson()->steps[index()]; }
    [[nodiscard]] bool is_editing() const;
    [[nodiscard]] bool is_unsaved() const { return lesson() != saved_; }
    [[nodiscard]] bool can_undo(bool redoes) const { return !(redoes ? undone_ : history_).empty(); }
    [[nodiscard]] TaskForm form() const;
    [[nodiscard]] bool picks_answer() const;
    [[nodiscard]] bool has_file() const { return !path_.empty(); }

    /// Straight to the lesson's file if that is as it was last saved, and otherwise by asking for one.
    [[nodiscard]] Action save_action(bool asks) const;

private:
    struct Version {
        SharedLesson lesson;
        std::size_t index = 0;
    };

    /// Changes of one `kind` in a row, such as the letters of a word, are undone together.
    void change(const std::string& kind, const std::function<void(Lesson&)>& edit);
    void change_step(const std::string& kind, const std::function<void(LessonStep&)>& edit);
    void insert(LessonStep step);
    void replace_lesson(const std::function<Lesson()>& make, std::size_t index);
    void show_step(bool has_asked = false);
    void take_changes(bool with_cameras);
    void autosave_soon();
    void autosave();
    void discard();

    Version now_;
    std::vector<Version> history_;
    std::vector<Version> undone_;
    std::string last_kind_;
    SharedLesson saved_;
    std::filesystem::path path_; ///< Where that was saved, if anywhere.
    SharedLesson recovered_;     ///< Until it is changed, its draft can wait for another day.
    Draft draft_;
    bool has_warned_ = false;

    TaskForm wanted_form_ = TaskForm::none; ///< Until the task has an answer.
    bool picks_answer_ = false;

    // The screen when it last agreed with the step.
    std::uint64_t staging_ = 0;
    SceneScript settings_;
    std::uint64_t map_revision_ = 0;
};

inline const LessonEditor& lesson_editor(const Workspace& state) { return state.feature<LessonEditor>(); }

} // namespace hexscope::app::lessons
