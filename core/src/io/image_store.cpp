#include "image_store.hpp"

#include <hexscope/io/text_codecs.hpp>
#include <hexscope/text.hpp>

#include <algorithm>

namespace hexscope::io {

Result<const Image*> ImageStore::read(const FileReader& read_file, const std::filesystem::path& path,
                                      std::optional<Color> clear) {
    const auto decode = [&]() -> Result<const Image*> {
        if (is_full()) {
            return Error::of(ErrorCode::too_large,
                             "the limit is " + count_of(max_pixels, "pixel") + " in all images");
        }
        HEXSCOPE_TRY(bytes, read_file(path));
        HEXSCOPE_TRY(image, decode_image(bytes));
        if (clear) {
            std::ranges::replace(image.pixels, *clear, Color{});
        }
        return keep(std::move(image));
    };
    const std::pair key{path, clear ? format_color(*clear) : ""};
    const auto known = files_.find(key);
    return (known != files_.end() ? known : files_.emplace(key, decode()).first)->second;
}

const Image* ImageStore::keep(Image image) {
    pixels_ += std::ssize(image.pixels);
    return images_.emplace_back(std::make_unique<Image>(std::move(image))).get();
}

std::optional<Color> average_color(const TileFace& face) {
    std::array<Coord, 3> sums{};
    Coord weight = 0;
    const int stride =
        1 + std::max(std::min(face.width, face.height) / 256, std::max(face.width, face.height) / 512);
    for (int y = 0; y < face.height; y += stride) {
        for (int x = 0; x < face.width; x += stride) {
            const Color pixel = face.at(x, y);
            const Coord alpha = pixel.alpha;
            sums = {sums[0] + pixel.red * alpha, sums[1] + pixel.green * alpha, sums[2] + pixel.blue * alpha};
            weight += alpha;
        }
    }
    if (weight == 0) {
        return std::nullopt;
    }
    const auto mean = [&](Coord sum) { return static_cast<std::uint8_t>((sum + weight / 2) / weight); };
    return Color{mean(sums[0]), mean(sums[1]), mean(sums[2]), 255};
}

} // namespace hexscope::io
