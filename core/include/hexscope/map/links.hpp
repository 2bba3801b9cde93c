#pragma once

#include <hexscope/hex/edges.hpp>
#include <hexscope/map/color.hpp>
#include <hexscope/map/value_grid.hpp>
#include <hexscope/result.hpp>

#include <functional>

// A link joins two neighbouring cells of one layer. It has no direction.

namespace hexscope {

enum class LinkRun {
    along,  ///< Their shared edge, as a river does.
    across, ///< That edge, from centre to centre, as a road does.
};

/// "along" or "across". O(1).
constexpr std::string_view name(LinkRun runs) { return runs == LinkRun::along ? "along" : "across"; }

enum class LinkLook { river, cliff, wall, border, road, trail, rail };

inline constexpr std::array link_looks{LinkLook::river, LinkLook::cliff, LinkLook::wall, LinkLook::border,
                                       LinkLook::road,  LinkLook::trail, LinkLook::rail};

/// "river", "cliff" and so on. O(1).
std::string_view name(LinkLook look);

struct LinkKind {
    std::string name;
    LinkRun runs = LinkRun::along;
    double adds = 0;     ///< Along: what it adds to a step over it.
    bool blocks = false; ///< Along: it forbids that step.

    /// Across: what the step costs instead, whatever lies along the edge. If empty, the link is only drawn.
    std::optional<double> cost{};

    LinkLook look = LinkLook::border;
    Color color = rgb(0x9E2B2B);

    /// A kind with no effect on costs, whose look and colour go by its name. O(name).
    static LinkKind named(std::string name, LinkRun runs);

    /// Refuses an empty name, a negative or non-finite number, and a setting of the other way to run. O(1).
    [[nodiscard]] Status check() const;

    friend bool operator==(const LinkKind&, const LinkKind&) = default;
};

/// River, cliff, wall, border, road, trail and rail, with their usual costs. O(1).
std::vector<LinkKind> usual_link_kinds();

/// The edge that a link runs along or across.
struct Link {
    Edge edge;
    Coord layer = 0;

    /// Empty unless they are neighbours in one layer. Requires sites in range. O(1).
    static std::optional<Link> between(Site a, Site b);

    /// Its two cells, as `cells_of` orders them. O(1).
    [[nodiscard]] std::array<Site, 2> sites() const {
        const auto [first, second] = cells_of(edge);
        return {in_layer(first, layer), in_layer(second, layer)};
    }

    friend bool operator==(const Link&, const Link&) = default;
};

/// All the links of one kind. A copy is an O(1) snapshot.
struct LinkSet {
    static constexpr Value all_axes = 7;

    LinkKind kind;
    ValueGrid grid{}; ///< Bit i of a site's value is its link in `direction(i)`, for i from 0 to 2.

    /// Any link; O(log chunks).
    [[nodiscard]] bool has(Link link) const;

    /// Adds or removes it. One with a cell out of range is skipped. As costly as `ValueGrid::set`.
    void set(Link link, bool is_present = true);

    [[nodiscard]] bool empty() const { return grid.size() == 0; }

    /// How many links it has. O(chunks).
    [[nodiscard]] Coord count() const;

    /// Chunk by chunk. O(chunks).
    void for_each(const std::function<void(Link)>& visit) const;
};

/// Bit i is set if the site has a link in `direction(i)`. `reader` reads a `LinkSet::grid`. O(1).
inline unsigned linked_sides(ValueGrid::Reader& reader, Site site) {
    unsigned sides = reader.get(site);
    for (unsigned axis = 0; axis < 3; ++axis) {
        sides |= (reader.get(in_layer(site.cell() - directions[axis], site.layer)) & 1U << axis) << 3U;
    }
    return sides;
}

/// Links that follow on from each other, as far as a junction or an end. A loop ends where it began.
struct LinkChain {
    Coord layer = 0;
    std::vector<Hex> thirds; ///< Its corners, or its cells' centres: three times their positions.
};

/// Each link is in one chain. O(links × log links).
std::vector<LinkChain> chains_of(const LinkSet& links);

/// The edge that a chain takes from one point to the next; empty if they are not one step apart. O(1).
std::optional<Edge> edge_between(Hex from_thirds, Hex to_thirds, LinkRun runs);

} // namespace hexscope
