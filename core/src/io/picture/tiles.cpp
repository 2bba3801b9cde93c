#include "picture.hpp"

#include <hexscope/io/tile_art.hpp>

#include <cmath>

namespace hexscope::io {
namespace {

/// A strip of the picture, with several samples across each pixel. Each sample takes one pixel of each tile,
/// so tiles that meet leave no seam.
struct SampleBand {
    Image samples;
    Point low;    ///< In the map's pixels.
    double scale; ///< Samples per pixel of the map.
};

Color laid_over(Color top, Color under) {
    if (top.alpha == 255 || under.alpha == 0) {
        return top;
    }
    const int through = under.alpha * (255 - top.alpha) / 255;
    const int alpha = top.alpha + through;
    const auto part = [&](int a, int b) {
        return static_cast<std::uint8_t>((a * top.alpha + b * through + alpha / 2) / alpha);
    };
    return {part(top.red, under.red), part(top.green, under.green), part(top.blue, under.blue),
            static_cast<std::uint8_t>(alpha)};
}

void draw_sprite(const TileSprite& sprite, SampleBand& band) {
    const Point middle{(sprite.center.x - band.low.x) * band.scale,
                       (sprite.center.y - band.low.y) * band.scale};
    const Point reach{sprite.reach().x * band.scale, sprite.reach().y * band.scale};
    const auto within = [](double at, int size) { return static_cast<int>(std::clamp<double>(at, 0, size)); };
    const int left = within(middle.x - reach.x, band.samples.width);
    const int right = within(middle.x + reach.x + 1, band.samples.width);
    const int bottom = within(middle.y + reach.y + 1, band.samples.height);

    // From samples to the face's own columns and rows.
    const TileFace& face = sprite.face;
    const double area = 2 * band.scale * (sprite.across.x * sprite.down.y - sprite.across.y * sprite.down.x);
    const Point to_column{sprite.down.y * face.width / area, -sprite.down.x * face.width / area};
    const Point to_row{-sprite.across.y * face.height / area, sprite.across.x * face.height / area};
    const bool is_tinted = sprite.tint != rgb(0xFFFFFF);
    for (int y = within(middle.y - reach.y, band.samples.height); y < bottom; ++y) {
        // The nudge settles samples that fall on a line between pixels, alike for every tile.
        const Point from{left + 0.5001 - middle.x, y + 0.5001 - middle.y};
        double column = face.width / 2.0 + from.x * to_column.x + from.y * to_column.y;
        double row = face.height / 2.0 + from.x * to_row.x + from.y * to_row.y;
        for (int x = left; x < right; ++x, column += to_column.x, row += to_row.x) {
            if (column < 0 || row < 0 || column >= face.width || row >= face.height) {
                continue;
            }
            const Color own = face.at(static_cast<int>(column), static_cast<int>(row));
            if (const Color color = is_tinted ? tinted(own, sprite.tint) : own; color.alpha != 0) {
                Color& sample = band.samples.pixels[static_cast<std::size_t>(y) * band.samples.width + x];
                sample = laid_over(color, sample);
            }
        }
    }
}

Color mean_of_samples(const Image& samples, int x, int y, int across) {
    ColorSum sum;
    for (int i = 0; i < across * across; ++i) {
        sum.add(samples.at(x * across + i % across, y * across + i / across));
    }
    return sum.mean(across * across);
}

} // namespace

Image paint_sprite(const TileSprite& sprite, int width, int height) {
    SampleBand band{{width, height, std::vector<Color>(static_cast<std::size_t>(width) * height)},
                    {-width / 2.0, -height / 2.0},
                    1};
    draw_sprite(sprite, band);
    return std::move(band.samples);
}

Image paint_tiles(const Document& document, const PictureView& view) {
    constexpr int band_rows = 64;
    const double spacing = tile_spacing(document).value_or(1);
    const double scale = view.zoom / spacing;
    // At a whole multiple of the true size, each pixel is one of a tile's.
    const bool is_whole = scale > 0.5 && std::abs(scale - std::round(scale)) < 1e-9;
    const int across = is_whole ? 1 : static_cast<int>(std::clamp(std::ceil(1.5 / scale), 2.0, 4.0));

    Image picture{view.width, view.height, {}};
    picture.pixels.reserve(static_cast<std::size_t>(view.width) * view.height);
    SampleBand band{{view.width * across, band_rows * across, {}}, {}, scale * across};
    for (int top = 0; top < view.height; top += band_rows) {
        band.samples.pixels.assign(static_cast<std::size_t>(band.samples.width) * band.samples.height, {});
        band.low = {view.low.x * spacing, view.low.y * spacing + top / scale};
        const Point high{band.low.x + view.width / scale, band.low.y + band_rows / scale};
        for_each_sprite(document, {in_layer(view.anchor, 0), band.low, high},
                        [&](const TileSprite& sprite) { draw_sprite(sprite, band); });
        for (int y = 0; y < std::min(band_rows, view.height - top); ++y) {
            for (int x = 0; x < view.width; ++x) {
                picture.pixels.push_back(mean_of_samples(band.samples, x, y, across));
            }
        }
    }
    return picture;
}

} // namespace hexscope::io
