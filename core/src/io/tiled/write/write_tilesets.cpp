#include "write_tilesets.hpp"

#include "tiled/paths.hpp"
#include "tiled/restore.hpp"
#include "tiled/source.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace hexscope::io::tiled {
namespace {

constexpr std::size_t max_generated_tiles = 4096;
constexpr std::size_t ramp_tiles = 256;

Element& tile_element(Element& tileset, Coord id) {
    const auto is_later = [&](const Element& e) {
        return e.name == "tile" && e.real("id", 0) >= static_cast<double>(id);
    };
    const auto found = std::find_if(tileset.children.begin(), tileset.children.end(), is_later);
    const auto same = std::find_if(tileset.children.begin(), tileset.children.end(), [&](const Element& e) {
        return e.name == "tile" && e.attribute("id") == std::to_string(id);
    });
    return same != tileset.children.end()
               ? *same
               : *tileset.children.insert(found, {"tile", 1, {{"id", std::to_string(id)}}});
}

/// False if its tileset could not be read.
bool keep_swatch(Element& map, const Tilesets::value_type& owner, Value tile, const Swatch& swatch,
                 const Swatch& before, Notes& notes) {
    const auto entry = std::find_if(map.children.begin(), map.children.end(), [&](const Element& e) {
        return e.name == "tileset" && e.real("firstgid", 0) == owner.first;
    });
    if (entry == map.children.end() || owner.second.element.name.empty()) {
        return false;
    }
    if (const std::string source = entry->attribute("source"); !source.empty()) {
        notes.push_back(
            fmt::format("Tiles of {} were given other names, colours, costs or sight, so the map holds "
                        "its own copy of that tileset.",
                        quote(to_text(to_path(source).filename()))));
        *entry = owner.second.element;
        entry->attributes["firstgid"] = std::to_string(owner.first);
        entry->attributes.erase("version");
        entry->attributes.erase("tiledversion");
    }
    write_swatch(tile_element(*entry, tile - owner.first), swatch, &before);
    entry->sort_children();
    return true;
}

/// The tiles that stand for a channel's values.
struct TilePlan {
    std::vector<Swatch> swatches;
    std::vector<double> numbers{}; ///< Rising, for a channel of numbers.
    std::map<Value, Value> places{};
    bool exact = true;
};

TilePlan plan_numbers(const Channel& channel) {
    std::set<double> numbers;
    channel.values.for_each([&](Site, Value value) {
        if (numbers.size() <= max_generated_tiles) {
            numbers.insert(channel.numbers.number(value));
        }
    });
    TilePlan plan{{}, {numbers.begin(), numbers.end()}, {}, numbers.size() <= max_generated_tiles};
    if (!plan.exact) {
        const NumberRange extent = channel.number_extent();
        plan.numbers.resize(ramp_tiles);
        for (std::size_t i = 0; i < ramp_tiles; ++i) {
            plan.numbers[i] = std::lerp(extent.low, extent.high, static_cast<double>(i) / (ramp_tiles - 1));
        }
    }
    Channel ramp = channel;
    for (const double number : plan.numbers) {
        plan.swatches.push_back({format_number(number), ramp.color(ramp.numbers.add(number)),
                                 number >= 0 ? std::optional(number) : std::nullopt, number != 0});
    }
    return plan;
}

TilePlan plan_swatches(const Channel& channel) {
    TilePlan plan;
    const auto want = [&](Value key) {
        const bool fits = plan.places.size() < max_generated_tiles;
        return fits ? (plan.places.try_emplace(key), true) : plan.places.contains(key);
    };
    channel.values.for_each([&](Site, Value value) {
        plan.exact = want(channel.kind == ChannelKind::tile ? tile_id(value) : value) && plan.exact;
    });
    for (const auto& [key, swatch] : channel.palette ? *channel.palette : Palette{}) {
        want(key);
    }
    for (auto& [key, place] : plan.places) {
        place = static_cast<Value>(plan.swatches.size());
        const Swatch* own = channel.swatch(key);
        plan.swatches.push_back(own != nullptr ? *own : Swatch{channel.text(key), channel.color(key)});
    }
    return plan;
}

Value planned_tile(const Channel& channel, const TilePlan& plan, Value first, Value value) {
    if (channel.kind == ChannelKind::number) {
        const double number = channel.numbers.number(value);
        auto above = std::lower_bound(plan.numbers.begin(), plan.numbers.end() - 1, number);
        above -= above != plan.numbers.begin() && number - above[-1] < *above - number ? 1 : 0;
        return first + static_cast<Value>(above - plan.numbers.begin());
    }
    const Value key = channel.kind == ChannelKind::tile ? tile_id(value) : value;
    const auto found = plan.places.find(key);
    return found == plan.places.end() ? no_value : (first + found->second) | (value - key);
}

Image draw_sheet(const std::vector<Swatch>& swatches, const TileShape& shape, int columns) {
    const int rows = (static_cast<int>(swatches.size()) + columns - 1) / columns;
    Image sheet{static_cast<int>(shape.box().x) * columns, static_cast<int>(shape.box().y) * rows, {}};
    sheet.pixels.resize(static_cast<std::size_t>(sheet.width) * sheet.height);
    for (Coord i = 0; i < std::ssize(swatches); ++i) {
        const Color fill = swatches[i].color;
        const Image tile = shape.hexagon(fill, mix(fill, {0, 0, 0, fill.alpha}, 0.3));
        for (Coord y = 0; y < tile.height; ++y) {
            std::copy_n(tile.pixels.begin() + y * tile.width, tile.width,
                        sheet.pixels.begin() + (i / columns * tile.height + y) * sheet.width +
                            i % columns * tile.width);
        }
    }
    return sheet;
}

Result<FileContent> add_tileset(Element& map, const Channel& channel, const TilePlan& plan, Value first,
                                const TileShape& shape, std::filesystem::path stem) {
    const auto columns = static_cast<int>(std::ceil(std::sqrt(plan.swatches.size())));
    const Image image = draw_sheet(plan.swatches, shape, columns);
    // A name that follows the content never replaces an image that another map, or an older save, needs.
    stem += "-tiles-" + sheet_hash(image) + ".png";
    HEXSCOPE_TRY(bytes, to_png(image));

    Element tileset{"tileset",
                    1,
                    {{"firstgid", fmt::to_string(first)},
                     {"name", channel.name},
                     {"tilewidth", format_number(shape.box().x)},
                     {"tileheight", format_number(shape.box().y)},
                     {"tilecount", fmt::to_string(plan.swatches.size())},
                     {"columns", fmt::to_string(columns)}}};
    tileset.own_child("image").attributes = {{"source", to_text(stem)},
                                             {"width", fmt::to_string(image.width)},
                                             {"height", fmt::to_string(image.height)}};
    for (std::size_t id = 0; id < plan.swatches.size(); ++id) {
        Element& tile = tileset.children.emplace_back(Element{"tile", 1, {{"id", fmt::to_string(id)}}});
        write_swatch(tile, plan.swatches[id], nullptr);
        if (channel.kind == ChannelKind::number) {
            tile.set_property("value", "float", plan.swatches[id].name);
        }
    }
    map.children.push_back(std::move(tileset));
    map.sort_children();
    return FileContent{std::move(stem), std::move(bytes)};
}

void note_generation(const Channel& channel, const TilePlan& plan, const FileContent& sheet, Notes& notes) {
    std::string note = fmt::format("The {} of channel {} are tiles in Tiled, drawn in {}",
                                   channel.kind == ChannelKind::category ? "terrains" : "values",
                                   quote(channel.name), to_text(sheet.path.filename()));
    if (plan.exact) {
        note += "; the tiles' properties say what each stands for.";
    } else if (channel.kind == ChannelKind::number) {
        note += fmt::format("; its numbers are rounded to {} steps.", ramp_tiles);
    } else {
        note += fmt::format("; only {} different ones fit, and the rest are left out.",
                            with_commas(max_generated_tiles));
    }
    notes.push_back(std::move(note));
}

Coord first_free_tile(const Document& document) {
    Coord next = 1;
    if (!document.tiled) {
        return next;
    }
    for (const auto& [first, set] : document.tiled->tilesets) {
        next = std::max(next, first + std::max<Coord>(set.count, 1));
    }
    for (const Channel& channel : document.channels) {
        if (channel.kind == ChannelKind::tile) {
            channel.values.for_each(
                [&](Site, Value value) { next = std::max<Coord>(next, tile_id(value) + 1); });
        }
    }
    return next;
}

} // namespace

