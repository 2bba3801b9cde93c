#pragma once

#include "drawing/views/readouts.hpp"
#include "features/modes.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::app::rotation {

inline constexpr Panel rotation_panel{.name = "rotation",
                                      .mode = &geometry_mode,
                                      .has_bold_labels = true,
                                      .hides_art = true,
                                      .has_legend_in_3d = true,
                                      .is_crowded = true};

struct RotationSetup {
    static constexpr Coord max_ring = 100;

    Turn turn;                 ///< The next turn; negative if the last one went counter-clockwise.
    bool moves_values = false; ///< Otherwise only the selection moves.
    Coord ring = 2;
    bool places_pivot = false; ///< The next click does.

    friend bool operator==(const RotationSetup&, const RotationSetup&) = default;
};

// clang-format off
struct TurnSelection { Coord direction; }; ///< +1 is clockwise.
struct SpinSelection { Coord steps; };
struct SelectRing {};
// clang-format on

/// The next turn, and the ring that is spun.
class Rotation : public Feature {
public:
    explicit Rotation(Workspace& owner);

    [[nodiscard]] const RotationSetup& setup() const { return setup_; }

    void apply(const RotationSetup& setup);
    void apply(const TurnSelection& action);
    void apply(const SpinSelection& action);
    void apply(const SelectRing& action);

    void update() override;
    void add_marks(Marks& marks) const override;
    bool click(const ClickAt& click, const Hover& under) override;
    [[nodiscard]] std::string mouse_hint(View view, const std::string& camera) const override;
    bool back_out() override;

private:
    RotationSetup setup_;
    std::uint64_t ring_selection_ = 0; ///< The revision at which a ring was selected.
};

inline const RotationSetup& rotation_setup(const Workspace& state) {
    return state.feature<Rotation>().setup();
}

struct WorkedStep {
    std::string title;
    std::vector<RichText> lines;
};

/// The five steps of a turn in wobble coordinates and triplex numbers, with the actual numbers.
std::vector<WorkedStep> turn_steps(Hex cell, Coord turns, Hex pivot);

/// A turn of an FCC site as a rearrangement of its four coordinates. Requires a turn that is a symmetry.
std::vector<WorkedStep> fcc_turn_steps(Site site, Turn turn, Site pivot);

/// Why `turn_site` found no site.
std::string why_turn_fails(const Stacking& stacking, Site site, Turn turn, Site pivot);

/// The next turn of the picked site, worked out. All empty if nothing is picked.
struct RotationReadout {
    std::string title;
    std::string failure;   ///< Why some selected site would land between sites.
    Coord overwritten = 0; ///< Filled cells that moved contents would land on.
    std::vector<WorkedStep> steps;
    std::vector<Fact> results;
};

RotationReadout rotation_readout(const Workspace& state);

/// The ring and position of the picked cell about the pivot, and its neighbours in the ring array.
std::vector<Fact> ring_facts(const Workspace& state);

} // namespace hexscope::app::rotation
