#include "formats.hpp"
#include "hexmap_chunks.hpp"
#include "tiled/source.hpp"

#include <hexscope/io/hexmap_text.hpp>
#include <hexscope/io/line_errors.hpp>
#include <hexscope/io/text_forms.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <bit>
#include <cmath>

namespace hexscope::io {
namespace {

using HexmapJson = nlohmann::json;

/// A part of the file, and the way to it. Asking for what it is not throws `Damage`, which `read_hexmap`
/// turns into its error.
class Part {
public:
    struct Damage {
        Error error;
    };

    Part(const HexmapJson& json, std::string path) : json_(&json), path_(std::move(path)) {}

    void require(bool holds, std::string_view cause) const {
        if (!holds) {
            throw Damage{{std::string(cause), path_}};
        }
    }

    template <typename T>
    T unwrap(Result<T> result) const { // NOLINT(modernize-use-nodiscard): it is also a check
        require(static_cast<bool>(result), result ? "" : result.error().cause);
        return std::move(*result);
    }

    Part operator[](const std::string& key) const {
        require(json_->contains(key), quote(key) + " is missing");
        return {json_->at(key), path_.empty() ? key : path_ + '.' + key};
    }

    /// Of a list.
    [[nodiscard]] std::size_t size() const {
        require(json_->is_array(), "must be a list");
        return json_->size();
    }

    [[nodiscard]] Part item(std::size_t index) const {
        require(index < size(), "the list is too short");
        return {json_->at(index), fmt::format("{}[{}]", path_, index)};
    }

    [[nodiscard]] bool is_null() const { return json_->is_null(); }

    [[nodiscard]] const std::string& text() const {
        require(json_->is_string(), "must be text");
        return json_->get_ref<const std::string&>();
    }

    [[nodiscard]] bool flag() const {
        require(json_->is_boolean(), "must be true or false");
        return json_->get<bool>();
    }

    [[nodiscard]] double number() const {
        require(json_->is_number(), "must be a number");
        return json_->get<double>();
    }

    [[nodiscard]] Coord whole(Coord low, Coord high) const {
        if (!json_->is_number_integer() || number() < static_cast<double>(low) ||
            number() > static_cast<double>(high)) {
            require(false,
                    fmt::format("must be a whole number from {} to {}", with_commas(low), with_commas(high)));
        }
        return json_->get<Coord>();
    }

    /// The one of the first `count` enumerators that `name_of` calls by this text.
    template <typename Enum>
    [[nodiscard]] Enum choice(int count, std::string_view (*name_of)(Enum)) const {
        int index = 0;
        while (index < count && name_of(static_cast<Enum>(index)) != text()) {
            ++index;
        }
        require(index < count, quote(text()) + " is unknown");
        return static_cast<Enum>(index);
    }

private:
    const HexmapJson* json_;
    std::string path_;
};

/// A parsed tree takes far more memory than its text, so its depth and size are checked first.
Status check_json_shape(std::string_view text) {
    constexpr Coord max_items = Coord{1} << 24U;
    int depth = 0;
    Coord items = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        in_string = in_string != (c == '"');
        if (in_string) {
            i += c == '\\' ? 1 : 0;
        } else if (c == ']' || c == '}') {
            --depth;
        } else if ((c == '[' || c == '{') && ++depth > max_nesting) {
            return nesting_error(LineCounter(text).line_at(i));
        } else if ((c == ',' || c == '[' || c == '{') && ++items > max_items) {
            return Error{"too large: the limit is " + count_of(max_items, "JSON value")};
        }
    }
    return depth > 0 || in_string ? Error{"the file is cut short"} : Status(Success{});
}

std::shared_ptr<const Palette> read_swatches(const Part& list) {
    Palette palette;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const Part entry = list.item(i);
        const std::optional<Color> color = parse_color(entry["color"].text());
        entry["color"].require(color.has_value(), "must be #rrggbb or #rrggbbaa");
        const Part cost = entry["cost"];
        cost.require(cost.is_null() || cost.number() >= 0, "must not be negative");
        palette[static_cast<Value>(entry["value"].whole(0, ~Value{0}))] = {
            entry["name"].text(), color.value_or(Color{}),
            cost.is_null() ? std::nullopt : std::optional(cost.number()), entry["blocks_sight"].flag()};
    }
    return palette.empty() ? nullptr : std::make_shared<Palette>(std::move(palette));
}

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

