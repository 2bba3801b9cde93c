#pragma once

#include <hexscope/hex/pixel.hpp>
#include <hexscope/hex/stagger.hpp>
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
    engine,  ///< A plane convention as a game engine or a file format defines it.
    lattice, ///< Names the layer too.
};

/// What a convention demands of the sum of some of its coordinates.
struct SumRule {
    enum class Total { any, zero, even, odd };

    Total total = Total::any;
    std::size_t first_axis = 0; ///< The sum runs from this axis to the last.
};

/// How a convention's numbers follow from a cell.
enum class Numbering {
    axial,      ///< q and r themselves.
    cube,       ///< q, r and s.
    other_axes, ///< Any other straight axes, in the plane or in a lattice.
    offset,     ///< Columns and rows, with every other one shifted by half a cell.
    wobble,     ///< Column, row, and the half of the column.
    rings,      ///< Counted around the origin, so it has no straight axes.
};

enum class Engine { none, godot, unity, wesnoth, hexjson };

/// How the cells of an offset convention are printed: as 3,4, or as the tabletop labels 0304 and C4.
enum class LabelStyle { none, digits, letters };

/// One way to write cells as numbers: a row of the table in `convention_table.cpp`. Code that depends on the
/// convention reads these members, and never its name.
struct Convention {
    std::string_view name{};
    std::string_view summary{};
    ConventionGroup group = ConventionGroup::plane;
    ShortList<std::string_view, 4> axes{};
    std::optional<Orientation> top{}; ///< Empty if it suits both.
    Numbering numbering = Numbering::other_axes;

    /// The lines that are shifted on screen in a block of its numbers. Empty unless the numbering is
    /// `offset`.
    std::optional<Stagger> stagger{};

    std::size_t y_axis = 1; ///< The axis that counts rows: 0 where the row comes first. Rings have none.
    bool y_up = false;      ///< That axis grows up the screen.
    bool needs_fcc = false; ///< It has a meaning only in the FCC stacking.

    SumRule rule{};
    bool last_is_optional = false; ///< Typed cells and tables may leave out the number that `rule` implies.
    bool allows_zero_z = false;    ///< Its engine prints a third number, which is 0.

    Engine engine = Engine::none;
    std::string_view engine_layout{}; ///< The value of the engine's setting that selects it, if there is one.

    LabelStyle labels = LabelStyle::none; ///< Only `with_labels` gives another.

    /// A site's numbers. Plane conventions ignore the layer. Requires a site in range. O(1).
    Coordinates (*write)(Site) = nullptr;

    /// The inverse of `write`. Requires valid coordinates; `read` checks them first. O(1).
    Site (*read_unchecked)(const Coordinates&) = nullptr;

    /// Anything else that the coordinates must satisfy; may be null.
    Status (*check)(const Coordinates&) = nullptr;

    /// The site with those numbers, which may be any. Refuses the wrong count, a broken rule and cells out of
    /// range. Plane conventions give layer 0. O(1).
    [[nodiscard]] Result<Site> read(const Coordinates& numbers) const;

    /// The numbers, with the last one added if it is optional and left out. O(1).
    [[nodiscard]] Coordinates completed(Coordinates numbers) const;

    /// True if its numbers name the layer too. O(1).
    [[nodiscard]] bool has_layer() const { return group == ConventionGroup::lattice; }

    /// Its top, or pointy if it suits both. O(1).
    [[nodiscard]] Orientation orientation() const { return top.value_or(Orientation::pointy); }

    /// True if its numbers are those of `to_offset` in its stagger: the column, then the row downward. O(1).
    [[nodiscard]] bool is_plain_offset() const { return stagger && y_axis == 1 && !y_up; }

    /// The stagger of a rectangle on a map in this convention: its own, or else the odd one for its top, or
    /// for `shown` if it suits both. The cells between two corners are `rectangle(a, b, that stagger)`. O(1).
    [[nodiscard]] Stagger rectangle_stagger(Orientation shown) const;
};

/// Every convention, in the order of the manual. They last as long as the program. O(1).
std::span<const Convention> conventions();

/// Those that a game's code may be in: all but a file format's own. O(conventions).
std::span<const Convention> game_conventions();

/// The convention of that name. Ignores letter case and takes `_` for `-`. The error lists the names that
/// exist. O(conventions).
Result<const Convention*> find_convention(std::string_view name);

/// As `find_convention`. Requires a name that exists. O(conventions).
const Convention& convention(std::string_view name);

/// Whichever of odd-r, even-r, odd-q and even-q has that stagger. O(1).
const Convention& offset_convention(Stagger stagger);

/// The same convention, but `format_cell` prints labels of that style. It lasts as long as the program. Any
/// convention but an offset one has no labels, and is returned as it is. Requires one of `conventions`.
/// O(conventions).
const Convention& with_labels(const Convention& convention, LabelStyle style);

/// True if the two give every site the same numbers, as even-q and wesnoth do. O(1).
bool same_numbers(const Convention& a, const Convention& b);

/// The error for a cell beyond `max_coordinate`. O(1).
Error out_of_range_error();

} // namespace hexscope
