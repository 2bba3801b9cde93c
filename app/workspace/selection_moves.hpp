#pragma once

#include "workspace/action.hpp"
#include "workspace/cameras/views.hpp"

#include <hexscope/edit/move_values.hpp>
#include <hexscope/lattice/turn.hpp>

namespace hexscope::app {

/// The selection on its way. The state has already changed; this is only what is drawn meanwhile.
struct Motion {
    static constexpr double seconds = 0.45;

    std::vector<SiteMove> moves;
    std::optional<Turn> turn; ///< Empty for a spin, which slides.
    Site pivot;
    bool moves_values = false;
    double progress = 0;
};

/// A map after a move, and where the cells went. It is shared so that a job can hand it over without a copy.
struct MovedCells {
    Document document;
    std::vector<Site> sites;
};

std::shared_ptr<MovedCells> moved_cells(Document document, std::span<const SiteMove> moves,
                                        const Isometry& turn);

struct SetPivot {
    Site site;
};

/// Turns and spins of the selection about the pivot.
class SelectionMoves : public WorkspacePart {
public:
    struct Options {
        bool moves_values; ///< Otherwise only the selection moves.
        bool in_place =
            false; ///< About a new selection's middle, and by twice the angle if layers would not fit.
        const char* hint = ""; ///< Ends the refusal of a turn that lands between sites.
    };

    explicit SelectionMoves(Workspace& owner);

    [[nodiscard]] Site pivot() const { return pivot_; }
    [[nodiscard]] const std::optional<Motion>& motion() const { return motion_; }

    /// True if the selection is what the last spin left.
    [[nodiscard]] bool was_spun() const;

    void turn(Turn asked, Options options);

    /// Each site moves along its own ring, in its own layer.
    void spin(Coord steps, Options options);
    void stop_motion() { motion_.reset(); }
    void apply(const SetPivot& action) { pivot_ = action.site; }
    void apply(const Advance& action);

private:
    using Planner = std::function<Result<Motion>(const Stacking&, std::span<const Site>, Site pivot)>;
    void move(const Planner& planner, Options options, const std::string& verb);

    Site pivot_;
    std::optional<Motion> motion_;
    std::uint64_t moved_selection_ = 0; ///< The revision that the last move left.
    bool was_spin_ = false;
};

} // namespace hexscope::app
