#include <hexscope/io/image.hpp>

#include <hexscope/io/file.hpp>
#include <hexscope/text.hpp>

#ifdef HEXSCOPE_HAS_STB
#include <stb_image.h>
#else
#include <png.h>
#endif

#include <memory>

namespace hexscope::io {
namespace {

Status check_pixel_count(Coord width, Coord height) {
    if (magnitude(width * height) > Image::max_pixels) {
        return Error::of(ErrorCode::too_large,
                         "too large: the limit is " + count_of(Image::max_pixels, "pixel"));
    }
    return Success{};
}

} // namespace

#ifdef HEXSCOPE_HAS_STB

Result<Image> decode_image(const std::string& bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    Image image;
    if (stbi_info_from_memory(data, size, &image.width, &image.height, nullptr) == 0) {
        return Error::of(ErrorCode::unsupported, "is not a PNG, JPEG, BMP, GIF or TGA image");
    }
    HEXSCOPE_CHECK(check_pixel_count(image.width, image.height));
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(data, size, &image.width, &image.height, nullptr, 4), stbi_image_free);
    if (!decoded) {
        return Error::of(ErrorCode::syntax, "is a damaged image");
    }
    const auto* first = reinterpret_cast<const Color*>(decoded.get());
    image.pixels.assign(first, first + Coord{image.width} * image.height);
    return image;
}

#else

Result<Image> decode_image(const std::string& bytes) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    const std::unique_ptr<png_image, void (*)(png_imagep)> owner(&png, png_image_free);
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) {
        return bytes.starts_with("\x89PNG")
                   ? Error::of(ErrorCode::syntax, "is a damaged image")
                   : Error::of(ErrorCode::unsupported,
                               "is not a PNG image, the only kind that this build reads");
    }
    HEXSCOPE_CHECK(check_pixel_count(png.width, png.height));
    png.format = PNG_FORMAT_RGBA;
    Image image{static_cast<int>(png.width), static_cast<int>(png.height),
                std::vector<Color>(std::size_t{png.width} * png.height)};
    if (png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr) == 0) {
        return Error::of(ErrorCode::syntax, "is a damaged image");
    }
    return image;
}

#endif

Result<Image> read_image(const std::filesystem::path& path) {
    HEXSCOPE_TRY(bytes, read_bytes(path));
    return decode_image(bytes);
}

} // namespace hexscope::io
