#include "picture.hpp"

#include <hexscope/io/tile_art.hpp>

#include <bit>
#include <cmath>

namespace hexscope::io {
namespace {

/// Where cells fall in the picture, in pixels.
class PixelGrid {
public:
    PixelGrid(const Document& document, const PictureView& view) : anchor_(view.anchor) {
        const Point stretch = tile_stretch(document);
        q_step_ = plane_offset(document, stretch, view.zoom, 0);
        r_step_ = plane_offset(document, stretch, 0, view.zoom);
        origin_ = {-view.low.x * view.zoom, -view.low.y * view.zoom};
        const double area = q_step_.x * r_step_.y - q_step_.y * r_step_.x;
        to_q_ = {r_step_.y / area, -r_step_.x / area};
        to_r_ = {-q_step_.y / area, q_step_.x / area};
    }

    /// `shift` is the layer's, in thirds.
    [[nodiscard]] Point center(Hex cell, Coord shift) const {
        const double q = static_cast<double>(cell.q - anchor_.q) + static_cast<double>(shift) / 3;
        const double r = static_cast<double>(cell.r - anchor_.r) + static_cast<double>(shift) / 3;
        return {origin_.x + q * q_step_.x + r * r_step_.x, origin_.y + q * q_step_.y + r * r_step_.y};
    }

    /// The cell at a point, and how many steps inside its edge the point is.
    [[nodiscard]] std::pair<Hex, double> locate(Point pixel, Coord shift) const {
        const Point from{pixel.x - origin_.x, pixel.y - origin_.y};
        const double q = from.x * to_q_.x + from.y * to_q_.y - static_cast<double>(shift) / 3;
        const double r = from.x * to_r_.x + from.y * to_r_.y - static_cast<double>(shift) / 3;
        // Lines through the centres cut the plane into triangles, and each of those is shared by three cells.
        const auto band = [](double at) { return static_cast<Coord>(std::floor(at)); };
        const Coord a = band(2 * q + r);
        const Coord b = band(q + 2 * r);
        const Coord c = band(q - r);
        const Hex cell{floor_div(a + c + 2, 3), floor_div(b - c + 1, 3)};
        const double dq = q - static_cast<double>(cell.q);
        const double dr = r - static_cast<double>(cell.r);
        return {anchor_ + cell,
                0.5 - std::max({std::abs(dq + dr / 2), std::abs(dr + dq / 2), std::abs(dq - dr) / 2})};
    }

private:
    Hex anchor_;
    Point origin_;
    Point q_step_;
    Point r_step_;
    Point to_q_;
    Point to_r_;
};

/// Visits the visible sites from the lowest layer up, with their colours and how many layers lie below.
template <typename Visit>
void for_each_colored(const SiteColors& colors, Visit visit) {
    const std::vector<ChunkKey> keys = colors.document().visible_chunks();
    for (const ChunkKey key : keys) {
        const auto below_top = static_cast<double>(keys.back().layer - key.layer);
        const double darkness =
            0.55 * below_top / std::max(static_cast<double>(keys.back().layer - keys.front().layer), 3.0);
        const Coord shift = colors.document().stacking.shift(key.layer);
        const ChunkColors painted = colors.paint(key);
        for (std::size_t slot = 0; slot < chunk_cells; ++slot) {
            if (const Color color = painted[slot]; color.alpha != 0) {
                visit(key.site(slot), shift,
                      darkness > 0 ? mix(color, {0, 0, 0, color.alpha}, darkness) : color,
                      static_cast<Value>(key.layer - keys.front().layer));
            }
        }
    }
}

/// For cells smaller than pixels: the mean of those in each pixel's highest layer, so that a lone cell shows.
Image average_cells(const SiteColors& colors, const PictureView& view) {
    struct Bin {
        ColorSum sum;
        Value height = 0;
        std::uint32_t count = 0;
    };
    const PixelGrid grid(colors.document(), view);
    std::vector<Bin> bins(static_cast<std::size_t>(view.width) * view.height);
    for_each_colored(colors, [&](Site site, Coord shift, Color color, Value height) {
        const Point at = grid.center(site.cell(), shift);
        const auto within = [](double place, int size) {
            return static_cast<Coord>(std::clamp<double>(place, 0, size - 1));
        };
        Bin& bin = bins[within(at.y, view.height) * view.width + within(at.x, view.width)];
        if (bin.height != height) {
            bin = {{}, height};
        }
        if (bin.count < 1U << 16U) {
            bin.sum.add(color);
            ++bin.count;
        }
    });
    Image picture{view.width, view.height, std::vector<Color>(bins.size())};
    std::transform(bins.begin(), bins.end(), picture.pixels.begin(),
                   [](const Bin& bin) { return bin.sum.mean(bin.count); });
    return picture;
}

/// The highest site over each cell, for each of the three ways that a layer can be shifted.
class TopView {
public:
    TopView(const SiteColors& colors, const PictureView& view)
        : grid_(colors.document(), view), zoom_(view.zoom),
          line_(std::clamp((view.zoom - 6) / 60, 0.0, 0.25)),
          squeeze_(std::min(tile_stretch(colors.document()).x, tile_stretch(colors.document()).y)) {
        ValueGrid::Writer color_writer(colors_);
        ValueGrid::Writer height_writer(heights_);
        for_each_colored(colors, [&](Site site, Coord shift, Color color, Value height) {
            color_writer.set(in_layer(site.cell(), shift), std::bit_cast<Value>(color));
            height_writer.set(in_layer(site.cell(), shift), height);
            is_used_[shift] = true;
        });
    }
    TopView(const TopView&) = delete;
    TopView& operator=(const TopView&) = delete;

