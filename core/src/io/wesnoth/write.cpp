#include "format.hpp"

#include "game_codes.hpp"
#include "rectangles.hpp"
#include "source_file.hpp"
#include "terrain.hpp"
#include "writing.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace hexscope::io {
namespace {

constexpr Coord max_game_coordinate = 1000;

/// The one named terrain, or else the lowest of the most fitting kind that has values.
const Channel* terrain_channel(const Document& document) {
    const Channel* best = nullptr;
    const auto rank = [](const Channel& c) {
        constexpr std::array best_first{ChannelKind::category, ChannelKind::tile, ChannelKind::text,
                                        ChannelKind::direction};
        return std::tuple(fold_name(c.name) != "terrain", !c.visible,
                          std::ranges::find(best_first, c.kind) - best_first.begin());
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

TerrainCodes choose_codes(const Channel& channel, Notes& notes) {
    constexpr Coord shown = 12;
    TerrainCodes codes;
    channel.values.for_each([&](Site, Value value) { codes.by_value.try_emplace(value); });
    std::vector<std::string> guesses;
    std::vector<std::string> foreign;
    for (auto& [value, code] : codes.by_value) {
        const Swatch* own = channel.swatch(value);
        const Swatch swatch = own != nullptr ? *own : Swatch{"", channel.color(value)};
        // A code that the game lacks is an add-on's only if it was read from a map, and so has our colour.
        const bool is_foreign = !wesnoth::is_game_code(swatch.name);
        const bool is_own = !is_foreign || (wesnoth::is_code(swatch.name) &&
                                            swatch.color == wesnoth::terrain_swatch(swatch.name).color);
        code = is_own ? swatch.name : wesnoth::closest_code(swatch);
        if (is_own && is_foreign && foreign.size() < shown) {
            foreign.push_back(code);
        }
        if (!is_own) {
            guesses.push_back(quote(channel.describe(value)) + " as " + code);
        }
    }
    codes.all_own = guesses.empty();
    if (!guesses.empty()) {
        const Coord more = std::ssize(guesses) - shown;
        guesses.resize(std::min<std::size_t>(guesses.size(), shown));
        notes.push_back(fmt::format(
            "Values that are not Wesnoth codes are written as the nearest by name or colour: {}{}.",
            fmt::join(guesses, ", "), more > 0 ? fmt::format(", and {} more", more) : ""));
    }
    if (!foreign.empty()) {
        notes.push_back(fmt::format("As before, the game needs an add-on for {}.", fmt::join(foreign, ", ")));
    }
    return codes;
}

/// What is written: a rectangle from 0,0 in even-q, which shows the map moved by `shift`.
struct Placement {
    Hex shift{};
    MapRectangle size{};
};

Placement place_terrain(const Document& document, const Channel& channel, bool has_border, Notes& notes) {
    const Convention& even_q = convention("even-q");
    const Document alone{.channels = {channel}};
    const MapRectangle own =
        joined(value_bounds(alone, even_q), rectangle_in(document, even_q).value_or(MapRectangle{}));
    if (has_border && own.x >= 0 && own.y >= 0) {
        // The game needs a cell within the border.
        return {{}, joined(own, {0, 0, 3, 3})};
    }
    // An odd move along x turns odd-q into even-q.
    const Coord across = 1 - own.x;
    const MapRectangle seen = value_bounds(alone, is_even(across) ? even_q : convention("odd-q"));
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
            (is_number && (marker.kind != Marker::Kind::start || marker.text.size() > 9))) {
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

/// Old versions of the game need these lines and 1.16 ignores them, so a file that has them keeps them.
std::string header_to_keep(const Destination& destination) {
    const Result<std::string> old = destination.read_file(destination.path);
    const bool has_header = old && old->find("border_size") < std::min<std::size_t>(old->find(','), 100);
    return has_header ? "border_size=1\nusage=map\n\n" : "";
}

/// A side recruits from a keep. In the game's own terrain, a start without one is the designer's choice.
std::set<Site> choose_keeps(const Document& document, const TerrainCodes& codes, Notes& notes) {
    std::set<Site> keeps;
    for (const Marker& marker : document.markers) {
        if (marker.kind == Marker::Kind::start && !codes.all_own) {
            keeps.insert(marker.site);
        }
    }
    if (!keeps.empty()) {
        notes.emplace_back("Each start stands on a keep, Kh; put castles, Ch, beside it for its recruits.");
    }
    return keeps;
}

} // namespace

Result<WrittenMap> wesnoth::write(const Document& whole, const Destination& destination) {
    WrittenMap written{header_to_keep(destination)};
    const Document document = one_layer(whole, written.notes);
    const Channel* channel = terrain_channel(document);
    if (channel == nullptr) {
        return Error::of(ErrorCode::empty,
                         "a Wesnoth map needs a channel of terrain, tiles or text that has values");
    }
    written.renamed[channel->name] = "terrain";
    for (const Channel& other : document.channels) {
        written.renamed.try_emplace(other.name);
    }

    const Convention& even_q = convention("even-q");
    const TerrainCodes codes = choose_codes(*channel, written.notes);
    const bool has_border = document.convention->engine == Engine::wesnoth ||
                            (codes.all_own && same_numbers(*document.convention, even_q));
    const Placement placed = place_terrain(document, *channel, has_border, written.notes);
    if (std::max(placed.size.width, placed.size.height) - 1 > max_game_coordinate) {
        return Error::of(
            ErrorCode::too_large,
            fmt::format(
                "too large: with its border the map is {} × {}, and the game refuses a coordinate over {}",
                with_commas(placed.size.width), with_commas(placed.size.height),
                with_commas(max_game_coordinate)));
    }
    written.moves_cells = placed.shift != Hex{};
    const std::map<Site, std::string> labels = choose_labels(document, placed, written.notes);
    const std::set<Site> keeps = choose_keeps(document, codes, written.notes);

    ValueGrid::Reader values(channel->values);
    for (Coord y = 0; y < placed.size.height; ++y) {
        for (Coord x = 0; x < placed.size.width; ++x) {
            const Site site = in_layer(even_q.read_unchecked({x, y}).cell() - placed.shift, 0);
            const Value value = values.get(site);
            const auto label = labels.find(site);
            const std::string_view code = value == no_value ? off_map : codes.by_value.at(value);
            written.bytes.append(label != labels.end() ? label->second : "")
                .append(keeps.contains(site) && !code.starts_with('K') ? "Kh" : code)
                .append(x + 1 < placed.size.width ? ", " : "\n");
        }
    }
    if (const Coord empty = placed.size.width * placed.size.height - channel->values.size(); empty > 0) {
        written.notes.push_back(
            fmt::format("Off-map terrain, {}, fills {}.", off_map, count_of(empty, "empty cell")));
    }
    return written;
}

std::vector<Loss> wesnoth::losses(const Document& document, const WrittenMap& written,
                                  const Destination& destination) {
    // Painting over a terrain's last cell loses nothing: its code gives all of its swatch.
    Document used = document;
    for (Channel& channel : used.channels) {
        if (channel.palette && channel.kind == ChannelKind::category) {
            Palette palette = *channel.palette;
            std::set<Value> values;
            channel.values.for_each([&](Site, Value value) { values.insert(value); });
            std::erase_if(palette, [&](const auto& entry) {
                return !values.contains(entry.first) && is_code(entry.second.name) &&
                       entry.second == terrain_swatch(entry.second.name);
            });
            channel.palette = std::make_shared<Palette>(std::move(palette));
        }
    }
    std::vector<Loss> found = losses_on_reading_back(used, written, destination);
    for (Loss& loss : found) {
        if (loss.what == Loss::Of::values && written.moves_cells) {
            loss.text = fmt::format("The cells of channel {} get other coordinates, within a border.",
                                    quote(loss.channel));
        }
    }
    std::ranges::move(extras_of(document), std::back_inserter(found));
    return found;
}

} // namespace hexscope::io
