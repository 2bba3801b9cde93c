#pragma once

#include "workspace/workspace.hpp"

// Facts about the workspace as text, so that panels hold no maths.

namespace hexscope::app {

/// The cell in the labels' convention, with its layer where that convention has none and it matters.
RichText site_name(const Workspace& state, Site site);

/// One a line, in the labels' convention.
std::string cell_list(const Workspace& state, std::span<const Site> sites);

/// What the visible channels hold at a site.
std::vector<Fact> values_at(const Workspace& state, Site site);

/// What is under the mouse, for the status bar. Empty if nothing is.
RichText hover_summary(const Workspace& state);

} // namespace hexscope::app
