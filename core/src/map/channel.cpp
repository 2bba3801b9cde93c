#include <hexscope/map/channel.hpp>

#include <hexscope/map/tile_flags.hpp>

namespace hexscope {
namespace {

std::string describe_tile_flags(Value value) {
    const auto has = [&](Value bit) { return (value & bit) != 0; };
    const int degrees = (has(tile_turns_60) ? 60 : 0) + (has(tile_turns_120) ? 120 : 0);
    return std::string(has(tile_flips_horizontally) ? ", flipped horizontally" : "") +
           (has(tile_flips_vertically) ? ", flipped vertically" : "") +
           (degrees > 0 ? ", turned " + std::to_string(degrees) + "°" : "");
}

} // namespace

std::string_view name(ChannelKind kind) { return row_of(kind).name; }

bool holds_text(ChannelKind kind) { return row_of(kind).is_text; }

bool is_mostly_ground(const Palette& palette) {
    const auto is_ground = [](const auto& entry) { return ground_color(entry.second.name).has_value(); };
    return 2 * std::ranges::count_if(palette, is_ground) > std::ssize(palette);
}

const Swatch* Channel::swatch(Value value) const {
    if (!palette) {
        return nullptr;
    }
    const auto found = palette->find(palette_key(value));
    return found == palette->end() ? nullptr : &found->second;
}

Color Channel::color(Value value) const {
    if (is_backdrop) {
        return ramp.front();
    }
    if (kind == ChannelKind::number) {
        // Halves, so that the widest range cannot overflow.
        const double span = range.high / 2 - range.low / 2;
        const double above_low = numbers.number(value) / 2 - range.low / 2;
        return ramp_color(span != 0 ? above_low / span : 0.5, ramp);
    }
    const Swatch* own = swatch(value);
    return own != nullptr ? own->color : category_color(palette_key(value) - 1);
}

std::string Channel::text(Value value) const {
    if (kind == ChannelKind::number) {
        return format_number(numbers.number(value));
    }
    const Swatch* own = kind == ChannelKind::tile ? nullptr : swatch(value);
    return own != nullptr ? own->name : std::to_string(value);
}

std::string Channel::describe(Value value) const {
    if (kind != ChannelKind::tile) {
        return text(value);
    }
    const Swatch* own = swatch(value);
    const std::string known_as = own != nullptr && !own->name.empty() ? own->name + ", " : "";
    return known_as + "tile " + std::to_string(tile_id(value)) + describe_tile_flags(value);
}

Value Channel::value_named(std::string_view wanted) {
    const Palette none;
    const Palette& known = palette ? *palette : none;
    for (const auto& [value, entry] : known) {
        if (entry.name == wanted) {
            return value;
        }
    }
    auto longer = std::make_shared<Palette>(known);
    Value added = known.empty() ? 1 : known.rbegin()->first + 1;
    while (added == no_value || known.contains(added)) { // The greatest key wraps around.
        ++added;
    }
    longer->emplace(added, Swatch{std::string(wanted), category_color(added - 1)});
    palette = std::move(longer);
    return added;
}

NumberRange Channel::number_extent() const {
    assert(kind == ChannelKind::number);
    std::optional<NumberRange> extent;
    values.for_each([&](Site, Value value) {
        const double number = numbers.number(value);
        const NumberRange so_far = extent.value_or(NumberRange{number, number});
        extent = {std::min(so_far.low, number), std::max(so_far.high, number)};
    });
    return extent.value_or(NumberRange{});
}

bool same_settings(const Channel& a, const Channel& b) {
    const auto settings = [](const Channel& c) {
        return std::tie(c.id, c.name, c.kind, c.group, c.visible, c.palette, c.numbers, c.range, c.doubt);
    };
    return settings(a) == settings(b);
}

} // namespace hexscope
