#pragma once

#include "features/modes.hpp"

#include <hexscope/edit/generate.hpp>
#include <hexscope/edit/noise_terrain.hpp>
#include <hexscope/edit/reshape.hpp>

// The editing tools, and what can be asked of the editor.

namespace hexscope::app::paint {

inline constexpr Panel paint_panel{"paint", &design_mode};
inline constexpr Panel build_panel{"build", &design_mode};
inline constexpr Panel map_panel{"map", &design_mode};
inline constexpr Panel generate_panel{"generate", &design_mode};

enum class EditTool {
    select,
    lasso,
    wand,
    brush,
    eraser,
    line,
    ring,
    fill,
    dropper,
    start,
    note,
    center,
    link,
    route,
    unlink,
    name,
    build, ///< The Build panel's chosen tool.

};

/// What a drag makes. A tool with `none` works by clicks, and leaves drags to the camera.
enum class DragKind { none, box, lasso, stroke, line, ring, move, link, route };

/// What an editing tool is called, and what it does.
struct ToolRow {
    EditTool tool;
    DragKind drag;
    bool uses_value; ///< It paints the palette's chosen entry.
    const char* button;
    const char* icon;
    const char* command;
    const char* shortcut;
    const char* hint;    ///< What the left button does in 2D.
    const char* in_3d{}; ///< If that differs.

    [[nodiscard]] bool selects() const { return drag == DragKind::box || drag == DragKind::lasso; }
    [[nodiscard]] bool draws_links() const { return drag == DragKind::link || drag == DragKind::route; }
    [[nodiscard]] bool paints_by_dragging() const {
        return drag != DragKind::none && !selects() && !draws_links();
    }
};

inline std::span<const ToolRow> tool_table() {
    using enum DragKind;
    static constexpr auto rows = std::to_array<ToolRow>({
        {EditTool::select, box, false, "Select", "select", "Select by a box", "V",
         "Drag: select, or move the selection   Shift: add"},
        {EditTool::lasso, lasso, false, "Lasso", "lasso", "Select by a lasso", "Q",
         "Drag: select, or move the selection   Shift: add"},
        {EditTool::wand, none, false, "Wand", "wand", "Select by value", "W",
         "Click: select all with this value   Shift: add"},
        {EditTool::dropper, none, false, "Pick", "dropper", "Eyedropper", "I",
         "Click: take this cell's value"},
        {EditTool::brush, stroke, true, "Brush", "brush", "Brush", "B", "Drag: paint",
         "Drag: build on the face   Shift: repaint"},
        {EditTool::line, line, true, "Line", "line", "Paint a line", "N", "Drag: paint a line",
         "Drag: build a line   Shift: repaint"},
        {EditTool::ring, ring, true, "Ring", "ring", "Paint a ring", "C",
         "Drag from the centre: paint a ring", "Drag from the centre: build a shell"},
        {EditTool::fill, none, true, "Fill", "fill", "Fill", "U", "Click: fill the patch in this layer",
         "Click: fill the patch through all layers"},
        {EditTool::eraser, stroke, false, "Eraser", "eraser", "Eraser", "E", "Drag: erase", "Drag: dig"},
        {EditTool::link, link, false, "Link", "link", "Draw a river, road or other link", "K",
         "Drag: draw it; go back to shorten it", "Links are drawn in the 2D view"},
        {EditTool::route, route, false, "Route", "route", "Lay a road along the cheapest path", "J",
         "Drag from one end to the other: lay a road", "Links are drawn in the 2D view"},
        {EditTool::unlink, link, false, "Unlink", "unlink", "Erase links", "Shift+K",
         "Drag along a link: erase it", "Links are drawn in the 2D view"},
        {EditTool::name, none, false, "Name", "name", "Name a place or an area", "Y",
         "Click: name this cell"},
        {EditTool::note, none, false, "Note", "note", "Place notes", "", "Click: write a note on this cell"},
        {EditTool::start, none, false, "Start", "start", "Place starts", "",
         "Click: place or remove a start"},
        {EditTool::center, none, false, "Centre", "center", "Place the centre of symmetry", "",
         "Click: centre the symmetry on a cell, edge or corner"},
        {EditTool::build, none, true, "Build", "box", "Build in 3D", "X",
         "Boxes, walls, towers, tunnels and land"},
    });
    return rows;
}

inline const ToolRow& row_of(EditTool tool) { return *std::ranges::find(tool_table(), tool, &ToolRow::tool); }

/// A terrain of one of a tile set's rules.
struct RuledTerrain {
    std::size_t set = 0;
    int terrain = 0;

    friend bool operator==(const RuledTerrain&, const RuledTerrain&) = default;
};

struct PaintSetup {
    EditTool tool = EditTool::brush;
    std::uint32_t channel_id = 0;
    Value value = no_value; ///< For terrain and tiles.
    std::string text{};     ///< For numbers and text.

    Coord radius = 0;
    Symmetry symmetry{};
    bool marks_breaks = true;
    std::optional<RuledTerrain> ruled{}; ///< In place of `value`.
    std::string link_kind = "river";
    Marker::Kind name_kind = Marker::Kind::name;

    friend bool operator==(const PaintSetup&, const PaintSetup&) = default;
};

// clang-format off
struct UseTool { EditTool tool; }; ///< Goes to the Design mode too.
struct NewMap { MapPlan plan; const Panel* next_panel = &paint_panel; };
struct TurnCells { Coord direction; }; ///< +1 is clockwise.
struct SpinCells { Coord steps; };
struct SelectAll {};
struct Copy { bool cuts = false; };
struct Paste {};
struct EraseSelection {};
struct MirrorSelection { bool left_to_right; };
struct FlipSelection {};

struct AddChannel { ChannelKind kind; };
struct RenameChannel { std::size_t index; std::string name; };
struct MoveChannel { std::size_t index; bool up; };
struct RemoveChannel { std::size_t index; };
struct AddSwatch {};
struct EditSwatch { Value value; Swatch swatch; };
struct RemoveSwatch { Value value; };
struct PaintKind { ChannelKind kind; }; ///< Chooses a channel of that kind, and adds one if need be.
struct SetSymbol { std::string symbol; }; ///< Of the chosen swatch.
struct GiveSymbolsByName {};

struct AddLinkKind {};
struct EditLinkKind { std::string name; LinkKind kind; };
struct RemoveLinkKind { std::string name; };
struct ResizeName { Marker name; Marker::Kind kind; };
struct SetName { Site site; Marker::Kind kind; std::string text; }; ///< Empty text removes it.
struct SetNote { Site site; std::string text; }; ///< Empty text removes it.

struct ResizeMap { MapPlan plan; };
struct CropToSelection {};
struct MakeNoise { NoisePlan plan; };
struct FitSymmetry {};
struct EraseLoneCells {};
// clang-format on

} // namespace hexscope::app::paint
