#pragma once

#include "explain/rich_text.hpp"
#include "workspace/workspace.hpp"

namespace hexscope::scene {

/// Fills in each {name} with a live number about `site`. Braces around anything else stay as they are.
explain::RichText with_live_numbers(const workspace::Workspace& state, std::string_view text, Site site);

/// The site that a lesson's text is about: the one under the mouse, or last there, or else one in
/// plain view.
Site lesson_focus(const workspace::Workspace& state);

} // namespace hexscope::scene
