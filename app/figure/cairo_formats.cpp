#include "figure/cairo_painter.hpp"

#include <hexscope/text.hpp>

#include <cairo-pdf.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hexscope::app::figure {
namespace {

cairo_status_t append_bytes(void* bytes, const unsigned char* data, unsigned int size) {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), size);
    return CAIRO_STATUS_SUCCESS;
}

} // namespace

Result<std::string> to_pdf(const Picture& picture) {
    constexpr double points_per_pixel = 0.75;
    const glm::dvec2 size = (picture.sheets.empty() ? picture.size : picture.page) * points_per_pixel;
    std::string bytes;
    const Surface surface = owned(cairo_pdf_surface_create_for_stream(append_bytes, &bytes, size.x, size.y));
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "Hexscope");
    if (!picture.title.empty()) {
        cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, picture.title.c_str());
    }
    CairoPainter painter(surface.get(), points_per_pixel, picture.images);
    for (const Sheet& sheet :
         picture.sheets.empty() ? std::vector{Sheet{{{0, 0}, picture.size}, {0, 0}}} : picture.sheets) {
        painter.clear();
        painter.paint(picture, sheet.shown, sheet.at);
        painter.paint(sheet.marks);
        cairo_show_page(painter.context());
    }
    HEXSCOPE_CHECK(painter.status());
    cairo_surface_finish(surface.get());
    HEXSCOPE_CHECK(as_status(cairo_surface_status(surface.get())));
    return bytes;
}

Result<std::string> to_png(const Picture& picture, int width) {
    constexpr Coord longest_side = 32'767;
    const double scale = width / picture.size.x;
    const Coord height = std::max<Coord>(std::llround(picture.size.y * scale), 1);
    if (width < 1 || std::max<Coord>(width, height) > longest_side ||
        width * height > io::Image::max_pixels) {
        return Error{
            fmt::format("a picture of {} × {} pixels is past the limit of {} in all, or {} on a side; "
                        "choose a smaller width, or SVG or PDF",
                        with_commas(width), with_commas(height), with_commas(io::Image::max_pixels),
                        with_commas(longest_side))};
    }
    const Surface surface =
        owned(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, static_cast<int>(height)));
    CairoPainter painter(surface.get(), scale, picture.images);
    painter.clear();
    painter.paint(picture, {{0, 0}, picture.size}, {0, 0});
    HEXSCOPE_CHECK(painter.status());
    std::string bytes;
    HEXSCOPE_CHECK(as_status(cairo_surface_write_to_png_stream(surface.get(), append_bytes, &bytes)));
    return bytes;
}

} // namespace hexscope::app::figure
