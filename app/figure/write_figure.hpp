#pragma once

#include "workspace/workspace.hpp"

namespace hexscope::figure {

inline constexpr double least_cell_mm = 1;
inline constexpr double most_cell_mm = 150;

/// The slow part of making a figure's bytes, which needs no workspace and may run on any thread, once. It
/// adds a sentence for each thing that the figure could not hold.
using Encoder = workspace::Workspace::FigureEncoder;

/// Draws a view of the workspace as SVG, PDF or PNG, by the path's ending, and leaves the workspace as it
/// was, but with nothing hovered.
Encoder draw_figure(workspace::Workspace& state, const workspace::FigureSetup& setup,
                    const std::filesystem::path& path);

/// As `draw_figure`, for the lesson's own figure. It chooses the subject, the caption and any missing title.
Encoder draw_handout(const workspace::Lesson& lesson, workspace::FigureSetup setup,
                     const std::filesystem::path& path);

/// Draws, encodes and writes. Returns the encoder's notes.
Result<std::vector<std::string>> write_figure(workspace::Workspace& state,
                                              const workspace::FigureSetup& setup,
                                              const std::filesystem::path& path);

} // namespace hexscope::figure
