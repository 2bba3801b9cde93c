#pragma once

#include "features/algorithms/algorithm_setup.hpp"
#include "workspace/workspace.hpp"

#include <hexscope/map/terrain.hpp>

namespace hexscope::app::algorithms {

/// Everything that decides what a search shows, but the map.
struct SearchRequest {
    AlgorithmSetup setup;
    std::vector<Site> sources;
    Site goal;
    std::optional<Coord> step; ///< Stop after so many cells.

    friend bool operator==(const SearchRequest&, const SearchRequest&) = default;
};

struct CellReading {
    std::optional<double> cost{}; ///< For components, the size of the cell's own.
    std::optional<Site> predecessor{};
    bool is_frontier = false;
};

/// A search, stopped at some step.
struct SearchResult {
    static constexpr Color frontier_color = rgb(0xFF7A59);
    static constexpr Color light_color = rgb(0xFFE98A);
    static constexpr Color shadow_color = rgb(0x0B0D14);

    SearchRequest request;
    Tint tint{};
    std::function<CellReading(Site)> read{};
    std::vector<Site> path{}; ///< To the goal, or so far to the cell being visited.
    std::optional<Site> current{};
    std::optional<double> cost{}; ///< Of the path to the goal.
    double max_cost = 0;          ///< The cost at the light end of the colour ramp.
    Coord visited = 0;
    Coord frontier = 0;
    Coord parts = 0;
    bool is_finished = true;
    double milliseconds = 0;
    std::string problem{};
};

/// Runs the search afresh, which is what lets it be stepped either way. `report` gets the fraction done, and
/// cancels by returning false.
SearchResult run_search(const Document& document, const Terrain& terrain, const SearchRequest& request,
                        const std::function<bool(double)>& report);

/// The algorithm tools: the cells that they are about, and the search that is on show.
class AlgorithmTools : public Feature {
public:
    explicit AlgorithmTools(Workspace& owner);

    [[nodiscard]] const AlgorithmSetup& setup() const { return setup_; }
    [[nodiscard]] Site start() const { return start_; }
    [[nodiscard]] Site end() const { return end_; } ///< Follows the mouse until it is held.
    [[nodiscard]] Point within_start() const { return within_start_; }
    [[nodiscard]] Point within_end() const { return within_end_; }
    [[nodiscard]] bool is_held() const { return stage_ == Stage::held; }

    /// Further sources of a distance or flow field.
    [[nodiscard]] const std::vector<Site>& more_sources() const { return more_sources_; }

    /// Null until one has been run. It may lag behind the mouse.
    [[nodiscard]] const SearchResult* result() const { return result_.get(); }
    [[nodiscard]] const Terrain* terrain() const { return terrain_ ? &*terrain_ : nullptr; }
    [[nodiscard]] std::optional<Coord> step() const { return step_; }
    [[nodiscard]] Coord total_steps() const { return total_steps_; }
    [[nodiscard]] bool is_playing() const { return is_playing_; }

    void apply(const AlgorithmSetup& setup);
    void apply(const SeekSearch& action);
    void apply(const PlaySearch& action);
    void apply(const HoldCells& action);
    void apply(const ToolScene& scene);
    void apply(const PointAt& action);
    void apply(const Slicing& slicing);
    void apply(const Advance& action);
    void apply(const CancelJobs& /*action*/) { is_playing_ = false; }

    void map_opened() override;
    void update() override;
    [[nodiscard]] bool is_animating() const override { return is_playing_; }
    void add_marks(Marks& marks) const override;
    void add_tints(std::vector<Tint>& tints) const override;
    bool click(const ClickAt& click, const Hover& under) override;
    [[nodiscard]] std::string mouse_hint(View view, const std::string& camera) const override;
    bool back_out() override;

private:
    enum class Stage { fresh, started, held };
    static constexpr JobKind searching{};

    [[nodiscard]] SearchRequest request() const;
    [[nodiscard]] bool is_in_use() const { return workspace().mode() == &algorithms_mode; }
    [[nodiscard]] bool is_searching() const { return is_in_use() && is_search(setup_.algorithm); }
    void set_up(const AlgorithmSetup& setup);
    void follow_search();
    void rewind();
    void show(std::shared_ptr<const SearchResult> result);

    AlgorithmSetup setup_;
    Site start_;
    Site end_;
    Point within_start_{0.3, 0.1};
    Point within_end_{0.3, 0.1};
    Stage stage_ = Stage::fresh;
    std::vector<Site> more_sources_;

    std::optional<std::pair<std::uint64_t, std::optional<std::uint32_t>>> surveyed_;
    std::optional<Terrain> terrain_;
    std::optional<SearchRequest> asked_;
    std::shared_ptr<const SearchResult> result_;
    Coord layer_ = 0; ///< The active one, before the action that is being handled.

    std::optional<Coord> step_;
    Coord total_steps_ = 0;
    bool is_playing_ = false;
    double steps_due_ = 0;
};

inline const AlgorithmTools& algorithm_tools(const Workspace& state) {
    return state.feature<AlgorithmTools>();
}

} // namespace hexscope::app::algorithms
