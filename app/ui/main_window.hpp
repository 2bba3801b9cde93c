#pragma once

#include "ui/canvases.hpp"
#include "ui/coordinates_panel.hpp"
#include "ui/file_dialog.hpp"
#include "ui/lattices_panel.hpp"
#include "ui/storage_panel.hpp"

namespace hexscope::ui {

struct FrameInput {
    const Fonts* fonts;
    double scale;
    unsigned plane_texture;
    unsigned lattice_texture;
    std::vector<std::string> shortcuts; ///< Keys pressed since the last frame, such as "Ctrl+O".
};

/// Lays the whole interface out, in framebuffer pixels.
class MainWindow {
public:
    FrameOutput show(const workspace::Workspace& state, const FrameInput& input);

private:
    void body(const workspace::Workspace& state, const FrameInput& input, Rect area, Controls& ui);
    MouseHint canvases(const workspace::Workspace& state, const FrameInput& input, Rect area, Controls& ui);
    void panels(const workspace::Workspace& state, Controls& ui);

    // Where the splitters are: widths before the display's scale, and shares.
    double sidebar_width_ = 192;
    double panel_width_ = 372;
    double plane_share_ = 0.52;
    double views_share_ = 0.48;

    Rect views_area_{};
    std::string last_copied_;
    CoordinatesPanel coordinates_;
    StoragePanel storage_;
    LatticesPanel lattices_;
    FileDialog file_dialog_;
};

} // namespace hexscope::ui
