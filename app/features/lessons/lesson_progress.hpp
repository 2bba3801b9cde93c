#pragma once

#include "features/lessons/lesson_record.hpp"
#include "features/lessons/live_text.hpp"
#include "features/lessons/task.hpp"
#include "features/lessons/variation.hpp"
#include "features/modes.hpp"

namespace hexscope::app::lessons {

inline constexpr Panel lessons_panel{.name = "lessons", .mode = &learn_mode, .has_bold_labels = true};

/// Who a lesson is shown to. Only a student's progress is remembered.
enum class Audience { student, trial, author };

/// Also resets a step.
struct StartLesson {
    SharedLesson lesson;
    std::size_t step = 0;
    bool has_asked = false; ///< About unsaved edits, as opening a file has.
    Audience audience = Audience::student;
    std::uint64_t seed = 0;
};

// clang-format off
struct RewordLesson { SharedLesson lesson; }; ///< Takes the same step from it, and leaves the scene as it is.
struct CloseLesson {};
struct TypeAnswer { std::string text; };
struct ShowAnswer {};
struct ForgetProgress {};
// clang-format on

/// What a student has done with the task on show.
struct Attempt {
    enum class Verdict { none, wrong, partly, right, shown };

    Verdict verdict = Verdict::none;
    RichText reply{};
    std::vector<Site> found{}; ///< The right cells that were given, or shown.
    std::optional<Site> wrong{};
    Coord misses = 0;
};

/// The lesson on show, and where the student is in it.
class LessonProgress : public Feature {
public:
    explicit LessonProgress(Workspace& owner);

    void apply(const StartLesson& action);
    void apply(const RewordLesson& action);
    void apply(const CloseLesson& action);
    void apply(const TypeAnswer& action);
    void apply(const ShowAnswer& action);
    void apply(const ForgetProgress& /*action*/) { record_.forget(); }

    void map_opened() override;
    void guide(Guidance& guidance) const override;
    void add_marks(Marks& marks) const override;
    bool click(const ClickAt& click, const Hover& under) override;
    bool back_out() override { return task_ && audience() != Audience::author; }
    [[nodiscard]] std::string mouse_hint(View view, const std::string& camera) const override;

    /// Null outside a lesson.
    [[nodiscard]] const SharedLesson& lesson() const { return shown_.lesson; }
    [[nodiscard]] std::size_t index() const { return shown_.step; }
    [[nodiscard]] Audience audience() const { return shown_.audience; }

    /// What goes to that step of the same lesson. Requires a lesson.
    [[nodiscard]] StartLesson at_step(std::size_t step) const;

    /// What opens a lesson where it was left, or if it is done at its start.
    [[nodiscard]] StartLesson resumed(const SharedLesson& lesson) const;

    /// In the open lesson. That of a trial is not remembered.
    [[nodiscard]] Standing standing() const {
        return audience() == Audience::student ? record_.of(*lesson()) : trial_;
    }

    /// With its values drawn. Requires a lesson.
    [[nodiscard]] const LessonStep& step() const { return varied_.step; }
    [[nodiscard]] const std::optional<Task>& task() const { return task_; }
    [[nodiscard]] const Attempt& attempt() const { return attempt_; }
    [[nodiscard]] bool awaits_answer() const;
    [[nodiscard]] const LessonRecord& record() const { return record_; }

    /// Why the step is not as it was meant.
    [[nodiscard]] const Status& staged() const { return staged_; }

    /// Setting a step up takes many actions, and each updates every feature.
    [[nodiscard]] bool is_staging() const { return is_staging_; }

    /// Grows whenever a step has been set up.
    [[nodiscard]] std::uint64_t stagings() const { return stagings_; }

    /// One of the step's texts, with its numbers about that site or else the one in focus.
    [[nodiscard]] RichText filled(std::string_view text, std::optional<Site> site = {}) const;
    [[nodiscard]] std::vector<RichText> formula() const;

private:
    void start(const StartLesson& action);
    Status read_step();
    Status read_task();
    void answer(const Objection& objection, std::optional<Site> site);

    StartLesson shown_;
    VariedStep varied_;
    std::optional<Task> task_;
    std::vector<Site> right_cells_; ///< Only if all are wanted, or their author is looking.
    Attempt attempt_;
    Status staged_ = Success{};
    const Panel* staged_panel_ = nullptr;
    std::uint64_t stagings_ = 0;
    bool is_staging_ = false;
    LessonRecord record_;
    Standing trial_;

    /// What was open before the first lesson began.
    struct SetAside {
        NextMap map;
        bool is_modified;
    };
    std::optional<SetAside> set_aside_;
};

inline const LessonProgress& lesson_progress(const Workspace& state) {
    return state.feature<LessonProgress>();
}

} // namespace hexscope::app::lessons
