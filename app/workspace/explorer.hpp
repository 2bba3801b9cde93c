#pragma once

#include "workspace/jobs.hpp"
#include "workspace/search_run.hpp"
#include "workspace/selection.hpp"

namespace hexscope::workspace {

/// The algorithm tools: the cells that they are about, and the search that is on show.
class Explorer {
public:
    explicit Explorer(Jobs& jobs) : jobs_(&jobs) {}

    [[nodiscard]] const AlgorithmSetup& setup() const { return setup_; }

    [[nodiscard]] Site start() const { return start_; }

    /// Follows the mouse until it is held.
    [[nodiscard]] Site end() const { return end_; }
    [[nodiscard]] Point within_start() const { return within_start_; }
    [[nodiscard]] Point within_end() const { return within_end_; }
    [[nodiscard]] bool is_held() const { return stage_ == Stage::held; }

    /// What the next click does: "set the start", say.
    [[nodiscard]] std::string_view next_click() const;

    /// Further sources of a distance or flow field.
    [[nodiscard]] const std::vector<Site>& more_sources() const { return more_sources_; }

    /// Null until one has been run. It may lag behind the mouse.
    [[nodiscard]] const SearchAnswer* answer() const { return answer_.get(); }
    [[nodiscard]] const Terrain* terrain() const { return terrain_ ? &*terrain_ : nullptr; }
    [[nodiscard]] std::optional<Coord> step() const { return step_; }
    [[nodiscard]] Coord total_steps() const { return total_steps_; }
    [[nodiscard]] bool is_playing() const { return is_playing_; }

    /// Grows whenever `answer` changes.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    void open(Site start, Site end);
    void point_at(const Hover& hover);
    void click(const Hover& hover, ClickMode mode);

    /// Lets the end follow the mouse again. False if it already did.
    bool release();

    /// Takes both cells along to another layer of the stacking.
    void move_to_layer(Coord layer);

    void apply(const AlgorithmSetup& setup);
    void apply(const SeekSearch& action);
    void apply(const PlaySearch& action);
    void apply(const HoldCells& action);
    void advance(double seconds);

    /// Starts whatever search is now due. `revision` changes with the document.
    void follow(const Document& document, std::uint64_t revision, bool is_shown);

private:
    enum class Stage { fresh, started, held };

    [[nodiscard]] SearchQuestion question() const;
    void rewind();
    void show(std::shared_ptr<const SearchAnswer> answer);

    Jobs* jobs_;
    AlgorithmSetup setup_;
    Site start_;
    Site end_;
    Point within_start_{0.3, 0.1};
    Point within_end_{0.3, 0.1};
    Stage stage_ = Stage::fresh;
    std::vector<Site> more_sources_;

    std::optional<std::pair<std::uint64_t, std::optional<std::uint32_t>>> surveyed_;
    std::optional<Terrain> terrain_;
    std::optional<SearchQuestion> asked_;
    std::shared_ptr<const SearchAnswer> answer_;
    std::uint64_t revision_ = 0;

    std::optional<Coord> step_;
    Coord total_steps_ = 0;
    bool is_playing_ = false;
    double steps_due_ = 0;
};

} // namespace hexscope::workspace
