#pragma once

#include "workspace/prompts.hpp"
#include "workspace/selection.hpp"

namespace hexscope::app {

/// When a drag with the left button is a feature's, and not the camera's.
enum class Grab { never, on_press, on_drag };

/// What the window leaves out while a feature leads the user.
struct Guidance {
    bool is_active = false; ///< The views show only what the feature has set up.
    bool hides_sidebar = false;
    bool hides_panel = false;
    bool hides_views = false;   ///< If the panel has a picture of its own.
    bool hides_answers = false; ///< Tools and readouts leave out what the user is being asked for.
    bool is_writing = false;    ///< Letters that miss a field are no shortcuts.
};

/// A feature's state. Its constructor says which actions it handles, and it overrides only what it needs.
/// Features are asked in the order of their list; for the mouse and Escape, the last is asked first.
class Feature : public WorkspacePart {
public:
    using WorkspacePart::WorkspacePart;

    /// The window has opened, for someone to use. It `is_bare` if nothing was named for it to show.
    virtual void started(bool /*is_bare*/) {}

    /// The window must end now, with no questions asked.
    virtual void leave_for_recovery() {}

    virtual void guide(Guidance& /*guidance*/) const {}

    /// Another map has replaced the open one.
    virtual void map_opened() {}

    /// After every action and every job's result: starts whatever work is now due.
    virtual void update() {}

    /// While it is true, frames are drawn and `Advance` is sent.
    [[nodiscard]] virtual bool is_animating() const { return false; }

    /// For both views and for figures. Asked whichever panel is open.
    virtual void add_marks(Marks& /*marks*/) const {}

    /// Colours over many cells. Asked again after `Workspace::tints_changed`, or when the map or the panel
    /// changes.
    virtual void add_tints(std::vector<Tint>& /*tints*/) const {}

    /// Adds channels that are shown but are no part of the map. Asked again after `Workspace::data_changed`.
    virtual void add_data(Document& /*map*/) const {}

    /// True if it has used the click up.
    virtual bool click(const ClickAt& /*click*/, const Hover& /*under*/) { return false; }

    /// A feature that takes a drag gets it as `Press`, `Drag` and `Release`.
    [[nodiscard]] virtual Grab grab(View /*view*/, const Hover& /*under*/) const { return Grab::never; }

    /// What the mouse does, for the status bar; or empty. `camera` says the same of the camera.
    [[nodiscard]] virtual std::string mouse_hint(View /*view*/, const std::string& /*camera*/) const {
        return {};
    }

    /// Drops an unfinished edit, before anything else changes the map. False if there was none.
    virtual bool abandon_edit() { return false; }

    /// Escape, when nothing else is left for it to cancel. True if it has used the key up.
    virtual bool back_out() { return false; }

    [[nodiscard]] virtual std::optional<Prompt> prompt_before(Occasion /*occasion*/) { return std::nullopt; }
};

} // namespace hexscope::app
