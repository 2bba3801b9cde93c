#include "object_shapes.hpp"

#include "tileset.hpp"

#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <sstream>

namespace hexscope::io::tiled {
namespace {

constexpr double outline_width = 2;
constexpr double fill_opacity = 50.0 / 255;
constexpr double longest_length = 1e12;

TileFace white_face() {
    static const Image white{1, 1, {rgb(0xFFFFFF)}};
    return {&white, 0, 0, 1, 1};
}

std::vector<Point> arc(Point center, Point radius, double from_degrees, double sweep) {
    const int steps = static_cast<int>(std::clamp(4 * std::sqrt(std::max(radius.x, radius.y)), 12.0, 64.0));
    std::vector<Point> points;
    for (int step = 0; step <= steps; ++step) {
        const double angle = (from_degrees + sweep * step / steps) * std::numbers::pi / 180;
        points.push_back({center.x + radius.x * std::cos(angle), center.y + radius.y * std::sin(angle)});
    }
    return points;
}

std::vector<Point> box_outline(Point low, Point high) {
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

/// A box whose shorter sides are half circles.
std::vector<Point> capsule_outline(Point size) {
    const double r = std::min(size.x, size.y) / 2;
    const double start = size.x > size.y ? 90 : 180;
    std::vector<Point> points = arc({r, r}, {r, r}, start, 180);
    std::ranges::copy(arc({size.x - r, size.y - r}, {r, r}, start + 180, 180), std::back_inserter(points));
    return points;
}

std::vector<Point> points_of(const Element& polygon) {
    std::vector<Point> points;
    std::istringstream words(polygon.attribute("points"));
    for (std::string word; words >> word;) {
        if (const Result<Point> point = parse_point(word)) {
            points.push_back({std::clamp(point->x, -longest_length, longest_length),
                              std::clamp(point->y, -longest_length, longest_length)});
        }
    }
    return points;
}

/// White where the box from `low` is inside the outline, by the even-odd rule.
Image mask_of(const std::vector<Point>& outline, Point low, Point size) {
    const auto pixels = [](double length) { return static_cast<int>(std::clamp(length, 1.0, 192.0)); };
    Image mask{pixels(size.x), pixels(size.y), {}};
    std::vector<double> crossings;
    for (int row = 0; row < mask.height; ++row) {
        const double y = low.y + (row + 0.5) * size.y / mask.height;
        crossings.clear();
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Point a = outline[i];
            const Point b = outline[(i + 1) % outline.size()];
            if ((a.y < y) != (b.y < y)) {
                crossings.push_back(std::lerp(a.x, b.x, (y - a.y) / (b.y - a.y)));
            }
        }
        std::ranges::sort(crossings);
        for (int column = 0; column < mask.width; ++column) {
            const double x = low.x + (column + 0.5) * size.x / mask.width;
            const bool is_inside = (std::ranges::lower_bound(crossings, x) - crossings.begin()) % 2 != 0;
            mask.pixels.push_back(is_inside ? rgb(0xFFFFFF) : Color{});
        }
    }
    return mask;
}

/// Breaks lines at spaces, by an average letter's width.
std::vector<std::string> wrapped_lines(const std::string& text, double most_letters) {
    std::vector<std::string> lines;
    std::istringstream paragraphs(text);
    for (std::string paragraph; std::getline(paragraphs, paragraph);) {
        lines.emplace_back();
        std::istringstream words(paragraph);
        for (std::string word; words >> word;) {
            if (!lines.back().empty() &&
                static_cast<double>(lines.back().size() + word.size()) >= most_letters) {
                lines.emplace_back();
            }
            lines.back().append(lines.back().empty() ? "" : " ").append(word);
        }
    }
    return lines;
}

} // namespace

double length_of(const Element& element, std::string_view key) {
    return std::clamp(element.real(key, 0), -longest_length, longest_length);
}

ObjectPainter::ObjectPainter(const Element& object, const SourceFile::LayerStyle& style,
                             SourceFile::Scenery& scenery, ImageStore& images)
    : object_(&object), style_{{style.offset.x + length_of(object, "x"),
                                style.offset.y + length_of(object, "y")},
                               faded(style.tint, object.real("opacity", 1))},
      scenery_(&scenery),
      images_(&images), size_{std::abs(length_of(object, "width")), std::abs(length_of(object, "height"))},
      radians_(length_of(object, "rotation") * std::numbers::pi / 180) {}

Point ObjectPainter::placed(Point own) const {
    const Point moved = turned(own, radians_);
    return {moved.x + style_.offset.x, moved.y + style_.offset.y};
}

void ObjectPainter::add(TileSprite sprite) {
    // The tint of a layer is for pictures alone, but its opacity is for all.
    sprite.tint = faded(sprite.tint, style_.tint.alpha / 255.0);
    scenery_->sprites.push_back({sprite.face, placed(sprite.center), turned(sprite.across, radians_),
                                 turned(sprite.down, radians_), sprite.tint});
}

void ObjectPainter::add_tile(TileSprite sprite) {
    sprite.tint = {style_.tint.red, style_.tint.green, style_.tint.blue, 255};
    add(sprite);
}

void ObjectPainter::add_missing_tile(Color color) {
    const Point size = size_.x > 0 && size_.y > 0 ? size_ : Point{20, 20};
    add_area(box_outline({0, -size.y}, {size.x, 0}), color);
}

void ObjectPainter::add_shape(Color color) {
    const bool has_size = size_.x > 0 || size_.y > 0;
    const Point half = has_size ? Point{size_.x / 2, size_.y / 2} : Point{10, 10};
    const Point middle = has_size ? half : Point{};
    if (const Element* text = object_->child("text")) {
        add_text(*text);
    } else if (const Element* polygon = object_->child("polygon")) {
        add_area(points_of(*polygon), color);
        add_start(points_of(*polygon), color);
    } else if (const Element* line = object_->child("polyline")) {
        add_line(points_of(*line), color);
        add_start(points_of(*line), color);
    } else if (object_->child("point") != nullptr) {
        Outline pin = arc({0, -20}, {10, 10}, 152.5, 235);
        pin.push_back({});
        add_area(pin, color);
        add_fill(arc({0, -20}, {4.3, 4.3}, 0, 360), color);
    } else if (object_->child("ellipse") != nullptr) {
        add_area(arc(middle, half, 0, 360), color);
    } else if (object_->child("capsule") != nullptr && has_size) {
        add_area(capsule_outline(size_), color);
    } else {
        const Outline box =
            box_outline({middle.x - half.x, middle.y - half.y}, {middle.x + half.x, middle.y + half.y});
        if (half.x > 0 && half.y > 0) {
            add({white_face(), middle, {half.x, 0}, {0, half.y}, faded(color, fill_opacity)});
        }
        add_line({box[0], box[1], box[2], box[3], box[0]}, color);
    }
}

void ObjectPainter::add_area(const Outline& outline, Color color) {
    if (!outline.empty()) {
        add_fill(outline, faded(color, fill_opacity));
        Outline closed = outline;
        closed.push_back(outline.front());
        add_line(closed, color);
    }
}

void ObjectPainter::add_start(const Outline& points, Color color) {
    if (!points.empty()) {
        add_fill(arc(points.front(), {2 * outline_width, 2 * outline_width}, 0, 360), color);
    }
}

void ObjectPainter::add_fill(const Outline& outline, Color color) {
    const auto [left, right] = std::ranges::minmax(outline, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(outline, {}, &Point::y);
    const Point half{(right.x - left.x) / 2, (bottom.y - top.y) / 2};
    if (half.x < 0.5 || half.y < 0.5 || images_->is_full()) {
        return;
    }
    const Image* mask = images_->keep(mask_of(outline, {left.x, top.y}, {2 * half.x, 2 * half.y}));
    add({{mask, 0, 0, mask->width, mask->height},
         {left.x + half.x, top.y + half.y},
         {half.x, 0},
         {0, half.y},
         color});
}

void ObjectPainter::add_line(const Outline& points, Color color) {
    // A shadow first, so that it shows on any ground.
    for (const auto& [shift, ink] : {std::pair{1.0, rgb(0x000000)}, {0.0, color}}) {
        for (std::size_t i = 1; i < points.size(); ++i) {
            const Point half{(points[i].x - points[i - 1].x) / 2, (points[i].y - points[i - 1].y) / 2};
            const double length = std::hypot(half.x, half.y);
            if (length < 1e-6) {
                continue;
            }
            const Point side{half.x / length * outline_width / 2, half.y / length * outline_width / 2};
            add({white_face(),
                 {points[i - 1].x + half.x + shift, points[i - 1].y + half.y + shift},
                 {half.x + side.x / 2, half.y + side.y / 2},
                 {-side.y, side.x},
                 ink});
        }
    }
}

void ObjectPainter::add_text(const Element& text) {
    const double size = std::clamp(text.real("pixelsize", 16), 1.0, 1e4);
    const double line_height = 1.17 * size;
    const std::vector<std::string> lines =
        wrapped_lines(text.text, text.is_on("wrap", false) ? size_.x / (0.52 * size) : HUGE_VAL);
    const auto share = [&](std::string_view key, std::string_view end) {
        return text.attribute(key) == "center" ? 0.5 : text.attribute(key) == end ? 1 : 0;
    };
    const double align = share("halign", "right");
    double top = share("valign", "bottom") * (size_.y - line_height * static_cast<double>(lines.size()));
    const Color color = parse_tiled_color(text.attribute("color")).value_or(rgb(0x000000));
    for (const std::string& line : lines) {
        // Tiled cuts the text off at its box.
        if (size_.y > 0 && top + line_height / 2 > size_.y && &line != lines.data()) {
            break;
        }
        scenery_->texts.push_back({line, placed({align * size_.x, top + line_height / 2}), line_height, align,
                                   faded(color, style_.tint.alpha / 255.0)});
        top += line_height;
    }
}

} // namespace hexscope::io::tiled
