#pragma once

#include "drawing/typeface.hpp"
#include "figure/picture.hpp"

#include <cairo.h>

#include <map>
#include <memory>

namespace hexscope::app::figure {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

inline Surface owned(cairo_surface_t* surface) { return {surface, cairo_surface_destroy}; }

Surface surface_of(const io::Image& image);

Status as_status(cairo_status_t status);

/// Paints a picture's elements on one surface.
class CairoPainter {
public:
    /// `images` are those that the sprites count.
    CairoPainter(cairo_surface_t* surface, double scale, std::span<const io::Image> images = {});

    [[nodiscard]] cairo_t* context() const { return cairo_; }
    [[nodiscard]] Status status() const { return as_status(cairo_status(cairo_)); }

    void clear();
    void paint(const Elements& elements);

    /// The part of the picture's panes that is in `shown`, with its top left corner at `at`.
    void paint(const Picture& picture, const Bounds& shown, glm::dvec2 at);

    void operator()(const Contour& shape);
    void operator()(const Box& shape);
    void operator()(const Circle& shape);
    void operator()(const Ball& ball);
    void operator()(const Text& text);
    void operator()(const Sprite& sprite);
    void operator()(const Stamp& stamp);

private:
    /// Until the next `cairo_restore`.
    void look_through(const Bounds& shown, glm::dvec2 at, double scale);

    void write(const Text& text, bool is_halo);
    void paint_image(cairo_surface_t* image, const Sprite& sprite, bool is_pixel_art);
    void set_color(Color color);
    void trace_circle(glm::dvec2 center, double radius);
    void finish_path(Color fill, Color stroke, double width);

    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> owner_;
    cairo_t* cairo_ = owner_.get();
    std::vector<Surface> images_;
    std::map<const Glyph*, Surface> glyph_images_;
};

} // namespace hexscope::app::figure
