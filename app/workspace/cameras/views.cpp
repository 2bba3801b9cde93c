#include "workspace/cameras/views.hpp"

#include <hexscope/io/tile_art.hpp>
#include <hexscope/map/extent.hpp>

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include <numbers>

namespace hexscope::app {
namespace {

constexpr double largest_fitted_zoom = 130;
constexpr double readable_zoom = 44;

/// Beyond this the shader's floats could not tell one site from the next.
constexpr double farthest_drawn = 20'000;

} // namespace

std::pair<Coord, Coord> Views::layer_range() const {
    if (hull_.empty()) {
        return {0, 0};
    }
    const auto layer = [&](Site site) { return to_slice(site, slicing_.family).layer; };
    const auto [first, last] =
        std::minmax_element(hull_.begin(), hull_.end(), [&](Site a, Site b) { return layer(a) < layer(b); });
    return {layer(*first), layer(*last)};
}

Hover Views::probe_plane(glm::dvec2 pixel) const {
    const Hex cell = plane_.cell_at(pixel);
    const Site site = from_slice(in_layer(cell, slicing_.active), slicing_.family);
    const glm::dvec2 within =
        glm::inverse(plane_.grid.basis()) * (pixel - plane_.to_pixel(cell)) / plane_.zoom;
    return in_range(site) ? Hover{.site = site, .within = {within.x, within.y}} : Hover{};
}

std::optional<glm::dvec2> Views::pixel_of(View view, Site site) const {
    if (view == View::plane) {
        return plane_.to_pixel(to_slice(site, slicing_.family).cell());
    }
    const std::optional<Projected> seen = orbit_.project(orbit_.space.position(site));
    return seen ? std::optional(seen->pixel) : std::nullopt;
}

bool Views::shows(View view, Site site) const {
    const Coord above = slicing_.layers_above(site);
    return view == View::plane ? above == 0 : slicing_.presence(above) == Presence::solid;
}

double Views::shift(Coord layer) const { return slice_shift(document_.stacking, slicing_.family, layer); }

double Views::plane_yaw(Family family) const {
    return !is_square(family) && plane_.grid.orientation == Orientation::flat ? std::numbers::pi / 6 : 0;
}

void Views::open(const Document& document, Family upright) {
    stop_walking();
    let_go();
    natural_upright_ = upright;
    slicing_ = {.family = upright};
    hull_ = hull_sites(document);
    document_ = document;
    volume_ = {};
    const Site middle = bounding_box(hull_).value_or(SiteBox{}).middle();
    // Of a map too large for 3D, show the middle, or else some part that is not empty.
    orbit_.center_on(hull_.empty() || document.top_channel(middle) != nullptr ? middle : hull_.front());
    plane_fitted_ = true;
    follow(document);
    apply(ResetOrbit{});
}

void Views::follow(const Document& document) {
    const bool restacked = document.stacking != document_.stacking;
    const Document before = std::exchange(document_, document);
    hull_ = updated_hull(hull_, before, document_);
    orbit_.space.stacking = document_.stacking;
    if (!document_.stacking.is_fcc()) {
        orbit_.upright = natural_upright_ = Family::a;
        slicing_.active = slicing_.family == Family::a ? slicing_.active : 0;
        slicing_.family = Family::a;
    }
    volume_ = make_volume(document_, hull_, wanted_box(), volume_, before);
    set_slicing(slicing_, std::nullopt);
    if (restacked) {
        refit();
    }
}

SiteBox Views::wanted_box() const {
    const Site focus = orbit_.space.origin;
    SiteBox box = volume_box(bounding_box(hull_).value_or(SiteBox{}), focus, side_limit_);
    if (length(document_.stacking.offset(focus, box.middle())) > farthest_drawn) {
        box = volume_box({focus, focus}, focus, side_limit_);
    }
    return box;
}

void Views::update_volume() {
    if (const SiteBox box = wanted_box(); box != volume_.box) {
        volume_ = make_volume(document_, hull_, box, volume_, document_);
    }
}

void Views::set_slicing(Slicing slicing, std::optional<Site> keep) {
    if (!document_.stacking.is_fcc()) {
        slicing.family = Family::a;
    }
    slicing.spread = std::clamp(slicing.spread, 1.0, Slicing::max_spread);
    slicing.active = std::clamp(slicing.active, -max_coordinate, max_coordinate);
    const bool reshaped = slicing.family != slicing_.family || slicing.spread != slicing_.spread;
    if (slicing.family != slicing_.family) {
        slicing.active = to_slice(keep.value_or(orbit_.space.origin), slicing.family).layer;
        plane_fitted_ = true;
    } else {
        // The view stays put in space, so that each layer is seen to shift.
        plane_.move(glm::dvec2(shift(slicing_.active) - shift(slicing.active)));
    }
    slicing_ = slicing;
    if (walk_) {
        walk_->walker.unsettle();
    }
    plane_.grid.square = is_square(slicing_.family);
    update_stretch();
    orbit_.space.spread = {slice_axes(document_.stacking, slicing_.family).normal, slicing_.spread};
    if (reshaped) {
        refit();
    }
}

void Views::set_projection(Orientation orientation, bool orthographic) {
    if (orientation == plane_.grid.orientation && orthographic == orbit_.orthographic) {
        return;
    }
    orbit_.yaw -= plane_yaw(orbit_.upright);
    plane_.grid.orientation = orientation;
    update_stretch();
    orbit_.yaw += plane_yaw(orbit_.upright);
    orbit_.orthographic = orthographic;
    refit();
}

void Views::update_stretch() {
    const bool as_in_file =
        slicing_.family == Family::a && plane_.grid.orientation == document_.orientation();
    const Point stretch = as_in_file ? io::tile_stretch(document_) : Point{1, 1};
    plane_.grid.stretch =
        given_stretch_ && slicing_.family == Family::a ? *given_stretch_ : glm::dvec2(stretch.x, stretch.y);
}

void Views::stretch_cells(std::optional<glm::dvec2> stretch) {
    if (std::exchange(given_stretch_, stretch) != stretch) {
        update_stretch();
    }
}

void Views::zoom_to(std::span<const Site> sites) {
    if (sites.empty()) {
        return;
    }
    go_to(sites.front());
    std::vector<glm::dvec2> points;
    for (const Site site : sites) {
        for (const Hex way : directions) {
            points.push_back(to_vec(to_slice(site, slicing_.family).cell() - plane_.anchor + way * 2));
        }
    }
    plane_.fit(points, 2 * readable_zoom * scale_);
    orbit_.fit(sites, 2 * readable_zoom * scale_);
    update_volume();
    zoomed_to_.assign(sites.begin(), sites.end());
}

void Views::go_to(Site site) {
    stop_walking();
    let_go();
    const Site in_slice = to_slice(site, slicing_.family);
    slicing_.active = in_slice.layer;
    plane_.anchor = in_slice.cell();
    plane_.offset = {0, 0};
    plane_.zoom = std::max(plane_.zoom, readable_zoom * scale_);
    orbit_.center_on(site);
    plane_fitted_ = orbit_fitted_ = false;
    update_volume();
}

void Views::reveal(std::span<const Hex> cells) {
    std::vector<glm::dvec2> points;
    bool is_cut_off = false;
    for (const Hex cell : cells) {
        points.push_back(to_vec(cell - plane_.anchor));
        const glm::dvec2 pixel = plane_.to_pixel(cell);
        is_cut_off = is_cut_off || pixel != glm::clamp(pixel, glm::dvec2(0), plane_.viewport);
    }
    if (is_cut_off && slicing_.family == Family::a) {
        plane_.fit(points, plane_.zoom);
        plane_fitted_ = false;
    }
}

void Views::return_to_content() {
    if (volume_.hull.empty() && !hull_.empty()) {
        orbit_.center_on(hull_.front());
        update_volume();
    }
}

void Views::refit() {
    if (plane_fitted_) {
        plane_.anchor = hull_.empty() ? Hex{} : to_slice(hull_.front(), slicing_.family).cell();
        std::vector<glm::dvec2> points;
        std::vector<Site> sites = io::scenery_corners(document_, hull_);
        sites.insert(sites.end(), hull_.begin(), hull_.end());
        for (const Site site : sites) {
            const Site in_slice = to_slice(site, slicing_.family);
            points.push_back(to_vec(in_slice.cell() - plane_.anchor) + shift(in_slice.layer) -
                             shift(slicing_.active));
        }
        plane_.fit(points, largest_fitted_zoom * scale_);
    }
    if (orbit_fitted_) {
        orbit_.fit(volume_.hull, largest_fitted_zoom * scale_);
    }
}

void Views::apply(const SetScale& action) { scale_ = action.scale; }

void Views::apply(const ResizeView& action) {
    (action.view == View::plane ? plane_.viewport : orbit_.viewport) = glm::max(action.size, 1.0);
    widen_for_walk();
    refit();
    zoom_to(std::vector(zoomed_to_));
    if (const std::optional<PlaceCamera> placed = placed_[static_cast<std::size_t>(action.view)]) {
        apply(*placed);
    }
}

void Views::apply(const Pan& action) {
    let_go();
    if (action.view == View::plane) {
        plane_.pan(action.pixels);
        plane_fitted_ = false;
    } else if (walk_) {
        orbit_.look(action.pixels);
    } else {
        orbit_.pan(action.pixels);
        orbit_fitted_ = false;
        update_volume();
    }
}

void Views::apply(const Zoom& action) {
    let_go();
    if (action.view == View::plane) {
        plane_.zoom_about(action.pixel, action.factor);
        plane_fitted_ = false;
    } else if (walk_) {
        walk_->walker.stride += 6 * std::log(action.factor);
    } else {
        orbit_.zoom_about(action.pixel, action.factor);
        orbit_fitted_ = false;
        update_volume();
    }
}

void Views::apply(const Orbit& action) {
    glide_.reset();
    walk_ ? orbit_.look(action.pixels) : orbit_.orbit(action.pixels);
}

void Views::apply(const Fit& /*action*/) {
    stop_walking();
    let_go();
    return_to_content();
    plane_fitted_ = orbit_fitted_ = true;
    refit();
}

bool Views::is_flat() const {
    const SiteBox box = bounding_box(hull_).value_or(SiteBox{});
    return box.low.layer == box.high.layer;
}

void Views::apply(const LookAlong& action) {
    stop_walking();
    orbit_.upright = document_.stacking.is_fcc() ? action.family : Family::a;
    orbit_.yaw = plane_yaw(orbit_.upright);
    orbit_.pitch = std::numbers::pi / 2;
    refit();
}

void Views::apply(const ResetOrbit& /*action*/) {
    stop_walking();
    return_to_content();
    const SiteBox box = bounding_box(volume_.hull).value_or(SiteBox{});
    const bool is_low = 3 * (box.high.layer - box.low.layer) <= 2 * (box.high.r - box.low.r);
    orbit_.upright = natural_upright_;
    orbit_.yaw = OrbitCamera{}.yaw + plane_yaw(orbit_.upright);
    orbit_.pitch = is_low && natural_upright_ == Family::a ? 0.9 : OrbitCamera{}.pitch;
    orbit_fitted_ = true;
    refit();
}

} // namespace hexscope::app
