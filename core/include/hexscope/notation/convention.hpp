#pragma once

#include <hexscope/hex/pixel.hpp>
#include <hexscope/lattice/site.hpp>
#include <hexscope/result.hpp>
#include <hexscope/short_list.hpp>

#include <optional>
#include <span>
#include <string_view>

namespace hexscope {

/// A cell's numbers, as some convention writes them.
using Coordinates = ShortList<Coord, 4>;

enum class ConventionGroup {
    plane,
    engine,  ///< A plane convention as a game engine defines it.
    lattice, ///< Names the layer too.
};

/// What a convention demands of the sum of some of its coordinates.
struct SumRule {
    enum class Total { any, zero, even, odd };

    Total total = Total::any;
    std::size_t first_axis = 0; ///< The sum runs from this axis to the last.
};

/// One way to write cells as numbers.
struct Convention {
    std::string_view name;
    std::string_view summary;
    ConventionGroup group;
    ShortList<std::string_view, 4> axes;
    std::optional<Orientation> top; ///< Empty if it suits both.
    SumRule rule;

    /// Plane conventions ignore the layer.
    Coordinates (*write)(Site);

    /// Requires valid coordinates; `read` checks them first.
    Site (*read_unchecked)(const Coordinates&);

    /// Anything else that the coordinates must satisfy; may be null.
    Status (*check)(const Coordinates&) = nullptr;

    /// Refuses the wrong count, a broken rule and cells out of range. Plane conventions give layer 0.
    [[nodiscard]] Result<Site> read(const Coordinates& numbers) const;

    [[nodiscard]] bool has_layer() const { return group == ConventionGroup::lattice; }
    [[nodiscard]] bool needs_fcc() const { return name.starts_with("fcc"); }
    [[nodiscard]] Orientation orientation() const { return top.value_or(Orientation::pointy); }
};

std::span<const Convention> conventions();

/// Ignores letter case and takes `_` for `-`. The error lists the names that exist.
Result<const Convention*> find_convention(std::string_view name);

/// For names that are known to exist.
const Convention& convention(std::string_view name);

/// The refusal for a cell beyond `max_coordinate`.
Error out_of_range_error();

} // namespace hexscope
