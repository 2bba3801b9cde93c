#include "ui/bars.hpp"

#include "ui/commands.hpp"

#include <hexscope/text.hpp>

namespace hexscope::ui {
namespace {

using workspace::Workspace;

bool begin_menu(const std::string& name, Controls& ui) {
    const bool open = ImGui::BeginMenu(name.c_str());
    if (!open) {
        ui.name_item(name + " menu");
    }
    return open;
}

void recent_menu(const Workspace& state, Controls& ui) {
    const std::vector<std::filesystem::path>& paths = state.recent_files().paths();
    if (!ImGui::BeginMenu("Open recent", !paths.empty())) {
        ui.name_item("Open recent");
        return;
    }
    for (const std::filesystem::path& path : paths) {
        const float start = ImGui::GetCursorPosX();
        ImGui::PushID(&path);
        if (ImGui::Selectable("##recent")) {
            ui.send(workspace::OpenFile{path});
        }
        ImGui::PopID();
        ui.name_item("Recent: " + path.filename().string());
        ImGui::SameLine(start);
        ImGui::TextUnformatted(path.filename().string().c_str());
        ImGui::SameLine();
        ImGui::TextDisabled("%s", scene::shortened(path.parent_path().string(), 60).c_str());
    }
    ImGui::EndMenu();
}

void command_menu(const std::string& name, const Workspace& state, Controls& ui) {
    if (!begin_menu(name, ui)) {
        return;
    }
    for (const Command& command : commands()) {
        if (command.menu != name) {
            continue;
        }
        if (command.starts_group) {
            ImGui::Separator();
        }
        if (ImGui::MenuItem(command.label.c_str(), command.shortcut.c_str(),
                            command.checked && command.checked(state), command.is_enabled(state))) {
            run_command(command, state, ui);
        }
        ui.name_item(name + " > " + command.label);
        if (command.label == "Open…") {
            recent_menu(state, ui);
        }
    }
    ImGui::EndMenu();
}

void mode_choice(const Workspace& state, workspace::Display& display, Controls& ui) {
    if (const auto mode =
            ui.segments("Mode", {"Geometry", "Algorithms", "Design", "Debug", "Learn"},
                        static_cast<std::size_t>(state.mode()),
                        {"Coordinates, rotations, storage and lattices", "Lines, shapes, searches and sight",
                         "Paint a map, and check that it is fair", "See your game's data, and find its bugs",
                         "Lessons, and the ring game"},
                        ui.px(380))) {
        display.panel = workspace::first_panels[*mode];
    }
}

/// As the window narrows, what the View menu also offers goes first.
void view_choices(const Workspace& state, Controls& ui) {
    workspace::Display display = state.display();
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ui.px(7), ui.px(4)});
    ImGui::SetCursorPos({ImGui::GetCursorPosX() + ui.px(14), ui.px(4)});
    ImGui::BeginChild("View choices", {std::max(line_width() - ui.px(8), 1.0F), ImGui::GetFrameHeight()});
    mode_choice(state, display, ui);
    ImGui::SameLine();
    const bool has_top = line_width() >= ui.px(512);
    const bool has_view = line_width() >= ui.px(280);
    const float others = ui.px((has_top ? 126 : 0) + (has_view ? 150 : 0));
    ImGui::SetCursorPosX(
        std::max(ImGui::GetCursorPosX(), ImGui::GetWindowWidth() - others - ui.px(has_top ? 236 : 156)));
    if (has_top) {
        ImGui::AlignTextToFramePadding();
        ImGui::TextDisabled("Coordinates");
        ImGui::SameLine();
    }
    ImGui::SetNextItemWidth(std::max(line_width() - others, ui.px(70)));
    ui.convention_choice("Convention", display.convention, state.stacking());
    if (has_top) {
        ImGui::SameLine(0, ui.px(14));
        const auto top_now = static_cast<std::size_t>(display.orientation);
        display.orientation = static_cast<Orientation>(
            ui.segments("Top", {"Pointy", "Flat"}, top_now, {}, ui.px(112)).value_or(top_now));
    }
    ImGui::SameLine(0, ui.px(14));
    const std::size_t shown =
        display.show_plane == display.show_lattice ? 2 : static_cast<std::size_t>(display.show_lattice);
    if (const auto view = has_view ? ui.segments("View", {"2D", "3D", "Both"}, shown,
                                                 {with_shortcut("2D alone"), with_shortcut("3D alone"),
                                                  with_shortcut("2D and 3D")},
                                                 ui.px(136))
                                   : std::nullopt) {
        display.show_plane = view != 1;
        display.show_lattice = view != 0;
    }
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ui.send_change(state.display(), display);
}

