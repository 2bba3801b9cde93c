#include "workspace/workspace.hpp"

#include <hexscope/map/samples.hpp>

#include <utility>

namespace hexscope::workspace {

Workspace::Workspace(Coord texture_side_limit, const std::filesystem::path& state_folder)
    : recovery_(state_folder.empty() ? state_folder : state_folder / "recovery"),
      jobs_([this](const std::string& work, const std::string& cause) {
          notices_.report(work + " failed", {cause});
      }),
      views_(texture_side_limit), editor_(draft_, views_, jobs_, notices_), explorer_(jobs_),
      fairness_(jobs_), inspector_(jobs_), examiner_(jobs_),
      recent_(state_folder.empty() ? state_folder : state_folder / "recent.txt"),
      arcade_(state_folder.empty() ? state_folder : state_folder / "best-scores.txt") {}

Workspace::~Workspace() = default;

void Workspace::apply(const Action& action) {
    if (std::optional<Question> question = question_before(action)) {
        editor_.abandon();
        browser_.reset();
        question_ = std::move(question);
        postponed_ = [this, action] { dispatch(action); };
    } else {
        dispatch(action);
    }
    settle();
}

void Workspace::dispatch(const Action& action) {
    action.visit([this](const auto& request) {
        if constexpr (requires { this->handle(request); }) {
            this->handle(request);
        } else if constexpr (requires { views_.apply(request); }) {
            views_.apply(request);
        } else if constexpr (requires { explorer_.apply(request); }) {
            explorer_.apply(request);
        } else if constexpr (requires { arcade_.apply(request); }) {
            arcade_.apply(request);
        } else {
            editor_.apply(request);
        }
    });
}

bool Workspace::is_animating() const {
    return motion_ || explorer_.is_playing() || inspector_.setup().is_playing || views_.is_gliding() ||
           arcade_.is_animating();
}

std::vector<Site> Workspace::take_clicks() { return std::exchange(clicks_, {}); }

const Convention& Workspace::label_convention() const {
    if (slicing().family == Family::a || display_.convention->has_layer()) {
        return *display_.convention;
    }
    return convention(is_square(slicing().family) ? "fcc-cubic" : "fcc");
}

Body Workspace::drawn_body() const {
    return views_.orbit().zoom < 2 || look_.cubes ? Body::cell : look_.body;
}

Coord Workspace::implied_layer() const {
    return slicing().family == Family::a ? slicing().active : selection().picked().value_or(Site{}).layer;
}

Hover Workspace::probe(View view, glm::dvec2 pixel) const {
    if (view == View::plane) {
        return views_.probe_plane(pixel);
    }
    const auto hit = pick_site(pickable_, views_.volume(), views_.orbit(), slicing(), drawn_body(), pixel);
    return hit ? Hover{hit->site, hit->facing} : Hover{};
}

void Workspace::change_viewing(const std::function<void()>& change) {
    // Trying things out on a sample is no work to be saved.
    const bool is_only_viewed = draft_.path().empty() && !draft_.is_modified();
    change();
    if (is_only_viewed) {
        draft_.mark_unmodified();
    }
}

void Workspace::handle(const SetStacking& action) {
    const Result<Stacking> parsed = Stacking::parse(action.word);
    if (!parsed) {
        notices_.report("Could not change the stacking", parsed.error());
        return;
    }
    editor_.abandon();
    motion_.reset();
    hover_ = {};
    Document restacked = draft_.committed();
    restacked.stacking = *parsed;
    if (restacked.convention->needs_fcc && !parsed->is_fcc()) {
        restacked.convention = &convention("site");
    }
    // A ball should stay a ball, so an unedited shape is cut afresh from the new lattice.
    if (shape_ && check_shape(*shape_, *parsed)) {
        draft_.refresh(*shape_document(*shape_, *parsed));
    } else {
        change_viewing([&] { draft_.commit(std::move(restacked)); });
    }
}

void Workspace::handle(const ShowChannel& action) {
    if (const std::size_t own = draft_.committed().channels.size(); action.index >= own) {
        inspector_.show_channel(action.index - own, action.visible);
    } else {
        change_viewing([&] { editor_.apply(action); });
    }
}

void Workspace::handle(const SetRange& action) {
    const std::size_t own = draft_.committed().channels.size();
    action.index >= own ? inspector_.set_range(action.index - own, action.range) : editor_.apply(action);
}

void Workspace::handle(const Undo& /*action*/) {
    motion_.reset();
    hover_.facing.reset();
    if (!editor_.abandon()) {
        draft_.undo();
    }
}

void Workspace::handle(const Redo& /*action*/) {
    motion_.reset();
    hover_.facing.reset();
    editor_.abandon();
    draft_.redo();
}

void Workspace::handle(const Advance& action) {
    if (motion_) {
        motion_->progress += action.seconds / Motion::seconds;
        if (motion_->progress >= 1) {
            motion_.reset();
        }
    }
    explorer_.advance(action.seconds);
    inspector_.advance(action.seconds);
    views_.advance(action.seconds);
    if (display_.panel != Panel::game || display_.sheet != Sheet::none || browser_ || question_) {
        arcade_.apply(PauseGame{true});
    }
    arcade_.advance(action.seconds);
}

void Workspace::handle(const CancelJobs& /*action*/) {
    jobs_.cancel_shown();
    figure_.reset();
    explorer_.apply(PlaySearch{false});
}

void Workspace::handle(const Report& action) { notices_.report(action.heading, action.error); }

void Workspace::handle(const ShowSheet& action) { display_.sheet = action.sheet; }

void Workspace::handle(const UseTool& action) {
    PaintSetup setup = editor_.setup();
    setup.tool = action.tool;
    editor_.apply(setup);
    const bool needs_panel = mode() != Mode::design || action.tool == EditTool::note;
    display_.panel = needs_panel ? Panel::paint : display_.panel;
}

void Workspace::handle(const AlgorithmSetup& setup) {
    editor_.abandon();
    explorer_.apply(setup);
    display_.panel = panel_of(setup.algorithm);
}

void Workspace::handle(const DismissNotice& /*action*/) { notices_.latest.reset(); }

void Workspace::handle(const Display& display) {
    const Convention* before = display_.convention;
    if (mode_of(display.panel) != mode()) {
        editor_.abandon();
    }
    // A command from the palette copies the settings while that is still open.
    const Sheet sheet = display_.sheet;
    display_ = display;
    display_.sheet = sheet;
    if (AlgorithmSetup setup = explorer_.setup();
        mode() == Mode::algorithms && panel_of(setup.algorithm) != display_.panel) {
        const bool is_grid = display_.panel == Panel::grid;
        setup.algorithm = display_.panel == Panel::shapes
                              ? Algorithm::line
                              : (is_grid ? Algorithm::diagonals : Algorithm::path);
        explorer_.apply(setup);
    }
    if (display_.convention->needs_fcc && !stacking().is_fcc()) {
        display_.convention = &convention("site");
    }
    if (display_.convention != before) {
        display_.orientation = display_.convention->top.value_or(display_.orientation);
    }
    views_.set_projection(display_.orientation, look_.orthographic);
}

void Workspace::handle(const Slicing& slicing) {
    if (slicing.active != this->slicing().active && slicing.family == Family::a) {
        explorer_.move_to_layer(slicing.active);
    }
    views_.set_slicing(slicing, selection().picked());
}

void Workspace::handle(const Look& look) {
    look_ = look;
    look_.shell = std::clamp(look_.shell, Coord{0}, Look::max_shell);
    views_.set_projection(display_.orientation, look_.orthographic);
    Coloring& coloring = look_.coloring;
    if (coloring.by == Coloring::By::coordinate && coloring_coordinates()[coloring.index].needs_fcc &&
        !stacking().is_fcc()) {
        coloring = {Coloring::By::letter};
    } else if (coloring.by == Coloring::By::channel && coloring.index >= document_.channels.size()) {
        coloring = {};
    }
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

} // namespace hexscope::workspace
