#include <hexscope/map/named_colors.hpp>

#include "name_words.hpp"

#include <algorithm>
#include <array>

namespace hexscope {
namespace {

struct GroundKind {
    std::string_view words; ///< Each between spaces.
    Color color;
};

// The first that suits wins, so "stone wall" is a wall. The common ones differ in lightness too.
constexpr auto ground_kinds = std::to_array<GroundKind>({
    {" wall # blocked impassable solid obstacle barrier ", rgb(0x3B3D44)},
    {" deep ocean ", rgb(0x2A5594)},
    {" shallow shallows coast ford reef ", rgb(0x7DB5DE)},
    {" water sea lake river pond puddle ~ ", rgb(0x4682C8)},
    {" lava fire magma ", rgb(0xD9532B)},
    {" ice glacier ", rgb(0xBFE2EC)},
    {" snow tundra ", rgb(0xE8ECEF)},
    {" road path bridge street track ", rgb(0xC4AC85)},
    {" swamp marsh bog fen ", rgb(0x6E7A58)},
    {" jungle ", rgb(0x1F5A3C)},
    {" forest wood woods tree woodland ", rgb(0x2E6B39)},
    {" bush brush scrub thicket ", rgb(0x609449)},
    {" mountain peak cliff ", rgb(0x77706C)},
    {" rock stone boulder rubble ruin ", rgb(0x8E8F93)},
    {" hill ", rgb(0xA59261)},
    {" sand desert beach dune ", rgb(0xE3D197)},
    {" mud dirt soil earth ", rgb(0x8C6B4A)},
    {" farm field crop ", rgb(0xCCC466)},
    {" plain steppe savanna ", rgb(0xB5C877)},
    {" grass grassland meadow lawn land island ", rgb(0x93C16E)},
    {" city town village castle house fort tower keep base ", rgb(0xB9776B)},
    {" pit chasm void hole ", rgb(0x1E1B26)},
    {" floor empty open clear ground . ", rgb(0xC9C6BB)},
});

} // namespace

std::optional<Color> ground_color(std::string_view name) {
    const NameWords words(name);
    for (const auto& [known, color] : ground_kinds) {
        if (words.has_one_of(known)) {
            return color;
        }
    }
    return std::nullopt;
}

bool is_ground_color(Color color) { return std::ranges::count(ground_kinds, color, &GroundKind::color) > 0; }

} // namespace hexscope
