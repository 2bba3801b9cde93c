#pragma once

#include "workspace/settings.hpp"

#include <hexscope/edit/noise_terrain.hpp>
#include <hexscope/edit/reshape.hpp>

#include <glm/vec2.hpp>

// What can be asked of the editor.

namespace hexscope::workspace {

enum class EditTool { select, lasso, wand, brush, eraser, line, ring, fill, dropper, start, note, center };

struct PaintSetup {
    EditTool tool = EditTool::brush;
    std::uint32_t channel_id = 0;
    Value value = no_value; ///< For terrain and tiles.
    std::string text{};     ///< For numbers and text.

    Coord radius = 0;
    Symmetry symmetry{};
    bool marks_breaks = true;

    friend bool operator==(const PaintSetup&, const PaintSetup&) = default;
};

// clang-format off
struct Press { View view; glm::dvec2 pixel; bool shift = false; };
struct Drag { glm::dvec2 pixel; };
struct Release {};

struct SelectAll {};
struct Copy { bool cuts = false; };
struct Paste {};
struct EraseSelection {};
struct MirrorSelection { bool left_to_right; };

struct AddChannel { ChannelKind kind; };
struct RenameChannel { std::size_t index; std::string name; };
struct MoveChannel { std::size_t index; bool up; };
struct RemoveChannel { std::size_t index; };
struct ShowChannel { std::size_t index; bool visible; };
struct SetRange { std::size_t index; NumberRange range; };
struct AddSwatch {};
struct EditSwatch { Value value; Swatch swatch; };
struct RemoveSwatch { Value value; };
struct SetNote { Site site; std::string text; }; ///< Empty text removes it.
struct RemoveMarker { std::size_t index; };

struct ResizeMap { MapPlan plan; };
struct CropToSelection {};
struct MakeNoise { NoisePlan plan; };
struct FitSymmetry {};
struct EraseLoneCells {};
// clang-format on

} // namespace hexscope::workspace
