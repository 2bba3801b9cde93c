#include "cell_data.hpp"

#include "values.hpp"

#include <hexscope/io/text_codecs.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/progress.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace hexscope::io::godot {
namespace {

constexpr std::size_t cell_bytes = 12;
constexpr std::size_t version_bytes = 2;
constexpr std::size_t batch_bytes = 2048 * cell_bytes;

std::uint16_t word_at(const char* bytes, std::size_t index) {
    return static_cast<std::uint16_t>(static_cast<unsigned char>(bytes[2 * index]) |
                                      static_cast<unsigned char>(bytes[2 * index + 1]) << 8U);
}

/// Turns bytes into cells as they come, so that a large layer is never held twice.
class CellDecoder {
public:
    CellDecoder(bool has_version, const std::function<Status(std::span<const TileCell>)>& take)
        : awaits_version_(has_version), take_(&take) {}

    Status feed(std::string_view bytes) {
        held_ += bytes;
        std::size_t done = 0;
        if (awaits_version_ && held_.size() >= version_bytes) {
            if (word_at(held_.data(), 0) != 0) {
                return Error::of(ErrorCode::unsupported,
                                 "its cells are in a format newer than this Hexscope reads");
            }
            awaits_version_ = false;
            done = version_bytes;
        }
        cells_.resize((held_.size() - done) / cell_bytes);
        for (TileCell& cell : cells_) {
            const char* at = held_.data() + std::exchange(done, done + cell_bytes);
            cell = {static_cast<std::int16_t>(word_at(at, 0)),
                    static_cast<std::int16_t>(word_at(at, 1)),
                    {word_at(at, 2), word_at(at, 4), word_at(at, 3), word_at(at, 5)}};
        }
        held_.erase(0, done);
        checkpoint(std::ssize(cells_));
        return (*take_)(cells_);
    }

    [[nodiscard]] Status finish() const {
        return held_.empty() ? Status(Success{})
                             : Error::of(ErrorCode::syntax, "its data ends in the middle of a cell");
    }

private:
    bool awaits_version_;
    const std::function<Status(std::span<const TileCell>)>* take_;
    std::string held_;
    std::vector<TileCell> cells_;
};

Status feed_base64(std::string_view digits, CellDecoder& decoder) {
    constexpr std::size_t batch_digits = batch_bytes / 3 * 4;
    for (; !digits.empty(); digits.remove_prefix(std::min(digits.size(), batch_digits))) {
        HEXSCOPE_TRY(bytes, decode_base64(digits.substr(0, batch_digits)));
        if (digits.size() > batch_digits && bytes.size() != batch_bytes) {
            return Error::of(ErrorCode::syntax, "the data is not base64: it has a gap");
        }
        HEXSCOPE_CHECK(decoder.feed(bytes));
    }
    return Success{};
}

Status feed_numbers(std::string_view list, unsigned bytes_each, CellDecoder& decoder) {
    const Coord most = (Coord{1} << 8 * bytes_each) - 1;
    const Coord least = bytes_each == 1 ? 0 : -most / 2 - 1;
    std::string bytes;
    const char* end = list.data() + list.size();
    const auto skip_blanks = [&](const char* at) {
        return std::find_if(at, end, [](char c) { return static_cast<unsigned char>(c) > ' '; });
    };
    for (const char* at = list.data(); at != end;) {
        Coord number = 0;
        const auto [after, failure] = std::from_chars(at, end, number);
        const char* next = skip_blanks(after);
        if (failure != std::errc{} || number < least || number > most || (next != end && *next != ',')) {
            return Error::of(ErrorCode::syntax,
                             fmt::format("{} is not a whole number of {} bits",
                                         quote({at, std::find(at, end, ',')}), 8 * bytes_each));
        }
        for (unsigned i = 0; i < bytes_each; ++i) {
            bytes += static_cast<char>(number >> 8 * i);
        }
        at = next == end ? end : skip_blanks(next + 1);
        if (at == end || bytes.size() >= batch_bytes) {
            HEXSCOPE_CHECK(decoder.feed(bytes));
            bytes.clear();
        }
    }
    return Success{};
}

} // namespace

Result<TileCell> TileCell::at(Site site, const Convention& convention, TileKey tile) {
    const Coordinates numbers = convention.write(site);
    if (!std::in_range<std::int16_t>(numbers[0]) || !std::in_range<std::int16_t>(numbers[1])) {
        return Error::of(ErrorCode::out_of_range,
                         fmt::format("cell {} of {} is out of range: Godot saves only -32,768 to 32,767",
                                     format_coordinates(numbers), convention.name));
    }
    return TileCell{static_cast<std::int16_t>(numbers[0]), static_cast<std::int16_t>(numbers[1]), tile};
}

Spelling spelling_of(std::string_view value) {
    return value.starts_with("PackedInt32Array")  ? Spelling::integers
           : arguments_of(value).starts_with('"') ? Spelling::base64
                                                  : Spelling::decimal_bytes;
}

Coord count_cells(std::string_view value) {
    const std::string_view inside = arguments_of(value);
    if (spelling_of(value) == Spelling::base64) {
        return std::ssize(inside) / 16;
    }
    return (std::ranges::count(inside, ',') + 1) / (spelling_of(value) == Spelling::integers ? 3 : 12);
}

Status read_cells(std::string_view value, const std::function<Status(std::span<const TileCell>)>& take) {
    const Spelling spelling = spelling_of(value);
    const std::string_view inside = arguments_of(value);
    if (!value.empty() &&
        (!value.ends_with(')') || (spelling != Spelling::integers && !value.starts_with("PackedByteArray")) ||
         (spelling == Spelling::base64 && (inside.size() < 2 || !inside.ends_with('"'))))) {
        return Error::of(ErrorCode::syntax, "its cells are not a PackedByteArray or a PackedInt32Array");
    }
    CellDecoder decoder(spelling != Spelling::integers, take);
    HEXSCOPE_CHECK(spelling == Spelling::base64
                       ? feed_base64(inside.substr(1, inside.size() - 2), decoder)
                       : feed_numbers(inside, spelling == Spelling::integers ? 4 : 1, decoder));
    return decoder.finish();
}

std::string write_cells(std::span<const TileCell> cells, Spelling spelling) {
    std::vector<std::uint16_t> words(spelling == Spelling::integers || cells.empty() ? 0 : 1);
    for (const auto& [x, y, tile] : cells) {
        checkpoint();
        words.insert(words.end(), {static_cast<std::uint16_t>(x), static_cast<std::uint16_t>(y), tile.source,
                                   tile.x, tile.y, tile.alternative});
    }
    if (spelling == Spelling::integers) {
        std::vector<std::int32_t> numbers(words.size() / 2);
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            numbers[i] = static_cast<std::int32_t>(words[2 * i] | std::uint32_t{words[2 * i + 1]} << 16U);
        }
        return fmt::format("PackedInt32Array({})", fmt::join(numbers, ", "));
    }
    std::string bytes;
    for (const std::uint16_t word : words) {
        bytes.append({static_cast<char>(word), static_cast<char>(word >> 8U)});
    }
    const auto decimal = [](char byte) { return std::to_string(static_cast<unsigned char>(byte)); };
    return spelling == Spelling::base64 && !bytes.empty()
               ? "PackedByteArray(\"" + encode_base64(bytes) + "\")"
               : "PackedByteArray(" + join(bytes, ", ", decimal) + ')';
}

} // namespace hexscope::io::godot
