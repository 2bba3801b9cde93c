#pragma once

#include <hexscope/hex/isometry.hpp>
#include <hexscope/map/document.hpp>

#include <span>

namespace hexscope {

struct SiteMove {
    Site from;
    Site to;
};

/// Where each site goes if all move as one body: turned or mirrored about `from` as `turn` turns steps, then
/// carried so that `from` lands on `to`. Refused if any would land between sites or out of range, so a shape
/// never distorts. Requires sites in range. O(sites).
Result<std::vector<SiteMove>> plan_rigid_move(const Stacking& stacking, std::span<const Site> sites,
                                              Site from, Site to, const Isometry& turn = {});

/// As `plan_rigid_move`, about the line that keeps the shape most nearly where it is. Doing it twice puts
/// every site back. Requires at least one site. O(sites).
Result<std::vector<SiteMove>> plan_mirror_in_place(const Stacking& stacking, std::span<const Site> sites,
                                                   const Isometry& mirror);

/// The `to` of each move, in order. O(moves).
std::vector<Site> destinations(std::span<const SiteMove> moves);

/// Takes the markers, the links and the visible channels' values from every `from`, then puts them at each
/// `to`, so moves may overlap or form a cycle. An empty `from` leaves its `to` as it is. Tiles turn by
/// `turn`. Requires sites in range. O(moves × (channels + markers)).
void move_values(Document& document, std::span<const SiteMove> moves, const Isometry& turn = {});

/// Copies the links, names, notes, starts that `target` lacks, and values of `source`'s visible channels at
/// each `from` to its `to` in `target`. Channels and palette entries are matched by name, and added where
/// they are missing. Requires sites in range. O(moves × channels).
void copy_values(const Document& source, std::span<const SiteMove> moves, const Isometry& turn,
                 Document& target);

/// Removes the markers, the links and the visible channels' values at those sites. O(sites × (channels +
/// markers)).
void erase_values(Document& document, std::span<const Site> sites);

/// The site nearest to the mean of the sites. Requires at least one. O(sites).
Site middle_site(const Stacking& stacking, std::span<const Site> sites);

} // namespace hexscope
