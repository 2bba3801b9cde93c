#include "workspace/workspace.hpp"

#include <utility>

namespace hexscope::workspace {

Workspace::Workspace(Coord texture_side_limit) : views_(texture_side_limit) {}

void Workspace::apply(const Action& action) {
    std::visit(
        [this](const auto& request) {
            if constexpr (requires { views_.apply(request); }) {
                views_.apply(request);
            } else {
                this->handle(request);
            }
        },
        action);
    if (look_.coloring.by == Coloring::By::distance &&
        look_.coloring.origin != selection_.picked().value_or(Site{})) {
        update_colors();
    }
}

std::vector<Site> Workspace::take_clicks() { return std::exchange(clicks_, {}); }

const Convention& Workspace::label_convention() const {
    if (slicing().family == Family::a || display_.convention->has_layer()) {
        return *display_.convention;
    }
    return convention(is_square(slicing().family) ? "fcc-cubic" : "fcc");
}

Body Workspace::drawn_body() const { return views_.orbit().zoom < 2 ? Body::cell : look_.body; }

Coord Workspace::implied_layer() const {
    return slicing().family == Family::a ? slicing().active : selection_.picked().value_or(Site{}).layer;
}

Hover Workspace::probe(View view, glm::dvec2 pixel) const {
    if (view == View::plane) {
        return {views_.site_in_plane(pixel)};
    }
    const auto hit = pick_site(document_, views_.volume(), views_.orbit(), slicing(), drawn_body(), pixel);
    return hit ? Hover{hit->site, hit->facing} : Hover{};
}

void Workspace::handle(const CloseBrowser& /*action*/) { browser_.reset(); }
void Workspace::handle(const DismissNotice& /*action*/) { notice_.reset(); }
void Workspace::handle(const Quit& /*action*/) { quit_ = true; }

void Workspace::handle(const Display& display) {
    const Convention* before = display_.convention;
    display_ = display;
    if (display_.convention->needs_fcc() && !stacking().is_fcc()) {
        display_.convention = &convention("site");
    }
    if (display_.convention != before) {
        display_.orientation = display_.convention->top.value_or(display_.orientation);
    }
    views_.set_projection(display_.orientation, look_.orthographic);
}

void Workspace::handle(const Slicing& slicing) { views_.set_slicing(slicing, selection_.picked()); }

void Workspace::handle(const Look& look) {
    look_ = look;
    look_.shell = std::clamp(look_.shell, Coord{0}, Look::max_shell);
    views_.set_projection(display_.orientation, look_.orthographic);
    update_colors();
}

void Workspace::handle(const RotationSetup& rotation) {
    rotation_ = rotation;
    rotation_.ring = std::clamp(rotation_.ring, Coord{1}, RotationSetup::max_ring);
    if (!stacking().is_fcc() && rotation_.turn.axis != layer_axis) {
        rotation_.turn = {};
    }
    if (rotation_.turn.degrees % rotation_.turn.step() != 0) {
        rotation_.turn.degrees = rotation_.turn.axis.degrees;
    }
}

void Workspace::handle(const StorageSetup& storage) {
    const bool resized = storage.board.radius != storage_.board.radius;
    storage_ = storage;
    storage_.board.radius = std::clamp(storage_.board.radius, Coord{0}, StorageSetup::max_radius);
    storage_.solid.size = std::clamp(storage_.solid.size, Coord{1}, StorageSetup::max_solid_size);
    if (!stacking().is_fcc()) {
        storage_.solid.packing = Packing::hex_layers;
    }
    if (resized) {
        views_.reveal_board(storage_.center, storage_.board.radius);
    }
    hover_.slot.reset();
}

void Workspace::update_colors() {
    Coloring& coloring = look_.coloring;
    if (coloring.by == Coloring::By::coordinate && coloring_coordinates()[coloring.index].needs_fcc &&
        !stacking().is_fcc()) {
        coloring = {Coloring::By::letter};
    }
    coloring.origin = coloring.by == Coloring::By::distance ? selection_.picked().value_or(Site{}) : Site{};
    colors_ = {document_, coloring, views_.hull()};
}

void Workspace::report(std::string heading, const Error& error) {
    notice_ = Notice{Notice::Kind::error, std::move(heading), {error.message()}};
}

} // namespace hexscope::workspace
