#include <hexscope/io/file.hpp>
#include <hexscope/io/image.hpp>
#include <hexscope/progress.hpp>

#include <png.h>

namespace hexscope::io {

namespace {

/// Nothing here may need destroying, since libpng leaves by `longjmp` when it fails.
bool encode(png_structp png, png_infop info, const Image& image, std::string& bytes) {
    if (setjmp(png_jmpbuf(png)) != 0) { // NOLINT(cert-err52-cpp,modernize-avoid-setjmp-longjmp)
        return false;
    }
    const auto append = [](png_structp writer, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(writer))->append(reinterpret_cast<const char*>(data), size);
    };
    png_set_write_fn(png, &bytes, append, [](png_structp) {});
    // On maps, this is twice as fast as level 3 for a tenth more bytes, and filters gain nothing.
    png_set_compression_level(png, 2);
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_IHDR(png, info, image.width, image.height, 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    for (std::size_t start = 0; start < image.pixels.size(); start += image.width) {
        checkpoint(image.width);
        png_write_row(png, &image.pixels[start].red);
    }
    png_write_end(png, info);
    return true;
}

} // namespace

Result<std::string> to_png(const Image& image) {
    if (image.width < 1 || image.height < 1) {
        return Error::of(ErrorCode::out_of_range, "a picture needs at least one pixel");
    }
    std::string bytes;
    struct Encoder {
        png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
        png_infop info = png_create_info_struct(png);
        ~Encoder() { png_destroy_write_struct(&png, &info); }
    };
    Encoder encoder;
    const bool is_encoded = encoder.info != nullptr && encode(encoder.png, encoder.info, image, bytes);
    return is_encoded
               ? Result(std::move(bytes))
               : Error::of(ErrorCode::too_large, "the picture is too large for PNG, or for the memory");
}

Status write_png(const std::filesystem::path& path, const Image& image) {
    const Result<std::string> bytes = to_png(image);
    return bytes ? write_bytes(path, *bytes) : bytes.error().at(path_text(path));
}

} // namespace hexscope::io
