#pragma once

#include "workspace/files/figure_setup.hpp"
#include "workspace/jobs.hpp"

#include <hexscope/io/image.hpp>

namespace hexscope::app {

/// A small picture of the figure that the export dialog is set up for.
class FigurePreview : public WorkspacePart {
public:
    static constexpr JobKind drawing{};

    struct Shown {
        Result<io::Image> image = io::Image{};
        std::vector<std::string> notes{};
        std::size_t revision = 0;
    };

    explicit FigurePreview(Workspace& owner);

    [[nodiscard]] const Shown& shown() const { return shown_; }

    void apply(const PreviewFigure& action) { wanted_ = action.setup; }

    /// Starts on the latest setup, once the last is done. Drawing applies actions, so call it between them.
    bool draw_requested();

private:
    std::optional<FigureSetup> wanted_;
    Shown shown_;
};

} // namespace hexscope::app
