#pragma once

#include "features/lessons/lesson.hpp"
#include "workspace/workspace.hpp"

namespace hexscope::app::lessons {

/// Every setting that a script may have, with its default.
SceneScript scene_settings(const Catalog& catalog);

/// The map that the script names, in its stacking and with its paint.
Result<NextMap> scene_map(const SceneScript& script);

/// Sets all but the map, through the workspace's own actions.
Status stage_scene(const SceneScript& script, Workspace& state);

/// Opens the step's map, and sets its scene.
Status stage_step(Workspace& state, const LessonStep& step, const std::string& title);

/// A panel would give a task away, and code takes its place. Otherwise it is shown if the scene names one.
bool shows_side_panel(const LessonStep& step);

/// Every setting but the map, as it is now.
SceneScript capture_settings(const Workspace& state);

/// The script that brings back what is on show. Refuses a map too large for a lesson.
Result<SceneScript> capture_scene(const Workspace& state);

} // namespace hexscope::app::lessons
