#pragma once

#include "features/paint/build_plan.hpp"
#include "features/paint/editor.hpp"

#include <hexscope/edit/raise_land.hpp>

namespace hexscope::app::paint {

// clang-format off
struct UseBuildTool { BuildTool tool; };
struct RaiseLand { LandPlan plan; };
// clang-format on

/// The building tools. Each shows what it would do as a ghost, and the very map that the ghost was made from
/// becomes one step of the history.
class Builder : public Feature {
public:
    explicit Builder(Workspace& owner);

    [[nodiscard]] const BuildSetup& setup() const { return setup_; }
    [[nodiscard]] bool is_in_use() const;

    /// What the tool would do where the mouse is, or why it cannot. Null away from the map.
    [[nodiscard]] const Result<BuildResult>* preview() const { return preview_.get(); }

    void apply(const BuildSetup& setup);
    void apply(const UseBuildTool& action);
    void apply(const RaiseLand& action);
    void apply(const Press& action);
    void apply(const Drag& action);
    void apply(const Release& action);

    void update() override;
    void map_opened() override { abandon_edit(); }
    bool abandon_edit() override;
    void add_marks(Marks& marks) const override;
    [[nodiscard]] Grab grab(View view, const Hover& under) const override;
    [[nodiscard]] std::string mouse_hint(View view, const std::string& camera) const override;

private:
    struct Dragging {
        BuildPlan plan;
        std::optional<DragPlane> plane; ///< In the 3D view.
        double wheel = 0;
    };

    /// What a preview is made from.
    struct Request {
        BuildPlan plan;
        PaintSetup paint;
        OpenMap::Revisions revisions;

        friend bool operator==(const Request&, const Request&) = default;
    };

    void follow_panel();
    [[nodiscard]] std::optional<BuildPlan> plan_at(const Hover& hover) const;
    void request(const std::optional<BuildPlan>& plan);
    void commit();

    static constexpr JobKind planning{};

    BuildSetup setup_;
    std::map<BuildTool, BuildSetup> others_; ///< Each tool keeps its own settings.
    bool had_panel_ = false;
    std::optional<Dragging> dragging_;
    std::optional<Request> requested_;
    std::shared_ptr<const Result<BuildResult>> preview_;
    bool is_preview_current_ = false;
    bool is_released_ = false; ///< The preview is to be committed as soon as it is ready.
};

inline const Builder& builder_of(const Workspace& state) { return state.feature<Builder>(); }

} // namespace hexscope::app::paint
