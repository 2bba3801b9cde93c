#pragma once

#include "features/lessons/arithmetic.hpp"
#include "workspace/workspace.hpp"

namespace hexscope::app::lessons {

/// Fills in each {name} and {= sum}, about `site`. Braces around anything else stay as they are.
RichText with_live_numbers(const Workspace& state, std::string_view text, Site site,
                           Variables variables = {});

/// The same a line at a time, with the axes' names in their colours too.
std::vector<RichText> formula_lines(const Workspace& state, std::string_view formula, Site site,
                                    const Variables& variables);

/// The site that a lesson's text is about: the one under the mouse, or last there, or else one in plain view.
Site lesson_focus(const Workspace& state);

} // namespace hexscope::app::lessons
