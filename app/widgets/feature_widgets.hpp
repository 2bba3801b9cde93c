#pragma once

#include "widgets/controls.hpp"
#include "workspace/workspace.hpp"

namespace hexscope::app {

/// What the mouse buttons do in an area while the mouse is over it, and otherwise nothing.
using MouseHint = std::optional<std::string>;

/// The places in the window that features' panels fill.
struct FeatureWidgets {
    using Widget = std::function<void(const Workspace&, Controls&)>;

    std::map<const Panel*, Widget> panels;

    /// A picture that goes with a panel: below the views, or in their place.
    std::map<const Panel*, std::function<MouseHint(const Workspace&, Rect, Controls&)>> canvases;

    // These are called whichever panel is open.
    std::vector<Widget> sidebar_tools;
    std::vector<Widget> sidebar_options;
    std::vector<Widget> dialogs;

    /// Each may take a strip of the window, and returns what is left.
    std::vector<std::function<Rect(const Workspace&, Rect, Controls&)>> strips;
};

/// A part of the window that scrolls by itself. `padding` is in pixels.
void region(const char* name, Rect area, ImVec2 padding, Color background,
            const std::function<void()>& contents);

/// Shows `contents` in the middle of the window for as long as `is_open`. A height of 0 fits them.
void modal(const char* id, bool is_open, glm::dvec2 points, Controls& ui,
           const std::function<void()>& contents);

/// Each is a button's text, and the label of its command.
using CommandButtons = std::vector<std::pair<std::string, std::string>>;
void command_buttons(const Workspace& state, const CommandButtons& buttons, int columns, Controls& ui);

/// `chosen` is the id of the one to light, or 0.
void channel_list(const Workspace& state, std::uint32_t chosen, Controls& ui);

/// The colour ramp of a channel of numbers, with a field at each end.
void range_editor(const Workspace& state, const Channel& channel, Controls& ui);

struct CanvasMouse {
    bool over = false;
    glm::dvec2 pixel{}; ///< The middle of the pixel under the cursor.
    std::optional<ClickMode> click;
    std::optional<ImGuiMouseButton> dragging;
    bool pressed = false; ///< The left button went down here in this frame.
};

CanvasMouse read_mouse(const char* name, Rect area, Controls& ui);
void paint_clipped(const Drawing& drawing, Rect area, Controls& ui);

} // namespace hexscope::app
