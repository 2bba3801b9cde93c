#include "figure/raster.hpp"

#include "drawing/art/map_art.hpp"
#include "drawing/art/map_names.hpp"
#include "drawing/art/symbols.hpp"
#include "figure/cairo_painter.hpp"

#include <cstring>

namespace hexscope::app::figure {
namespace {

/// Still multiplied by their alpha.
io::Image pixels_of(cairo_surface_t* surface) {
    cairo_surface_flush(surface);
    io::Image image{cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface), {}};
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    const unsigned char* data = cairo_image_surface_get_data(surface);
    for (std::size_t i = 0; data != nullptr && i < image.pixels.size(); ++i) {
        std::uint32_t word = 0;
        std::memcpy(&word, data + 4 * i, 4);
        image.pixels[i] = rgb(word);
        image.pixels[i].alpha = static_cast<std::uint8_t>(word >> 24U);
    }
    return image;
}

io::Image straightened(io::Image image) {
    for (Color& color : image.pixels) {
        for (std::uint8_t* part : {&color.red, &color.green, &color.blue}) {
            *part = static_cast<std::uint8_t>(color.alpha != 0 ? (*part * 255 + color.alpha / 2) / color.alpha
                                                               : 0);
        }
    }
    return image;
}

void paint_over(const Elements& elements, io::Image& image) {
    if (!elements.empty()) {
        const Surface surface = surface_of(image);
        CairoPainter(surface.get(), 1).paint(elements);
        image = cairo_surface_status(surface.get()) == CAIRO_STATUS_SUCCESS
                    ? straightened(pixels_of(surface.get()))
                    : image;
    }
}

void paint_symbol_on_tile(const Swatch& swatch, ChannelKind kind, double cell_size, io::Image& tile) {
    if (const SharedGlyph glyph = symbol_glyph(swatch, kind == ChannelKind::feature)) {
        paint_over({Stamp{glyph, glm::dvec2(tile.width, tile.height) / 2.0, cell_size}}, tile);
    }
}

void paint_art_on_picture(const SiteColors& colors, const io::Artist::Placing& placing, bool has_tile_images,
                          io::Image& picture) {
    const auto vector = [](Point point) { return glm::dvec2(point.x, point.y); };
    const ArtView view{placing.anchor,
                       vector(placing.center),
                       {vector(placing.q_step), vector(placing.r_step)},
                       {picture.width, picture.height},
                       0.7,
                       !has_tile_images && colors.coloring().by == Coloring::By::top_channel};
    const std::vector<Stamp> stamps = MapArt().stamps(colors.document(), view);
    Elements elements(stamps.begin(), stamps.end());
    const Lettering names = letter_names(colors.document(), region_names(colors.document()), view, true);
    add_drawing(elements, {names.labels.begin(), names.labels.end()});
    paint_over(elements, picture);
}

} // namespace

io::Image premultiplied_image(std::span<const Stamp> stamps, glm::dvec2 low, glm::ivec2 size) {
    const Surface surface = owned(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.x, size.y));
    CairoPainter painter(surface.get(), 1);
    for (const Stamp& stamp : stamps) {
        painter(Stamp{stamp.glyph, stamp.at - low, stamp.scale});
    }
    return pixels_of(surface.get());
}

io::Image image_of_stamps(std::span<const Stamp> stamps, glm::ivec2 size) {
    return straightened(premultiplied_image(stamps, {0, 0}, size));
}

const io::Artist artist{paint_symbol_on_tile, paint_art_on_picture};

} // namespace hexscope::app::figure
