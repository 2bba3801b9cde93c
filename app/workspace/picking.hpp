#pragma once

#include "workspace/action.hpp"
#include "workspace/selection.hpp"

namespace hexscope::app {

// clang-format off
struct PointAt { View view; glm::dvec2 pixel; };
struct PointAway {};
struct Press { View view; glm::dvec2 pixel; bool shift = false; };
struct Drag { glm::dvec2 pixel; double wheel = 0; };
struct Release {};
struct GoTo { Site site; };
struct SelectSites { std::vector<Site> sites; };
struct Escape {}; ///< Backs out of whatever was begun last.
// clang-format on

/// What the mouse is over, and what a click selects when no feature takes it.
class Picking : public WorkspacePart {
public:
    explicit Picking(Workspace& owner);

    [[nodiscard]] const Hover& hover() const { return hover_; }

    /// The last site hovered, which stays readable when the mouse moves to a panel.
    [[nodiscard]] const std::optional<Site>& last_hovered() const { return last_hovered_; }

    /// The view in which a feature has the left button.
    [[nodiscard]] std::optional<View> dragged_view() const { return dragged_view_; }

    /// The cells clicked since the last call.
    std::vector<Site> take_clicks() { return std::exchange(clicks_, {}); }

    void point_at(const Hover& hover);
    void click(const ClickAt& click, const Hover& under);
    void select(std::vector<Site> sites);

    /// Makes the site's layer the active one, if all layers are on show.
    void follow_site(Site site);
    void reset();

    void apply(const PointAt& action);
    void apply(const PointAway& /*action*/) { hover_ = {}; }
    void apply(const ClickAt& action);
    void apply(const Press& action);
    void apply(const Drag& action);
    void apply(const Release& /*action*/) { dragged_view_.reset(); }
    void apply(const GoTo& action);
    void apply(const SelectSites& action) { select(action.sites); }
    void apply(const Escape& action);
    void forget_face() { hover_.facing.reset(); }

private:
    Hover hover_;
    std::optional<Site> last_hovered_;
    std::optional<View> dragged_view_;
    std::vector<Site> clicks_;
};

} // namespace hexscope::app
