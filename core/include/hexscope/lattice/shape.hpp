#pragma once

#include <hexscope/lattice/stacking.hpp>
#include <hexscope/progress.hpp>

#include <functional>

namespace hexscope {

enum class ShapeKind { column, box, ball, tetrahedron, octahedron, pyramid, caves };

inline constexpr std::array shape_kinds{ShapeKind::column,      ShapeKind::box,        ShapeKind::ball,
                                        ShapeKind::tetrahedron, ShapeKind::octahedron, ShapeKind::pyramid,
                                        ShapeKind::caves};

/// The enumerator's name, such as "ball". O(1).
std::string_view name(ShapeKind kind);

/// What `Shape::size` measures for this kind. O(1).
std::string_view size_meaning(ShapeKind kind);

/// The kind with this name, in any letter case; else `ErrorCode::unknown_name`. O(text).
Result<ShapeKind> find_shape(std::string_view text);

/// A solid around the origin. The pyramid stands on the square layer z = 0.
struct Shape {
    static constexpr Coord max_sites = 17'000'000;

    ShapeKind kind = ShapeKind::ball;
    Coord size = 5;
    std::uint64_t seed = 1; ///< For caves.

    friend constexpr bool operator==(const Shape&, const Shape&) = default;
};

/// Refuses a size below 1, more than about `most_sites`, and an FCC shape in another stacking. O(1).
Status check_shape(const Shape& shape, const Stacking& stacking, Coord most_sites = Shape::max_sites);

/// Visits each site, by layer, then r, then q. False if `keep_going` stopped it. Requires `check_shape` to
/// pass. O(size³).
bool for_each_site(const Shape& shape, const Stacking& stacking, const std::function<void(Site)>& visit,
                   const KeepGoing& keep_going = {});

} // namespace hexscope
