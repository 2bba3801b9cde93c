#include "workspace/workspace.hpp"

#include <stdexcept>

namespace hexscope::app {

void ActionRoutes::add(std::type_index type, std::function<void(const Action&)> handle) {
    routes_.emplace(type, std::move(handle));
}

void ActionRoutes::dispatch(const Action& action) const {
    const auto [first, last] = routes_.equal_range(action.type());
    if (first == last) {
        throw std::logic_error(std::string(action.type().name()) +
                               " has no handler; name it in routes().add<...>(*this)");
    }
    std::for_each(first, last, [&](const auto& route) { route.second(action); });
}

ActionRoutes& WorkspacePart::routes() { return owner_->routes(); }

Workspace::Workspace(const Catalog& catalog, Platform platform)
    : catalog_(&catalog), stored_(std::move(platform.stored)),
      recovery_(stored_.folder.empty() ? stored_.folder : stored_.folder / "recovery"),
      jobs_(platform.run_job,
            [this](const std::string& work, const std::string& cause) {
                notices_.report(work + " failed", {cause});
            }),
      views_(platform.volume_side_limit) {
    routes_.add<ReportError, DismissNotice>(notices_);
    routes_.add<CancelJobs>(jobs_);
    routes_.add<SetScale, ResizeView, Pan, Zoom, Orbit, Fit, LookAlong, ResetOrbit, Aim, PlaceCamera, Advance,
                LookFrom, OrbitAbout, Walk, Steering>(views_);
    for (const auto make : catalog.states) {
        features_.push_back(make(*this));
    }
}

Workspace::~Workspace() = default;

void Workspace::apply(const Action& action) {
    dispatch(action);
    refresh_derived();
}

const Feature& Workspace::find_feature(const std::type_info& type) const {
    const auto found = std::ranges::find_if(features_, [&](const auto& owned) {
        const Feature& feature = *owned;
        return typeid(feature) == type;
    });
    assert(found != features_.end() && "call catalog.add_state in the feature's add_feature");
    return **found;
}

bool Workspace::ask_last_first(const std::function<bool(Feature&)>& ask) {
    return std::any_of(features_.rbegin(), features_.rend(),
                       [&](const auto& feature) { return ask(*feature); });
}

Grab Workspace::grab(View view, glm::dvec2 pixel) const {
    const Hover under = probe(view, pixel);
    Grab grab = Grab::never;
    for (auto feature = features_.rbegin(); feature != features_.rend() && grab == Grab::never; ++feature) {
        grab = (*feature)->grab(view, under);
    }
    return grab;
}

std::string Workspace::mouse_hint(View view) const {
    const std::string camera = view == View::plane      ? "Drag: pan   Wheel: zoom"
                               : views_.orbit().walking ? "Drag: look   Double-click: go there"
                                                        : "Drag: orbit   Right drag: pan   Wheel: zoom";
    std::string hint;
    for (auto feature = features_.rbegin(); feature != features_.rend() && hint.empty(); ++feature) {
        hint = (*feature)->mouse_hint(view, camera);
    }
    return hint.empty() ? "Click: pick   " + camera : hint;
}

Guidance Workspace::guidance() const {
    Guidance guidance;
    for (const auto& feature : features_) {
        feature->guide(guidance);
    }
    return guidance;
}

bool Workspace::is_animating() const {
    return moves_.motion() || views_.is_gliding() || std::ranges::any_of(features_, &Feature::is_animating);
}

const Convention& Workspace::label_convention() const {
    if (slicing().family == Family::a || display().convention->has_layer()) {
        return with_labels(*display().convention, display().label_style);
    }
    return convention(is_square(slicing().family) ? "fcc-cubic" : "fcc");
}

Body Workspace::drawn_body() const {
    return views_.orbit().zoom < least_shaped_zoom || look().cubes ? Body::cell : look().body;
}

Coord Workspace::implied_layer() const {
    return slicing().family == Family::a ? slicing().active : selection().picked().value_or(Site{}).layer;
}

Hover Workspace::probe(View view, glm::dvec2 pixel) const {
    if (view == View::plane) {
        return views_.probe_plane(pixel);
    }
    const auto hit = pick_site(settled_, views_.volume(), views_.orbit(), slicing(), drawn_body(), pixel);
    return hit ? Hover{hit->site, hit->facing} : Hover{};
}

} // namespace hexscope::app
