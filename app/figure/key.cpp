#include "figure/key.hpp"

#include <hexscope/text.hpp>

namespace hexscope::figure {
namespace {

constexpr double key_gap = 6;
constexpr double key_line = 21;
constexpr double overhang = 14; ///< Of an axis's long name, past the compass's rim.

double compass_side(const scene::Drawing& compass) {
    return compass.empty() ? 0 : 2 * std::get<scene::Circle>(compass.front()).radius + 2;
}

} // namespace

double Key::height() const {
    const double tallest =
        std::max(key_line * static_cast<double>(captions.size() + legend.size()), compass_side(compass));
    return tallest > 0 ? tallest + key_gap : 0;
}

void Key::add_to(Picture& picture, glm::dvec2 corner, double width) const {
    const glm::dvec2 size(width, height() - key_gap);
    const double side = compass_side(compass);
    corner.y += key_gap;
    if (size.y <= 0) {
        return;
    }
    scene::Drawing lines;
    double y = (size.y - key_line * (static_cast<double>(captions.size() + legend.size()) - 1)) / 2;
    const double left = side > 0 ? side + overhang : 0;
    for (const explain::RichText& caption : captions) {
        lines.emplace_back(scene::Label{{left, y}, caption, scene::body_text, 0});
        y += key_line;
    }
    for (const scene::LegendEntry& entry : legend) {
        lines.emplace_back(scene::Circle{{left + 6, y}, 5, entry.color, scene::theme(true).text, 0.6});
        lines.emplace_back(scene::Label{{left + 18, y}, entry.text, scene::body_text, 0});
        y += key_line;
    }
    add_drawing(picture.panes.emplace_back(Pane{{}, {{0, 0}, size}, corner}).elements, lines);
    if (side > 0) {
        Pane pane{{}, {}, corner + glm::dvec2(-overhang, (size.y - side) / 2)};
        pane.shown.include(std::get<scene::Circle>(compass.front()).center, {side / 2 + overhang, side / 2});
        add_drawing(pane.elements, compass);
        picture.panes.push_back(std::move(pane));
    }
}

Key take_key(scene::Drawing& overlay) {
    // Furniture is known by the panel's colour, on which nothing else is drawn.
    const scene::Theme& colors = scene::theme(true);
    Key key;
    scene::Drawing marks;
    for (auto shape = overlay.begin(); shape != overlay.end(); ++shape) {
        const auto* circle = std::get_if<scene::Circle>(&*shape);
        if (circle != nullptr && circle->fill == colors.panel && circle->stroke == colors.border) {
            key.compass.assign(shape, overlay.end());
            break;
        }
        const auto* label = std::get_if<scene::Label>(&*shape);
        if (label == nullptr || label->align != 0 || label->plate != colors.panel) {
            marks.push_back(std::move(*shape));
            continue;
        }
        const std::string text = label->text.plain();
        const auto* swatch = shape + 1 != overlay.end() ? std::get_if<scene::Circle>(&*(shape + 1)) : nullptr;
        if (swatch != nullptr && text.starts_with(' ')) {
            key.legend.push_back({swatch->fill, std::string(trim(text))});
            ++shape;
        } else {
            key.captions.push_back(label->text);
        }
    }
    overlay = std::move(marks);
    return key;
}

} // namespace hexscope::figure
