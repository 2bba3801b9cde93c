#include <hexscope/io/image.hpp>

#include <hexscope/io/file.hpp>
#include <hexscope/text.hpp>

#include <stb_image.h>

#include <memory>

namespace hexscope::io {

Result<Image> read_image(const std::filesystem::path& path) {
    HEXSCOPE_TRY(bytes, read_bytes(path));
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    Image image;
    if (stbi_info_from_memory(data, size, &image.width, &image.height, nullptr) == 0) {
        return Error{"is not a PNG, JPEG, BMP, GIF or TGA image"};
    }
    if (magnitude(Coord{image.width} * image.height) > Image::max_pixels) {
        return Error{"too large: the limit is " + count_of(Image::max_pixels, "pixel")};
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(data, size, &image.width, &image.height, nullptr, 4), stbi_image_free);
    if (!decoded) {
        return Error{"is a damaged image"};
    }
    const auto* first = reinterpret_cast<const Color*>(decoded.get());
    image.pixels.assign(first, first + Coord{image.width} * image.height);
    return image;
}

} // namespace hexscope::io
