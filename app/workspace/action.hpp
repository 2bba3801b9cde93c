#pragma once

#include "workspace/settings.hpp"

#include <hexscope/lattice/shape.hpp>

#include <glm/vec2.hpp>

#include <filesystem>
#include <variant>

// Everything that can be asked of the workspace. Pixels are the framebuffer's, from a view's top left.

namespace hexscope::workspace {

// clang-format off
struct OpenFile { std::filesystem::path path; };
struct OpenSample {};
struct MakeShape { Shape shape; };
struct SetStacking { std::string word; };
struct ExportSolid { std::filesystem::path path; };
struct ShowChannel { std::size_t index; bool visible; };
struct Undo {};
struct Redo {};

enum class BrowseFor { opening, exporting };
struct Browse { BrowseFor purpose; std::filesystem::path folder{}; }; ///< No folder means the last one.
struct CloseBrowser {};
struct DismissNotice {};
struct Quit {};

struct SetScale { double scale; };
struct ResizeView { View view; glm::dvec2 size; };
struct Pan { View view; glm::dvec2 pixels; };
struct Zoom { View view; glm::dvec2 pixel; double factor; };
struct Orbit { glm::dvec2 pixels; };
struct Fit {};
struct LookAlong { Family family; };
struct ResetOrbit {};

struct PointAt { View view; glm::dvec2 pixel; };
struct PointAtSlot { Coord index; };
struct PointAway {};

enum class ClickMode { replace, add, pivot };
struct ClickAt { View view; glm::dvec2 pixel; ClickMode mode; };
struct ClickSlot { Coord index; ClickMode mode; };
struct GoTo { Site site; };
struct ClearSelection {};
struct SelectRing {};
struct SelectShell {};

struct TurnSelection { Coord direction; }; ///< +1 is clockwise.
struct SpinSelection { Coord steps; };
struct Advance { double seconds; };
// clang-format on

using Action = std::variant<OpenFile, OpenSample, MakeShape, SetStacking, ExportSolid, ShowChannel, Undo,
                            Redo, Browse, CloseBrowser, DismissNotice, Quit, SetScale, ResizeView, Pan, Zoom,
                            Orbit, Fit, LookAlong, ResetOrbit, PointAt, PointAtSlot, PointAway, ClickAt,
                            ClickSlot, GoTo, ClearSelection, SelectRing, SelectShell, TurnSelection,
                            SpinSelection, Advance, Display, Slicing, Look, RotationSetup, StorageSetup>;

} // namespace hexscope::workspace
