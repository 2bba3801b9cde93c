#include "ui/canvases.hpp"

#include "scene/overlays.hpp"
#include "scene/storage_diagram.hpp"
#include "ui/imgui_compat.hpp"
#include "ui/tool_catalog.hpp"

namespace hexscope::ui {
namespace {

using workspace::ClickMode;
using workspace::View;

struct CanvasMouse {
    bool over = false;
    glm::dvec2 pixel{}; ///< The middle of the pixel under the cursor.
    std::optional<ClickMode> click;
    std::optional<ImGuiMouseButton> dragging;
    bool pressed = false; ///< The left button went down here in this frame.
};

CanvasMouse read_mouse(const char* name, Rect area, Controls& ui) {
    const ImGuiIO& io = ImGui::GetIO();
    ImGui::SetCursorScreenPos(to_imgui(area.low));
    const bool released =
        ImGui::InvisibleButton(name, to_imgui(area.size),
                               ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                                   ImGuiButtonFlags_MouseButtonMiddle);
    ui.name_item(name);
    CanvasMouse mouse{ImGui::IsItemHovered(), to_glm(io.MousePos) - area.low + 0.5, {}, {}};
    mouse.pressed = ImGui::IsItemActivated() && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    const float slack = ui.px(4);
    for (const ImGuiMouseButton button :
         {ImGuiMouseButton_Left, ImGuiMouseButton_Right, ImGuiMouseButton_Middle}) {
        if (ImGui::IsItemActive() && ImGui::IsMouseDragging(button, slack)) {
            mouse.dragging = button;
        } else if (released && ImGui::IsMouseReleased(button) &&
                   io.MouseDragMaxDistanceSqr[button] < slack * slack) {
            if (button == ImGuiMouseButton_Left) {
                mouse.click = io.KeyShift ? ClickMode::add : ClickMode::replace;
            } else if (button == ImGuiMouseButton_Right) {
                mouse.click = ClickMode::pivot;
            }
        }
    }
    return mouse;
}

/// False unless the editor has the left button.
bool send_editing_actions(const workspace::Workspace& state, View view, const CanvasMouse& mouse,
                          Controls& ui) {
    using workspace::Grab;
    const ImGuiIO& io = ImGui::GetIO();
    if (const auto& gesture = state.editor().gesture()) {
        if (gesture->view == view) {
            ui.send(workspace::Drag{mouse.pixel});
            if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
                ui.send(workspace::Release{});
            }
        }
        return true;
    }

    const glm::dvec2 moved = to_glm(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0));
    const bool begins_drag = mouse.dragging == ImGuiMouseButton_Left && !ui.memory().camera_has_drag;
    if (state.mode() != workspace::Mode::design || !(mouse.pressed || begins_drag)) {
        return false;
    }
    const glm::dvec2 origin = mouse.pressed ? mouse.pixel : mouse.pixel - moved;
    if (state.editor().grab(view, state.probe(view, origin)) !=
        (mouse.pressed ? Grab::on_press : Grab::on_drag)) {
        return false;
    }
    ui.send(workspace::Press{view, origin, io.KeyShift});
    ui.send(workspace::Drag{mouse.pixel});
    return true;
}

std::string mouse_hint(const workspace::Workspace& state, View view) {
    const std::string camera =
        view == View::plane ? "Drag: pan   Wheel: zoom" : "Drag: orbit   Right drag: pan   Wheel: zoom";
    if (state.editor().gesture()) {
        return "Escape: cancel";
    }
    if (state.course().awaits_answer()) {
        return "Click: answer   " + camera;
    }
    if (state.editor().is_pasting()) {
        return "Click: put it down   Shift-click: stamp   R: turn   M: mirror   Escape: cancel";
    }
    if (state.mode() == workspace::Mode::design) {
        const ToolEntry& tool = tool_catalog()[static_cast<std::size_t>(state.editor().setup().tool)];
        return std::string(view == View::lattice && tool.in_3d != nullptr ? tool.in_3d : tool.hint) +
               (view == View::lattice ? "   Drag the background: orbit" : "   Right-click: eyedropper") +
               "   Right drag: pan";
    }
    if (state.mode() == workspace::Mode::algorithms) {
        return "Click: " + std::string(state.explorer().next_click()) + "   " + camera;
    }
    if (state.mode() != workspace::Mode::geometry) {
        return "Click: pick   " + camera;
    }
    return state.display().tool == workspace::Tool::pivot
               ? "Click: place the pivot   Escape: cancel"
               : "Click: pick   Shift-click: add   Right-click: pivot   " + camera;
}

