#pragma once

#include <hexscope/detail/coded_costs.hpp>
#include <hexscope/detail/coded_steps.hpp>
#include <hexscope/map/document.hpp>

#include <memory>
#include <optional>

namespace hexscope {

/// What a channel's name says that a yes in it means: "blocked" marks walls, and "isWalkable" open cells.
enum class WallHint { none, wall, open };

/// Reads the hint from any name, whatever its case and punctuation. O(its length).
WallHint wall_hint_of(std::string_view channel_name);

/// A snapshot of a document as searches see it. Making one reads every value and takes a byte for each, so
/// keep it for as long as the document is unchanged. Copies are O(1), and any thread may use one. Any site in
/// range may be asked about.
///
/// | Channel          | Cost                        | Blocks sight                     |
/// |------------------|-----------------------------|----------------------------------|
/// | numbers          | The number                  | Unless 0                         |
/// | terrain          | The swatch's, or 1          | As the swatch says               |
/// | tiles            | The swatch's, or 1          | If chosen, any tile; else swatch |
/// | text, directions | The number in it, or a wall | Unless 0, false, no and the like |
///
/// A site with no value cannot be entered, and does not block sight. Chosen terrain is read as text if its
/// swatches give no costs or walls, and either all are plain or some name is a number or a word such as
/// "wall". In a channel whose name marks open cells, it is 0 and false that block sight.
class Terrain {
public:
    /// With no channel, the topmost visible terrain or tile channel that has a value decides. A site that has
    /// only numbers or text then costs 1. Requires an index into the document's channels. O(sites).
    explicit Terrain(const Document& document, std::optional<std::size_t> channel = std::nullopt);

    /// The same terrain, but no site can be entered at which `walls` blocks sight. Only costs change; the
    /// checks and `least_cost` stay as they are. O(sites).
    [[nodiscard]] Terrain with_walls(const Terrain& walls) const;

    /// What entering the site costs; empty for a wall. O(1), or O(channels) from 254 different costs up.
    [[nodiscard]] std::optional<double> cost(Site site) const;

    /// What a step between neighbours costs: the cell entered, plus what each link along the edge adds; or
    /// instead the cheapest link across it. Empty into a wall, or over a link that blocks. As costly as the
    /// other.
    [[nodiscard]] std::optional<double> cost(Site from, Site to) const;

    /// A terrain is itself a cost callback: `a_star(Stacked::flat(), from, to, terrain,
    /// terrain.least_cost())`. Pass it as it is: a search reads it faster than a lambda that calls it.
    std::optional<double> operator()(Site site) const { return cost(site); }
    std::optional<double> operator()(Hex cell) const { return cost(in_layer(cell, 0)); }
    std::optional<double> operator()(Site from, Site to) const { return cost(from, to); }
    std::optional<double> operator()(Hex from, Hex to) const {
        return cost(in_layer(from, 0), in_layer(to, 0));
    }

    /// No step costs less; 0 if a cost is refused for being negative. O(1).
    [[nodiscard]] double least_cost() const;

    /// Refuses a channel in doubt, a cost that is negative or not finite, and a text that is neither a number
    /// nor a word such as "wall". The error names the cell in the document's convention. O(1).
    [[nodiscard]] Status check_costs() const;

    /// Where `check_costs` found its fault; empty for a doubt, which names its own place. O(1).
    [[nodiscard]] std::optional<Site> refused_cost() const;

    /// The same for sight, which refuses a word that could mean a wall or none, such as FALSCH. O(1).
    [[nodiscard]] Status check_walls() const;

    /// Where `check_walls` found its fault; empty for a doubt. O(1).
    [[nodiscard]] std::optional<Site> refused_wall() const;

    /// Whether the site is a wall to sight, by the table above. O(channels).
    [[nodiscard]] bool blocks_sight(Site site) const;

    /// Whether any channel has a value there, even a hidden one. O(channels).
    [[nodiscard]] bool contains(Site site) const;

    /// True if all values lie in one layer, so that `Stacked::flat` finds the same paths sooner. O(1).
    [[nodiscard]] bool is_flat() const;

    /// How a search reads the costs a page at a time. O(1).
    [[nodiscard]] const detail::CodedCosts& coded_costs() const { return *coded_costs_; }
    [[nodiscard]] const detail::CodedSteps& coded_steps() const { return *coded_steps_; }

private:
    struct Snapshot;
    std::shared_ptr<const Snapshot> snapshot_;
    std::shared_ptr<const detail::CodedCosts> coded_costs_;
    std::shared_ptr<const detail::CodedSteps> coded_steps_;
};

template <>
inline constexpr bool detail::has_coded_costs<Terrain> = true;

} // namespace hexscope
