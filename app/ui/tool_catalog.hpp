#pragma once

#include "workspace/edit_actions.hpp"

namespace hexscope::ui {

struct ToolEntry {
    workspace::EditTool tool;
    const char* button;
    const char* command;
    const char* shortcut;
    const char* hint;    ///< What the left button does in 2D.
    const char* in_3d{}; ///< If that differs.
};

/// In the order of `EditTool`.
inline std::span<const ToolEntry> tool_catalog() {
    using enum workspace::EditTool;
    static constexpr auto entries = std::to_array<ToolEntry>({
        {select, "Select", "Select by a box", "V", "Drag: select, or move the selection   Shift: add"},
        {lasso, "Lasso", "Select by a lasso", "Q", "Drag: select, or move the selection   Shift: add"},
        {wand, "Wand", "Select by value", "W", "Click: select all with this value   Shift: add"},
        {brush, "Brush", "Brush", "B", "Drag: paint", "Drag: build on the face   Shift: repaint"},
        {eraser, "Eraser", "Eraser", "E", "Drag: erase", "Drag: dig"},
        {line, "Line", "Paint a line", "N", "Drag: paint a line", "Drag: build a line   Shift: repaint"},
        {ring, "Ring", "Paint a ring", "C", "Drag from the centre: paint a ring",
         "Drag from the centre: build a shell"},
        {fill, "Fill", "Fill", "U", "Click: fill the patch in this layer",
         "Click: fill the patch through all layers"},
        {dropper, "Pick", "Eyedropper", "I", "Click: take this cell's value"},
        {start, "Start", "Place starts", "", "Click: place or remove a start"},
        {note, "Note", "Place notes", "", "Click: write a note on this cell"},
        {center, "Centre", "Place the centre of symmetry", "",
         "Click: centre the symmetry on a cell, edge or corner"},
    });
    return entries;
}

} // namespace hexscope::ui
