#include "workspace/selection_moves.hpp"

#include "workspace/workspace.hpp"

#include <hexscope/hex/ring.hpp>
#include <hexscope/map/extent.hpp>

namespace hexscope::app {
namespace {

template <typename Destination>
Result<std::vector<SiteMove>> plan_moves(std::span<const Site> sites, Destination destination,
                                         const std::string& hint = "") {
    if (sites.empty()) {
        return Error{"nothing is selected; click a cell, and shift-click to add more"};
    }
    std::vector<SiteMove> moves;
    moves.reserve(sites.size());
    for (const Site site : sites) {
        const std::optional<Site> to = destination(site);
        if (!to) {
            return Error{"some sites would land between sites" + hint};
        }
        if (!in_range(*to)) {
            return Error{"the result is " + out_of_range_error().cause};
        }
        moves.push_back({site, *to});
    }
    return moves;
}

} // namespace

std::shared_ptr<MovedCells> moved_cells(Document document, std::span<const SiteMove> moves,
                                        const Isometry& turn) {
    move_values(document, moves, turn);
    return std::make_shared<MovedCells>(MovedCells{std::move(document), destinations(moves)});
}

SelectionMoves::SelectionMoves(Workspace& owner) : WorkspacePart(owner) {
    routes().add<SetPivot, Advance>(*this);
}

bool SelectionMoves::was_spun() const {
    return was_spin_ && moved_selection_ == workspace().map().revisions().selection;
}

void SelectionMoves::apply(const Advance& action) {
    if (motion_) {
        motion_->progress += action.seconds / Motion::seconds;
    }
    if (motion_ && motion_->progress >= 1) {
        motion_.reset();
    }
}

void SelectionMoves::move(const Planner& planner, Options options, const std::string& verb) {
    workspace().edits().abandon();
    OpenMap& map = workspace().map();
    // The pivot stays put from one turn to the next, so that six turns come back to the start.
    const bool centers =
        options.in_place && moved_selection_ != map.revisions().selection && !map.selection().sites.empty();
    auto work = [=, this, &map, document = map.committed(), from = map.selection(),
                 old_pivot = pivot_]() -> Finish {
        const Site pivot = centers ? middle_site(document.stacking, from.sites) : old_pivot;
        Result<Motion> motion = planner(document.stacking, from.sites, pivot);
        if (!motion) {
            return [=, this, error = motion.error()] {
                pivot_ = pivot;
                workspace().notices().report("Could not " + verb, error);
            };
        }
        motion->moves_values = options.moves_values;
        const std::optional<Turn> turn = motion->turn;
        const Isometry of_tiles = Isometry::turn(turn && turn->axis == layer_axis ? turn->degrees / 60 : 0);
        const auto moved = options.moves_values
                               ? moved_cells(document, motion->moves, of_tiles)
                               : std::make_shared<MovedCells>(MovedCells{{}, destinations(motion->moves)});
        return [=, this, &map, shown = from.is_large() ? std::nullopt : std::optional(*motion)] {
            workspace().edits().abandon();
            workspace().notices().latest.reset();
            motion_ = shown;
            pivot_ = pivot;
            was_spin_ = !turn;
            options.moves_values ? map.commit(std::move(moved->document), std::move(moved->sites))
                                 : map.select(std::move(moved->sites));
            moved_selection_ = map.revisions().selection;
            workspace().picking().follow_site(map.selection().sites.back());
        };
    };
    workspace().edits().work_on(map.selection().sites.size(), "Moving the cells", std::move(work));
}

void SelectionMoves::turn(Turn asked, Options options) {
    const auto plan = [=](const Stacking& stacking, std::span<const Site> sites,
                          Site pivot) -> Result<Motion> {
        Turn turn = asked;
        const auto turned = [&](Site site) { return turn_site(stacking, site, turn, pivot); };
        auto moves = plan_moves(sites, turned, options.hint);
        // Layers with different letters fit each other again only after 120°.
        if (!moves && options.in_place) {
            turn.degrees *= 2;
            moves = plan_moves(sites, turned, options.hint);
        }
        return moves ? Result(Motion{std::move(*moves), turn, pivot}) : moves.error();
    };
    move(plan, options, "turn");
}

void SelectionMoves::spin(Coord steps, Options options) {
    const auto plan = [=](const Stacking&, std::span<const Site> sites, Site pivot) -> Result<Motion> {
        const auto spun = [&](Site site) {
            return in_layer(hexscope::spin(site.cell(), steps, pivot.cell()), site.layer);
        };
        HEXSCOPE_TRY(moves, plan_moves(sites, spun));
        return Motion{std::move(moves), std::nullopt, pivot};
    };
    move(plan, options, "spin");
}

} // namespace hexscope::app