void send_mouse_actions(View view, const CanvasMouse& mouse, Controls& ui) {
    const ImGuiIO& io = ImGui::GetIO();
    if (mouse.dragging) {
        // Counting from where the button went down keeps the grabbed point under the cursor.
        const glm::dvec2 moved = to_glm(ImGui::GetMouseDragDelta(*mouse.dragging, 0));
        ImGui::ResetMouseDragDelta(*mouse.dragging);
        ui.memory().camera_has_drag = true;
        const bool orbits = view == View::lattice && mouse.dragging == ImGuiMouseButton_Left && !io.KeyShift;
        ui.send(orbits ? workspace::Action(workspace::Orbit{moved}) : workspace::Pan{view, moved});
    }
    if (mouse.over && io.MouseWheel != 0) {
        ui.send(workspace::Zoom{view, mouse.pixel, std::pow(1.2, io.MouseWheel)});
    }
    if (mouse.click) {
        ui.send(workspace::ClickAt{view, mouse.pixel, *mouse.click});
    }
    if (mouse.dragging) {
        ui.send(workspace::PointAway{});
    } else if (mouse.over) {
        ui.send(workspace::PointAt{view, mouse.pixel});
    }
}

} // namespace

void paint_clipped(const scene::Drawing& drawing, Rect area, Controls& ui) {
    ImGui::GetWindowDrawList()->PushClipRect(to_imgui(area.low), to_imgui(area.low + area.size), true);
    ui.paint(drawing, area.low);
    ImGui::GetWindowDrawList()->PopClipRect();
}

MouseHint view_canvas(const workspace::Workspace& state, View view, std::span<const scene::ViewPiece> picture,
                      Rect area, Controls& ui, const Convention* form) {
    const bool is_plane = view == View::plane;
    const std::string name = std::string(is_plane ? "2D view" : "3D view") +
                             (form != nullptr ? ' ' + std::string(form->name) : "");
    const glm::dvec2 drawn_size = is_plane ? state.views().plane().viewport : state.views().orbit().viewport;
    if (drawn_size != area.size) {
        ui.send(workspace::ResizeView{view, area.size});
    }
    const CanvasMouse mouse = read_mouse(name.c_str(), area, ui);
    ui.memory().camera_has_drag = ui.memory().camera_has_drag && ImGui::IsAnyMouseDown();
    const bool is_editing = send_editing_actions(state, view, mouse, ui);
    if (!is_editing) {
        send_mouse_actions(view, mouse, ui);
    }
    for (const scene::ViewPiece& piece : picture) {
        ImGui::GetWindowDrawList()->AddImage(compat::texture_id(piece.texture),
                                             to_imgui(area.low + area.size * piece.low),
                                             to_imgui(area.low + area.size * piece.high));
    }
    if (!is_plane && state.look().cubes) {
        ui.paint({scene::Box{{0, 0}, area.size, ui.theme().canvas}}, area.low);
    }
    paint_clipped(is_plane ? scene::plane_overlay(state, ui.pen().scale, form)
                           : scene::lattice_overlay(state, ui.pen().scale),
                  area, ui);
    return mouse.over || mouse.dragging || is_editing ? MouseHint(mouse_hint(state, view)) : std::nullopt;
}

MouseHint storage_canvas(const workspace::Workspace& state, Rect area, Controls& ui) {
    const scene::StorageDiagram diagram(state, area.size, ui.pen().scale);
    const CanvasMouse mouse = read_mouse("Storage diagram", area, ui);
    ui.paint({scene::Box{{0, 0}, area.size, ui.theme().canvas}}, area.low);
    paint_clipped(diagram.draw(), area, ui);
    const std::optional<Coord> slot = mouse.over ? diagram.slot_at(mouse.pixel) : std::nullopt;
    if (!slot) {
        return std::nullopt;
    }
    if (mouse.click) {
        ui.send(workspace::ClickSlot{*slot, *mouse.click});
    }
    ui.send(workspace::PointAtSlot{*slot});
    return "Click: pick this slot's cell   Shift-click: add";
}

} // namespace hexscope::ui
