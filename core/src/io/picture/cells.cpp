#include "picture.hpp"

#include <hexscope/io/tile_art.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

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
        return moved(origin_, q, r);
    }

    [[nodiscard]] Point moved(Point from, double q, double r) const {
        return {from.x + q * q_step_.x + r * r_step_.x, from.y + q * q_step_.y + r * r_step_.y};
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

/// The visible chunks, with colours that grow darker with depth.
class ShadedChunks {
public:
    explicit ShadedChunks(const SiteColors& colors)
        : colors_(&colors), keys_(colors.document().visible_chunks()) {}

    /// From the lowest layer up.
    [[nodiscard]] const std::vector<ChunkKey>& keys() const { return keys_; }
    [[nodiscard]] Coord shift(ChunkKey key) const { return colors_->document().stacking.shift(key.layer); }
    [[nodiscard]] Value height(ChunkKey key) const {
        return static_cast<Value>(key.layer - keys_.front().layer);
    }

    [[nodiscard]] ChunkColors paint(ChunkKey key) const {
        ChunkColors painted = colors_->paint(key);
        if (const Value top = height(keys_.back()); height(key) < top) {
            for (Color& color : painted) {
                color = mix(color, {0, 0, 0, color.alpha}, 0.55 * (top - height(key)) / std::max(top, 3U));
            }
        }
        return painted;
    }

private:
    const SiteColors* colors_;
    std::vector<ChunkKey> keys_;
};

/// The cells of the highest layer whose centres fall in one pixel.
struct PixelBin {
    ColorSum sum{};
    Value height = 0;
    std::uint32_t count = 0;

    void add(Color color, Value own_height) {
        if (own_height > height) {
            *this = {{}, own_height};
        }
        if (own_height == height && count < 1U << 16U) {
            sum.add(color);
            ++count;
        }
    }
};

/// For cells smaller than pixels. Each pixel is the mean of its cells, so that a lone one shows.
Image average_cells(const SiteColors& colors, const PictureView& view) {
    const PixelGrid grid(colors.document(), view);
    const ShadedChunks chunks(colors);
    std::vector<std::pair<Point, ChunkKey>> corners;
    for (const ChunkKey key : chunks.keys()) {
        corners.emplace_back(grid.center(key.site(0).cell(), chunks.shift(key)), key);
    }
    std::stable_sort(corners.begin(), corners.end(),
                     [](const auto& a, const auto& b) { return a.first.y < b.first.y; });

    // Chunks come from the top down, and none is 64 pixels tall, so that many rows of bins serve in turn.
    constexpr int rows = 64;
    std::vector<PixelBin> bins(static_cast<std::size_t>(view.width) * rows);
    const auto bin = [first = bins.data(), width = Coord{view.width}](int x, int y) -> PixelBin& {
        return first[(y & (rows - 1)) * width + x];
    };
    const std::pair last(view.width - 1, view.height - 1);
    Image picture{view.width, 0, std::vector<Color>(static_cast<std::size_t>(view.width) * view.height)};
    const auto finish_rows = [&](int count) {
        for (; picture.height < count; ++picture.height) {
            for (int x = 0; x < view.width; ++x) {
                const PixelBin done = std::exchange(bin(x, picture.height), {});
                picture.pixels[static_cast<std::size_t>(picture.height) * view.width + x] =
                    done.sum.mean(done.count);
            }
        }
    };
    for (const auto& [corner, key] : corners) {
        finish_rows(static_cast<int>(std::clamp<double>(corner.y - 1, 0, last.second)));
        const ChunkColors painted = chunks.paint(key);
        const Value height = chunks.height(key);
        // In fixed point, with 32 bits of fraction.
        const auto fixed = [](double pixels) { return static_cast<Coord>(pixels * 0x1p32); };
        const Point step = grid.moved({}, 1, 0);
        const auto [x_step, y_step] = std::pair(fixed(step.x), fixed(step.y));
        for (Coord r = 0; r < chunk_side; ++r) {
            const Point start = grid.moved(corner, 0, static_cast<double>(r));
            Coord x = fixed(start.x);
            Coord y = fixed(start.y);
            for (const Color color : std::span(painted).subspan(r * chunk_side, chunk_side)) {
                if (color.alpha != 0) {
                    bin(std::clamp(static_cast<int>(x >> 32), 0, last.first),
                        std::clamp(static_cast<int>(y >> 32), 0, last.second))
                        .add(color, height);
                }
                x += x_step;
                y += y_step;
            }
        }
    }
    finish_rows(view.height);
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
        for (const ShadedChunks chunks(colors); const ChunkKey key : chunks.keys()) {
            const ChunkColors painted = chunks.paint(key);
            const Coord shift = chunks.shift(key);
            is_used_[shift] = true;
            for (std::size_t slot = 0; slot < chunk_cells; ++slot) {
                if (painted[slot].alpha != 0) {
                    color_writer.set(in_layer(key.site(slot).cell(), shift),
                                     std::bit_cast<Value>(painted[slot]));
                    height_writer.set(in_layer(key.site(slot).cell(), shift), chunks.height(key));
                }
            }
        }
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
