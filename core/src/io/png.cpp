#include <hexscope/io/image.hpp>

#include <hexscope/io/file.hpp>

#include <png.h>

namespace hexscope::io {

Result<std::string> to_png(const Image& image) {
    if (image.width < 1 || image.height < 1) {
        return Error{"a picture needs at least one pixel"};
    }
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = image.width;
    png.height = image.height;
    png.format = PNG_FORMAT_RGBA;
    png.flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr) == 0) {
        return Error{std::string("the picture cannot be made: ") + png.message};
    }
    bytes.resize(size);
    return bytes;
}

Status write_png(const std::filesystem::path& path, const Image& image) {
    const Result<std::string> bytes = to_png(image);
    return bytes ? write_bytes(path, *bytes) : bytes.error().at(path_text(path));
}

} // namespace hexscope::io
