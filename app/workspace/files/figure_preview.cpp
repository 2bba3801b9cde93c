#include "workspace/files/figure_preview.hpp"

#include "workspace/workspace.hpp"

namespace hexscope::app {

FigurePreview::FigurePreview(Workspace& owner) : WorkspacePart(owner) { routes().add<PreviewFigure>(*this); }

bool FigurePreview::draw_requested() {
    const std::optional<FileRequest>& request = workspace().saving().file_request();
    if (!request || request->purpose != &figure_files()) {
        workspace().jobs().cancel(drawing);
        wanted_.reset();
        shown_ = {.revision = shown_.revision};
    }
    if (!wanted_ || workspace().jobs().shown()) {
        return false;
    }
    FigureSetup setup = *std::exchange(wanted_, {});
    setup.is_preview = true;
    const auto work = [this, encode = draw_figure(workspace(), setup, "preview.png")](Progress&) -> Finish {
        std::vector<std::string> notes;
        const Result<std::string> bytes = encode(notes);
        return [this, notes, image = bytes ? io::decode_image(*bytes) : bytes.error()] {
            shown_ = {image, notes, shown_.revision + 1};
        };
    };
    workspace().jobs().start(drawing, "Drawing the preview", work);
    workspace().refresh_derived();
    return true;
}

} // namespace hexscope::app
