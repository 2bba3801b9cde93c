#pragma once

#include "features/paint/editor.hpp"

namespace hexscope::app::paint {

struct Generate {};

/// Runs the generator. Until the map is edited in some other way, each change of the plan or the symmetry
/// makes the world again, as the same step of the history.
class WorldMaker : public Feature {
public:
    explicit WorldMaker(Workspace& owner) : Feature(owner) { routes().add<WorldPlan, Generate>(*this); }

    [[nodiscard]] const WorldPlan& plan() const { return plan_; }

    /// True while the map's latest step is the generator's.
    [[nodiscard]] bool is_live() const { return made_at_ == workspace().map().history().position(); }

    /// Why the latest try made nothing; or empty.
    [[nodiscard]] const std::string& problem() const { return problem_; }

    void apply(const WorldPlan& plan) { plan_ = plan; }
    void apply(const Generate& action);
    void map_opened() override;
    void update() override;

private:
    static constexpr JobKind generating{};

    WorldPlan plan_;
    std::pair<WorldPlan, Symmetry> tried_;
    Document base_; ///< The map before that step.
    std::optional<std::uint64_t> made_at_;
    std::string problem_;
};

} // namespace hexscope::app::paint
