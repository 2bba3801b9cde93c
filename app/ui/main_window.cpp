#include "ui/main_window.hpp"

#include "scene/overlays.hpp"
#include "ui/bars.hpp"
#include "ui/commands.hpp"
#include "ui/imgui_compat.hpp"

#include <hexscope/notation/cell_text.hpp>

#include <glm/common.hpp>

namespace hexscope::ui {
namespace {

constexpr int across = 0;
constexpr int down = 1;

/// Cuts `area` in two at `first_size` along an axis, with a handle between them that can be dragged.
struct Split {
    Rect first;
    Rect second;
    double dragged = 0;
};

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
    ui.paint({scene::Box{{0, 0}, handle.size, lit ? ui.theme().accent : ui.theme().panel}}, handle.low);
    if (lit) {
        ImGui::SetMouseCursor(axis == across ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    }
    if (ImGui::IsItemActive()) {
        parts.dragged = to_glm(ImGui::GetIO().MousePos)[axis] - handle.center()[axis];
    }
    return parts;
}

template <typename Contents>
void region(const char* name, Rect area, Color background, Contents contents) {
    ImGui::SetCursorScreenPos(to_imgui(area.low));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, to_imgui(background));
    const bool visible = compat::begin_padded_child(name, to_imgui(area.size));
    ImGui::PopStyleColor();
    if (visible) {
        contents();
    }
    ImGui::EndChild();
}

/// Null unless the key is one that ends the typing in a field, or closes a menu, and then runs.
const Command* interrupting_command(const workspace::Workspace& state, const std::string& key) {
    const bool is_busy = ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    const auto found = std::ranges::find_if(commands(), [&](const Command& command) {
        return command.works_while_typing && command.shortcut == key;
    });
    // A scene's words are taken only by its own button, and a file dialog is a save already.
    if (!is_busy || found == commands().end() || state.question() ||
        state.display().sheet == workspace::Sheet::scene ||
        (state.browser() && !found->action(state).is_one_of<workspace::Quit>())) {
        return nullptr;
    }
    return &*found;
}

void run_shortcut(const workspace::Workspace& state, const std::string& key, Controls& ui) {
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        if (key == "Escape") {
            if (state.question()) {
                ui.send(workspace::Answer{workspace::Reply::cancel});
            } else if (state.browser()) {
                ui.send(workspace::CloseBrowser{});
            }
            ui.send(workspace::ShowSheet{workspace::Sheet::none});
            ImGui::SetNextWindowFocus(); // Menus close when the main window takes the focus.
        } else if (key == "Enter" && state.question()) {
            ui.send(workspace::Answer{workspace::Reply::yes});
        }
        return;
    }
    if (ImGui::GetIO().WantTextInput) {
        return;
    }

    for (const Command& command : commands()) {
        if ((command.shortcut == key || command.other_shortcut == key) && command.is_enabled(state)) {
            run_command(command, state, ui);
            return;
        }
    }
    if (const auto site = state.hover().site ? state.hover().site : state.selection().picked();
        site && key == "Ctrl+C") {
        ui.copy(format_cell(*site, state.label_convention()));
    }
}

bool shows_sidebar(const workspace::Workspace& state) {
    return !state.course().lesson && !state.display().presenting &&
           state.display().panel != workspace::Panel::game;
}

/// A class needs the room, unless the panel is what the step is about.
bool shows_side_panel(const workspace::Workspace& state) {
    const workspace::Panel panel = state.display().panel;
    const bool is_aside = panel == workspace::Panel::coordinates || panel == workspace::Panel::shapes ||
                          panel == workspace::Panel::grid;
    return !(state.course().lesson && is_aside &&
             (state.display().presenting || state.display().side_by_side));
}

void panel_tabs(const workspace::Workspace& state, Controls& ui) {
    const auto first =
        static_cast<std::size_t>(workspace::first_panels[static_cast<std::size_t>(state.mode())]);
    std::vector<std::string> names;
    for (std::size_t i = first;
         i < workspace::panel_names.size() && mode_of(static_cast<workspace::Panel>(i)) == state.mode();
         ++i) {
        names.push_back(capitalized(workspace::panel_names[i]));
    }
    workspace::Display display = state.display();
    if (const auto tab = ui.segments("Panel", names, static_cast<std::size_t>(display.panel) - first)) {
        display.panel = static_cast<workspace::Panel>(first + *tab);
        ui.send(display);
    }
}

} // namespace

