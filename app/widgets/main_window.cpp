#include "widgets/main_window.hpp"

#include "drawing/views/overlays.hpp"
#include "widgets/imgui_compat.hpp"

#include <hexscope/notation/cell_text.hpp>

#include <glm/common.hpp>

namespace hexscope::app {
namespace {

constexpr int across = 0;
constexpr int down = 1;
constexpr const char* idle_hint = "Ctrl+O opens a map, a table or a log   Ctrl+K finds any command";

struct Split {
    Rect first;
    Rect second;
    double dragged = 0;
};

/// Cuts `area` in two at `first_size` along an axis, with a handle between them that can be dragged.
Split split(const char* name, Rect area, int axis, double first_size, Controls& ui) {
    const double gap = ui.px(4);
    Split parts{area, area};
    parts.first.size[axis] = std::max(std::round(std::min(first_size, area.size[axis] - gap - 1)), 1.0);
    parts.second.low[axis] += parts.first.size[axis] + gap;
    parts.second.size[axis] = std::max(area.size[axis] - parts.first.size[axis] - gap, 1.0);
    Rect handle = parts.second;
    handle.low[axis] -= gap;
    handle.size[axis] = gap;
    ImGui::SetCursorScreenPos(to_imgui(handle.low));
    ImGui::InvisibleButton(name, to_imgui(handle.size));
    ui.name_item(name);
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    ui.paint({Box{{0, 0}, handle.size, lit ? ui.theme().accent : ui.theme().panel}}, handle.low);
    if (lit) {
        ImGui::SetMouseCursor(axis == across ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    }
    if (ImGui::IsItemActive()) {
        parts.dragged = to_glm(ImGui::GetIO().MousePos)[axis] - handle.center()[axis];
    }
    return parts;
}

/// Null unless the key is one that ends the typing in a field, or closes a menu, and then runs.
const Command* interrupting_command(const Workspace& state, const std::string& key) {
    const bool is_busy = ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    const Command* command = state.catalog().commands.for_key(state, key);
    // A file dialog is a save already.
    const bool interrupts = is_busy && command != nullptr && command->works_while_typing && !state.prompt() &&
                            (!state.saving().file_request() || command->action(state).type() == typeid(Quit));
    return interrupts ? command : nullptr;
}

bool types_text(const std::string& key) {
    return key.size() == 1 || key.starts_with("Shift+") || key == "Space" || key == "Ctrl+V";
}

void run_shortcut(const Workspace& state, const std::string& key, Controls& ui) {
    const std::optional<Site> site = state.hover().site ? state.hover().site : state.selection().picked();
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        if (key == "Escape") {
            if (state.prompt()) {
                ui.send(SendReply{Reply::cancel});
            } else if (state.saving().file_request()) {
                ui.send(CancelFileRequest{});
            }
            ui.send(ShowModal{});
            ImGui::SetNextWindowFocus(); // Menus close when the main window takes the focus.
        } else if (key == "Enter" && state.prompt()) {
            ui.send(SendReply{Reply::yes});
        }
    } else if (types_text(key) ? !ImGui::GetIO().WantTextInput && !state.guidance().is_writing
                               : !ImGui::GetIO().WantTextInput || ui.memory().field_passes_keys) {
        if (const Command* command = state.catalog().commands.for_key(state, key)) {
            ui.send(command->action(state));
        } else if (site && key == "Ctrl+C") {
            ui.copy(format_cell(*site, state.label_convention()));
        }
    }
}

std::string copy_remark(const std::string& copied) {
    const Coord lines = std::ssize(copied) > 1 ? 1 + std::count(copied.begin(), copied.end() - 1, '\n') : 1;
    return "Copied " + (lines > 1 ? count_of(lines, "line") : shortened(copied, 60));
}

/// One for each convention on show: in a row, or on a phone in rows of two.
MouseHint plane_canvases(const Workspace& state, std::span<const ViewPiece> picture, Rect area,
                         Controls& ui) {
    const std::vector<const Convention*> conventions = plane_conventions(state);
    const std::size_t count = conventions.size();
    const std::size_t columns = ui.is_narrow() ? std::min<std::size_t>(count, 2) : count;
    const glm::dvec2 grid(columns, (count + columns - 1) / columns);
    const double gap = ui.px(4);
    const glm::dvec2 size = glm::max(glm::floor((area.size - (grid - 1.0) * gap) / grid), 1.0);
    if (count > 1) {
        ui.paint({Box{{0, 0}, area.size, ui.theme().panel}}, area.low);
    }
    MouseHint hint;
    for (std::size_t i = 0; i < count; ++i) {
        const Rect part{area.low + glm::dvec2(i % columns, i / columns) * (size + gap), size};
        const MouseHint own =
            view_canvas(state, View::plane, picture, part, ui, count > 1 ? conventions[i] : nullptr);
        hint = own ? own : hint;
    }
    return hint;
}

void panel_tabs(const Workspace& state, Controls& ui) {
    std::vector<const Panel*> panels;
    Labels names;
    for (const Panel* panel : state.catalog().panels) {
        if (panel->mode == state.mode()) {
            panels.push_back(panel);
            names.push_back(capitalized(panel->name));
        }
    }
    if (const auto tab = ui.segments("Panel", names, index_in(panels, state.display().panel))) {
        ui.send(ShowPanel{panels[*tab]});
    }
}

} // namespace

MouseHint MainWindow::canvases(const Workspace& state, const FrameInput& input, Rect area, Controls& ui) {
    const Display& display = state.display();
    MouseHint hint;
    const auto keep = [&](const MouseHint& found) { hint = found ? found : hint; };
    if (const auto canvas = widgets_.canvases.find(display.panel); canvas != widgets_.canvases.end()) {
        if (display.panel->replaces_views || state.guidance().hides_views) {
            return canvas->second(state, area, ui);
        }
        const Split rows = split("Diagram splitter", area, down, splitters_.views_share * area.size.y, ui);
        splitters_.views_share = std::clamp(splitters_.views_share + rows.dragged / area.size.y, 0.15, 0.75);
        keep(canvas->second(state, rows.second, ui));
        area = rows.first;
    }
    Split columns{area, area};
    if (display.show_plane && display.show_lattice) {
        const int axis = area.size.y > (ui.is_narrow() ? 1 : 1.5) * area.size.x ? down : across;
        columns = split("View splitter", area, axis, splitters_.plane_share * area.size[axis], ui);
        splitters_.plane_share =
            std::clamp(splitters_.plane_share + columns.dragged / area.size[axis], 0.15, 0.85);
    }
    if (display.show_plane) {
        keep(plane_canvases(state, input.plane_picture, columns.first, ui));
    }
    if (display.show_lattice) {
        keep(view_canvas(state, View::lattice, input.lattice_picture, columns.second, ui));
    }
    return hint;
}

void MainWindow::side_panel(const Workspace& state, Rect area, Controls& ui) {
    const glm::dvec2 tabs{area.size.x, std::ceil(ImGui::GetFrameHeight() + 2 * ui.px(7))};
    const Rect below{area.low + glm::dvec2(0, tabs.y), glm::max(area.size - glm::dvec2(0, tabs.y), 1.0)};
    const Panel* panel = state.display().panel;
    region("Tabs", {area.low, tabs}, {ui.px(10), ui.px(7)}, ui.theme().panel, [&] { panel_tabs(state, ui); });
    ImGui::PushID(panel);
    region("Panel", below, {ui.px(10), ui.px(3)}, ui.theme().panel, [&] {
        widgets_.panels.at(panel)(state, ui);
        if (ui.is_narrow() && !state.guidance().hides_sidebar && !panel->replaces_views) {
            ImGui::PushID("Sidebar");
            sidebar(state, widgets_, ui);
            ImGui::PopID();
        }
    });
    ImGui::PopID();
}

Rect MainWindow::body(const Workspace& state, const FrameInput& input, Rect area, Controls& ui) {
    const double status_height = ui.px(24);
    area.size.y = std::max(area.size.y - status_height, 1.0);
    const Rect status{area.low + glm::dvec2(0, area.size.y), {area.size.x, status_height}};
    area = ui.has_short_bar() ? narrow_view_controls(state, area, ui) : area;
    for (const auto& strip : widgets_.strips) {
        area = strip(state, area, ui);
    }

    const Display& display = state.display();
    const Guidance guidance = state.guidance();
    if (!guidance.hides_sidebar && !ui.is_narrow() && !display.presenting && !display.panel->replaces_views) {
        const Split left = split("Sidebar splitter", area, across,
                                 std::min<double>(ui.px(splitters_.sidebar_width), 0.25 * area.size.x), ui);
        if (left.dragged != 0) {
            splitters_.sidebar_width = std::max((left.first.size.x + left.dragged) / input.scale, 180.0);
        }
        region("Sidebar", left.first, ImGui::GetStyle().WindowPadding, ui.theme().panel,
               [&] { sidebar(state, widgets_, ui); });
        area = left.second;
    }
    if (!guidance.hides_panel && ui.is_narrow()) {
        const Split rows = split("Panel splitter", area, down, narrow_views_share_ * area.size.y, ui);
        narrow_views_share_ = std::clamp(narrow_views_share_ + rows.dragged / area.size.y, 0.1, 0.9);
        side_panel(state, rows.second, ui);
        area = rows.first;
    } else if (!guidance.hides_panel) {
        const double width = std::min<double>(ui.px(splitters_.panel_width), 0.6 * area.size.x);
        const Split right = split("Panel splitter", area, across, area.size.x - width, ui);
        if (right.dragged != 0) {
            splitters_.panel_width = std::max((width - right.dragged) / input.scale, 330.0);
        }
        side_panel(state, right.second, ui);
        area = right.first;
    }

    const MouseHint hint = canvases(state, input, area, ui);
    if (hint) {
        last_copied_ = to_glm(ImGui::GetIO().MouseDelta) == glm::dvec2(0) ? last_copied_ : "";
    } else if (state.hover() != Hover{}) {
        ui.send(PointAway{});
    }
    const std::string remark = last_copied_.empty() ? hint.value_or(idle_hint) : copy_remark(last_copied_);
    region("Status", status, {ui.px(12), ui.px(4)}, ui.theme().bar, [&] { status_bar(state, remark, ui); });
    return area;
}

FrameOutput MainWindow::show(const Workspace& state, const FrameInput& input) {
    FrameOutput output;
    memory_.upload = input.upload;
    Controls ui(state.catalog().commands, *input.fonts, state.theme(), input.scale, memory_, output);
    compat::push_font(ui.font().face, ui.font().size);
    const Command* interrupting = nullptr;
    for (const std::string& key : input.shortcuts) {
        if (const Command* command = interrupting_command(state, key)) {
            interrupting = command;
            compat::end_typing();
            ui.send(CancelFileRequest{});
            ui.send(ShowModal{});
        } else {
            run_shortcut(state, key, ui);
        }
    }

    memory_.is_interrupted = interrupting != nullptr;
    memory_.field_passes_keys = false;
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(size);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ui.px(7), ui.px(8)});
    const double bar_height = ImGui::GetFrameHeight();
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::Begin("Hexscope", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar(3);
    if (ImGui::BeginMenuBar()) {
        menu_bar(state, ui);
        ImGui::EndMenuBar();
    }
    ImGui::PopStyleVar();
    const Rect below_bar{{0, bar_height}, glm::max(to_glm(size) - glm::dvec2(0, bar_height), 1.0)};
    const Rect views_area = body(state, input, below_bar, ui);
    input.pick_file(state, ui);
    prompt_dialog(state, ui);
    shortcut_list(state, ui);
    for (const auto& dialog : widgets_.dialogs) {
        dialog(state, ui);
    }
    command_palette_.show(state, input.shortcuts, ui);
    ImGui::End();
    notice_box(state, views_area, ui);
    // After the action that the field has sent.
    if (interrupting != nullptr) {
        ui.send(interrupting->action(state));
    }
    ImGui::PopFont();
    last_copied_ = output.copied.empty() ? last_copied_ : output.copied;
    return output;
}

} // namespace hexscope::app
