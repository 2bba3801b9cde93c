#include "tile_data.hpp"

#include <hexscope/io/packed_text.hpp>

#include <hexscope/text.hpp>

#include <bit>

namespace hexscope::io::tiled {
namespace {

Status read_csv_tiles(const Element& block, const TileSink& sink) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::string_view text = block.text;
    std::vector<Value> batch;
    for (std::size_t start = text.find_first_not_of(blanks); start != text.npos;) {
        std::size_t end = start;
        while (end < text.size() && text[end] != ',' && static_cast<unsigned char>(text[end]) > ' ') {
            ++end;
        }
        const Result<Value> tile = parse_tile(text.substr(start, end - start));
        if (!tile) {
            return error_at_line(block.line + LineCounter(text).line_at(start) - 1, tile.error());
        }
        batch.push_back(*tile);
        if (batch.size() == 4096) {
            HEXSCOPE_CHECK(sink(batch));
            batch.clear();
        }
        start = text.find_first_not_of(blanks, end);
        if (start != text.npos && text[start] == ',') {
            start = text.find_first_not_of(blanks, start + 1);
        }
    }
    return sink(batch);
}

Status read_base64_tiles(const Element& block, const std::string& compression, const TileSink& sink) {
    std::string pending;
    std::vector<Value> batch;
    const auto take_bytes = [&](std::string_view bytes) {
        static_assert(std::endian::native == std::endian::little);
        pending += bytes;
        batch.resize(pending.size() / 4);
        std::copy_n(pending.data(), 4 * batch.size(), reinterpret_cast<char*>(batch.data()));
        pending.erase(0, 4 * batch.size());
        return sink(batch);
    };
    HEXSCOPE_CHECK(unpack(block.text, compression, take_bytes));
    if (!pending.empty()) {
        return Error::of(ErrorCode::syntax, "the data has the wrong length: it ends in the middle of a tile");
    }
    return Success{};
}

Status decode_tiles(const Element& data, const Element& block, const TileSink& sink) {
    const std::string encoding = data.attribute("encoding");
    if (!encoding.empty() && encoding != "csv" && encoding != "base64") {
        return Error::of(ErrorCode::unsupported,
                         "unknown encoding " + quote(encoding) + "; Tiled writes csv or base64");
    }
    if (trim(block.text).empty()) {
        return sink(block.tiles);
    }
    if (encoding.empty()) {
        return Error::of(ErrorCode::syntax, "the data is text, but names no encoding");
    }
    return encoding == "csv" ? read_csv_tiles(block, sink)
                             : read_base64_tiles(block, data.attribute("compression"), sink);
}

} // namespace

Status read_tiles(const Element& data, const Element& block, Coord width, Coord height,
                  const TileSink& sink) {
    const Coord expected = width * height;
    Coord count = 0;
    const auto wrong_length = [&](const std::string& found) {
        return Error::of(ErrorCode::syntax, "the data has the wrong length: " + with_commas(width) + " × " +
                                                with_commas(height) + " needs " + count_of(expected, "tile") +
                                                ", but it has " + found);
    };
    Status status = decode_tiles(data, block, [&](std::span<const Value> tiles) {
        count += std::ssize(tiles);
        return count > expected ? Status(wrong_length("more")) : sink(tiles);
    });
    if (status && count < expected) {
        status = wrong_length(with_commas(count));
    }
    return status || !status.error().place.empty() ? status
                                                   : block.error(status.error().cause, status.error().code);
}

} // namespace hexscope::io::tiled
