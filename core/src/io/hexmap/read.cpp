#include "format.hpp"

#include "channel_json.hpp"
#include "chunks.hpp"

#include <hexscope/io/hexmap_text.hpp>
#include <hexscope/io/line_errors.hpp>
#include <hexscope/io/text_codecs.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <bit>
#include <cmath>

namespace hexscope::io {
namespace {

using json::Part;

/// Returns how many there are.
std::size_t read_long_numbers(const Part& list, NumberTable& table) {
    const std::string bytes = list.unwrap(decode_base64(list.text()));
    list.require(bytes.size() % 8 == 0, "the data has the wrong length");
    for (std::size_t i = 0; i < bytes.size(); i += 8) {
        std::uint64_t bits = 0;
        for (std::size_t k = 8; k-- > 0;) {
            bits = bits << 8U | static_cast<unsigned char>(bytes[i + k]);
        }
        const auto number = std::bit_cast<double>(bits);
        list.require(std::isfinite(number) && !NumberTable::short_value(number), "a number is damaged");
        table.add(number);
    }
    return bytes.size() / 8;
}

bool values_in_range(ChunkKey key, const Chunk& chunk) {
    if (in_range(key.site(0)) && in_range(key.site(chunk_cells - 1))) {
        return true;
    }
    for (std::size_t slot = 0; slot < chunk_cells; ++slot) {
        if (chunk.values[slot] != no_value && !in_range(key.site(slot))) {
            return false;
        }
    }
    return true;
}

Site read_triple(const Part& list) {
    const auto at = [&](std::size_t i) { return list.item(i).whole(-max_coordinate, max_coordinate); };
    return {at(0), at(1), at(2)};
}

ValueGrid read_chunks(const Part& list, const std::function<bool(Value)>& allowed) {
    ValueGrid grid;
    SharedChunk chunk;
    std::string_view chunk_text;
    list.for_each([&](const Part& entry) {
        const Site place = read_triple(entry);
        const ChunkKey key{place.layer, place.r, place.q};
        // A stretch of like chunks shares one.
        if (!chunk || entry.item(3).text() != chunk_text) {
            chunk_text = entry.item(3).text();
            const std::string bytes = entry.unwrap(decode_base64(chunk_text));
            chunk = std::make_shared<Chunk>(entry.unwrap(hexmap::unpack_chunk(bytes, allowed)));
        }
        entry.require(values_in_range(key, *chunk), "a cell is out of range", ErrorCode::out_of_range);
        entry.require(grid.chunks().find(key) == nullptr, "this chunk was given before");
        grid.replace_chunk(key, chunk);
    });
    return grid;
}

Channel read_hexmap_channel(const Part& part) {
    Channel channel = read_channel_settings(part, true);
    const std::size_t long_numbers = read_long_numbers(part["numbers"], channel.numbers);
    const std::function<bool(Value)> allowed = [&](Value value) {
        if (channel.kind != ChannelKind::number) {
            return true;
        }
        return (value & hexmap::listed_number) != 0
                   ? (value & ~hexmap::listed_number) < long_numbers
                   : NumberTable::short_value(channel.numbers.number(value)) == value;
    };
    channel.values = read_chunks(part["chunks"], allowed);
    return channel;
}

std::vector<LinkSet> read_hexmap_links(const Part& list) {
    Document holder;
    list.for_each([&](const Part& part) {
        read_link_kind(part, holder);
        LinkSet& links = holder.links.back();
        links.grid = read_chunks(part["chunks"], [](Value bits) { return bits <= LinkSet::all_axes; });
        links.for_each([&](Link link) {
            part.require(in_range(link.sites()[1]), "a cell is out of range", ErrorCode::out_of_range);
        });
    });
    return holder.links;
}

Document read_hexmap_root(const Part& root) {
    Document document{.stacking = root["stacking"].unwrap(Stacking::parse(root["stacking"].text())),
                      .convention = root["coords"].unwrap(find_convention(root["coords"].text())),
                      .top =
                          root["top"].choice(std::array{Orientation::pointy, Orientation::flat}, top_name)};
    if (const Part rectangle = root["frame"]; !rectangle.is_null()) {
        document.rectangle = read_rectangle(rectangle);
    }
    root["markers"].for_each([&](const Part& marker) {
        document.markers.push_back({read_marker_kind(marker["kind"]), read_triple(marker["site"]),
                                    std::string(marker["text"].text())});
        marker.require(in_range(document.markers.back().site), "its site is out of range",
                       ErrorCode::out_of_range);
    });

    const Part channels = root["channels"];
    channels.require(channels.size() <= max_map_channels,
                     "too many: the limit is " + with_commas(max_map_channels), ErrorCode::too_large);
    std::size_t chunks = 0;
    const auto count_chunks = [&](const Part& owner) { chunks += owner["chunks"].size(); };
    channels.for_each(count_chunks);
    if (root.has("links")) {
        root["links"].for_each(count_chunks);
    }
    channels.require(chunks <= max_map_chunks,
                     "too large: the map would pass the limit of 2 GiB of cells in memory",
                     ErrorCode::too_large);
    channels.for_each([&](const Part& channel) { document.add_channel(read_hexmap_channel(channel)); });
    return document;
}

Status read_kept_source(const Part& root, const MapText& file, ReadMap& map) {
    if (!root["tiled"].is_null()) {
        return format_for("map.tmx")->read_source(root["tiled"], file, map);
    }
    if (!root.has("source")) {
        return Success{};
    }
    for (const MapFormat& format : map_formats()) {
        if (format.read_source != nullptr && root["source"].has(format.extension)) {
            return format.read_source(root["source"][format.extension], file, map);
        }
    }
    map.left_out.push_back({"its source is of a format that this Hexscope does not know, and is left out"});
    return Success{};
}

} // namespace

bool hexmap::recognises(const ContentSample& sample) { return sample.has("format", "hexmap"); }

Result<ReadMap> hexmap::read(const MapText& file) {
    json::Tree tree;
    HEXSCOPE_CHECK(tree.parse_whole(file.text));
    try {
        const Part root(tree.root());
        root.require(root["format"].text() == "hexmap", "not a .hexmap file");
        const Coord found = root["version"].whole(1, max_coordinate);
        if (found > version) {
            return Error::of(
                ErrorCode::unsupported,
                fmt::format("it is .hexmap version {}, and this Hexscope reads up to version {}; open "
                            "it with a newer Hexscope",
                            found, version));
        }
        ReadMap map{read_hexmap_root(root)};
        HEXSCOPE_CHECK(read_kept_source(root, file, map));
        // In version 1, a cartogram's boundaries were only in its source, which has just given them.
        if (found > 1 || root.has("links")) {
            map.document.links = read_hexmap_links(root["links"]);
        }
        constexpr std::array<std::string_view, 11> known{"format", "version", "stacking", "coords",
                                                         "top",    "frame",   "markers",  "tiled",
                                                         "source", "links",   "channels"};
        LineCounter lines(file.text);
        for (const json::Node& member : tree.root()) {
            if (std::ranges::count(known, member.key()) == 0 && map.left_out.size() < known.size()) {
                map.left_out.push_back(
                    error_at_line(lines.line_at(member.offset()),
                                  quote(member.key()) + " is not part of a .hexmap, and is left out"));
            }
        }
        return map;
    } catch (const Part::ShapeError& shape_error) {
        return shape_error.error;
    }
}

Result<Document> from_hexmap(const std::string& text) {
    HEXSCOPE_TRY(map, hexmap::read({text, {}, read_bytes}));
    return std::move(map.document);
}

} // namespace hexscope::io