Channel read_hexmap_channel(const Part& part) {
    Channel channel{part["name"].text(), part["kind"].choice<ChannelKind>(5, name), part["group"].text(),
                    part["visible"].flag(), read_swatches(part["palette"])};
    channel.range = {part["range"].item(0).number(), part["range"].item(1).number()};
    const std::size_t long_numbers = read_long_numbers(part["numbers"], channel.numbers);
    const std::function<bool(Value)> allowed = [&](Value value) {
        if (channel.kind != ChannelKind::number) {
            return true;
        }
        return (value & hexmap::listed_number) != 0
                   ? (value & ~hexmap::listed_number) < long_numbers
                   : NumberTable::short_value(channel.numbers.number(value)) == value;
    };
    const Part chunks = part["chunks"];
    SharedChunk chunk;
    std::string_view chunk_text;
    for (std::size_t i = 0; i < chunks.size(); ++i) {
        const Part entry = chunks.item(i);
        const Site place = read_triple(entry);
        const ChunkKey key{place.layer, place.r, place.q};
        // A stretch of like chunks shares one.
        if (!chunk || entry.item(3).text() != chunk_text) {
            chunk_text = entry.item(3).text();
            const std::string bytes = entry.unwrap(decode_base64(chunk_text));
            chunk = std::make_shared<Chunk>(entry.unwrap(hexmap::unpack_chunk(bytes, allowed)));
        }
        entry.require(values_in_range(key, *chunk), "a cell is out of range");
        entry.require(channel.values.chunks().find(key) == nullptr, "this chunk was given before");
        channel.values.replace_chunk(key, chunk);
    }
    return channel;
}

Document read_hexmap_root(const Part& root) {
    Document document{.stacking = root["stacking"].unwrap(Stacking::parse(root["stacking"].text())),
                      .convention = root["coords"].unwrap(find_convention(root["coords"].text())),
                      .top = root["top"].choice(2, top_name)};
    if (const Part frame = root["frame"]; !frame.is_null()) {
        constexpr Coord far = 4 * max_coordinate;
        document.frame = {frame.item(0).whole(-far, far), frame.item(1).whole(-far, far),
                          frame.item(2).whole(0, far), frame.item(3).whole(0, far)};
    }
    const Part markers = root["markers"];
    for (std::size_t i = 0; i < markers.size(); ++i) {
        const Part marker = markers.item(i);
        document.markers.push_back(
            {marker["kind"].choice(2, marker_name), read_triple(marker["site"]), marker["text"].text()});
        marker.require(in_range(document.markers.back().site), "its site is out of range");
    }
    const Part channels = root["channels"];
    channels.require(channels.size() <= max_map_channels,
                     "too many: the limit is " + with_commas(max_map_channels));
    std::size_t chunks = 0;
    for (std::size_t i = 0; i < channels.size(); ++i) {
        chunks += channels.item(i)["chunks"].size();
    }
    channels.require(chunks <= max_map_chunks,
                     "too large: the map would pass the limit of 2 GiB of cells in memory");
    for (std::size_t i = 0; i < channels.size(); ++i) {
        document.add_channel(read_hexmap_channel(channels.item(i)));
    }
    return document;
}

} // namespace

Result<Document> read_hexmap(const std::string& text, const std::filesystem::path& folder,
                             std::vector<Error>& warnings) {
    HEXSCOPE_CHECK(check_json_shape(text));
    try {
        const HexmapJson json = HexmapJson::parse(text);
        const Part root(json, "");
        root.require(root["format"].text() == "hexmap", "not a .hexmap file");
        if (const Coord found = root["version"].whole(1, max_coordinate); found > hexmap::version) {
            return Error{
                fmt::format("it is .hexmap version {}, and this Hexscope reads up to version {}; open "
                            "it with a newer Hexscope",
                            found, hexmap::version)};
        }
        Document document = read_hexmap_root(root);
        if (const Part source = root["tiled"]; !source.is_null()) {
            tiled::Element map = source.unwrap(tiled::parse_xml(source.text()));
            source.require(map.name == "map", "must be a Tiled map");
            std::vector<Error> inner;
            document.tiled = tiled::make_source(std::move(map), folder, tiled::used_tiles(document), inner);
            for (const Error& warning : inner) {
                warnings.push_back({warning.cause}); // Its line would be one within the text.
            }
        }
        return document;
    } catch (const Part::Damage& damage) {
        return damage.error;
    } catch (const HexmapJson::parse_error& failure) {
        return error_at_line(LineCounter(text).line_at(failure.byte - 1), "broken JSON");
    } catch (const HexmapJson::out_of_range&) {
        return Error{"a number is too large"};
    }
}

Result<Document> from_hexmap(const std::string& text) {
    std::vector<Error> warnings;
    return read_hexmap(text, {}, warnings);
}

} // namespace hexscope::io
