#include "drawing/views/overlays.hpp"
#include "widgets/imgui_compat.hpp"
#include "widgets/main_window.hpp"

namespace hexscope::app {
namespace {

/// False unless a feature has the left button.
bool send_editing_actions(const Workspace& state, View view, const CanvasMouse& mouse, Controls& ui) {
    if (const std::optional<View> dragged = state.picking().dragged_view()) {
        if (dragged == view) {
            ui.send(Drag{mouse.pixel, ImGui::GetIO().MouseWheel});
            if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
                ui.send(Release{});
            }
        }
        return true;
    }

    const glm::dvec2 moved = to_glm(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0));
    const bool begins_drag = mouse.dragging == ImGuiMouseButton_Left && !ui.memory().camera_has_drag;
    if ((!mouse.pressed && !begins_drag) || (view == View::lattice && ImGui::GetIO().KeyCtrl)) {
        return false;
    }
    const glm::dvec2 origin = mouse.pressed ? mouse.pixel : mouse.pixel - moved;
    if (state.grab(view, origin) != (mouse.pressed ? Grab::on_press : Grab::on_drag)) {
        return false;
    }
    ui.send(Press{view, origin, ImGui::GetIO().KeyShift});
    ui.send(Drag{mouse.pixel});
    return true;
}

void send_mouse_actions(const Workspace& state, View view, const CanvasMouse& mouse, Controls& ui) {
    const ImGuiIO& io = ImGui::GetIO();
    if (mouse.dragging) {
        // Counting from where the button went down keeps the grabbed point under the cursor.
        const glm::dvec2 moved = to_glm(ImGui::GetMouseDragDelta(*mouse.dragging, 0));
        ImGui::ResetMouseDragDelta(*mouse.dragging);
        ui.memory().camera_has_drag = true;
        const bool orbits = view == View::lattice && mouse.dragging == ImGuiMouseButton_Left && !io.KeyShift;
        ui.send(orbits ? Action(Orbit{moved}) : Pan{view, moved});
    }
    if (mouse.over && io.MouseWheel != 0) {
        ui.send(Zoom{view, mouse.pixel, std::pow(1.2, io.MouseWheel)});
    }
    bool& is_double = ui.memory().is_double_click;
    is_double = mouse.pressed ? ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) : is_double;
    if (view == View::lattice && mouse.click == ClickMode::replace && is_double) {
        if (const Hover under = state.probe(view, mouse.pixel); under.site) {
            ui.send(OrbitAbout{state.views().orbit().walking ? *under.facing : *under.site});
        }
    } else if (mouse.click && !(view == View::lattice && io.KeyCtrl)) {
        ui.send(ClickAt{view, mouse.pixel, *mouse.click});
    }
    if (mouse.dragging) {
        ui.send(PointAway{});
    } else if (mouse.over) {
        ui.send(PointAt{view, mouse.pixel});
    }
}

