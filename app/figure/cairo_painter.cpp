#include "figure/cairo_painter.hpp"

#include <hexscope/io/text_codecs.hpp>
#include <hexscope/progress.hpp>
#include <hexscope/text.hpp>

#include <cairo-ft.h>
#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cstring>
#include <mutex>
#include <numbers>

namespace hexscope::app::figure {
namespace {

cairo_font_face_t* cairo_font_of(const Typeface& face) {
    static std::mutex mutex;
    static auto& fonts =
        *new std::map<const Typeface*, cairo_font_face_t*>; // Never destroyed, as Cairo's caches are not.
    const std::scoped_lock lock(mutex);
    cairo_font_face_t*& font = fonts[&face];
    return font = font != nullptr
                      ? font
                      : cairo_ft_font_face_create_for_ft_face(face.open_face(), FT_LOAD_NO_HINTING);
}

/// The longest start of the text that one font has, or with tracking one character; and that font.
std::pair<std::string, const Typeface*> take_piece(std::string_view& text, const Typeface& own,
                                                   bool is_tracked) {
    const auto face_of = [&](std::string_view rest) {
        const Typeface* face = own.face_for(take_character(rest).code);
        return face != nullptr ? face : &own;
    };
    const Typeface* face = face_of(text);
    std::string piece(take_character(text).bytes);
    while (!is_tracked && !text.empty() && face_of(text) == face) {
        piece += take_character(text).bytes;
    }
    return {piece, face};
}

/// A sheet of a large picture needs few of its elements.
bool is_surely_outside(const Element& element, const Bounds& area) {
    Bounds own;
    if (const auto* stamp = std::get_if<Stamp>(&element)) {
        own.include(stamp->at, glm::dvec2(4 * stamp->scale));
    } else if (const auto* contour = std::get_if<Contour>(&element)) {
        std::ranges::for_each(contour->points,
                              [&](glm::dvec2 point) { own.include(point, glm::dvec2(contour->width)); });
    } else {
        return false;
    }
    return own.high.x < area.low.x || own.high.y < area.low.y || own.low.x > area.high.x ||
           own.low.y > area.high.y;
}

} // namespace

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

CairoPainter::CairoPainter(cairo_surface_t* surface, double scale, std::span<const io::Image> images)
    : owner_(cairo_create(surface), cairo_destroy) {
    std::ranges::transform(images, std::back_inserter(images_), surface_of);
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(cairo_, options);
    cairo_font_options_destroy(options);
    cairo_set_line_join(cairo_, CAIRO_LINE_JOIN_ROUND);
    cairo_scale(cairo_, scale, scale);
}

void CairoPainter::clear() {
    set_color(white);
    cairo_paint(cairo_);
}

void CairoPainter::paint(const Elements& elements) {
    Bounds clip;
    cairo_clip_extents(cairo_, &clip.low.x, &clip.low.y, &clip.high.x, &clip.high.y);
    for (const Element& element : elements) {
        checkpoint(256);
        if (!is_surely_outside(element, clip)) {
            std::visit(*this, element);
        }
    }
}

void CairoPainter::paint(const Picture& picture, const Bounds& shown, glm::dvec2 at) {
    look_through(shown, at, 1);
    for (const Pane& pane : picture.panes) {
        // Text that is only clipped away would still be found on the page.
        if (pane.at.y >= shown.high.y || pane.at.y + pane.shown.size().y * pane.scale <= shown.low.y) {
            continue;
        }
        look_through(pane.shown, pane.at, pane.scale);
        paint(pane.elements);
        cairo_restore(cairo_);
    }
    cairo_restore(cairo_);
}

void CairoPainter::look_through(const Bounds& shown, glm::dvec2 at, double scale) {
    cairo_save(cairo_);
    cairo_translate(cairo_, at.x, at.y);
    cairo_scale(cairo_, scale, scale);
    cairo_rectangle(cairo_, 0, 0, shown.size().x, shown.size().y);
    cairo_clip(cairo_);
    cairo_translate(cairo_, -shown.low.x, -shown.low.y);
}

void CairoPainter::operator()(const Contour& shape) {
    for (const glm::dvec2 point : shape.points) {
        cairo_line_to(cairo_, point.x, point.y);
    }
    if (shape.closed) {
        cairo_close_path(cairo_);
    }
    cairo_set_line_cap(cairo_, shape.round_ends ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
    finish_path(shape.fill, shape.stroke, shape.width);
}

void CairoPainter::operator()(const Box& shape) {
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

void CairoPainter::operator()(const Circle& shape) {
    trace_circle(shape.center, shape.radius);
    finish_path(shape.fill, shape.stroke, shape.width);
}

void CairoPainter::operator()(const Ball& ball) {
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

void CairoPainter::operator()(const Text& text) {
    if (text.halo.alpha != 0) {
        write(text, true);
    }
    write(text, false);
}

void CairoPainter::write(const Text& text, bool is_halo) {
    const Typeface& own = text.is_code ? code_typeface() : typeface(text.bold);
    double ems = -text.tracking;
    for (const Run& run : text.runs) {
        ems += own.width(run.text) + text.tracking * static_cast<double>(std::ranges::count_if(
                                                         run.text, std::not_fn(continues_character)));
    }
    cairo_set_font_size(cairo_, text.size);
    cairo_move_to(cairo_, text.at.x - (text.centered ? ems * text.size / 2 : 0), text.at.y);
    for (const Run& run : text.runs) {
        set_color(run.color);
        const std::string drawn = io::in_drawing_order(run.text);
        for (std::string_view rest = drawn; !rest.empty();) {
            const auto [piece, face] = take_piece(rest, own, text.tracking > 0);
            cairo_set_font_face(cairo_, cairo_font_of(*face));
            (is_halo ? cairo_text_path : cairo_show_text)(cairo_, piece.c_str());
            cairo_rel_move_to(cairo_, text.tracking * text.size, 0);
        }
    }
    finish_path({}, is_halo ? text.halo : Color{}, text.halo_width());
}

void CairoPainter::operator()(const Sprite& sprite) {
    paint_image(images_[sprite.image].get(), sprite, true);
}

void CairoPainter::operator()(const Stamp& stamp) {
    cairo_set_line_cap(cairo_, CAIRO_LINE_CAP_ROUND);
    for (const Path& path : stamp.glyph->paths) {
        for (const Path::Step& step : path.steps) {
            const auto [a, b, c] =
                std::array{stamp.at + step.points[0] * stamp.scale, stamp.at + step.points[1] * stamp.scale,
                           stamp.at + step.points[2] * stamp.scale};
            switch (step.verb) {
            case Path::Step::Verb::move: cairo_move_to(cairo_, c.x, c.y); break;
            case Path::Step::Verb::curve:
                b == c ? cairo_line_to(cairo_, c.x, c.y)
                       : cairo_curve_to(cairo_, a.x, a.y, b.x, b.y, c.x, c.y);
                break;
            case Path::Step::Verb::close: cairo_close_path(cairo_);
            }
        }
        finish_path(path.fill, path.stroke, path.width * stamp.scale);
    }
    if (const Glyph* glyph = stamp.glyph.get(); !glyph->image.pixels.empty()) {
        const auto known = glyph_images_.contains(glyph)
                               ? glyph_images_.find(glyph)
                               : glyph_images_.emplace(glyph, surface_of(glyph->image)).first;
        const glm::dvec2 reach = glyph->image_reach() * stamp.scale;
        paint_image(known->second.get(), {0, stamp.at, {reach.x, 0}, {0, reach.y}},
                    std::max(glyph->image.width, glyph->image.height) <= 48);
    }
}

void CairoPainter::paint_image(cairo_surface_t* image, const Sprite& sprite, bool is_pixel_art) {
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
    cairo_pattern_set_filter(cairo_get_source(cairo_), is_pixel_art && glm::length(texel) >= 1
                                                           ? CAIRO_FILTER_NEAREST
                                                           : CAIRO_FILTER_GOOD);
    cairo_paint(cairo_);
    cairo_restore(cairo_);
}

void CairoPainter::set_color(Color color) {
    cairo_set_source_rgba(cairo_, color.red / 255.0, color.green / 255.0, color.blue / 255.0,
                          color.alpha / 255.0);
}

void CairoPainter::trace_circle(glm::dvec2 center, double radius) {
    cairo_arc(cairo_, center.x, center.y, radius, 0, 2 * std::numbers::pi);
    cairo_close_path(cairo_);
}

void CairoPainter::finish_path(Color fill, Color stroke, double width) {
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

} // namespace hexscope::app::figure
