#include "workspace/view_settings.hpp"

#include "workspace/workspace.hpp"

namespace hexscope::app {

ViewSettings::ViewSettings(Workspace& owner)
    : WorkspacePart(owner), display_{.panel = owner.catalog().panels.front()} {
    routes().add<Display, Look, Slicing, ShowPanel, ShowModal, Present, ResetLook, ChooseLanguage>(*this);
}

void ViewSettings::apply(Display display) {
    display.panel = display.panel != nullptr ? display.panel : workspace().catalog().panels.front();
    if (display.panel->mode != display_.panel->mode) {
        workspace().edits().abandon();
    }
    if (display.convention->needs_fcc && !workspace().stacking().is_fcc()) {
        display.convention = &convention("site");
    }
    if (display.convention != display_.convention) {
        display.orientation = display.convention->top.value_or(display.orientation);
    }
    display_ = display;
    if (!display_.show_lattice) {
        workspace().dispatch(Walk{});
    }
    workspace().views().set_projection(display_.orientation, look_.orthographic);
}

void ViewSettings::apply(const Look& look) {
    look_ = look;

    workspace().views().set_projection(display_.orientation, look_.orthographic);
    Coloring& coloring = look_.coloring;
    if (coloring.by == Coloring::By::coordinate && coloring_coordinates()[coloring.index].needs_fcc &&
        !workspace().stacking().is_fcc()) {
        coloring = {Coloring::By::letter};
    } else if (coloring.by == Coloring::By::channel &&
               coloring.index >= workspace().document().channels.size()) {
        coloring = {};
    }
}

void ViewSettings::apply(const Slicing& slicing) {
    workspace().views().set_slicing(slicing, workspace().selection().picked());
}

void ViewSettings::apply(const ShowPanel& action) {
    Display display = display_;
    display.panel = action.panel;
    apply(display);
}

void ViewSettings::apply(const Present& action) {
    if (action.presents != display_.presenting) {
        display_.presenting = action.presents;
        was_light_ = action.presents ? display_.light_theme : was_light_;
        display_.light_theme = action.presents || was_light_;
    }
}

void ViewSettings::label_as(const Convention& convention, std::optional<Orientation> top) {
    Display display = display_;
    display.convention = &convention;
    display.orientation = convention.top.value_or(top.value_or(display.orientation));
    apply(display);
}

void ViewSettings::choose_views(bool plane, bool lattice) {
    display_.show_plane = plane;
    display_.show_lattice = lattice;
}

void ViewSettings::reset_for(const Document& opened) {
    display_.side_by_side = look_.cubes = false;
    look_.coloring = {};
    display_.convention = opened.convention;
    display_.orientation = opened.orientation();
}

} // namespace hexscope::app
