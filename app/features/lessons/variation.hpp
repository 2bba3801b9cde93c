#pragma once

#include "features/lessons/arithmetic.hpp"
#include "features/lessons/lesson.hpp"

namespace hexscope::app::lessons {

/// The `vary` that moves a step's marks and its answer together: by sliding them, or by turning them about
/// 0,0.
inline constexpr std::string_view vary_slide = "slide";
inline constexpr std::string_view vary_turn = "turn";

/// False if nothing varies, or the cells only move.
inline bool draws_values(const LessonStep& step) {
    return !step.vary.empty() && step.vary != vary_slide && step.vary != vary_turn;
}

struct VariedStep {
    LessonStep step; ///< With numbers in its scene and its answer. Its texts still have the names.
    Variables variables;
};

/// Draws what the step's `vary` names; docs/lessons.md has the clauses. A seed gives the same on every
/// system, and the next seed gives another first value.
Result<VariedStep> vary_step(const LessonStep& step, std::uint64_t seed);

/// As a script writes it.
std::string scene_text(Site site);

/// The pieces of a text, each with whether it stood in braces, which are left out.
std::vector<std::pair<std::string_view, bool>> split_at_braces(std::string_view text);

} // namespace hexscope::app::lessons
