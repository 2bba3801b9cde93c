#pragma once

#include "features/modes.hpp"

#include <hexscope/edit/noise_terrain.hpp>
#include <hexscope/edit/reshape.hpp>

// The editing tools, and what can be asked of the editor.

namespace hexscope::app::paint {

inline constexpr Panel paint_panel{"paint", &design_mode};
inline constexpr Panel map_panel{"map", &design_mode};

enum class EditTool { select, lasso, wand, brush, eraser, line, ring, fill, dropper, start, note, center };

/// What a drag makes. A tool with `none` works by clicks, and leaves drags to the camera.
enum class DragKind { none, box, lasso, stroke, line, ring, move };

/// What an editing tool is called, and what it does.
struct ToolRow {
    EditTool tool;
    DragKind drag;
    bool uses_value; ///< It paints the palette's chosen entry.
    const char* button;
    const char* command;
    const char* shortcut;
    const char* hint;    ///< What the left button does in 2D.
    const char* in_3d{}; ///< If that differs.

    [[nodiscard]] bool selects() const { return drag == DragKind::box || drag == DragKind::lasso; }
    [[nodiscard]] bool paints_by_dragging() const { return drag != DragKind::none && !selects(); }
};

inline std::span<const ToolRow> tool_table() {
    using enum DragKind;
    static constexpr auto rows = std::to_array<ToolRow>({
        {EditTool::select, box, false, "Select", "Select by a box", "V",
         "Drag: select, or move the selection   Shift: add"},
        {EditTool::lasso, lasso, false, "Lasso", "Select by a lasso", "Q",
         "Drag: select, or move the selection   Shift: add"},
        {EditTool::wand, none, false, "Wand", "Select by value", "W",
         "Click: select all with this value   Shift: add"},
        {EditTool::brush, stroke, true, "Brush", "Brush", "B", "Drag: paint",
         "Drag: build on the face   Shift: repaint"},
        {EditTool::eraser, stroke, false, "Eraser", "Eraser", "E", "Drag: erase", "Drag: dig"},
        {EditTool::line, line, true, "Line", "Paint a line", "N", "Drag: paint a line",
         "Drag: build a line   Shift: repaint"},
        {EditTool::ring, ring, true, "Ring", "Paint a ring", "C", "Drag from the centre: paint a ring",
         "Drag from the centre: build a shell"},
        {EditTool::fill, none, true, "Fill", "Fill", "U", "Click: fill the patch in this layer",
         "Click: fill the patch through all layers"},
        {EditTool::dropper, none, false, "Pick", "Eyedropper", "I", "Click: take this cell's value"},
        {EditTool::start, none, false, "Start", "Place starts", "", "Click: place or remove a start"},
        {EditTool::note, none, false, "Note", "Place notes", "", "Click: write a note on this cell"},
        {EditTool::center, none, false, "Centre", "Place the centre of symmetry", "",
         "Click: centre the symmetry on a cell, edge or corner"},
    });
    return rows;
}

inline const ToolRow& row_of(EditTool tool) { return *std::ranges::find(tool_table(), tool, &ToolRow::tool); }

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
struct UseTool { EditTool tool; }; ///< Goes to the Design mode too.
struct NewMap { MapPlan plan; };
struct TurnCells { Coord direction; }; ///< +1 is clockwise.
struct SpinCells { Coord steps; };
struct SelectAll {};
struct Copy { bool cuts = false; };
struct Paste {};
struct EraseSelection {};
struct MirrorSelection { bool left_to_right; };

struct AddChannel { ChannelKind kind; };
struct RenameChannel { std::size_t index; std::string name; };
struct MoveChannel { std::size_t index; bool up; };
struct RemoveChannel { std::size_t index; };
struct AddSwatch {};
struct EditSwatch { Value value; Swatch swatch; };
struct RemoveSwatch { Value value; };
struct SetNote { Site site; std::string text; }; ///< Empty text removes it.

struct ResizeMap { MapPlan plan; };
struct CropToSelection {};
struct MakeNoise { NoisePlan plan; };
struct FitSymmetry {};
struct EraseLoneCells {};
// clang-format on

} // namespace hexscope::app::paint
