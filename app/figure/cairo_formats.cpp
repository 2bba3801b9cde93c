#include "figure/picture.hpp"
#include "figure/typeface.hpp"

#include <hexscope/progress.hpp>
#include <hexscope/text.hpp>

#include <cairo-ft.h>
#include <cairo-pdf.h>
#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <memory>
#include <numbers>

namespace hexscope::app::figure {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

Surface owned(cairo_surface_t* surface) { return {surface, cairo_surface_destroy}; }

cairo_status_t append_bytes(void* bytes, const unsigned char* data, unsigned int size) {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), size);
    return CAIRO_STATUS_SUCCESS;
}

Status as_status(cairo_status_t status) {
    if (status != CAIRO_STATUS_SUCCESS) {
        return Error{fmt::format("could not draw the figure: {}", cairo_status_to_string(status))};
    }
    return Success{};
}

Surface surface_of(const io::Image& image) {
    Surface surface = owned(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, image.width, image.height));
    unsigned char* data = cairo_image_surface_get_data(surface.get());
    // Rows of four-byte pixels need no padding.
    for (std::size_t i = 0; data != nullptr && i < image.pixels.size(); ++i) {
        const Color color = image.pixels[i];
        const auto part = [&](std::uint32_t value) { return (value * color.alpha + 127) / 255; };
        const std::uint32_t word =
            (part(255) << 24U) | (part(color.red) << 16U) | (part(color.green) << 8U) | part(color.blue);
        std::memcpy(data + 4 * i, &word, 4);
    }
    cairo_surface_mark_dirty(surface.get());
    return surface;
}

cairo_font_face_t* make_font(bool bold) {
    return cairo_ft_font_face_create_for_ft_face(typeface(bold).freetype_face(), FT_LOAD_NO_HINTING);
}

class CairoPainter {
public:
    explicit CairoPainter(cairo_surface_t* surface) : owner_(cairo_create(surface), cairo_destroy) {}

    Status paint(const Picture& picture, double scale) {
        for (const io::Image& image : picture.images) {
            images_.push_back(surface_of(image));
        }
        cairo_font_options_t* options = cairo_font_options_create();
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
        cairo_set_font_options(cairo_, options);
        cairo_font_options_destroy(options);
        cairo_set_line_join(cairo_, CAIRO_LINE_JOIN_ROUND);
        set_color(white);
        cairo_paint(cairo_);
        cairo_scale(cairo_, scale, scale);
        for (const Pane& pane : picture.panes) {
            cairo_save(cairo_);
            cairo_translate(cairo_, pane.at.x, pane.at.y);
            cairo_scale(cairo_, pane.scale, pane.scale);
            cairo_rectangle(cairo_, 0, 0, pane.shown.size().x, pane.shown.size().y);
            cairo_clip(cairo_);
            cairo_translate(cairo_, -pane.shown.low.x, -pane.shown.low.y);
            for (const Element& element : pane.elements) {
                checkpoint(256);
                std::visit(*this, element);
            }
            cairo_restore(cairo_);
        }
        return as_status(cairo_status(cairo_));
    }

