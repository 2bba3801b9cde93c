#pragma once

#include <hexscope/map/document.hpp>

#include <limits>
#include <memory>
#include <optional>

namespace hexscope {

/// What a channel's name says that a yes in it means: "blocked" marks walls, and "isWalkable" open ground.
enum class NameSense { none, wall, open };
NameSense sense_of_name(std::string_view channel_name);

/// A snapshot of a document as searches see it. Making one reads every value once, so keep it for as long as
/// the document is unchanged. Copies are O(1), queries are O(channels), and any thread may use either.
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
/// "wall". In a channel whose name marks open ground, it is 0 and false that block sight.
class Terrain {
public:
    /// With no channel, the topmost visible terrain or tile channel that has a value decides. A site that has
    /// only numbers or text then costs 1. Requires an index into the document's channels.
    explicit Terrain(const Document& document, std::optional<std::size_t> channel = std::nullopt);

    /// Of entering the site; empty for a wall.
    [[nodiscard]] std::optional<double> cost(Site site) const {
        const double number = cost_or_wall(site);
        return number == wall ? std::nullopt : std::optional(number);
    }

    /// A terrain is itself a cost callback: `a_star(Stacked::flat(), from, to, terrain,
    /// terrain.least_cost())`.
    std::optional<double> operator()(Site site) const { return cost(site); }
    std::optional<double> operator()(Hex cell) const { return cost(in_layer(cell, 0)); }

    /// No site costs less.
    [[nodiscard]] double least_cost() const;

    /// Refuses a channel in doubt, a cost that is negative or not finite, and a text that is neither a number
    /// nor a word such as "wall". The error names the cell in the document's convention. O(1).
    [[nodiscard]] Status check_costs() const;

    /// Where `check_costs` found its fault; empty for a doubt, which names its own place.
    [[nodiscard]] std::optional<Site> refused_site() const;

    /// The same for sight, which refuses a word that could mean a wall or none, such as FALSCH.
    [[nodiscard]] Status check_walls() const;
    [[nodiscard]] std::optional<Site> refused_wall() const;

    [[nodiscard]] bool blocks_sight(Site site) const;

    /// Whether any channel has a value there, even a hidden one.
    [[nodiscard]] bool contains(Site site) const;

    /// True if all values lie in one layer, so that `Stacked::flat` finds the same paths sooner.
    [[nodiscard]] bool is_flat() const;

private:
    static constexpr double wall = -std::numeric_limits<double>::max();

    [[nodiscard]] double cost_or_wall(Site site) const;

    struct Survey;
    std::shared_ptr<const Survey> survey_;
};

} // namespace hexscope
