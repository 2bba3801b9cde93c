#include "platform/loop/file_options.hpp"

namespace hexscope::app {

namespace fs = std::filesystem;

std::vector<std::string> extensions_for(const Workspace& state, const FilePurpose& purpose) {
    std::vector<std::string> extensions(purpose.extensions.begin(), purpose.extensions.end());
    for (const FileReader& reader : state.catalog().readers) {
        if (&purpose == &files_to_open() && !reader.extension.empty()) {
            extensions.emplace_back(reader.extension);
        }
    }
    return extensions;
}

fs::path with_usual_extension(const FileRequest& request, fs::path path) {
    if (request.purpose->writes() && !path.has_extension()) {
        path += fs::path(request.suggestion).has_extension() ? fs::path(request.suggestion).extension()
                                                             : fs::path(request.purpose->usual_extension);
    }
    return path;
}

bool FileOptions::has_any(const FileRequest& request) {
    return request.purpose == &figure_files() || request.purpose == &files_to_export();
}

void FileOptions::begin(const Workspace& state, const FileRequest& request) {
    name = suggested_ = request.suggestion;
    figure_.begin(state, usual_subject(state, request.purpose == &figure_files()));
}

std::string FileOptions::exported_extension(const FileRequest& request) const {
    return request.purpose == &files_to_export() ? io::extension(name) : "";
}

float FileOptions::rows(const FileRequest& request) const {
    return (request.purpose->formats.empty() ? 0.0F : 1.0F) +
           (request.purpose == &figure_files() ? FigureChoices::rows
                                               : ModelChoices::rows(exported_extension(request)));
}

std::string FileOptions::heading(const FileRequest& request) const {
    return ModelChoices::rows(exported_extension(request)) > 0 ? "Export a model" : request.purpose->heading;
}

Action FileOptions::action_on(const FileRequest& request, const fs::path& path) const {
    Action action = request.purpose->action(path);
    if (auto* figure = action.get_if<ExportFigure>()) {
        figure->setup = figure_.setup;
    } else if (auto* other = action.get_if<Export>()) {
        other->model = model_.options(io::extension(path));
    }
    return action;
}

void FileOptions::format_choice(const FileRequest& request, Controls& ui) {
    std::vector<std::string> extensions;
    std::vector<std::string> tips;
    for (const auto& [extension, summary] : request.purpose->formats) {
        extensions.emplace_back(extension);
        tips.insert(tips.end(), summary.empty() ? 0 : 1, std::string(summary));
    }
    const std::size_t current = std::ranges::find(extensions, io::extension(name)) - extensions.begin();
    if (const auto chosen = ui.segments("Format", extensions, current, tips)) {
        name = fs::path(name.empty() ? request.suggestion : name)
                   .replace_extension(extensions[*chosen])
                   .string();
    }
}

void FileOptions::show(const Workspace& state, const FileRequest& request, Controls& ui) {
    if (request.purpose == &figure_files()) {
        figure_.show(state, ui);
        // Each version has a name of its own, until one is typed.
        const fs::path usual = request.suggestion;
        const std::string versioned =
            usual.stem().string() + figure_.version_suffix(state) + fs::path(name).extension().string();
        name =
            fs::path(name).stem() == fs::path(std::exchange(suggested_, versioned)).stem() ? versioned : name;
    }
    model_.show(state, exported_extension(request), ui);
    if (!request.purpose->formats.empty()) {
        format_choice(request, ui);
    }
}

void FileOptions::dialog(const Workspace& state, bool is_open, double height, Controls& ui,
                         const std::function<void()>& contents) {
    const bool has_preview =
        is_open && state.saving().file_request()->purpose == &figure_files() && !ui.is_narrow();
    modal("File dialog", is_open, has_preview ? glm::dvec2(1160, 600) : glm::dvec2(640, height), ui, [&] {
        if (!has_preview) {
            contents();
            return;
        }
        ImGui::BeginChild("choices", {0.53F * line_width(), 0});
        contents();
        ImGui::EndChild();
        ImGui::SameLine(0, ui.px(12));
        const Rect rest{to_glm(ImGui::GetCursorScreenPos()), to_glm(ImGui::GetContentRegionAvail())};
        region("preview", rest, {ui.px(8), ui.px(8)}, ui.theme().canvas,
               [&] { figure_.show_preview(state, ui); });
    });
}

} // namespace hexscope::app