void job_progress(const workspace::Jobs::Shown& job, Controls& ui) {
    const glm::dvec2 size{ui.px(180), ui.px(6)};
    // Where the end is unknown, a short bar sweeps across.
    const double sweep = std::fmod(job.seconds * 0.7, 1.0);
    const double from = job.fraction < 0 ? 0.8 * sweep : 0;
    const double to = job.fraction < 0 ? from + 0.2 : std::min(job.fraction, 1.0);
    ui.paint({scene::Box{{0, 0}, size, ui.theme().control, ui.px(3)},
              scene::Box{{from * size.x, 0}, {to * size.x, size.y}, ui.theme().accent, ui.px(3)}},
             to_glm(ImGui::GetCursorScreenPos()) + glm::dvec2(0, ui.px(5)));
    ImGui::Dummy(to_imgui(size));
    ImGui::SameLine();
    ui.text(job.label + "…", scene::small_text);
    if (job.can_cancel) {
        ImGui::SameLine(0, ui.px(12));
        if (ImGui::SmallButton("Cancel")) {
            ui.send(workspace::CancelJobs{});
        }
        ui.name_item("Cancel job");
    }
}

} // namespace

void menu_bar(const Workspace& state, Controls& ui) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui.px(10), ui.px(6)});
    for (const char* name : {"File", "Edit", "View", "Camera", "Lessons", "Help"}) {
        command_menu(name, state, ui);
    }

    ImGui::PopStyleVar();
    view_choices(state, ui);
}

void status_bar(const Workspace& state, const std::string& hint, Controls& ui) {
    if (const auto job = state.jobs().shown(); job && job->seconds > workspace::Jobs::noticeable_seconds) {
        job_progress(*job, ui);
        return;
    }
    const explain::RichText hovered = scene::hover_summary(state);
    const Coord count = std::ssize(state.selection().sites);
    explain::RichText summary = scene::shortened(state.title(), hovered.spans().empty() ? 80 : 24);
    summary << explain::Span{state.draft().is_modified() ? "  ·  unsaved" : "", explain::Ink::accent};
    if (!hovered.spans().empty()) {
        summary << explain::muted("  ·  ") << hovered;
    } else if (count > 0) {
        summary << explain::muted("  ·  " + count_of(count, "cell") + " selected");
    }
    const Font font = ui.font(scene::small_text);
    const float room = line_width() - font.width(summary.plain()) - ui.px(24);
    const float hint_start = ImGui::GetCursorPosX() + line_width() - font.width(hint) - ui.px(2);
    ui.text(summary, scene::small_text);
    if (font.width(hint) < room) {
        ImGui::SameLine(hint_start);
        ui.note(hint);
    }
}

void notice_box(const Workspace& state, Rect area, Controls& ui) {
    if (!state.notice()) {
        return;
    }
    constexpr std::size_t most_details = 200;
    const workspace::Notice& notice = *state.notice();
    const Color color = std::array{ui.theme().accent, ui.theme().warning,
                                   ui.theme().error}[static_cast<std::size_t>(notice.kind)];
    const float width = std::clamp(static_cast<float>(area.size.x) - ui.px(24), ui.px(200), ui.px(560));
    ImGui::SetNextWindowPos(to_imgui(glm::dvec2{area.center().x, area.low.y + ui.px(58)}), ImGuiCond_Always,
                            {0.5F, 0});
    ImGui::SetNextWindowSizeConstraints({width, 0},
                                        {width, std::max(static_cast<float>(area.size.y) * 0.6F, ui.px(90))});
    ImGui::PushStyleColor(ImGuiCol_Border, to_imgui(color));
    ImGui::Begin("Notice", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleColor();
    ui.heading(notice.heading);
    for (std::size_t i = 0; i < std::min(notice.details.size(), most_details); ++i) {
        ui.value("Detail " + std::to_string(i), notice.details[i], "", {}, scene::small_text);
    }
    if (notice.details.size() > most_details) {
        ui.note("And " + std::to_string(notice.details.size() - most_details) +
                " more; hexscope info lists them all.");
    }
    if (ui.button("Dismiss")) {
        ui.send(workspace::DismissNotice{});
    }
    ImGui::End();
}

} // namespace hexscope::ui
