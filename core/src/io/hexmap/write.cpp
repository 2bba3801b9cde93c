#include "format.hpp"

#include "channel_json.hpp"
#include "chunks.hpp"
#include "source_file.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/text_codecs.hpp>
#include <hexscope/text.hpp>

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

/// The member `chunks`, from each chunk's packed bytes.
void write_chunks(json::Writer& out, const std::vector<std::pair<ChunkKey, std::string>>& chunks) {
    const auto write_chunk = [&](const std::pair<ChunkKey, std::string>& chunk) {
        out.array([&] {
            for (const Coord number : {chunk.first.q, chunk.first.r, chunk.first.layer}) {
                out.value(number);
            }
            out.value(encode_base64(chunk.second));
        });
    };
    out.key("chunks").list(chunks, write_chunk, json::Spacing::lines);
}

void write_hexmap_channel(json::Writer& out, const Channel& channel) {
    LongNumberList numbers(channel.numbers);
    std::vector<std::pair<ChunkKey, std::string>> chunks;
    for (const auto& [key, chunk] : channel.values.chunks()) {
        chunks.emplace_back(
            key,
            hexmap::pack_chunk(channel.kind == ChannelKind::number ? numbers.renumbered(*chunk) : *chunk));
    }
    out.object([&] {
        write_channel_settings(out, channel, channel.name);
        out.member("numbers", encode_base64(numbers.bytes()));
        write_chunks(out, chunks);
    });
}

void write_hexmap_links(json::Writer& out, const LinkSet& links) {
    std::vector<std::pair<ChunkKey, std::string>> chunks;
    for (const auto& [key, chunk] : links.grid.chunks()) {
        chunks.emplace_back(key, hexmap::pack_chunk(*chunk));
    }
    out.object([&] {
        write_link_kind(out, links.kind);
        write_chunks(out, chunks);
    });
}

void write_hexmap_members(json::Writer& out, const Document& document, const std::filesystem::path& folder) {
    const auto write_marker = [&](const Marker& marker) {
        out.object([&] {
            out.member("kind", name(marker.kind));
            out.member("site", std::array{marker.site.q, marker.site.r, marker.site.layer});
            out.member("text", marker.text);
        });
    };
    const std::optional<MapRectangle>& rectangle = document.rectangle;
    out.member("format", "hexmap");
    out.member("version", hexmap::version);
    out.member("stacking", document.stacking.word());
    out.member("coords", document.convention->name);
    out.member("top", top_name(document.orientation()));
    out.member("frame", rectangle ? std::optional(std::array{rectangle->x, rectangle->y, rectangle->width,
                                                             rectangle->height})
                                  : std::nullopt);
    out.key("markers").list(document.markers, write_marker, json::Spacing::lines);
    const SourceFile* source = document.source.get();
    const bool is_tiled = source != nullptr && source->format() == ".tmx";
    is_tiled ? source->write(out.key("tiled"), document, folder) : out.member("tiled", nullptr);
    if (source != nullptr && !is_tiled) {
        out.key("source").object([&] { source->write(out.key(source->format()), document, folder); });
    }
    out.key("links").list(
        document.links, [&](const LinkSet& links) { write_hexmap_links(out, links); }, json::Spacing::lines);
    out.key("channels")
        .list(
            document.channels, [&](const Channel& channel) { write_hexmap_channel(out, channel); },
            json::Spacing::lines);
}

} // namespace

Result<std::string> to_hexmap(const Document& document, const std::filesystem::path& folder) {
    Coord chunks = 0;
    for (const Channel& channel : document.channels) {
        chunks += std::ssize(channel.values.chunks());
    }
    for (const LinkSet& links : document.links) {
        chunks += std::ssize(links.grid.chunks());
    }
    if (chunks > max_map_chunks || std::ssize(document.channels) > max_map_channels) {
        return Error::of(ErrorCode::too_large,
                         "too large to open again: the limits are 2 GiB of cells in memory and " +
                             count_of(max_map_channels, "channel"));
    }
    json::Writer out(json::Spacing::spaces);
    out.object([&] { write_hexmap_members(out, document, folder); }, json::Spacing::lines);
    // A marker is the densest part: 7 values in 49 bytes.
    static_assert(max_file_bytes / 7 + 5 * max_map_chunks < json::max_values);
    std::string text = out.finish();
    if (text.size() > max_file_bytes) {
        return Error::of(ErrorCode::too_large, "too large to open again: the limit is 1 GiB for a file");
    }
    return text;
}

Result<WrittenMap> hexmap::write(const Document& document, const Destination& destination) {
    HEXSCOPE_TRY(text, to_hexmap(document, real_folder_of(destination.path)));
    return WrittenMap{std::move(text)};
}

std::vector<Loss> hexmap::losses(const Document& /*document*/, const WrittenMap& /*written*/,
                                 const Destination& /*destination*/) {
    return {};
}

} // namespace hexscope::io