    void operator()(const Contour& shape) {
        for (const glm::dvec2 point : shape.points) {
            cairo_line_to(cairo_, point.x, point.y);
        }
        if (shape.closed) {
            cairo_close_path(cairo_);
        }
        cairo_set_line_cap(cairo_, shape.round_ends ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
        finish_path(shape.fill, shape.stroke, shape.width);
    }

    void operator()(const Box& shape) {
        constexpr double quarter = std::numbers::pi / 2;
        const glm::dvec2 low = shape.low + shape.rounding;
        const glm::dvec2 high = shape.high - shape.rounding;
        double angle = 0;
        for (const glm::dvec2 corner : {high, glm::dvec2(low.x, high.y), low, glm::dvec2(high.x, low.y)}) {
            cairo_arc(cairo_, corner.x, corner.y, shape.rounding, angle, angle + quarter);
            angle += quarter;
        }
        finish_path(shape.fill, {}, 0);
    }

    void operator()(const Circle& shape) {
        trace_circle(shape.center, shape.radius);
        finish_path(shape.fill, shape.stroke, shape.width);
    }

    void operator()(const Ball& ball) {
        const glm::dvec2 focus = ball.center + Ball::highlight * ball.radius;
        cairo_pattern_t* gradient =
            cairo_pattern_create_radial(focus.x, focus.y, 0, ball.center.x, ball.center.y, ball.radius);
        for (const auto& [offset, color] : shading(ball)) {
            cairo_pattern_add_color_stop_rgb(gradient, offset, color.red / 255.0, color.green / 255.0,
                                             color.blue / 255.0);
        }
        cairo_set_source(cairo_, gradient);
        cairo_pattern_destroy(gradient);
        trace_circle(ball.center, ball.radius);
        cairo_fill(cairo_);
        (*this)(rim_of(ball));
    }

    void operator()(const Text& text) {
        const Typeface& face = typeface(text.bold);
        double left = text.at.x;
        for (const Run& run : text.runs) {
            left -= text.centered ? face.width(run.text) * text.size / 2 : 0;
        }
        static const std::array fonts{make_font(false), make_font(true)};
        cairo_set_font_face(cairo_, fonts[text.bold ? 1 : 0]);
        cairo_set_font_size(cairo_, text.size);
        cairo_move_to(cairo_, left, text.at.y);
        for (const Run& run : text.runs) {
            set_color(run.color);
            cairo_show_text(cairo_, run.text.c_str());
        }
        cairo_new_path(cairo_);
    }

    void operator()(const Sprite& sprite) {
        cairo_surface_t* image = images_[sprite.image].get();
        const glm::dvec2 size(cairo_image_surface_get_width(image), cairo_image_surface_get_height(image));
        const glm::dvec2 x = sprite.across * 2.0 / size.x;
        const glm::dvec2 y = sprite.down * 2.0 / size.y;
        const glm::dvec2 corner = sprite.center - sprite.across - sprite.down;
        const cairo_matrix_t placing{x.x, x.y, y.x, y.y, corner.x, corner.y};
        cairo_save(cairo_);
        cairo_transform(cairo_, &placing);
        cairo_set_source_surface(cairo_, image, 0, 0);
        glm::dvec2 texel(1, 0);
        cairo_user_to_device_distance(cairo_, &texel.x, &texel.y);
        // Pixel art stays sharp when it is enlarged.
        cairo_pattern_set_filter(cairo_get_source(cairo_),
                                 glm::length(texel) >= 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
        cairo_paint(cairo_);
        cairo_restore(cairo_);
    }

private:
    void set_color(Color color) {
        cairo_set_source_rgba(cairo_, color.red / 255.0, color.green / 255.0, color.blue / 255.0,
                              color.alpha / 255.0);
    }

    void trace_circle(glm::dvec2 center, double radius) {
        cairo_arc(cairo_, center.x, center.y, radius, 0, 2 * std::numbers::pi);
        cairo_close_path(cairo_);
    }

    void finish_path(Color fill, Color stroke, double width) {
        if (fill.alpha != 0) {
            set_color(fill);
            cairo_fill_preserve(cairo_);
        }
        if (stroke.alpha != 0) {
            set_color(stroke);
            cairo_set_line_width(cairo_, width);
            cairo_stroke_preserve(cairo_);
        }
        cairo_new_path(cairo_);
    }

    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> owner_;
    cairo_t* cairo_ = owner_.get();
    std::vector<Surface> images_;
};

} // namespace

Result<std::string> to_pdf(const Picture& picture) {
    constexpr double points_per_pixel = 0.75;
    const glm::dvec2 size = picture.size * points_per_pixel;
    std::string bytes;
    const Surface surface = owned(cairo_pdf_surface_create_for_stream(append_bytes, &bytes, size.x, size.y));
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "Hexscope");
    if (!picture.title.empty()) {
        cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, picture.title.c_str());
    }
    HEXSCOPE_CHECK(CairoPainter(surface.get()).paint(picture, points_per_pixel));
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
    HEXSCOPE_CHECK(CairoPainter(surface.get()).paint(picture, scale));
    std::string bytes;
    HEXSCOPE_CHECK(as_status(cairo_surface_write_to_png_stream(surface.get(), append_bytes, &bytes)));
    return bytes;
}

} // namespace hexscope::app::figure
