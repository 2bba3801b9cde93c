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
    fs::path path = request.folder / (from_home ? home + typed.substr(1) : typed);
    if (std::error_code ignored;
        request.purpose->writes() && !path.has_extension() && !fs::is_directory(path, ignored)) {
        path += fs::path(request.suggestion).has_extension() ? fs::path(request.suggestion).extension()
                                                             : fs::path(request.purpose->usual_extension);
    }
    return path;
}

std::vector<std::string> extensions_for(const Workspace& state, const FileRequest& request) {
    std::vector<std::string> extensions(request.purpose->extensions.begin(),
                                        request.purpose->extensions.end());
    for (const FileReader& reader : state.catalog().readers) {
        if (request.purpose == &files_to_open() && !reader.extension.empty()) {
            extensions.emplace_back(reader.extension);
        }
    }
    return extensions;
}

bool has_options(const FileRequest& request) {
    return request.purpose == &figure_files() || request.purpose == &files_to_export();
}

} // namespace

void FilePicker::list_folder(const Workspace& state, const FileRequest& request) {
    const std::vector<std::string> extensions = extensions_for(state, request);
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
        typed_ = request.purpose->writes() && typed_ != name ? typed_ : "";
        confirming_.clear();
        needs_focus_ = true;
        ui.send(Browse{request.purpose, path, request.suggestion});
    } else if (confirming_ != name && request.purpose->writes() && fs::is_regular_file(path, ignored)) {
        confirming_ = name;
    } else {
        confirming_.clear(); // It would hide a refusal.
        send_choice(request, path, ui);
    }
}

void FilePicker::send_choice(const FileRequest& request, const fs::path& path, Controls& ui) {
    Action action = request.purpose->action(path);
    if (auto* figure = action.get_if<ExportFigure>()) {
        figure->setup = figure_.setup;
    } else if (auto* other = action.get_if<Export>()) {
        other->model = model_.options(io::extension(path));
    }
    ui.send(std::move(action));
}

void FilePicker::ask_system(const Workspace& state, const FileRequest& request, Controls& ui) {
    const std::optional<fs::path> path =
        system_dialog_({request.purpose->heading, request.folder, typed_, extensions_for(state, request)});
    if (path) {
        // The next dialog opens where this one ended.
        ui.send(Browse{request.purpose, path->parent_path(), request.suggestion});
        send_choice(request, *path, ui);
    } else if (!has_options(request)) {
        ui.send(CancelFileRequest{});
    }
}

void FilePicker::click_entry(const FileRequest& request, const Entry& entry, Controls& ui) {
    // The second click on a folder lands on whatever is listed in it.
    const bool is_double = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    const bool opens = entry.is_folder ? !is_double : is_double && entry.name == typed_;
    typed_ = entry.is_folder ? typed_ : entry.name;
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
            if (ImGui::Selectable(("##" + std::to_string(i)).c_str(), entry.name == typed_,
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

void FilePicker::format_choice(const FileRequest& request, Controls& ui) {
    std::vector<std::string> extensions;
    std::vector<std::string> tips;
    for (const auto& [extension, summary] : request.purpose->formats) {
        extensions.emplace_back(extension);
        tips.insert(tips.end(), summary.empty() ? 0 : 1, std::string(summary));
    }
    const std::size_t current = std::ranges::find(extensions, io::extension(typed_)) - extensions.begin();
    if (const auto chosen = ui.segments("Format", extensions, current, tips)) {
        typed_ = fs::path(typed_.empty() ? request.suggestion : typed_)
                     .replace_extension(extensions[*chosen])
                     .string();
    }
}

void FilePicker::option_rows(const Workspace& state, const FileRequest& request, Controls& ui) {
    if (request.purpose == &figure_files()) {
        figure_.show(state, ui);
        // Each version has a name of its own, until one is typed.
        const fs::path usual = request.suggestion;
        const std::string name =
            usual.stem().string() + figure_.version_suffix(state) + fs::path(typed_).extension().string();
        typed_ = fs::path(typed_).stem() == fs::path(std::exchange(suggested_, name)).stem() ? name : typed_;
    }
    model_.show(state, request.purpose == &files_to_export() ? io::extension(typed_) : "", ui);
    if (!request.purpose->formats.empty()) {
        format_choice(request, ui);
    }
}

void FilePicker::options_alone(const Workspace& state, const FileRequest& request, Controls& ui) {
    ui.heading(request.purpose->heading);
    option_rows(state, request, ui);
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
    const bool is_figure = &purpose == &figure_files();
    const std::string exported = &purpose == &files_to_export() ? io::extension(typed_) : "";
    ui.heading(ModelChoices::rows(exported) > 0 ? "Export a model" : purpose.heading);
    if (ui.button("↑ Up")) {
        choose(request, "..", ui);
    }
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("%s", request.folder.string().c_str());

    ImGui::PushStyleColor(ImGuiCol_ChildBg, to_imgui(ui.theme().canvas));

    const float rows_below = 2.0F + (purpose.formats.empty() ? 0.0F : 1.0F) +
                             (is_figure ? FigureChoices::rows : ModelChoices::rows(exported));
    compat::begin_padded_child("entries", {0, -rows_below * ImGui::GetFrameHeightWithSpacing()});
    ImGui::PopStyleColor();
    entry_list(request, ui);
    ImGui::EndChild();

    option_rows(state, request, ui);
    if (std::exchange(needs_focus_, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(line_width());
    const bool entered = ui.text_field(
        "Path", !purpose.writes() ? "A file or a folder" : "A name; its extension chooses the format",
        typed_);
    const bool confirming = !typed_.empty() && typed_ == confirming_;

    if ((ui.button(confirming ? "Replace" : purpose.verb, ui.px(90), true) || entered) && !typed_.empty()) {
        choose(request, std::string(typed_), ui);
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
        typed_ = suggested_ = request->suggestion;
        figure_.begin(state, usual_subject(state, request->purpose == &figure_files()));
        confirming_.clear();
        needs_focus_ = true;
        if (system_dialog_ != nullptr && !has_options(*request)) {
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
    const bool is_figure = request && request->purpose == &figure_files();
    const bool is_shown =
        request && (system_dialog_ == nullptr || has_options(*request) || !request->problem.empty());
    modal("File dialog", is_shown,
          is_figure ? glm::dvec2(1160, 600) : glm::dvec2(640, system_dialog_ != nullptr ? 0 : 520), ui, [&] {
              if (!is_figure) {
                  contents(state, *request, ui);
                  return;
              }
              ImGui::BeginChild("choices", {0.53F * line_width(), 0});
              contents(state, *request, ui);
              ImGui::EndChild();
              ImGui::SameLine(0, ui.px(12));
              const Rect rest{to_glm(ImGui::GetCursorScreenPos()), to_glm(ImGui::GetContentRegionAvail())};
              region("preview", rest, {ui.px(8), ui.px(8)}, ui.theme().canvas,
                     [&] { figure_.show_preview(state, ui); });
          });
}

} // namespace hexscope::app