MouseHint MainWindow::canvases(const workspace::Workspace& state, const FrameInput& input, Rect area,
                               Controls& ui) {
    using workspace::View;
    const workspace::Display& display = state.display();
    MouseHint hint;
    const auto keep = [&](const MouseHint& found) { hint = found ? found : hint; };
    if (display.panel == workspace::Panel::game) {
        return game_canvas(state, area, ui);
    }
    if (display.panel == workspace::Panel::storage) {
        const Split rows = split("Storage splitter", area, down, splitters_.views_share * area.size.y, ui);
        splitters_.views_share = std::clamp(splitters_.views_share + rows.dragged / area.size.y, 0.15, 0.75);
        keep(storage_canvas(state, rows.second, ui));
        area = rows.first;
    }
    Split columns{area, area};
    if (display.show_plane && display.show_lattice) {
        columns = split("View splitter", area, across, splitters_.plane_share * area.size.x, ui);
        splitters_.plane_share =
            std::clamp(splitters_.plane_share + columns.dragged / area.size.x, 0.15, 0.85);
    }
    const std::vector<const Convention*> forms = scene::plane_conventions(state);
    const auto count = static_cast<double>(forms.size());
    Rect column = columns.first;
    column.size.x = std::max(std::floor((column.size.x - (count - 1) * ui.px(4)) / count), 1.0);
    for (std::size_t i = 0; display.show_plane && i < forms.size(); ++i) {
        keep(view_canvas(state, View::plane, input.plane_picture, column, ui,
                         forms.size() > 1 ? forms[i] : nullptr));
        column.low.x += column.size.x + ui.px(4);
    }
    if (display.show_lattice) {
        keep(view_canvas(state, View::lattice, input.lattice_picture, columns.second, ui));
    }
    return hint;
}

void MainWindow::panels(const workspace::Workspace& state, Controls& ui) {
    using workspace::Panel;
    switch (state.display().panel) {
    case Panel::coordinates: coordinates_.show(state, ui); break;
    case Panel::rotation: rotation_panel(state, ui); break;
    case Panel::storage: storage_.show(state, ui); break;
    case Panel::lattices: lattices_.show(state, ui); break;
    case Panel::shapes:
    case Panel::grid:
    case Panel::search: algorithms_panel(state, ui); break;
    case Panel::paint: paint_panel(state, ui); break;
    case Panel::map: map_.show(state, ui); break;
    case Panel::balance: balance_panel(state, ui); break;
    case Panel::data: data_panel(state, ui); break;
    case Panel::check: check_panel(state, ui); break;
    case Panel::identify: identify_panel(state, ui); break;
    case Panel::lessons: lessons_panel(state, ui); break;
    case Panel::game: game_.show(state, ui); break;
    }
}

void MainWindow::side_panel(const workspace::Workspace& state, Rect area, Controls& ui) {
    const glm::dvec2 tabs{area.size.x, std::ceil(ImGui::GetFrameHeight() + 2 * ui.px(7))};
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(10), ui.px(7)});
    region("Tabs", {area.low, tabs}, ui.theme().panel, [&] { panel_tabs(state, ui); });
    ImGui::PushID(static_cast<int>(state.display().panel));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(10), ui.px(3)});
    region("Panel", {area.low + glm::dvec2(0, tabs.y), glm::max(area.size - glm::dvec2(0, tabs.y), 1.0)},
           ui.theme().panel, [&] { panels(state, ui); });
    ImGui::PopStyleVar(2);
    ImGui::PopID();
}

