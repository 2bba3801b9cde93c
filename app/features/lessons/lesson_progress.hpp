#pragma once

#include "features/lessons/lesson.hpp"
#include "features/modes.hpp"
#include "workspace/workspace.hpp"

namespace hexscope::app::lessons {

inline constexpr Panel lessons_panel{.name = "lessons", .mode = &learn_mode, .has_bold_labels = true};
inline constexpr std::string_view scene_modal = "Scene";

// clang-format off
/// Also resets a step. Opening a file has asked about unsaved edits already.
struct StartLesson { std::shared_ptr<const Lesson> lesson; std::size_t step = 0; bool is_file = false; };
struct CloseLesson {};

struct AddScene { std::string title; std::string caption; }; ///< To the teacher's own lesson.
struct RemoveScene { std::size_t index; };
struct NameLesson { std::string title; };
struct SaveLesson { std::filesystem::path path; };
// clang-format on

/// Where the student is in a lesson, and the lesson that a teacher is putting together.
class LessonProgress : public Feature {
public:
    enum class Verdict { none, wrong, right };

    explicit LessonProgress(Workspace& owner);

    void apply(const StartLesson& action);
    void apply(const CloseLesson& action);
    void apply(const AddScene& action);
    void apply(const RemoveScene& action);
    void apply(const NameLesson& action) { authored.title = action.title; }
    void apply(const SaveLesson& action);

    void map_opened() override { lesson.reset(); }
    void update() override { workspace().settings().guidance = {lesson != nullptr, awaits_answer()}; }
    void add_marks(Marks& marks) const override;
    bool click(const ClickAt& click, const Hover& under) override;
    [[nodiscard]] std::string mouse_hint(View view, const std::string& camera) const override;
    [[nodiscard]] std::optional<Prompt> prompt_before(Occasion occasion) override;

    /// Asks where to save the teacher's lesson.
    [[nodiscard]] Browse browse_to_save() const;

    std::shared_ptr<const Lesson> lesson{};
    std::size_t index = 0;
    std::vector<Verdict> verdicts{}; ///< For each step.
    bool has_clicked = false;        ///< In this step's task.
    std::optional<Site> clicked{};

    Lesson authored{.title = "My lesson"};
    bool has_unsaved_scenes = false;

    /// Null outside a lesson.
    [[nodiscard]] const LessonStep* step() const { return lesson ? &lesson->steps[index] : nullptr; }
    [[nodiscard]] bool awaits_answer() const {
        return lesson && !step()->answer.empty() && verdicts[index] != Verdict::right;
    }

private:
    void start(const StartLesson& action);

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

/// Fills in each {name} with a live number about `site`. Braces around anything else stay as they are.
RichText with_live_numbers(const Workspace& state, std::string_view text, Site site);

/// The site that a lesson's text is about: the one under the mouse, or last there, or else one in plain view.
Site lesson_focus(const Workspace& state);

/// Shows a step, or a lesson's figure, in a workspace without a window. Gives the title and the caption for
/// the blank or the answer version.
Result<FigureSetup> stage_handout(Workspace& state, const Lesson& lesson, const LessonStep& step, bool blank);

} // namespace hexscope::app::lessons
