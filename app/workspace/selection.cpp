#include "workspace/selection.hpp"

#include <hexscope/hex/ring.hpp>

namespace hexscope::workspace {
namespace {

template <typename Destination>
Result<std::vector<SiteMove>> plan_moves(std::span<const Site> sites, Destination destination) {
    if (sites.empty()) {
        return Error{"nothing is selected; click a cell, and shift-click to add more"};
    }
    std::vector<SiteMove> moves;
    moves.reserve(sites.size());
    for (const Site site : sites) {
        const std::optional<Site> to = destination(site);
        if (!to) {
            return Error{"some sites would land between sites; the Rotation panel shows why"};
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

Result<std::vector<SiteMove>> plan_turn(const Stacking& stacking, std::span<const Site> sites, Turn turn,
                                        Site pivot) {
    return plan_moves(sites, [&](Site site) { return turn_site(stacking, site, turn, pivot); });
}

Result<std::vector<SiteMove>> plan_spin(std::span<const Site> sites, Coord steps, Hex center) {
    return plan_moves(sites,
                      [&](Site site) { return in_layer(spin(site.cell(), steps, center), site.layer); });
}

} // namespace hexscope::workspace
