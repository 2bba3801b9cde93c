#include "platform/web/page_files.hpp"

#include "platform/web/system/page.hpp"
#include <hexscope/io/open_map.hpp>

namespace hexscope::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view choice_modal = "Which file";

/// Beside the map's own file, so that the paths of its tile sets stay as they were.
fs::path folder_to_write(const Workspace& state, const FileRequest& request) {
    if (ask_page<bool>("isBrought", request.folder.string())) {
        return request.folder;
    }
    return state.map().path().empty() ? fs::path(ask_page<std::string>("ownFolder"))
                                      : state.map().path().parent_path();
}

/// A map's tile sets and a project's other files are not what the user wants opened.
std::vector<fs::path> worth_opening(const Workspace& state, const FilePurpose& purpose,
                                    const std::vector<std::string>& paths) {
    const std::vector<std::string> extensions = extensions_for(state, purpose);
    std::vector<fs::path> suited;
    std::copy_if(paths.begin(), paths.end(), std::back_inserter(suited), [&](const std::string& path) {
        return paths.size() == 1 ||
               (std::ranges::count(extensions, io::extension(path)) > 0 && !io::is_map_part(path));
    });
    const auto is_map = [&](const fs::path& path) { return is_map_input(state.catalog(), path, {}); };
    std::ranges::sort(suited);
    std::stable_partition(suited.begin(), suited.end(), is_map);
    return suited;
}

} // namespace

const FilePurpose& folders_to_open() {
    static const FilePurpose purpose = files_to_open();
    return purpose;
}

std::string without_page_folders(const std::string& text) {
    return ask_page<std::string>("withoutFolders", text);
}

void PageFiles::arrive(const Workspace& state, const std::vector<std::string>& paths, bool were_asked_for) {
    arrived_for_ = were_asked_for ? asked_for_ : &files_to_open();
    candidates_ = worth_opening(state, *arrived_for_, paths);
    has_arrival_ = true;
}

void PageFiles::choice_dialog(Controls& ui) {
    ui.heading("Which one is to be opened?", false);
    ImGui::BeginChild("candidates", {0, -ImGui::GetFrameHeightWithSpacing()});

    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(candidates_.size()));
    while (rows.Step()) {
        for (int i = rows.DisplayStart; i < rows.DisplayEnd; ++i) {
            const fs::path path = without_page_folders(candidates_[i].string());
            const std::string folder = path.parent_path().filename().string();
            if (ui.row("Entry: " + path.string(), path.filename().string(), muted(shortened(folder, 30)),
                       false)) {
                ui.send(ShowModal{});
                ui.send(arrived_for_->action(candidates_[i]));
            }
            ui.tooltip(path.string());
        }
    }
    ImGui::EndChild();
    ui.action_button("Cancel", ShowModal{}, ui.px(90));
}

void PageFiles::name_dialog(const Workspace& state, const FileRequest& request, Controls& ui) {
    ui.heading(options_.heading(request), false);
    options_.show(state, request, ui);
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(line_width());
    const bool entered = ui.text_field("Path", "A name; its extension chooses the format", options_.name);
    const std::string name = replaced(std::string(trim(options_.name)), "/", "-");
    const fs::path path = with_usual_extension(request, folder_to_write(state, request) / name);
    const bool replaces = ask_page<bool>("writesBack", path.string());
    const bool confirming = replaces && name == confirming_;
    if ((ui.button(confirming ? "Replace"
                   : replaces ? request.purpose->verb
                              : "Download",
                   ui.px(100), true) ||
         entered) &&
        !name.empty()) {
        confirming_ = replaces && !confirming ? name : "";
        if (confirming_.empty()) {
            ui.send(options_.action_on(request, path));
        }
    }
    ImGui::SameLine();
    ui.action_button("Cancel", CancelFileRequest{}, ui.px(90));
    if (confirming || !request.problem.empty()) {
        ui.note("That file " + (confirming ? "exists." : request.problem),
                confirming ? ui.theme().warning : ui.theme().error);
    }
}

void PageFiles::show(const Workspace& state, Controls& ui) {
    const std::optional<FileRequest>& request = state.saving().file_request();
    const bool writes = request && request->purpose->writes();
    if (request && !writes) {
        // The browser's picker may never answer, so nothing waits for it.
        const bool is_folder = request->purpose == &folders_to_open();
        asked_for_ = is_folder ? &files_to_open() : request->purpose;
        ask_page("choose", is_folder);
        ui.send(CancelFileRequest{});
    }
    if (!std::exchange(is_naming_, writes) && writes) {
        options_.begin(state, *request);
        confirming_.clear();
    }
    options_.dialog(state, writes, 0, ui, [&] { name_dialog(state, *request, ui); });

    modal("Which file", state.settings().modal() == choice_modal, {520, 360}, ui, [&] { choice_dialog(ui); });
    if (std::exchange(has_arrival_, false)) {
        const ReportError nothing{"Nothing to open",
                                  {"none of those files is a map, a table, a log or a lesson"}};
        ui.send(ShowModal{candidates_.size() > 1 ? choice_modal : ""});
        if (candidates_.size() < 2) {
            ui.send(candidates_.empty() ? nothing : arrived_for_->action(candidates_.front()));
        }
    }
}

} // namespace hexscope::app
