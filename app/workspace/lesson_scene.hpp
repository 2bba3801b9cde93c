#pragma once

#include "workspace/lesson.hpp"

#include <hexscope/lattice/shape.hpp>
#include <hexscope/map/document.hpp>

namespace hexscope::workspace {

class Workspace;

bool is_scene_setting(std::string_view key);

/// "q,r" or "q,r,layer".
Result<Site> parse_scene_site(std::string_view text);

/// Empty if the script's map is not one of the shapes.
std::optional<Shape> scene_shape(const SceneScript& script);

/// The map that the script names, in its stacking and with its paint.
Result<Document> scene_map(const SceneScript& script);

/// Sets all else, through the workspace's own actions. Requires that map to be open.
Status stage_scene(const SceneScript& script, Workspace& state);

/// The script that brings back what is on show. Refuses a map too large for a lesson.
Result<SceneScript> capture_scene(const Workspace& state);

} // namespace hexscope::workspace