/// The axes' names, and the walk button over them. They come before the view, so that they get the mouse.
/// Returns what to draw on top.
Drawing gizmo_buttons(const Workspace& state, Rect area, Controls& ui) {
    Drawing drawing;
    if (!has_room_for_compass(area.size, ui.pen())) {
        return drawing;
    }
    Compass compass = lattice_compass(state, ui.pen());
    std::ranges::reverse(compass.handles);
    const auto button = [&](const std::string& name, glm::dvec2 center, glm::dvec2 size,
                            const std::string& tip) {
        ImGui::SetCursorScreenPos(to_imgui(area.low + center - size / 2.0));
        const bool is_clicked = ImGui::InvisibleButton(name.c_str(), to_imgui(size));
        ui.name_item(name);
        if (ImGui::IsItemHovered()) {
            ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
            drawing.emplace_back(
                Box{center - size / 2.0, center + size / 2.0, faded(ui.theme().accent, 0.3), size.y / 2});
        }
        ui.tooltip(tip);
        return is_clicked;
    };
    for (const CompassHandle& handle : compass.handles) {
        const std::string& axis = handle.arrow.name.text;
        const glm::dvec2 size{ui.px(12 + 7 * static_cast<double>(axis.size())), ui.px(20)};
        if (button("Axis: " + axis, handle.center, size,
                   "Look from " + axis + "; click again for the other side")) {
            ui.send(LookFrom{handle.arrow.direction});
        }
    }
    const Command& walk = *state.catalog().commands.named(state, "Walk");
    if (walk.is_enabled(state) && !state.guidance().is_active && area.size.y >= ui.px(400)) {
        const bool walks = state.views().orbit().walking;
        const glm::dvec2 size{ui.px(64), ui.px(24)};
        const glm::dvec2 center = compass.center - glm::dvec2(0, compass.radius + ui.px(18));
        const Color face = mix(ui.theme().control, ui.theme().accent, walks ? 0.42 : 0);
        drawing.emplace_back(Box{center - size / 2.0, center + size / 2.0, face, size.y / 2});
        if (button("Walk", center, size,
                   ui.with_shortcut("Walk") + ": the key starts at the site under the mouse")) {
            ui.send(walk.action(state));
        }
        drawing.emplace_back(Label{center, "Walk", small_text * ui.pen().scale});
    }
    return drawing;
}

} // namespace

CanvasMouse read_mouse(const char* name, Rect area, Controls& ui) {
    const ImGuiIO& io = ImGui::GetIO();
    ImGui::SetCursorScreenPos(to_imgui(area.low));
    const int buttons = ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                        ImGuiButtonFlags_MouseButtonMiddle;
    const bool released = ImGui::InvisibleButton(name, to_imgui(area.size), buttons);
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

void paint_clipped(const Drawing& drawing, Rect area, Controls& ui) {
    ImGui::GetWindowDrawList()->PushClipRect(to_imgui(area.low), to_imgui(area.low + area.size), true);
    ui.paint(drawing, area.low);
    ImGui::GetWindowDrawList()->PopClipRect();
}

MouseHint view_canvas(const Workspace& state, View view, std::span<const ViewPiece> picture, Rect area,
                      Controls& ui, const Convention* convention) {
    const bool is_plane = view == View::plane;
    const std::string name = std::string(is_plane ? "2D view" : "3D view") +
                             (convention != nullptr ? ' ' + std::string(convention->name) : "");
    const glm::dvec2 drawn_size = is_plane ? state.views().plane().viewport : state.views().orbit().viewport;
    if (drawn_size != area.size) {
        ui.send(ResizeView{view, area.size});
    }
    const Drawing gizmo = !is_plane && state.display().axes ? gizmo_buttons(state, area, ui) : Drawing();
    const bool is_on_gizmo = ImGui::GetCurrentContext()->HoveredId != 0;
    CanvasMouse mouse = read_mouse(name.c_str(), area, ui);
    mouse.over = mouse.over && !is_on_gizmo;
    ui.memory().camera_has_drag = ui.memory().camera_has_drag && ImGui::IsAnyMouseDown();
    const bool is_editing = send_editing_actions(state, view, mouse, ui);
    if (!is_editing) {
        send_mouse_actions(state, view, mouse, ui);
    }
    for (const ViewPiece& piece : picture) {
        ImGui::GetWindowDrawList()->AddImage(compat::texture_id(piece.texture),
                                             to_imgui(area.low + area.size * piece.low),
                                             to_imgui(area.low + area.size * piece.high));
    }
    if (!is_plane && state.look().cubes) {
        ui.paint({Box{{0, 0}, area.size, ui.theme().canvas}}, area.low);
    }
    const double scale = ui.pen().scale;
    paint_clipped(is_plane ? plane_overlay(state, scale, convention) : lattice_overlay(state, scale), area,
                  ui);
    paint_clipped(gizmo, area, ui);
    return mouse.over || mouse.dragging || is_editing ? MouseHint(state.mouse_hint(view)) : std::nullopt;
}

} // namespace hexscope::app
