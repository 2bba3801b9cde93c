#pragma once

#include <hexscope/map/color.hpp>
#include <hexscope/result.hpp>

#include <filesystem>
#include <vector>

namespace hexscope::io {

struct Image {
    static constexpr std::int64_t max_pixels = std::int64_t{1} << 26U;

    int width = 0;
    int height = 0;
    std::vector<Color> pixels; ///< Rows from the top.

    /// The pixel in column x of row y, which must be within the image. O(1).
    [[nodiscard]] Color at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

/// Reads PNG and, if built with stb, JPEG, BMP, GIF and TGA. The caller adds the path to any error. Refuses
/// more than `max_pixels`. O(pixels).
Result<Image> decode_image(const std::string& bytes);

/// `decode_image` of a file, with its limit and that of `read_bytes`. O(bytes + pixels).
Result<Image> read_image(const std::filesystem::path& path);

/// The image as an RGBA PNG. Requires `width × height` pixels. O(pixels).
Result<std::string> to_png(const Image& image);

/// `to_png`, and then `write_bytes`. Requires `width × height` pixels. O(pixels).
Status write_png(const std::filesystem::path& path, const Image& image);

} // namespace hexscope::io
