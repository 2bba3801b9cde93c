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

    [[nodiscard]] Color at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

/// Reads PNG and, if built with stb, JPEG, BMP, GIF and TGA. The caller adds the path to any error.
Result<Image> decode_image(const std::string& bytes);
Result<Image> read_image(const std::filesystem::path& path);

Result<std::string> to_png(const Image& image);
Status write_png(const std::filesystem::path& path, const Image& image);

} // namespace hexscope::io
