#pragma once

#include <hexscope/hex/pixel.hpp>
#include <hexscope/map/channel.hpp>

namespace hexscope {

/// A way to go, as someone wrote it.
struct Heading {
    enum class Kind {
        compass, ///< "NE", "north-east", "up".
        degrees, ///< "60°", "60 deg".
        number,  ///< A direction from 0 to 5 or degrees, depending on the others in its channel.
        step,    ///< "1,-1", in axial coordinates.
        still,   ///< "none", "0,0".
    };

    Kind kind = Kind::still;
    double amount = 0; ///< The number; for a compass name, its degrees.
    Point step{};
};

/// Reads a direction in any `Heading::Kind`; empty for any other text. O(length).
std::optional<Heading> parse_heading(std::string_view text);

/// The arrow for each value of a direction channel that has one, in degrees clockwise on screen from the
/// right, from 0 up to 360. NE, SE, SW and NW point at the neighbours that go by those names. Numbers are
/// places in `directions` if all of them are whole and from 0 to 5, and otherwise degrees. O(palette).
std::map<Value, double> arrow_degrees(const Channel& channel, Orientation top);

} // namespace hexscope