void keep_swatches(Element& map, const Document& document, Notes& notes) {
    std::set<const Palette*> seen{nullptr};
    std::map<Value, const Swatch*> changed;
    std::set<Value> lost;
    for (const Channel& channel : document.channels) {
        if (!document.tiled || channel.kind != ChannelKind::tile ||
            !seen.insert(channel.palette.get()).second) {
            continue;
        }
        for (const auto& [tile, swatch] : *channel.palette) {
            const auto* owner = tileset_of(document.tiled->tilesets, tile);
            const Swatch before =
                (owner != nullptr ? owner->second.swatch(owner->first, tile - owner->first) : std::nullopt)
                    .value_or(Swatch{"", category_color(tile - 1)});
            if (swatch != before &&
                (*changed.try_emplace(tile, &swatch).first->second != swatch || owner == nullptr ||
                 !keep_swatch(map, *owner, tile, swatch, before, notes))) {
                lost.insert(tile);
            }
        }
    }
    if (!lost.empty()) {
        notes.push_back(
            fmt::format("The names, colours, costs and sight of {}, from tile {} on, are not all kept: their "
                        "tileset is missing, or two channels disagree.",
                        count_of(std::ssize(lost), "tile"), *lost.begin()));
    }
}

Result<std::vector<FileContent>> generate_tilesets(Element& map, Document& document, const TileShape& shape,
                                                   const std::filesystem::path& stem, Notes& notes) {
    std::vector<FileContent> sheets;
    std::optional<Coord> next;
    for (Channel& channel : document.channels) {
        if (channel.kind == ChannelKind::tile && document.tiled) {
            continue;
        }
        const TilePlan plan =
            channel.kind == ChannelKind::number ? plan_numbers(channel) : plan_swatches(channel);
        if (plan.swatches.empty()) {
            continue;
        }
        const Coord first = next ? *next : first_free_tile(document);
        next = first + std::ssize(plan.swatches);
        if (std::cmp_greater(*next, tile_id(~Value{0})) ||
            shape.width * shape.height * std::ssize(plan.swatches) > Image::max_pixels / 2) {
            return Error::of(ErrorCode::too_large,
                             "channel " + quote(channel.name) + " needs a larger tileset than can be made");
        }
        HEXSCOPE_TRY(sheet, add_tileset(map, channel, plan, static_cast<Value>(first), shape, stem));
        note_generation(channel, plan, sheets.emplace_back(std::move(sheet)), notes);
        ValueGrid tiles;
        ValueGrid::Writer writer(tiles);
        channel.values.for_each([&](Site site, Value value) {
            writer.set(site, planned_tile(channel, plan, static_cast<Value>(first), value));
        });
        channel.values = tiles;
    }
    return sheets;
}

} // namespace hexscope::io::tiled
