#include <hexscope/io/image.hpp>

#include "huffman.hpp"

#include <hexscope/io/file.hpp>

#define ZLIB_CONST
#include <zlib.h>

#include <cstring>
#include <utility>

// PNG's framing is a few lines. Done here, the rows are packed many times faster than stb does it.

namespace hexscope::io {
namespace {

void put_big_endian(std::string& bytes, std::size_t number) {
    for (const unsigned shift : {24, 16, 8, 0}) {
        bytes += static_cast<char>(number >> shift);
    }
}

void put_png_chunk(std::string& file, std::string_view type, std::string_view data) {
    put_big_endian(file, data.size());
    const std::size_t start = file.size();
    file.append(type).append(data);
    put_big_endian(file, crc32_z(0, reinterpret_cast<const Bytef*>(&file[start]), file.size() - start));
}

/// Each row as the differences between neighbouring pixels, which is PNG's filter 1.
std::string filtered_rows(const Image& image) {
    const std::size_t row_bytes = sizeof(Color) * image.width;
    std::string rows((row_bytes + 1) * image.height, 1);
    for (std::size_t y = 0; std::cmp_less(y, image.height); ++y) {
        const char* from = reinterpret_cast<const char*>(image.pixels.data()) + y * row_bytes;
        char* to = &rows[y * (row_bytes + 1) + 1];
        std::uint32_t left = 0;
        for (std::size_t at = 0; at < row_bytes; at += sizeof(Color)) {
            // Four subtractions at once; setting each byte's top bit keeps a borrow from crossing into the
            // next.
            constexpr std::uint32_t tops = 0x8080'8080U;
            std::uint32_t here = 0;
            std::memcpy(&here, from + at, sizeof here);
            const std::uint32_t step = ((here | tops) - (left & ~tops)) ^ ((here ^ ~left) & tops);
            std::memcpy(to + at, &step, sizeof step);
            left = here;
        }
    }
    return rows;
}

std::string zlib_stream(std::string_view bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                  reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(), 4) != Z_OK) {
        throw std::bad_alloc();
    }
    packed.resize(size);
    return packed;
}

/// Searching noise for repeats takes longer than all the rest of an export. A sample shows whether it is
/// noise.
std::string packed_rows(std::string_view rows) {
    constexpr std::size_t trial_bytes = 1U << 16U;
    const bool is_noise = zlib_stream(rows.substr(rows.size() / 2, trial_bytes)).size() > trial_bytes / 4;
    return is_noise ? huffman_stream(rows) : zlib_stream(rows);
}

} // namespace

Status write_png(const std::filesystem::path& path, const Image& image) {
    if (image.width < 1 || image.height < 1) {
        return Error{"a picture needs at least one pixel", path_text(path)};
    }
    std::string header;
    put_big_endian(header, image.width);
    put_big_endian(header, image.height);
    header += {8, 6, 0, 0, 0}; // Eight bits each of red, green, blue and alpha, not interlaced.
    std::string file = "\x89PNG\r\n\x1A\n";
    put_png_chunk(file, "IHDR", header);
    const std::string rows = packed_rows(filtered_rows(image));
    file.reserve(file.size() + rows.size() + 24);
    put_png_chunk(file, "IDAT", rows);
    put_png_chunk(file, "IEND", "");
    return write_bytes(path, file);
}

} // namespace hexscope::io
