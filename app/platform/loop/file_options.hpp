#pragma once

#include "widgets/figure_choices.hpp"
#include "widgets/main_window.hpp"
#include "widgets/model_choices.hpp"

namespace hexscope::app {

/// Those that suit the request, each with its dot.
std::vector<std::string> extensions_for(const Workspace& state, const FilePurpose& purpose);

/// The request's own extension is added to a name that has none.
std::filesystem::path with_usual_extension(const FileRequest& request, std::filesystem::path path);

/// What every platform's file dialog has: a name, the format, and a figure's or a model's options.
class FileOptions {
public:
    static bool has_any(const FileRequest& request);

    void begin(const Workspace& state, const FileRequest& request);
    void show(const Workspace& state, const FileRequest& request, Controls& ui);

    /// How many lines `show` takes.
    [[nodiscard]] float rows(const FileRequest& request) const;
    [[nodiscard]] std::string heading(const FileRequest& request) const;
    [[nodiscard]] Action action_on(const FileRequest& request, const std::filesystem::path& path) const;

    /// Shows `contents` as a modal dialog, beside a figure's preview. A height of 0 fits them.
    void dialog(const Workspace& state, bool is_open, double height, Controls& ui,
                const std::function<void()>& contents);

    std::string name;

private:
    [[nodiscard]] std::string exported_extension(const FileRequest& request) const;
    void format_choice(const FileRequest& request, Controls& ui);

    FigureChoices figure_;
    ModelChoices model_;
    std::string suggested_;
};

} // namespace hexscope::app