    Color pixel(int x, int y) {
        const auto [color, clearance] = sample({x + 0.5, y + 0.5});
        if (clearance * squeeze_ > 1.3) {
            return color;
        }
        // Each sample has a row and a column of its own, which gives upright edges as many shades as others.
        constexpr int samples = 8;
        ColorSum sum;
        for (int i = 0; i < samples; ++i) {
            sum.add(sample({x + (i + 0.5) / samples, y + (i * 3 % samples + 0.5) / samples}).first);
        }
        return sum.mean(samples);
    }

private:
    /// The colour at a point, and the pixels to the nearest edge that might show.
    std::pair<Color, double> sample(Point point) {
        Color color;
        Value highest = 0;
        double clearance = HUGE_VAL;
        for (Coord shift = 0; shift < 3; ++shift) {
            if (!is_used_[shift]) {
                continue;
            }
            const auto [cell, inside] = grid_.locate(point, shift);
            clearance = std::min(clearance, inside * zoom_);
            const auto own = std::bit_cast<Color>(color_reader_.get(in_layer(cell, shift)));
            if (const Value height = height_reader_.get(in_layer(cell, shift));
                own.alpha != 0 && height >= highest) {
                highest = height;
                color = line_ > 0 && inside * zoom_ < 0.6 ? mix(own, {0, 0, 0, own.alpha}, line_) : own;
            }
        }
        return {color, clearance};
    }

    PixelGrid grid_;
    double zoom_;
    double line_; ///< How much darker the edges are; they fade out before they crowd the cells.
    double squeeze_;
    std::array<bool, 3> is_used_{};
    ValueGrid colors_;
    ValueGrid heights_;
    ValueGrid::Reader color_reader_{colors_};
    ValueGrid::Reader height_reader_{heights_};
};

} // namespace

Image paint_cells(const SiteColors& colors, const PictureView& view) {
    // Up to this size, every pixel of a filled region holds the centre of some cell.
    const Point stretch = tile_stretch(colors.document());
    if (view.zoom * std::max(stretch.x, stretch.y) <= 0.99) {
        return average_cells(colors, view);
    }
    TopView top(colors, view);
    Image picture{view.width, view.height, {}};
    picture.pixels.reserve(static_cast<std::size_t>(view.width) * view.height);
    for (int y = 0; y < view.height; ++y) {
        for (int x = 0; x < view.width; ++x) {
            picture.pixels.push_back(top.pixel(x, y));
        }
    }
    return picture;
}

} // namespace hexscope::io
