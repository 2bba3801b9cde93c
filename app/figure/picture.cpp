#include "figure/picture.hpp"

#include "figure/typeface.hpp"
#include "scene/theme.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace hexscope::figure {
namespace {

struct ShapeAdder {
    Elements* elements;

    void operator()(const scene::Box& shape) const { elements->emplace_back(shape); }
    void operator()(const scene::Circle& shape) const { elements->emplace_back(shape); }

    void operator()(const scene::Polygon& shape) const {
        elements->emplace_back(Path{shape.corners, shape.fill, shape.stroke, shape.width});
    }

    void operator()(const scene::Polyline& shape) const {
        if (shape.points.size() > 1) {
            elements->emplace_back(Path{shape.points, {}, shape.stroke, shape.width, false});
        }
    }

    void operator()(const scene::Label& label) const {
        const Typeface& face = typeface(false);
        Text text{label.at, {}, label.size / face.line_height(), label.align == 0.5};
        double width = 0;
        for (const explain::Span& span : label.text.spans()) {
            text.runs.push_back(
                {printable(span.text), label.color.value_or(scene::theme(true).color(span.ink))});
            width += face.width(text.runs.back().text) * text.size;
        }
        const glm::dvec2 corner = label.at - glm::dvec2(width * label.align, label.size / 2);
        if (label.plate.alpha != 0) {
            const glm::dvec2 padding(0.2 * label.size, 0);
            elements->emplace_back(scene::Box{corner - padding,
                                              corner + glm::dvec2(width, label.size) + padding, label.plate,
                                              0.25 * label.size});
        }
        text.at = {text.centered ? label.at.x : corner.x, corner.y + face.ascent() * text.size};
        elements->emplace_back(std::move(text));
    }
};

struct BoundsFinder {
    Bounds* bounds;

    void operator()(const Path& shape) const {
        for (const glm::dvec2 point : shape.points) {
            bounds->include(point, glm::dvec2(shape.width / 2));
        }
    }
    void operator()(const scene::Box& shape) const {
        bounds->include(shape.low);
        bounds->include(shape.high);
    }
    void operator()(const scene::Circle& shape) const {
        bounds->include(shape.center, glm::dvec2(shape.radius + shape.width / 2));
    }
    void operator()(const Ball& shape) const { bounds->include(shape.center, glm::dvec2(shape.radius)); }
    void operator()(const Text& /*shape*/) const {} // It lies on a cell, a dot or a plate.
    void operator()(const Sprite& shape) const {
        bounds->include(shape.center, glm::abs(shape.across) + glm::abs(shape.down));
    }
};

void drain(Color& color) {
    color.red = color.green = color.blue =
        static_cast<std::uint8_t>((30 * color.red + 59 * color.green + 11 * color.blue + 50) / 100);
}

struct ColorDrainer {
    template <typename Outlined>
    void operator()(Outlined& shape) const {
        drain(shape.fill);
        drain(shape.stroke);
    }
    void operator()(scene::Box& shape) const { drain(shape.fill); }
    void operator()(Ball& shape) const { drain(shape.color); }
    void operator()(Sprite& /*shape*/) const {}
    void operator()(Text& shape) const {
        for (Run& run : shape.runs) {
            drain(run.color);
        }
    }
};

} // namespace

std::array<std::pair<double, Color>, 4> shading(const Ball& ball) {
    constexpr Color black = rgb(0x000000);
    return {{{0, mix(ball.color, paper_white, 0.8)},
             {0.22, mix(ball.color, paper_white, 0.3)},
             {0.62, ball.color},
             {1, mix(ball.color, black, 0.36)}}};
}

scene::Circle rim_of(const Ball& ball) {
    return {ball.center, ball.radius, {}, mix(ball.color, rgb(0x000000), 0.62), 0.025 * ball.radius};
}

void Bounds::include(glm::dvec2 point, glm::dvec2 reach) {
    low = glm::min(low, point - reach);
    high = glm::max(high, point + reach);
}

void Bounds::include(const Elements& elements) {
    for (const Element& element : elements) {
        std::visit(BoundsFinder{this}, element);
    }
}

Bounds Bounds::within(glm::dvec2 viewport) const {
    const Bounds part{glm::max(low, 0.0), glm::min(high, viewport)};
    return part.low.x < part.high.x && part.low.y < part.high.y ? part : Bounds{{0, 0}, viewport};
}

void add_drawing(Elements& elements, const scene::Drawing& drawing) {
    for (const auto& shape : drawing) {
        std::visit(ShapeAdder{&elements}, shape);
    }
}

void make_grey(Picture& picture) {
    for (Pane& pane : picture.panes) {
        for (Element& element : pane.elements) {
            std::visit(ColorDrainer{}, element);
        }
    }
    for (io::Image& image : picture.images) {
        std::for_each(image.pixels.begin(), image.pixels.end(), drain);
    }
}

} // namespace hexscope::figure
