#include "write_tilesets.hpp"

#include "tile_sheet.hpp"
#include "tiled/paths.hpp"
#include "tiled/source.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <utility>

namespace hexscope::io::tiled {
namespace {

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

void add_tileset(Element& map, const Channel& channel, const TilePlan& plan, Value first,
                 const TileSheet& sheet, Point box) {
    Element tileset{"tileset",
                    1,
                    {{"firstgid", fmt::to_string(first)},
                     {"name", channel.name},
                     {"tilewidth", fmt::to_string(sheet.tile_width)},
                     {"tileheight", fmt::to_string(sheet.tile_height)},
                     {"tilecount", fmt::to_string(plan.swatches.size())},
                     {"columns", fmt::to_string(sheet.columns)}}};
    if (sheet.tile_width > box.x || sheet.tile_height > box.y) {
        tileset.own_child("tileoffset").attributes = {{"x", format_number((box.x - sheet.tile_width) / 2)},
                                                      {"y", format_number((sheet.tile_height - box.y) / 2)}};
    }
    tileset.own_child("image").attributes = {{"source", to_text(sheet.file.path)},
                                             {"width", fmt::to_string(sheet.tile_width * sheet.columns)},
                                             {"height", fmt::to_string(sheet.tile_height * sheet.rows)}};
    for (std::size_t id = 0; id < plan.swatches.size(); ++id) {
        Element& tile = tileset.children.emplace_back(Element{"tile", 1, {{"id", fmt::to_string(id)}}});
        write_swatch(tile, plan.swatches[id], nullptr);
        if (channel.kind == ChannelKind::number) {
            tile.set_property("value", "float", plan.swatches[id].name);
        }
    }
    map.children.push_back(std::move(tileset));
    map.sort_children();
}

void note_generation(const Channel& channel, const TilePlan& plan, const FileContent& sheet, Notes& notes) {
    const std::string shortfall = plan.shortfall();
    notes.push_back(
        fmt::format("The {} of channel {} are tiles in Tiled, drawn in {}; {}",
                    channel.kind == ChannelKind::category ? "terrains" : "values", quote(channel.name),
                    to_text(sheet.path.filename()),
                    shortfall.empty() ? "the tiles' properties say what each stands for." : shortfall));
}

Coord first_free_tile(const Document& document) {
    Coord next = 1;
    const auto* source = source_as<TiledSource>(document);
    if (source == nullptr) {
        return next;
    }
    for (const auto& [first, set] : source->tilesets) {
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
    const auto* source = source_as<TiledSource>(document);
    for (const Channel& channel : document.channels) {
        if (source == nullptr || channel.kind != ChannelKind::tile ||
            !seen.insert(channel.palette.get()).second) {
            continue;
        }
        for (const auto& [tile, swatch] : *channel.palette) {
            const auto* owner = tileset_of(source->tilesets, tile);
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
                                                   const std::filesystem::path& stem, const Artist* artist,
                                                   Notes& notes) {
    std::vector<FileContent> sheets;
    std::optional<Coord> next;
    for (Channel& channel : document.channels) {
        if (channel.kind == ChannelKind::tile && source_as<TiledSource>(document) != nullptr) {
            continue;
        }
        const TilePlan plan(channel, false);
        if (plan.swatches.empty()) {
            continue;
        }
        const Coord first = next ? *next : first_free_tile(document);
        next = first + std::ssize(plan.swatches);
        if (std::cmp_greater(*next, tile_id(~Value{0}))) {
            return Error::of(ErrorCode::too_large,
                             "channel " + quote(channel.name) + " needs a larger tileset than can be made");
        }
        HEXSCOPE_TRY(sheet, draw_sheet(document, channel, plan, shape.grid(), stem, artist));
        add_tileset(map, channel, plan, static_cast<Value>(first), sheet, shape.grid().box);
        note_generation(channel, plan, sheets.emplace_back(std::move(sheet.file)), notes);
        ValueGrid tiles;
        ValueGrid::Writer writer(tiles);
        channel.values.for_each([&](Site site, Value value) {
            if (const std::optional<std::size_t> place = plan.place_of(value)) {
                writer.set(site, static_cast<Value>(first + *place) | (value - channel.palette_key(value)));
            }
        });
        channel.values = tiles;
    }
    return sheets;
}

} // namespace hexscope::io::tiled
