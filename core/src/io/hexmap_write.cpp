#include "formats.hpp"
#include "hexmap_chunks.hpp"
#include "tiled/source.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/text_forms.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <bit>
#include <unordered_map>

namespace hexscope::io {
namespace {

/// Numbers a channel's long numbers in order of first use, so that the file holds each once and no others.
class LongNumberList {
public:
    explicit LongNumberList(const NumberTable& table) : table_(&table) {}

    Chunk renumbered(Chunk chunk) {
        for (Value& value : chunk.values) {
            if ((value & hexmap::listed_number) != 0) {
                value = hexmap::listed_number | place_of(std::bit_cast<std::uint64_t>(table_->number(value)));
            }
        }
        return chunk;
    }

    [[nodiscard]] const std::string& bytes() const { return bytes_; }

private:
    Value place_of(std::uint64_t bits) {
        const auto [entry, added] = places_.try_emplace(bits, static_cast<Value>(places_.size()));
        for (unsigned shift = 0; added && shift < 64; shift += 8) {
            bytes_ += static_cast<char>(bits >> shift);
        }
        return entry->second;
    }

    const NumberTable* table_;
    std::unordered_map<std::uint64_t, Value> places_;
    std::string bytes_;
};

std::string hexmap_channel(const Channel& channel) {
    LongNumberList numbers(channel.numbers);
    std::vector<std::string> chunks;
    for (const auto& [key, chunk] : channel.values.chunks()) {
        const std::string packed = channel.kind == ChannelKind::number
                                       ? hexmap::pack_chunk(numbers.renumbered(*chunk))
                                       : hexmap::pack_chunk(*chunk);
        chunks.push_back(
            fmt::format(R"([{}, {}, {}, "{}"])", key.q, key.r, key.layer, encode_base64(packed)));
    }
    return json_object({{"name", json_string(channel.name)},
                        {"kind", json_string(name(channel.kind))},
                        {"group", json_string(channel.group)},
                        {"visible", fmt::to_string(channel.visible)},
                        {"range", fmt::format("[{}, {}]", format_number(channel.range.low),
                                              format_number(channel.range.high))},
                        {"palette", palette_json(channel)},
                        {"numbers", fmt::format(R"("{}")", encode_base64(numbers.bytes()))},
                        {"chunks", json_array(chunks)}});
}

std::string hexmap_marker(const Marker& marker) {
    return json_object(
        {{"kind", json_string(marker_name(marker.kind))},
         {"site", fmt::format("[{}, {}, {}]", marker.site.q, marker.site.r, marker.site.layer)},
         {"text", json_string(marker.text)}});
}

} // namespace

std::string_view marker_name(Marker::Kind kind) { return kind == Marker::Kind::start ? "start" : "note"; }

std::string palette_json(const Channel& channel) {
    std::vector<std::string> swatches;
    if (channel.palette) {
        for (const auto& [value, swatch] : *channel.palette) {
            swatches.push_back(json_object({{"value", fmt::to_string(value)},
                                            {"name", json_string(swatch.name)},
                                            {"color", json_string(format_color(swatch.color))},
                                            {"cost", swatch.cost ? format_number(*swatch.cost) : "null"},
                                            {"blocks_sight", fmt::to_string(swatch.blocks_sight)}}));
        }
    }
    return json_array(swatches);
}

Result<std::string> to_hexmap(const Document& document, const std::filesystem::path& folder) {
    Coord chunks = 0;
    for (const Channel& channel : document.channels) {
        chunks += std::ssize(channel.values.chunks());
    }
    if (chunks > max_map_chunks || std::ssize(document.channels) > max_map_channels) {
        return Error{"too large to open again: the limits are 2 GiB of cells in memory and " +
                     count_of(max_map_channels, "channel")};
    }
    std::vector<std::string> markers(document.markers.size());
    std::transform(document.markers.begin(), document.markers.end(), markers.begin(), hexmap_marker);
    std::vector<std::string> channels(document.channels.size());
    std::transform(document.channels.begin(), document.channels.end(), channels.begin(), hexmap_channel);
    const std::optional<Frame>& frame = document.frame;
    std::string text = json_object(
        {{"format", json_string("hexmap")},
         {"version", fmt::to_string(hexmap::version)},
         {"stacking", json_string(document.stacking.word())},
         {"coords", json_string(document.convention->name)},
         {"top", json_string(top_name(document.orientation()))},
         {"frame",
          frame ? fmt::format("[{}, {}, {}, {}]", frame->x, frame->y, frame->width, frame->height) : "null"},
         {"markers", json_array(markers)},
         {"tiled", document.tiled ? json_string(tiled::source_text(document, folder)) : "null"},
         {"channels", json_array(channels)}},
        "\n");
    text += '\n';
    if (text.size() > max_file_bytes) {
        return Error{"too large to open again: the limit is 1 GiB for a file"};
    }
    return text;
}

} // namespace hexscope::io
