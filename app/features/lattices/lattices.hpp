#pragma once

#include "features/modes.hpp"
#include "workspace/workspace.hpp"

namespace hexscope::app::lattices {

inline constexpr Panel lattices_panel{
    .name = "lattices", .mode = &geometry_mode, .has_bold_labels = true, .has_legend_in_3d = true};

/// What is shown around the picked site.
struct Guides {
    static constexpr Coord max_shell = 8;

    bool neighbors = true;
    bool rows = false;
    bool unit_cell = false;
    Coord shell = 0; ///< Its radius; 0 for none.

    friend bool operator==(const Guides&, const Guides&) = default;
};

// clang-format off
struct SetStacking { std::string word; };
struct MakeShape { Shape shape; };
struct SelectShell {};
// clang-format on

/// The map's stacking, new solids, and the guides.
class Lattices : public Feature {
public:
    explicit Lattices(Workspace& owner);

    [[nodiscard]] const Guides& guides() const { return guides_; }

    void apply(const Guides& guides);
    void apply(const ResetLook& /*action*/) { guides_ = {}; }
    void apply(const SetStacking& action);
    void apply(const MakeShape& action);
    void apply(const SelectShell& action);
    void add_marks(Marks& marks) const override;

private:
    Guides guides_;
};

inline const Guides& guides_of(const Workspace& state) { return state.feature<Lattices>().guides(); }

} // namespace hexscope::app::lattices
