#include "workspace/picking.hpp"

#include "workspace/workspace.hpp"

namespace hexscope::app {

Picking::Picking(Workspace& owner) : WorkspacePart(owner) {
    routes().add<PointAt, PointAway, ClickAt, Press, Drag, Release, GoTo, SelectSites, Escape>(*this);
}

void Picking::reset() {
    hover_ = {};
    last_hovered_.reset();
}

void Picking::point_at(const Hover& hover) {
    hover_ = hover;
    last_hovered_ = hover.site ? hover.site : last_hovered_;
}

void Picking::select(std::vector<Site> sites) {
    workspace().map().select(std::move(sites));
    workspace().moves().stop_motion();
}

void Picking::follow_site(Site site) {
    // With layers cut away, following would take away the very layers in view.
    if (Slicing followed = workspace().slicing(); followed.others == Others::shown) {
        followed.active += followed.layers_above(site);
        workspace().dispatch(followed);
    }
}

void Picking::click(const ClickAt& click, const Hover& under) {
    if (under.site) {
        clicks_.push_back(*under.site);
    }
    workspace().moves().stop_motion();
    if (workspace().ask_last_first([&](Feature& feature) { return feature.click(click, under); })) {
        return;
    }
    if (under.site) {
        std::vector<Site> sites =
            click.mode == ClickMode::add ? workspace().selection().sites : std::vector<Site>();
        if (std::erase(sites, *under.site) == 0) {
            sites.push_back(*under.site);
        }
        select(std::move(sites));
        follow_site(*under.site);
    } else if (click.mode == ClickMode::replace && !under.slot) {
        select({});
    }
}

void Picking::apply(const PointAt& action) { point_at(workspace().probe(action.view, action.pixel)); }
void Picking::apply(const ClickAt& action) { click(action, workspace().probe(action.view, action.pixel)); }

void Picking::apply(const Press& action) {
    workspace().moves().stop_motion();
    dragged_view_ = action.view;
    hover_ = workspace().probe(action.view, action.pixel);
    if (hover_.site) {
        clicks_.push_back(*hover_.site);
    }
}

void Picking::apply(const Drag& action) {
    hover_ = dragged_view_ ? workspace().probe(*dragged_view_, action.pixel) : hover_;
}

void Picking::apply(const GoTo& action) {
    select({action.site});
    workspace().views().go_to(action.site);
}

void Picking::apply(const Escape& /*action*/) {
    if (workspace().edits().abandon() || std::exchange(workspace().notices().latest, {})) {
        return;
    }
    if (const auto job = workspace().jobs().shown();
        job && job->can_cancel && job->seconds > Jobs::noticeable_seconds) {
        workspace().dispatch(CancelJobs{});
    } else if (workspace().views().orbit().walking) {
        workspace().dispatch(Walk{});
    } else if (workspace().display().presenting) {
        workspace().dispatch(Present{false});
    } else if (!workspace().ask_last_first(std::mem_fn(&Feature::back_out))) {
        select({});
    }
}

} // namespace hexscope::app
