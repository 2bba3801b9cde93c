#pragma once

#include <hexscope/hex/isometry.hpp>
#include <hexscope/hex/pixel.hpp>
#include <hexscope/map/channel.hpp>

namespace hexscope {

// The top bits of a Tiled value. A tile's picture is flipped first, and then turned clockwise.
inline constexpr Value tile_flips_horizontally = 0x8000'0000U;
inline constexpr Value tile_flips_vertically = 0x4000'0000U;
inline constexpr Value tile_turns_60 = 0x2000'0000U;
inline constexpr Value tile_turns_120 = 0x1000'0000U;

/// What the flags do to a picture: an optional flip of top and bottom, and then turns.
struct TilePose {
    bool mirrored = false;
    Coord turns = 0; ///< Of 60° clockwise, from 0 to 5.
};

/// The pose that any value's flags give. O(1).
constexpr TilePose tile_pose(Value value) {
    const auto count = [&](Value bit) -> Coord { return (value & bit) != 0 ? 1 : 0; };
    // A horizontal flip is a vertical one and a half turn.
    return {count(tile_flips_horizontally) != count(tile_flips_vertically),
            (count(tile_turns_60) + 2 * count(tile_turns_120) + 3 * count(tile_flips_horizontally)) % 6};
}

/// The tile whose picture follows its cell through `motion`. No value stays none, and a plain shift changes
/// nothing. `turn_tile(7, Isometry::turn(1), top) == (7 | tile_turns_60)`. O(1).
constexpr Value turn_tile(Value value, const Isometry& motion, Orientation top) {
    if (tile_id(value) == no_value || (!motion.mirrors && motion.turns == 0)) {
        return value;
    }
    const TilePose pose = tile_pose(value);
    // With a flat top, mirror axis 0 lies 30° below the horizontal, which adds one turn.
    const Coord slant = top == Orientation::flat ? 1 : 0;
    const Coord turns = floor_mod(motion.turns + (motion.mirrors ? slant - pose.turns : pose.turns), 6);
    const bool half_turned = turns >= 3;
    const bool mirrored = pose.mirrored != motion.mirrors;
    return tile_id(value) | std::array{Value{0}, tile_turns_60, tile_turns_120}[turns % 3] |
           (half_turned ? tile_flips_horizontally : 0) |
           (mirrored != half_turned ? tile_flips_vertically : 0);
}

} // namespace hexscope
