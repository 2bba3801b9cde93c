#include "features/algorithms/algorithm_tools.hpp"

#include <cmath>

namespace hexscope::app::algorithms {

AlgorithmTools::AlgorithmTools(Workspace& owner) : Feature(owner) {
    routes()
        .add<AlgorithmSetup, SeekSearch, PlaySearch, HoldCells, ToolScene, PointAt, Slicing, Advance,
             CancelJobs>(*this);
}

std::string AlgorithmTools::mouse_hint(View /*view*/, const std::string& camera) const {
    std::string click = stage_ == Stage::started ? "hold the end" : "set the start";
    if (!has_start(setup_.algorithm)) {
        click =
            has_more_sources(setup_.algorithm) ? "hold it here   Shift-click: add a source" : "hold it here";
    }
    return is_in_use() ? "Click: " + click + "   " + camera : "";
}

void AlgorithmTools::map_opened() {
    std::tie(start_, end_) = workspace().map().example_ends;
    stage_ = Stage::fresh;
    more_sources_.clear();
    setup_.cost_channel.reset();
    rewind();
    show(nullptr);
}

void AlgorithmTools::rewind() {
    step_.reset();
    is_playing_ = false;
}

void AlgorithmTools::show(std::shared_ptr<const SearchResult> result) {
    if (result != result_) {
        workspace().tints_changed();
    }
    result_ = std::move(result);
    if (result_ && result_->is_finished) {
        total_steps_ = result_->visited;
        is_playing_ = is_playing_ && !result_->request.step;
    }
}

void AlgorithmTools::apply(const PointAt& /*action*/) {
    if (const Hover& hover = workspace().hover(); is_in_use() && hover.site && !is_held()) {
        end_ = *hover.site;
        within_end_ = hover.within;
    }
}

bool AlgorithmTools::click(const ClickAt& click, const Hover& under) {
    if (!is_in_use() || !under.site) {
        return is_in_use();
    }
    rewind();
    if (click.mode == ClickMode::add && has_more_sources(setup_.algorithm) && is_held()) {
        if (std::erase(more_sources_, *under.site) == 0) {
            more_sources_.push_back(*under.site);
        }
    } else if (has_start(setup_.algorithm) && (click.mode == ClickMode::pivot || stage_ != Stage::started)) {
        start_ = *under.site;
        within_start_ = under.within;
        stage_ = click.mode == ClickMode::pivot && is_held() ? Stage::held : Stage::started;
    } else {
        more_sources_.clear();
        end_ = *under.site;
        within_end_ = under.within;
        stage_ = Stage::held;
    }
    return true;
}

bool AlgorithmTools::back_out() {
    if (!is_in_use()) {
        return false;
    }
    rewind();
    more_sources_.clear();
    return std::exchange(stage_, is_held() ? Stage::started : Stage::fresh) != Stage::fresh;
}

void AlgorithmTools::apply(const Slicing& slicing) {
    // Both cells come along to another layer of the stacking.
    if (slicing.active != layer_ && slicing.family == Family::a && !is_search(setup_.algorithm) &&
        start_.layer == end_.layer) {
        start_.layer = end_.layer = slicing.active;
    }
}

void AlgorithmTools::apply(const AlgorithmSetup& setup) {
    set_up(setup);
    workspace().dispatch(ShowPanel{row_of(setup.algorithm).panel});
}

void AlgorithmTools::apply(const ToolScene& scene) {
    scene.opens_panel ? apply(scene.setup) : set_up(scene.setup);
    const bool holds = !scene.end.empty();
    apply(HoldCells{scene.start, holds ? scene.end.front() : scene.start + Hex{2, -1}, holds});
}

void AlgorithmTools::set_up(const AlgorithmSetup& setup) {
    if (setup.algorithm != setup_.algorithm) {
        workspace().jobs().cancel(searching);
        total_steps_ = 0;
        show(nullptr);
    }
    setup_ = setup;
    setup_.radius = std::clamp(setup_.radius, Coord{1}, AlgorithmSetup::max_radius);
    setup_.sight_radius = std::clamp(setup_.sight_radius, Coord{1}, AlgorithmSetup::max_sight);
    setup_.wedge_width = std::clamp(setup_.wedge_width, Coord{0}, Coord{12});
    setup_.budget = std::max(setup_.budget, Coord{0});
    rewind();
}

void AlgorithmTools::apply(const SeekSearch& action) {
    rewind();
    if (action.step && *action.step < total_steps_ && row_of(setup_.algorithm).has_steps) {
        step_ = std::max(*action.step, Coord{1});
        stage_ = Stage::held;
    }
}

void AlgorithmTools::apply(const PlaySearch& action) {
    if (action.plays && !step_) {
        apply(SeekSearch{1});
    }
    is_playing_ = action.plays && step_;
    steps_due_ = 0;
}

void AlgorithmTools::apply(const HoldCells& action) {
    start_ = action.start;
    end_ = action.end;
    stage_ = action.holds ? Stage::held : Stage::fresh;
    rewind();
}

void AlgorithmTools::apply(const Advance& action) {
    if (!is_playing_) {
        return;
    }
    // Slow enough to follow on a small map, and over in several seconds on a large one.
    steps_due_ += action.seconds * std::max(8.0, static_cast<double>(total_steps_) / 8);
    if (steps_due_ >= 1 && !workspace().jobs().is_running(searching)) {
        *step_ += static_cast<Coord>(steps_due_);
        steps_due_ -= std::floor(steps_due_);
        if (*step_ >= total_steps_) {
            rewind();
        }
    }
}

SearchRequest AlgorithmTools::request() const {
    if (setup_.algorithm == Algorithm::path) {
        return {setup_, {start_}, end_, step_};
    }
    std::vector<Site> sources{setup_.algorithm == Algorithm::components ? Site{} : end_};
    if (has_more_sources(setup_.algorithm)) {
        sources.insert(sources.end(), more_sources_.begin(), more_sources_.end());
    }
    return {setup_, sources, {}, step_};
}

void AlgorithmTools::update() {
    layer_ = workspace().slicing().active;
    const Panel* panel = workspace().display().panel;
    // Under a panel that has no tools, such as the code's, the last one stays.
    const auto first = std::ranges::find(algorithm_table(), panel, &AlgorithmRow::panel);
    if (first != algorithm_table().end() && row_of(setup_.algorithm).panel != panel) {
        AlgorithmSetup setup = setup_;
        setup.algorithm = first->algorithm;
        set_up(setup);
    }
    follow_search();
}

void AlgorithmTools::follow_search() {
    const Document& document = workspace().settled_document();
    if (!is_searching()) {
        if (surveyed_ && (asked_ || !terrain_)) {
            workspace().jobs().cancel(searching);
            surveyed_ = terrain_ ? surveyed_ : std::nullopt;
            asked_.reset();
            rewind();
            show(nullptr);
        }
        return;
    }
    const Channel* channel = setup_.cost_channel ? document.channel_with_id(*setup_.cost_channel) : nullptr;
    setup_.cost_channel = channel != nullptr ? setup_.cost_channel : std::nullopt;
    const bool was_cancelled = !terrain_ && !workspace().jobs().is_running(searching) && asked_ != request();
    if (const std::pair wanted{workspace().settled_revision(), setup_.cost_channel};
        surveyed_ != wanted || was_cancelled) {
        surveyed_ = wanted;
        terrain_.reset();
        asked_ = request();
        const auto index = channel != nullptr ? std::optional<std::size_t>(channel - document.channels.data())
                                              : std::nullopt;
        workspace().jobs().start(searching, "Reading the map", [this, document, index](Progress&) -> Finish {
            return [this, terrain = Terrain(document, index)] {
                terrain_ = terrain;
                asked_.reset();
            };
        });
    } else if (terrain_ && asked_ != request()) {
        asked_ = request();
        const auto search = [this, document, terrain = *terrain_, asked = *asked_](Progress& progress) {
            const auto report = [&](double done) { return progress.report(done); };
            const auto result = std::make_shared<SearchResult>(run_search(document, terrain, asked, report));
            return [this, result] { show(result); };
        };
        workspace().jobs().start(searching, "Searching", search);
    }
}

} // namespace hexscope::app::algorithms