Rect MainWindow::above_lesson_card(const workspace::Workspace& state, Rect area, Controls& ui) {
    if (std::exchange(card_step_, state.course().step()) != card_step_) {
        card_height_ = 0;
    }
    if (card_step_ == nullptr) {
        return area;
    }
    const double height =
        std::floor(std::min(std::max<double>(card_height_, ui.px(140)), 0.5 * area.size.y + 1));
    area.size.y = std::max(area.size.y - height, 1.0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(16), ui.px(8)});
    region("Lesson", {area.low + glm::dvec2(0, area.size.y), {area.size.x, height}},
           mix(ui.theme().panel, ui.theme().accent, 0.08), [&] {
               lesson_card(state, ui);
               card_height_ = std::max<double>(card_height_, ImGui::GetCursorPosY() + ui.px(6));
           });
    ImGui::PopStyleVar();
    return area;
}

void MainWindow::body(const workspace::Workspace& state, const FrameInput& input, Rect area, Controls& ui) {
    const double status_height = ui.px(24);
    area.size.y = std::max(area.size.y - status_height, 1.0);
    const Rect status{area.low + glm::dvec2(0, area.size.y), {area.size.x, status_height}};
    area = above_lesson_card(state, area, ui);

    if (shows_sidebar(state)) {
        const Split left = split("Sidebar splitter", area, across,
                                 std::min<double>(ui.px(splitters_.sidebar_width), 0.25 * area.size.x), ui);
        if (left.dragged != 0) {
            splitters_.sidebar_width = std::max((left.first.size.x + left.dragged) / input.scale, 180.0);
        }
        region("Sidebar", left.first, ui.theme().panel, [&] { sidebar(state, ui); });
        area = left.second;
    }
    if (shows_side_panel(state)) {
        const double width = std::min<double>(ui.px(splitters_.panel_width), 0.6 * area.size.x);
        const Split right = split("Panel splitter", area, across, area.size.x - width, ui);
        if (right.dragged != 0) {
            splitters_.panel_width = std::max((width - right.dragged) / input.scale, 330.0);
        }
        side_panel(state, right.second, ui);
        area = right.first;
    }

    views_area_ = area;
    const MouseHint hint = canvases(state, input, views_area_, ui);
    if (hint) {
        last_copied_ = to_glm(ImGui::GetIO().MouseDelta) == glm::dvec2(0) ? last_copied_ : "";
    } else if (state.hover() != workspace::Hover{}) {
        ui.send(workspace::PointAway{});
    }
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(12), ui.px(4)});
    region("Status", status, ui.theme().bar, [&] {
        status_bar(state,
                   last_copied_.empty()
                       ? hint.value_or("Ctrl+O opens a map, a table or a log   Ctrl+K finds any command")
                       : "Copied " + scene::shortened(last_copied_, 60),
                   ui);
    });
    ImGui::PopStyleVar();
}

FrameOutput MainWindow::show(const workspace::Workspace& state, const FrameInput& input) {
    FrameOutput output;
    const scene::Theme& theme = scene::theme(state.display().light_theme);
    memory_.tile_sheet = input.tile_sheet;
    Controls ui(*input.fonts, theme, input.scale, memory_, output);
    compat::push_font(ui.font().face, ui.font().size);
    const Command* interrupting = nullptr;
    for (const std::string& key : input.shortcuts) {
        if (const Command* command = interrupting_command(state, key)) {
            interrupting = command;
            compat::end_typing();
            ui.send(workspace::CloseBrowser{});
            ui.send(workspace::ShowSheet{workspace::Sheet::none});
        } else {
            run_shortcut(state, key, ui);
        }
    }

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
    body(state, input, {{0, bar_height}, glm::max(to_glm(size) - glm::dvec2(0, bar_height), 1.0)}, ui);
    file_dialog_.show(state, ui);
    question_dialog(state, ui);
    shortcut_sheet(state, ui);
    scene_dialog_.show(state, ui);
    command_palette_.show(state, input.shortcuts, ui);
    ImGui::End();
    notice_box(state, views_area_, ui);
    // After the action that the field has sent.
    if (interrupting != nullptr) {
        run_command(*interrupting, state, ui);
    }
    ImGui::PopFont();
    last_copied_ = output.copied.empty() ? last_copied_ : output.copied;
    return output;
}

} // namespace hexscope::ui
