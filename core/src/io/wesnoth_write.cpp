#include "formats.hpp"
#include "tiled/stagger.hpp"
#include "wesnoth_terrain.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hexscope::io {
namespace {

/// The one named terrain, or else the lowest of the most fitting kind that has values.
const Channel* terrain_channel(const Document& document) {
    const Channel* best = nullptr;
    const auto rank = [](const Channel& c) {
        return std::tuple(fold_name(c.name) != "terrain", !c.visible, c.kind);
    };
    for (const Channel& channel : document.channels) {
        if (channel.kind != ChannelKind::number && channel.values.size() > 0 &&
            (best == nullptr || rank(channel) < rank(*best))) {
            best = &channel;
        }
    }
    return best;
}

struct TerrainCodes {
    std::map<Value, std::string> by_value;
    bool all_own = true; ///< Every name was a code already.
};

TerrainCodes choose_codes(const Channel& channel, bool from_wesnoth, Notes& notes) {
    TerrainCodes codes;
    channel.values.for_each([&](Site, Value value) { codes.by_value.try_emplace(value); });
    std::vector<std::string> guesses;
    bool has_own_swatches = false;
    for (auto& [value, code] : codes.by_value) {
        const Swatch* own = channel.swatch(value);
        const Swatch swatch = own != nullptr ? *own : Swatch{"", channel.color(value)};
        const bool is_own =
            wesnoth::is_usual_code(swatch.name) ||
            (wesnoth::is_code(swatch.name) && from_wesnoth && swatch == wesnoth::terrain_swatch(swatch.name));
        code = is_own ? swatch.name : wesnoth::closest_code(swatch);
        has_own_swatches = has_own_swatches || swatch != wesnoth::terrain_swatch(code);
        if (!is_own) {
            guesses.push_back(quote(channel.describe(value)) + " as " + code);
        }
    }
    codes.all_own = guesses.empty();
    if (constexpr Coord shown = 12; !guesses.empty()) {
        const Coord more = std::ssize(guesses) - shown;
        guesses.resize(std::min<std::size_t>(guesses.size(), shown));
        notes.push_back(fmt::format(
            "Values that are not Wesnoth codes are written as the nearest by name or colour: {}{}.",
            fmt::join(guesses, ", "), more > 0 ? fmt::format(", and {} more", more) : ""));
    }
    if (has_own_swatches) {
        notes.emplace_back("The palette's colours, costs and sight are left out; Wesnoth has its own.");
    }
    return codes;
}

/// What is written: a rectangle from 0,0 in even-q, which shows the map moved by `shift`.
struct Placement {
    Hex shift{};
    Frame size{};
};

Placement place_terrain(const Document& document, const Channel& channel, bool has_border, Notes& notes) {
    const Convention& even_q = convention("even-q");
    const Document alone{.channels = {channel}};
    const Frame own = tiled::joined(tiled::value_bounds(alone, even_q),
                                    tiled::frame_in(document, even_q).value_or(Frame{}));
    if (has_border && own.x >= 0 && own.y >= 0) {
        return {{}, tiled::joined(own, {0, 0, 1, 1})};
    }
    // An odd move along x turns odd-q into even-q.
    const Coord across = 1 - own.x;
    const Frame seen = tiled::value_bounds(alone, is_even(across) ? even_q : convention("odd-q"));
    const Placement placed{{across, 1 - seen.y - ceil_half(across)},
                           {0, 0, seen.x + across + seen.width + 1, seen.height + 2}};
    const Coordinates origin = even_q.write(in_layer(placed.shift, 0));
    notes.push_back(fmt::format(
        "Wesnoth keeps a map's outer cells as a border, so one is added; the cell at the origin is "
        "{},{} in the game.",
        origin[0], origin[1]));
    return placed;
}

std::map<Site, std::string> choose_labels(const Document& document, const Placement& placed, Notes& notes) {
    std::map<Site, std::string> labels;
    Coord lost = 0;
    for (const Marker& marker : document.markers) {
        const Coordinates at = convention("even-q").write(in_layer(marker.site.cell() + placed.shift, 0));
        const auto is_plain = [](char c) {
            // A file that began with a brace or an angle bracket would be taken for JSON or XML.
            return static_cast<unsigned char>(c) > ' ' &&
                   std::string_view(",=\"{<").find(c) == std::string_view::npos;
        };
        const bool is_number = marker.text.find_first_not_of("0123456789") == std::string::npos;
        if (at[0] < 0 || at[1] < 0 || at[0] >= placed.size.width || at[1] >= placed.size.height ||
            marker.text.empty() || !std::all_of(marker.text.begin(), marker.text.end(), is_plain) ||
            (is_number && marker.kind == Marker::Kind::note)) {
            ++lost;
        } else {
            labels[marker.site] += marker.text + ' ';
        }
    }
    if (lost > 0) {
        notes.push_back(fmt::format(
            "A Wesnoth label is one word on the map, and a number is a side's; that leaves out {}.",
            count_of(lost, "marker")));
    }
    return labels;
}

} // namespace

Result<std::string> to_wesnoth(const Document& document, Notes& notes) {
    const Channel* channel = terrain_channel(document);
    if (channel == nullptr) {
        return Error{"a Wesnoth map needs a channel of terrain, tiles or text that has values"};
    }
    for (const Channel& other : document.channels) {
        if (&other != channel) {
            notes.push_back(fmt::format("Channel {} is left out: Wesnoth holds only {}.", quote(other.name),
                                        quote(channel->name)));
        }
    }
    if (document.orientation() == Orientation::pointy) {
        notes.emplace_back("Wesnoth's hexagons have flat tops, so the map is turned by 30°.");
    }
    const Convention& even_q = convention("even-q");
    const TerrainCodes codes = choose_codes(*channel, document.orientation() == Orientation::flat, notes);
    const bool has_border = document.convention->name == "wesnoth" ||
                            (codes.all_own && tiled::same_numbers(*document.convention, even_q));
    const Placement placed = place_terrain(document, *channel, has_border, notes);
    if (placed.size.width > max_channel_cells / 4 / placed.size.height) {
        return Error{"too large: the limit for a Wesnoth map is a rectangle of " +
                     count_of(max_channel_cells / 4, "cell")};
    }
    const std::map<Site, std::string> labels = choose_labels(document, placed, notes);
    ValueGrid::Reader values(channel->values);
    std::string text;
    for (Coord y = 0; y < placed.size.height; ++y) {
        for (Coord x = 0; x < placed.size.width; ++x) {
            const Site site = in_layer(even_q.read_unchecked({x, y}).cell() - placed.shift, 0);
            const Value value = values.get(site);
            const auto label = labels.find(site);
            text.append(label != labels.end() ? label->second : "")
                .append(value == no_value ? wesnoth::off_map : codes.by_value.at(value))
                .append(x + 1 < placed.size.width ? ", " : "\n");
        }
    }
    if (const Coord empty = placed.size.width * placed.size.height - channel->values.size(); empty > 0) {
        notes.push_back(
            fmt::format("Off-map terrain, {}, fills {}.", wesnoth::off_map, count_of(empty, "empty cell")));
    }
    return text;
}

} // namespace hexscope::io
