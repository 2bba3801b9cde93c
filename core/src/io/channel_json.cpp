#include "channel_json.hpp"

#include "link_settings.hpp"

#include <hexscope/io/text_codecs.hpp>

namespace hexscope::io {
namespace {

std::shared_ptr<const Palette> read_swatches(const json::Part& list) {
    Palette palette;
    list.for_each([&](const json::Part& entry) {
        const std::optional<Color> color = parse_color(entry["color"].text());
        entry["color"].require(color.has_value(), "must be #rrggbb or #rrggbbaa");
        const json::Part cost = entry["cost"];
        cost.require(cost.is_null() || cost.number() >= 0, "must not be negative", ErrorCode::out_of_range);
        palette.insert_or_assign(palette.end(), static_cast<Value>(entry["value"].whole(0, ~Value{0})),
                                 Swatch{std::string(entry["name"].text()), *color,
                                        cost.is_null() ? std::nullopt : std::optional(cost.number()),
                                        entry["blocks_sight"].flag(),
                                        entry.has("symbol") ? std::string(entry["symbol"].text()) : "",
                                        entry.has("water") && entry["water"].flag()});
    });
    return palette.empty() ? nullptr : std::make_shared<Palette>(std::move(palette));
}

} // namespace

void write_channel_settings(json::Writer& out, const Channel& channel, std::string_view name) {
    out.member("name", name);
    out.member("kind", hexscope::name(channel.kind));
    out.member("group", channel.group);
    out.member("visible", channel.visible);
    out.member("range", std::array{channel.range.low, channel.range.high});
    if (!channel.doubt.empty()) {
        out.member("doubt", channel.doubt);
    }
    const auto write_swatch = [&](const Palette::value_type& entry) {
        out.object([&] {
            out.member("value", entry.first);
            out.member("name", entry.second.name);
            out.member("color", format_color(entry.second.color));
            out.member("cost", entry.second.cost);
            out.member("blocks_sight", entry.second.blocks_sight);
            if (!entry.second.symbol.empty()) {
                out.member("symbol", entry.second.symbol);
            }
            if (entry.second.is_water) {
                out.member("water", true);
            }
        });
    };
    const Palette none;
    out.key("palette").list(channel.palette ? *channel.palette : none, write_swatch, json::Spacing::lines);
}

Channel read_channel_settings(const json::Part& part, bool is_complete) {
    const auto gives = [&](std::string_view key) { return is_complete || part.has(key); };
    Channel channel{std::string(part["name"].text()),
                    part["kind"].choice(channel_kinds, &ChannelKindRow::name).kind};
    channel.group = gives("group") ? part["group"].text() : "";
    channel.visible = !gives("visible") || part["visible"].flag();
    channel.palette = gives("palette") ? read_swatches(part["palette"]) : nullptr;
    if (gives("range")) {
        channel.range = {part["range"].item(0).number(), part["range"].item(1).number()};
    }
    channel.doubt = part.has("doubt") ? part["doubt"].text() : "";
    return channel;
}

Marker::Kind read_marker_kind(const json::Part& part) {
    const std::optional<Marker::Kind> kind = find_marker_kind(part.text());
    part.require(kind.has_value(), quote(part.text()) + " is unknown", ErrorCode::unknown_name);
    return *kind;
}

void write_link_kind(json::Writer& out, const LinkKind& kind) {
    out.member("name", kind.name);
    for (const LinkSetting& setting : settings_of(kind)) {
        setting.is_text() ? out.member(setting.key, setting.value)
                          : out.key(setting.key).verbatim(setting.value);
    }
}

void read_link_kind(const json::Part& part, Document& document) {
    const auto setting = [&](std::string_view key, std::string_view type) -> std::string {
        if (!part.has(key) || part[key].is_null()) {
            return {};
        }
        return type == "float"  ? format_number(part[key].number())
               : type == "bool" ? (part[key].flag() ? "true" : "false")
                                : std::string(part[key].text());
    };
    part.unwrap(
        document.add_link_kind(part.unwrap(link_kind_from(std::string(part["name"].text()), setting))));
}

MapRectangle read_rectangle(const json::Part& list) {
    constexpr Coord far = 4 * max_coordinate;
    return {list.item(0).whole(-far, far), list.item(1).whole(-far, far), list.item(2).whole(0, far),
            list.item(3).whole(0, far)};
}

} // namespace hexscope::io
