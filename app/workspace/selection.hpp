#pragma once

#include "workspace/settings.hpp"

#include <hexscope/edit/move_values.hpp>

namespace hexscope::workspace {

/// The selected sites in the order that they were picked.
struct Selection {
    std::vector<Site> sites;

    /// The latest one: the site that readouts and guides are about.
    [[nodiscard]] std::optional<Site> picked() const {
        return sites.empty() ? std::nullopt : std::optional(sites.back());
    }

    /// Too many to outline one by one.
    [[nodiscard]] bool is_large() const { return sites.size() > 3000; }
};

/// What the mouse is over.
struct Hover {
    std::optional<Site> site{};
    std::optional<Site> facing{}; ///< In 3D, the neighbour beyond the face under the mouse.
    std::optional<Coord> slot{};  ///< In the storage diagram. A wasted slot has no site.
    Point within{};               ///< In 2D, from the cell's centre to the mouse, in q and r.

    friend bool operator==(const Hover&, const Hover&) = default;
};

/// The selection on its way. The state has already changed; this is only what is drawn meanwhile.
struct Motion {
    static constexpr double seconds = 0.45;

    std::vector<SiteMove> moves;
    std::optional<Turn> turn; ///< Empty for a spin, which slides.
    Site pivot;
    double progress = 0;
};

/// A map after a move, and where the cells went. It is shared so that a job can hand it over without a copy.
struct MovedCells {
    Document document;
    std::vector<Site> sites;
};

std::shared_ptr<MovedCells> moved_cells(Document document, std::span<const SiteMove> moves,
                                        const Isometry& turn);

/// Where each site goes. Refused if any lands between sites or out of range.
Result<std::vector<SiteMove>> plan_turn(const Stacking& stacking, std::span<const Site> sites, Turn turn,
                                        Site pivot);

/// Each site moves along its own ring, in its own layer.
Result<std::vector<SiteMove>> plan_spin(std::span<const Site> sites, Coord steps, Hex center);

} // namespace hexscope::workspace
