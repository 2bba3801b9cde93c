#include "workspace/explorer.hpp"

#include <algorithm>
#include <cmath>

namespace hexscope::workspace {
namespace {

bool takes_more_sources(Algorithm algorithm) {
    return algorithm == Algorithm::distances || algorithm == Algorithm::flow;
}

} // namespace

std::string_view Explorer::next_click() const {
    if (has_start(setup_.algorithm)) {
        return stage_ == Stage::started ? "hold the end" : "set the start";
    }
    return takes_more_sources(setup_.algorithm) ? "hold it here   Shift-click: add a source" : "hold it here";
}

void Explorer::open(Site start, Site end) {
    start_ = start;
    end_ = end;
    stage_ = Stage::fresh;
    more_sources_.clear();
    setup_.cost_channel.reset();
    rewind();
    show(nullptr);
}

void Explorer::rewind() {
    step_.reset();
    is_playing_ = false;
}

void Explorer::show(std::shared_ptr<const SearchAnswer> answer) {
    revision_ += answer != answer_ ? 1 : 0;
    answer_ = std::move(answer);
    if (answer_ && answer_->is_finished) {
        total_steps_ = answer_->visited;
        is_playing_ = is_playing_ && !answer_->question.step;
    }
}

void Explorer::point_at(const Hover& hover) {
    if (hover.site && !is_held()) {
        end_ = *hover.site;
        within_end_ = hover.within;
    }
}

void Explorer::click(const Hover& hover, ClickMode mode) {
    if (!hover.site) {
        return;
    }
    rewind();
    if (mode == ClickMode::add && takes_more_sources(setup_.algorithm) && is_held()) {
        if (std::erase(more_sources_, *hover.site) == 0) {
            more_sources_.push_back(*hover.site);
        }
        return;
    }
    if (has_start(setup_.algorithm) && (mode == ClickMode::pivot || stage_ != Stage::started)) {
        start_ = *hover.site;
        within_start_ = hover.within;
        stage_ = mode == ClickMode::pivot && is_held() ? Stage::held : Stage::started;
        return;
    }
    more_sources_.clear();
    stage_ = Stage::started;
    point_at(hover);
    stage_ = Stage::held;
}

bool Explorer::release() {
    rewind();
    more_sources_.clear();
    return std::exchange(stage_, is_held() ? Stage::started : Stage::fresh) != Stage::fresh;
}

void Explorer::move_to_layer(Coord layer) {
    if (!is_search(setup_.algorithm) && start_.layer == end_.layer) {
        start_.layer = end_.layer = layer;
    }
}

void Explorer::apply(const AlgorithmSetup& setup) {
    if (setup.algorithm != setup_.algorithm) {
        jobs_->cancel(Lane::search);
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

void Explorer::apply(const SeekSearch& action) {
    rewind();
    if (action.step && *action.step < total_steps_ && has_steps(setup_.algorithm)) {
        step_ = std::max(*action.step, Coord{1});
        stage_ = Stage::held;
    }
}

void Explorer::apply(const PlaySearch& action) {
    if (action.plays && !step_) {
        apply(SeekSearch{1});
    }
    is_playing_ = action.plays && step_;
    steps_due_ = 0;
}

void Explorer::apply(const HoldCells& action) {
    start_ = action.start;
    end_ = action.end;
    stage_ = action.holds ? Stage::held : Stage::fresh;
    rewind();
}

void Explorer::advance(double seconds) {
    if (!is_playing_) {
        return;
    }
    // Slow enough to follow on a small map, and over in several seconds on a large one.
    steps_due_ += seconds * std::max(8.0, static_cast<double>(total_steps_) / 8);
    if (steps_due_ >= 1 && !jobs_->is_running(Lane::search)) {
        *step_ += static_cast<Coord>(steps_due_);
        steps_due_ -= std::floor(steps_due_);
        if (*step_ >= total_steps_) {
            rewind();
        }
    }
}

SearchQuestion Explorer::question() const {
    if (setup_.algorithm == Algorithm::path) {
        return {setup_, {start_}, end_, step_};
    }
    std::vector<Site> sources{setup_.algorithm == Algorithm::components ? Site{} : end_};
    if (takes_more_sources(setup_.algorithm)) {
        sources.insert(sources.end(), more_sources_.begin(), more_sources_.end());
    }
    return {setup_, sources, {}, step_};
}

void Explorer::follow(const Document& document, std::uint64_t revision, bool is_shown) {
    if (!is_shown || !is_search(setup_.algorithm)) {
        if (surveyed_ && (asked_ || !terrain_)) {
            jobs_->cancel(Lane::search);
            surveyed_ = terrain_ ? surveyed_ : std::nullopt;
            asked_.reset();
            rewind();
            show(nullptr);
        }
        return;
    }
    const Channel* channel = setup_.cost_channel ? document.channel_with_id(*setup_.cost_channel) : nullptr;
    setup_.cost_channel = channel != nullptr ? setup_.cost_channel : std::nullopt;
    const bool was_cancelled = !terrain_ && !jobs_->is_running(Lane::search) && asked_ != question();
    if (const std::pair wanted{revision, setup_.cost_channel}; surveyed_ != wanted || was_cancelled) {
        surveyed_ = wanted;
        terrain_.reset();
        asked_ = question();
        const auto index = channel != nullptr ? std::optional<std::size_t>(channel - document.channels.data())
                                              : std::nullopt;
        jobs_->start(Lane::search, "Reading the map", [this, document, index](Progress&) -> Finish {
            return [this, terrain = Terrain(document, index)] {
                terrain_ = terrain;
                asked_.reset();
            };
        });
    } else if (terrain_ && asked_ != question()) {
        asked_ = question();
        jobs_->start(Lane::search, "Searching",
                     [this, document, terrain = *terrain_, asked = *asked_](Progress& progress) -> Finish {
                         const auto answer = std::make_shared<const SearchAnswer>(run_search(
                             document, terrain, asked, [&](double done) { return progress.report(done); }));
                         return [this, answer] { show(answer); };
                     });
    }
}

} // namespace hexscope::workspace
