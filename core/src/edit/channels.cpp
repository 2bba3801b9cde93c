#include <hexscope/edit/channels.hpp>

#include <hexscope/map/palettes.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <algorithm>
#include <cmath>

namespace hexscope {
namespace {

std::string entry_noun(const Channel& channel) {
    const std::string_view own = row_of(channel.kind).entry;
    return std::string(own.empty() ? "value" : own);
}

bool has_swatch_named(const Channel& channel, std::string_view name, Value except) {
    return channel.palette &&
           std::any_of(channel.palette->begin(), channel.palette->end(),
                       [&](const auto& entry) { return entry.first != except && entry.second.name == name; });
}

} // namespace

bool means_the_same(const Channel& channel, Value a, Value b) {
    if (a == b || a == no_value || b == no_value) {
        return a == b;
    }
    return channel.kind == ChannelKind::number ? channel.numbers.number(a) == channel.numbers.number(b)
                                               : channel.palette_key(a) == channel.palette_key(b);
}

Palette terrain_palette() { return palette_sets().front().terrains; }

Channel& add_empty_channel(Document& document, ChannelKind kind) {
    Channel channel{.name = std::string(name(kind)), .kind = kind};
    if (kind == ChannelKind::category) {
        channel.palette = std::make_shared<Palette>(terrain_palette());
    } else if (kind == ChannelKind::feature) {
        const auto ground = std::ranges::find(document.channels, ChannelKind::category, &Channel::kind);
        const bool has_ground = ground != document.channels.end() && ground->palette;
        channel.palette = std::make_shared<Palette>(
            nearest_palette_set(has_ground ? *ground->palette : Palette{}).features);
    } else if (kind == ChannelKind::region) {
        add_swatch(channel);
    }
    for (const Channel& other : document.channels) {
        if (kind == ChannelKind::tile && other.kind == kind) {
            channel.palette = other.palette;
        }
    }
    return document.add_channel(std::move(channel));
}

std::size_t channel_of_kind(Document& document, ChannelKind kind) {
    const std::size_t place =
        std::ranges::find(document.channels, kind, &Channel::kind) - document.channels.begin();
    if (place == document.channels.size()) {
        add_empty_channel(document, kind);
    }
    return place;
}

Value value_for(Channel& channel, const Swatch& swatch) {
    const auto before = channel.palette;
    const Value value = channel.value_named(swatch.name);
    if (channel.palette != before) {
        set_swatch(channel, value, swatch);
    }
    return value;
}

Status rename_channel(Document& document, std::size_t index, std::string_view name) {
    name = trim(name);
    if (name.empty()) {
        return Error::of(ErrorCode::invalid_argument, "a channel needs a name");
    }
    for (const Channel& other : document.channels) {
        if (other.name == name && &other != &document.channels[index]) {
            return Error::of(ErrorCode::invalid_argument, "another channel is named " + quote(name));
        }
    }
    document.channels[index].name = name;
    return Success{};
}

void set_swatch(Channel& channel, Value value, Swatch swatch) {
    if (const Swatch* present = channel.swatch(value); present != nullptr && *present == swatch) {
        return;
    }
    auto palette =
        channel.palette ? std::make_shared<Palette>(*channel.palette) : std::make_shared<Palette>();
    (*palette)[channel.palette_key(value)] = std::move(swatch);
    channel.palette = std::move(palette);
}

Status edit_swatch(Channel& channel, Value value, Swatch swatch) {
    swatch.name = std::string(trim(swatch.name));
    if (swatch.cost && !(std::isfinite(*swatch.cost) && *swatch.cost >= 0)) {
        return Error::of(ErrorCode::out_of_range, "a cost must be a number from 0 up");
    }
    if (channel.kind != ChannelKind::tile && swatch.name.empty()) {
        return Error::of(ErrorCode::invalid_argument, "a " + entry_noun(channel) + " needs a name");
    }
    if (channel.kind != ChannelKind::tile && has_swatch_named(channel, swatch.name, value)) {
        return Error::of(ErrorCode::invalid_argument,
                         "another " + entry_noun(channel) + " is named " + quote(swatch.name));
    }
    set_swatch(channel, value, std::move(swatch));
    return Success{};
}

Value add_swatch(Channel& channel) {
    for (std::size_t number = 1 + (channel.palette ? channel.palette->size() : 0);; ++number) {
        if (const std::string name = entry_noun(channel) + ' ' + std::to_string(number);
            !has_swatch_named(channel, name, no_value)) {
            const Value value = channel.value_named(name);
            if (channel.kind == ChannelKind::feature) {
                set_swatch(channel, value,
                           {name, channel.color(value), 1, false, "flag"}); // It must be seen.
            } else if (channel.kind == ChannelKind::region) {
                // None is blue, since a blue border passes for a river.
                constexpr std::array borders{0xC8403AU, 0x8E4FB0U, 0xE08A1EU, 0xD060A0U,
                                             0x7A5230U, 0xC9B400U, 0x55555FU};
                set_swatch(channel, value, {name, rgb(borders[(number - 1) % borders.size()])});
            }
            return value;
        }
    }
}

void remove_swatch(Channel& channel, Value value) {
    if (channel.swatch(value) == nullptr) {
        return;
    }
    auto palette = std::make_shared<Palette>(*channel.palette);
    const Value key = channel.palette_key(value);
    palette->erase(key);
    channel.palette = std::move(palette);
    const ValueGrid before = channel.values;
    ValueGrid::Writer writer(channel.values);
    before.for_each([&](Site site, Value held) {
        if (channel.palette_key(held) == key) {
            writer.set(site, no_value);
        }
    });
}

Result<Value> typed_value(Channel& channel, std::string_view text) {
    if (trim(text).empty()) {
        return Error::of(ErrorCode::empty, "type the value to paint first");
    }
    if (channel.kind != ChannelKind::number) {
        return channel.value_named(text);
    }
    HEXSCOPE_TRY(number, parse_real(text));
    channel.range = {std::min(channel.range.low, number), std::max(channel.range.high, number)};
    return channel.numbers.add(number);
}

} // namespace hexscope
