#include "ui/file_dialog.hpp"

#include "ui/imgui_compat.hpp"

#include <utility>

namespace hexscope::ui {

using workspace::BrowseFor;
using workspace::Browser;

void FileDialog::choose(const Browser& browser, const std::string& name, Controls& ui) {
    if (confirming_ != name && would_replace(browser, name)) {
        confirming_ = name;
        return;
    }
    workspace::Action action = choose_path(browser, name);
    if (std::holds_alternative<workspace::Browse>(action)) {
        typed_ = browser.purpose == BrowseFor::exporting && typed_ != name ? typed_ : "";
        confirming_.clear();
        needs_focus_ = true;
    }
    ui.send(std::move(action));
}

void FileDialog::entry_list(const Browser& browser, Controls& ui) {
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(browser.entries.size()));
    while (rows.Step()) {
        for (int i = rows.DisplayStart; i < rows.DisplayEnd; ++i) {
            const Browser::Entry& entry = browser.entries[i];
            const float start = ImGui::GetCursorPosX();
            if (ImGui::Selectable(("##" + std::to_string(i)).c_str(), entry.name == typed_,
                                  ImGuiSelectableFlags_AllowDoubleClick)) {
                typed_ = entry.is_folder ? typed_ : entry.name;
                if (entry.is_folder != ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
                    choose(browser, entry.name, ui);
                }
            }
            ui.name_item("Entry: " + entry.name);
            ImGui::SameLine(start);
            ImGui::PushStyleColor(ImGuiCol_Text,
                                  to_imgui(entry.is_folder ? ui.theme().accent : ui.theme().text));
            ImGui::TextUnformatted((entry.name + (entry.is_folder ? "/" : "")).c_str());
            ImGui::PopStyleColor();
        }
    }
    if (browser.entries.empty()) {
        ui.note("Nothing to choose here. Go up, or type a path below.");
    }
}

void FileDialog::contents(const Browser& browser, Controls& ui) {
    const bool opening = browser.purpose == BrowseFor::opening;
    ui.heading(opening ? "Open a hexagonal Tiled map"
                       : "Export the visible sites: .glb for a mesh, .xyz for a list of spheres");
    if (ui.button("↑ Up")) {
        choose(browser, "..", ui);
    }
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("%s", browser.folder.string().c_str());

    ImGui::PushStyleColor(ImGuiCol_ChildBg, to_imgui(ui.theme().canvas));
    compat::begin_padded_child("entries", {0, -2 * ImGui::GetFrameHeightWithSpacing()});
    ImGui::PopStyleColor();
    entry_list(browser, ui);
    ImGui::EndChild();

    if (std::exchange(needs_focus_, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(line_width());
    const bool entered = ui.text_field(
        "Path", opening ? "A .tmx, .tmj or .json file, or a folder" : "A name ending in .glb or .xyz",
        typed_);
    const bool confirming = !typed_.empty() && typed_ == confirming_;
    const char* verb = opening ? "Open" : "Export";
    if ((ui.button(confirming ? "Replace" : verb, ui.px(90), true) || entered) && !typed_.empty()) {
        choose(browser, std::string(typed_), ui);
    }
    ImGui::SameLine();
    if (ui.button("Cancel", ui.px(90))) {
        ui.send(workspace::CloseBrowser{});
    }
    if (confirming) {
        ImGui::SameLine();
        ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(to_imgui(ui.theme().warning)), "That file exists.");
    } else if (!browser.problem.empty()) {
        ImGui::SameLine();
        ui.note(browser.problem, ui.theme().error);
    }
}

void FileDialog::show(const std::optional<Browser>& browser, Controls& ui) {
    constexpr const char* id = "File dialog";
    if (browser && !ImGui::IsPopupOpen(id)) {
        ImGui::OpenPopup(id);
        typed_ = browser->purpose == BrowseFor::exporting ? "map.glb" : "";
        confirming_.clear();
        needs_focus_ = true;
    }
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(ui.px(620), display.x), std::min(ui.px(460), display.y)});
    if (ImGui::BeginPopupModal(id, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove)) {
        browser ? contents(*browser, ui) : ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
}

} // namespace hexscope::ui
