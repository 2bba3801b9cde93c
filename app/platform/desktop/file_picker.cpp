#include "platform/desktop/file_picker.hpp"

#include "widgets/imgui_compat.hpp"

#include <hexscope/text.hpp>

namespace hexscope::app {
namespace {

namespace fs = std::filesystem;

/// `~` is the home folder.
fs::path typed_path(const FileRequest& request, const std::string& typed) {
    const char* home = std::getenv("HOME");
    const bool from_home = home != nullptr && (typed == "~" || typed.starts_with("~/"));
    const fs::path path = request.folder / (from_home ? home + typed.substr(1) : typed);
    std::error_code ignored;
    return fs::is_directory(path, ignored) ? path : with_usual_extension(request, path);
}

} // namespace

void FilePicker::list_folder(const Workspace& state, const FileRequest& request) {
    const std::vector<std::string> extensions = extensions_for(state, *request.purpose);
    listed_ = request.folder;
    entries_.clear();
    std::error_code failure;
    for (fs::directory_iterator entry(request.folder, failure); !failure && entry != fs::end(entry);
         entry.increment(failure)) {
        std::error_code ignored;
        const bool is_folder = entry->is_directory(ignored);
        const std::string name = entry->path().filename().string();
        if (!name.starts_with('.') &&
            (is_folder || std::ranges::count(extensions, io::extension(name)) > 0)) {
            entries_.push_back({name, is_folder});
        }
    }
    listing_problem_ = failure ? "This folder cannot be listed: " + failure.message() : "";
    std::ranges::sort(entries_, {},
                      [](const Entry& entry) { return std::pair(!entry.is_folder, fold_name(entry.name)); });
}

void FilePicker::choose(const FileRequest& request, const std::string& name, Controls& ui) {
    const fs::path path = typed_path(request, name);
    if (std::error_code ignored; fs::is_directory(path, ignored)) {
        options_.name = request.purpose->writes() && options_.name != name ? options_.name : "";
        confirming_.clear();
        needs_focus_ = true;
        ui.send(Browse{request.purpose, path, request.suggestion});
    } else if (confirming_ != name && request.purpose->writes() && fs::is_regular_file(path, ignored)) {
        confirming_ = name;
    } else {
        confirming_.clear(); // It would hide a refusal.
        ui.send(options_.action_on(request, path));
    }
}

void FilePicker::ask_system(const Workspace& state, const FileRequest& request, Controls& ui) {
    const std::optional<fs::path> path = system_dialog_(
        {request.purpose->heading, request.folder, options_.name, extensions_for(state, *request.purpose)});
    if (path) {
        // The next dialog opens where this one ended.
        ui.send(Browse{request.purpose, path->parent_path(), request.suggestion});
        ui.send(options_.action_on(request, *path));
    } else if (!FileOptions::has_any(request)) {
        ui.send(CancelFileRequest{});
    }
}

void FilePicker::click_entry(const FileRequest& request, const Entry& entry, Controls& ui) {
    // The second click on a folder lands on whatever is listed in it.
    const bool is_double = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    const bool opens = entry.is_folder ? !is_double : is_double && entry.name == options_.name;
    options_.name = entry.is_folder ? options_.name : entry.name;
    if (opens) {
        choose(request, entry.name, ui);
    }
}

void FilePicker::entry_list(const FileRequest& request, Controls& ui) {
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(entries_.size()));
    while (rows.Step()) {
        for (int i = rows.DisplayStart; i < rows.DisplayEnd; ++i) {
            const Entry& entry = entries_[i];
            const float start = ImGui::GetCursorPosX();
            if (ImGui::Selectable(("##" + std::to_string(i)).c_str(), entry.name == options_.name,
                                  ImGuiSelectableFlags_AllowDoubleClick)) {
                click_entry(request, entry, ui);
            }
            ui.name_item("Entry: " + entry.name);
            ImGui::SameLine(start);
            ImGui::PushStyleColor(ImGuiCol_Text,
                                  to_imgui(entry.is_folder ? ui.theme().accent : ui.theme().text));
            ImGui::TextUnformatted((entry.name + (entry.is_folder ? "/" : "")).c_str());
            ImGui::PopStyleColor();
        }
    }
    if (entries_.empty()) {
        ui.note("Nothing to choose here. Go up, or type a path below.");
    }
}

void FilePicker::options_alone(const Workspace& state, const FileRequest& request, Controls& ui) {
    ui.heading(request.purpose->heading);
    options_.show(state, request, ui);
    if (!request.problem.empty()) {
        ui.note("That file " + request.problem, ui.theme().error);
    }
    ImGui::Spacing();
    if (ui.button(std::string(request.purpose->verb) + "…", ui.px(90), true)) {
        ask_system(state, request, ui);
    }
    ImGui::SameLine();
    ui.action_button("Cancel", CancelFileRequest{}, ui.px(90));
}

void FilePicker::contents(const Workspace& state, const FileRequest& request, Controls& ui) {
    if (system_dialog_ != nullptr) {
        options_alone(state, request, ui);
        return;
    }
    const FilePurpose& purpose = *request.purpose;
    ui.heading(options_.heading(request));
    if (ui.button("↑ Up")) {
        choose(request, "..", ui);
    }
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("%s", request.folder.string().c_str());

    ImGui::PushStyleColor(ImGuiCol_ChildBg, to_imgui(ui.theme().canvas));

    const float rows_below = 2 + options_.rows(request);
    compat::begin_padded_child("entries", {0, -rows_below * ImGui::GetFrameHeightWithSpacing()});
    ImGui::PopStyleColor();
    entry_list(request, ui);
    ImGui::EndChild();

    options_.show(state, request, ui);
    if (std::exchange(needs_focus_, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(line_width());
    const bool entered = ui.text_field(
        "Path", !purpose.writes() ? "A file or a folder" : "A name; its extension chooses the format",
        options_.name);
    const bool confirming = !options_.name.empty() && options_.name == confirming_;

    if ((ui.button(confirming ? "Replace" : purpose.verb, ui.px(90), true) || entered) &&
        !options_.name.empty()) {
        choose(request, std::string(options_.name), ui);
    }
    ImGui::SameLine();
    if (ui.button("Cancel", ui.px(90))) {
        ui.send(CancelFileRequest{});
    }
    if (confirming) {
        ImGui::SameLine();
        ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(to_imgui(ui.theme().warning)), "That file exists.");
    } else if (const std::string& problem = request.problem.empty() ? listing_problem_ : request.problem;
               !problem.empty()) {
        ImGui::SameLine();
        ui.note(problem, ui.theme().error);
    }
}

void FilePicker::show(const Workspace& state, Controls& ui) {
    const std::optional<FileRequest>& request = state.saving().file_request();
    if (request && !listed_) {
        options_.begin(state, *request);
        confirming_.clear();
        needs_focus_ = true;
        if (system_dialog_ != nullptr && !FileOptions::has_any(*request)) {
            ask_system(state, *request, ui);
        }
    }
    if (!request) {
        listed_.reset();
    } else if (system_dialog_ != nullptr) {
        listed_ = request->folder;
    } else if (listed_ != request->folder) {
        list_folder(state, *request);
    }

    const bool is_shown =
        request && (system_dialog_ == nullptr || FileOptions::has_any(*request) || !request->problem.empty());
    options_.dialog(state, is_shown, system_dialog_ != nullptr ? 0 : 520, ui,
                    [&] { contents(state, *request, ui); });
}

} // namespace hexscope::app
