#include <hexscope/io/artist.hpp>

#include "picture/picture.hpp"

#include <hexscope/io/text_codecs.hpp>

namespace hexscope::io {
namespace {

constexpr std::string_view png_url_prefix = "data:image/png;base64,";

} // namespace

Result<std::string> symbol_of_image(const std::string& file_bytes) {
    HEXSCOPE_TRY(image, decode_image(file_bytes));
    const int block = (std::max(image.width, image.height) + 255) / 256;
    Image small{(image.width + block - 1) / block, (image.height + block - 1) / block, {}};
    const int stride = (block + 15) / 16; // A sum holds only so many.
    for (int place = 0; place < small.width * small.height; ++place) {
        const int left = place % small.width * block;
        const int top = place / small.width * block;
        ColorSum sum;
        std::uint32_t count = 0;
        for (int y = top; y < std::min(top + block, image.height); y += stride) {
            for (int x = left; x < std::min(left + block, image.width); x += stride, ++count) {
                sum.add(image.at(x, y));
            }
        }
        small.pixels.push_back(sum.mean(count));
    }
    HEXSCOPE_TRY(png, to_png(small));
    return std::string(png_url_prefix) + encode_base64(png);
}

Result<Image> image_of_symbol(std::string_view symbol) {
    if (!symbol.starts_with(png_url_prefix)) {
        return Error::of(ErrorCode::unsupported, "the symbol is no picture");
    }
    HEXSCOPE_TRY(png, decode_base64(symbol.substr(png_url_prefix.size())));
    HEXSCOPE_TRY(image, decode_image(png));
    if (std::max(image.width, image.height) > 1024) {
        return Error::of(ErrorCode::too_large, "a symbol may have 1,024 pixels a side");
    }
    return std::move(image);
}

} // namespace hexscope::io
