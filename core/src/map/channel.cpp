#include <hexscope/map/channel.hpp>

namespace hexscope {
namespace {

Value palette_key(const Channel& channel, Value value) {
    return channel.kind == ChannelKind::tile ? tile_id(value) : value;
}

const Swatch* find_swatch(const Channel& channel, Value value) {
    if (!channel.palette) {
        return nullptr;
    }
    const auto found = channel.palette->find(palette_key(channel, value));
    return found == channel.palette->end() ? nullptr : &found->second;
}

std::string describe_tile_flags(Value value) {
    const auto has = [&](Value bit) { return (value & bit) != 0; };
    const int degrees = (has(0x2000'0000U) ? 60 : 0) + (has(0x1000'0000U) ? 120 : 0);
    return std::string(has(0x8000'0000U) ? ", flipped horizontally" : "") +
           (has(0x4000'0000U) ? ", flipped vertically" : "") +
           (degrees > 0 ? ", turned " + std::to_string(degrees) + "°" : "");
}

} // namespace

Color Channel::color(Value value) const {
    const Swatch* swatch = find_swatch(*this, value);
    return swatch != nullptr ? swatch->color : category_color(palette_key(*this, value) - 1);
}

std::string Channel::describe(Value value) const {
    if (kind == ChannelKind::tile) {
        return "tile " + std::to_string(tile_id(value)) + describe_tile_flags(value);
    }
    const Swatch* swatch = find_swatch(*this, value);
    return swatch != nullptr ? swatch->name : std::to_string(value);
}

} // namespace hexscope
