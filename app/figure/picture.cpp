#include "figure/picture.hpp"

#include "drawing/typeface.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <map>

namespace hexscope::app::figure {
namespace {

void add_label(Elements& elements, const Label& label) {
    const Typeface& face = typeface(label.is_bold);
    Text text{
        label.at,      {}, label.size / face.line_height(), label.align == 0.5, label.is_bold, label.halo,
        label.tracking};
    double width = 0;
    for (const Span& span : label.text.spans()) {
        text.runs.push_back({printable(span.text), label.color.value_or(theme(true).color(span.role))});
        width += face.width(text.runs.back().text) * text.size;
    }
    const glm::dvec2 corner = label.at - glm::dvec2(width * label.align, label.size / 2);
    if (label.plate.alpha != 0) {
        const glm::dvec2 padding(0.2 * label.size, 0);
        elements.emplace_back(Box{corner - padding, corner + glm::dvec2(width, label.size) + padding,
                                  label.plate, 0.25 * label.size});
    }
    text.at = {text.centered ? label.at.x : corner.x, corner.y + face.ascent() * text.size};
    elements.emplace_back(std::move(text));
}

struct GreyMaker {
    bool darkens_blues;
    std::map<SharedGlyph, SharedGlyph> glyphs{};

    void turn_grey(Color& color) const {
        // Strong colours, such as a start's, keep their lightness, since the text on them was chosen for it.
        const bool is_filtered = darkens_blues && std::min({color.red, color.green, color.blue}) >= 80;
        const std::array percent = is_filtered ? std::array{70, 70, -40} : std::array{30, 59, 11};
        const int grey =
            (percent[0] * color.red + percent[1] * color.green + percent[2] * color.blue + 50) / 100;
        color.red = color.green = color.blue = static_cast<std::uint8_t>(std::clamp(grey, 0, 255));
    }
    void turn_grey(io::Image& image) const {
        std::ranges::for_each(image.pixels, [this](Color& color) { turn_grey(color); });
    }

    template <typename Outlined>
    void operator()(Outlined& shape) const {
        turn_grey(shape.fill);
        turn_grey(shape.stroke);
    }
    void operator()(Box& shape) const { turn_grey(shape.fill); }
    void operator()(Ball& shape) const { turn_grey(shape.color); }
    void operator()(Sprite& /*shape*/) const {}
    void operator()(Stamp& stamp) {
        const auto [entry, is_new] = glyphs.try_emplace(stamp.glyph);
        if (is_new) {
            Glyph grey = *stamp.glyph;
            std::ranges::for_each(grey.paths, std::ref(*this));
            turn_grey(grey.image);
            entry->second = std::make_shared<Glyph>(std::move(grey));
        }
        stamp.glyph = entry->second;
    }
    void operator()(Text& shape) const {
        turn_grey(shape.halo);
        for (Run& run : shape.runs) {
            turn_grey(run.color);
        }
    }
};

} // namespace

std::array<std::pair<double, Color>, 4> shading(const Ball& ball) {
    return {{{0, mix(ball.color, white, 0.8)},
             {0.22, mix(ball.color, white, 0.3)},
             {0.62, ball.color},
             {1, mix(ball.color, black, 0.36)}}};
}

Circle rim_of(const Ball& ball) {
    return {ball.center, ball.radius, {}, mix(ball.color, black, 0.62), 0.025 * ball.radius};
}

void Bounds::include(glm::dvec2 point, glm::dvec2 reach) {
    low = glm::min(low, point - reach);
    high = glm::max(high, point + reach);
}

void Bounds::include(const Elements& elements) {
    // Text is left out, since it lies on a cell, a dot or a plate.
    for (const Element& element : elements) {
        if (const auto* path = std::get_if<Contour>(&element)) {
            for (const glm::dvec2 point : path->points) {
                include(point, glm::dvec2(path->width / 2));
            }
        } else if (const auto* box = std::get_if<Box>(&element)) {
            include(box->low);
            include(box->high);
        } else if (const auto* circle = std::get_if<Circle>(&element)) {
            include(circle->center, glm::dvec2(circle->radius + circle->width / 2));
        } else if (const auto* ball = std::get_if<Ball>(&element)) {
            include(ball->center, glm::dvec2(ball->radius));
        } else if (const auto* sprite = std::get_if<Sprite>(&element)) {
            include(sprite->center, glm::abs(sprite->across) + glm::abs(sprite->down));
        }
    }
}

void Bounds::include(const Drawing& drawing) {
    Elements elements;
    add_drawing(elements, drawing);
    include(elements);
}

Bounds Bounds::within(glm::dvec2 viewport) const {
    const Bounds part{glm::max(low, 0.0), glm::min(high, viewport)};
    return part.low.x < part.high.x && part.low.y < part.high.y ? part : Bounds{{0, 0}, viewport};
}

void add_drawing(Elements& elements, const Drawing& drawing) {
    for (const auto& shape : drawing) {
        if (const auto* box = std::get_if<Box>(&shape)) {
            elements.emplace_back(*box);
        } else if (const auto* circle = std::get_if<Circle>(&shape)) {
            elements.emplace_back(*circle);
        } else if (const auto* polygon = std::get_if<Polygon>(&shape)) {
            elements.emplace_back(Contour{polygon->corners, polygon->fill, polygon->stroke, polygon->width});
        } else if (const auto* label = std::get_if<Label>(&shape)) {
            add_label(elements, *label);
        } else if (const auto& line = std::get<Polyline>(shape); line.points.size() > 1) {
            elements.emplace_back(Contour{line.points, {}, line.stroke, line.width, false});
        }
    }
}

void make_grey(Picture& picture, bool darkens_blues) {
    GreyMaker maker{darkens_blues};
    for (Pane& pane : picture.panes) {
        for (Element& element : pane.elements) {
            std::visit(maker, element);
        }
    }
    for (io::Image& image : picture.images) {
        maker.turn_grey(image);
    }
}

} // namespace hexscope::app::figure
