#pragma once

#include <hexscope/edit/move_values.hpp>
#include <hexscope/edit/symmetry.hpp>

// A link along an edge belongs to the cell on either side of it, and one across it to both together.

namespace hexscope {

/// The `usual_link_kinds`, as the map has them if it does, and then its others. O(kinds).
std::vector<LinkKind> link_kinds_on_offer(const Document& document);

/// Adds the links and their images, or with `is_present` false removes them. The kind is added if the map has
/// none of its name, and refused as `add_link_kind` says. Requires `fits_grid`. O(links × log chunks).
Status set_links(Document& document, const LinkKind& kind, std::span<const Link> links,
                 const Symmetry& symmetry = {}, bool is_present = true);

/// Gives the kind named `name` other settings, and keeps its links; or adds it. Refused as `add_link_kind`
/// says. O(kinds).
Status edit_link_kind(Document& document, std::string_view name, LinkKind kind);

/// The links between each site and the next, where those are neighbours in one layer. O(sites).
std::vector<Link> links_through(std::span<const Site> sites);

/// The corner, or the centre, that is nearest to a point `within` a cell in q and r: three times its
/// position. Requires a cell in range. O(1).
Hex link_point_near(Hex cell, Point within, LinkRun runs);

/// A line that follows a pointer over the grid: from corner to corner, or from centre to centre. It has no
/// gaps, and going back over its end shortens it.
class LinkStroke {
public:
    LinkStroke(LinkRun runs, Coord layer) : runs_(runs), layer_(layer) {}

    /// Goes on to the `link_point_near` that place. O(the steps to it).
    void reach(Hex cell, Point within = {});

    /// From its start. O(their number).
    [[nodiscard]] std::vector<Link> links() const;

private:
    void step_to(Hex next);

    LinkRun runs_;
    Coord layer_;
    std::vector<Hex> thirds_;
};

/// Copies the links that belong to the moves' `from` cells. Kinds are matched by name, and added if they are
/// missing. A link whose two cells would not be neighbours is skipped. O(moves × kinds).
void copy_links(const Document& source, std::span<const SiteMove> moves, const Isometry& turn,
                Document& target);

/// The same within one map, where the originals go. One that would be skipped stays. O(moves × kinds).
void move_links(Document& document, std::span<const SiteMove> moves, const Isometry& turn);

/// Removes every link that touches one of the sites. O(sites × kinds).
void erase_links(Document& document, std::span<const Site> sites);

/// Removes the links that do not belong to the cells for which `keeps` holds. O(links).
void keep_links(Document& document, const std::function<bool(Site)>& keeps);

} // namespace hexscope
