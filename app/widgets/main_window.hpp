#pragma once

#include "drawing/views/frames.hpp"
#include "widgets/feature_widgets.hpp"
#include "widgets/splitters.hpp"

namespace hexscope::app {

/// The menus, the convention and the choice of views.
void menu_bar(const Workspace& state, Controls& ui);

/// What a narrow menu bar has no room for, at the top of `area`. Returns the rest.
Rect narrow_view_controls(const Workspace& state, Rect area, Controls& ui);

/// The tools, layers, look and channels on the window's left.
void sidebar(const Workspace& state, const FeatureWidgets& widgets, Controls& ui);

/// Shows a view's picture, and turns the mouse into actions. `convention` is for one of several 2D views side
/// by side.
MouseHint view_canvas(const Workspace& state, View view, std::span<const ViewPiece> picture, Rect area,
                      Controls& ui, const Convention* convention = nullptr);

/// The cell under the mouse on the left, and `hint` on the right.
void status_bar(const Workspace& state, const std::string& hint, Controls& ui);

/// The latest warning or error, at the top of `area`.
void notice_box(const Workspace& state, Rect area, Controls& ui);
void prompt_dialog(const Workspace& state, Controls& ui);

/// Every key and what the mouse does.
void shortcut_list(const Workspace& state, Controls& ui);

/// Finds any command by typing part of its name.
class CommandPalette {
public:
    /// `keys` are the shortcuts pressed this frame.
    void show(const Workspace& state, std::span<const std::string> keys, Controls& ui);

private:
    std::string typed_;
    std::size_t chosen_ = 0;
    bool was_open_ = false;
};

struct FrameInput {
    const Fonts* fonts;
    double scale;
    std::span<const ViewPiece> plane_picture;
    std::span<const ViewPiece> lattice_picture;

    std::vector<std::string> shortcuts; ///< Keys pressed since the last frame, such as "Ctrl+O".
    decltype(ControlMemory::upload) upload;
    FeatureWidgets::Widget pick_file;
};

/// Lays the whole interface out, in framebuffer pixels.
class MainWindow {
public:
    explicit MainWindow(FeatureWidgets widgets) : widgets_(std::move(widgets)) {}

    FrameOutput show(const Workspace& state, const FrameInput& input);

    [[nodiscard]] Splitters& splitters() { return splitters_; }

private:
    /// Returns the part of `area` that the views have.
    Rect body(const Workspace& state, const FrameInput& input, Rect area, Controls& ui);
    MouseHint canvases(const Workspace& state, const FrameInput& input, Rect area, Controls& ui);
    void side_panel(const Workspace& state, Rect area, Controls& ui);

    Splitters splitters_;
    double narrow_views_share_ = 0.6; ///< Of the height, while the panel is below the views.
    FeatureWidgets widgets_;
    std::string last_copied_;
    CommandPalette command_palette_;
    ControlMemory memory_;
};

} // namespace hexscope::app
