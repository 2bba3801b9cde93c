#include "figure/key.hpp"

namespace hexscope::figure {
namespace {

constexpr double key_gap = 6;
constexpr double key_line = 21;
constexpr double overhang = 14; ///< Of an axis's long name, past the compass's rim.

double compass_side(const std::optional<scene::Compass>& compass) {
    return compass ? 2 * compass->radius + 2 : 0;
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
    if (compass) {
        Pane pane{{}, {}, corner + glm::dvec2(-overhang, (size.y - side) / 2)};
        pane.shown.include(compass->center, {side / 2 + overhang, side / 2});
        add_drawing(pane.elements, compass->drawing);
        picture.panes.push_back(std::move(pane));
    }
}

} // namespace hexscope::figure
