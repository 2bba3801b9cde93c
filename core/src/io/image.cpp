#include <hexscope/io/image.hpp>

#include <hexscope/io/file.hpp>
#include <hexscope/text.hpp>

#include <stb_image.h>
#include <stb_image_write.h>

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

Status write_png(const std::filesystem::path& path, const Image& image) {
    std::string bytes;
    const auto append = [](void* sink, void* data, int size) {
        static_cast<std::string*>(sink)->append(static_cast<const char*>(data), size);
    };
    if (stbi_write_png_to_func(append, &bytes, image.width, image.height, 4, image.pixels.data(), 0) == 0) {
        return Error{"the picture could not be encoded", path.string()};
    }
    return write_bytes(path, bytes);
}

} // namespace hexscope::io
