#pragma once

#include "ui/canvases.hpp"
#include "ui/coordinates_panel.hpp"
#include "ui/dialogs.hpp"
#include "ui/file_dialog.hpp"
#include "ui/lattices_panel.hpp"
#include "ui/learn_panels.hpp"
#include "ui/map_panel.hpp"
#include "ui/splitters.hpp"
#include "ui/storage_panel.hpp"

namespace hexscope::ui {

struct FrameInput {
    const Fonts* fonts;
    double scale;
    std::span<const scene::ViewPiece> plane_picture;
    std::span<const scene::ViewPiece> lattice_picture;
    unsigned tile_sheet;
    std::vector<std::string> shortcuts; ///< Keys pressed since the last frame, such as "Ctrl+O".
};

/// Lays the whole interface out, in framebuffer pixels.
class MainWindow {
public:
    FrameOutput show(const workspace::Workspace& state, const FrameInput& input);

    [[nodiscard]] Splitters& splitters() { return splitters_; }

private:
    Rect above_lesson_card(const workspace::Workspace& state, Rect area, Controls& ui);
    void body(const workspace::Workspace& state, const FrameInput& input, Rect area, Controls& ui);
    MouseHint canvases(const workspace::Workspace& state, const FrameInput& input, Rect area, Controls& ui);
    void side_panel(const workspace::Workspace& state, Rect area, Controls& ui);
    void panels(const workspace::Workspace& state, Controls& ui);

    Splitters splitters_;

    double card_height_ = 0; ///< The most that this step has needed, so that the views hold still.
    const workspace::LessonStep* card_step_ = nullptr;
    Rect views_area_{};
    std::string last_copied_;
    CoordinatesPanel coordinates_;
    StoragePanel storage_;
    LatticesPanel lattices_;
    MapPanel map_;
    GamePanel game_;
    SceneDialog scene_dialog_;
    FileDialog file_dialog_;
    CommandPalette command_palette_;
    ControlMemory memory_;
};

} // namespace hexscope::ui
