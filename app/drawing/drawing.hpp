#pragma once

#include "drawing/theme.hpp"

#include <glm/vec2.hpp>

#include <optional>
#include <variant>

// Flat shapes and text in pixels, with no tie to what paints them. A transparent colour is not painted.

// The font files that the build compiles in, for the window and for figures.
namespace hexscope::embedded {
std::string_view regular_font();
std::string_view bold_font();
std::string_view code_font();
} // namespace hexscope::embedded

namespace hexscope::app {

/// Convex, with its corners clockwise.
struct Polygon {
    std::vector<glm::dvec2> corners;
    Color fill{};
    Color stroke{};
    double width = 1;
};

/// Its edges are not smoothed, so boxes can abut.
struct Box {
    glm::dvec2 low;
    glm::dvec2 high;
    Color fill;
    double rounding = 0;
};

struct Polyline {
    std::vector<glm::dvec2> points;
    Color stroke;
    double width = 1;
};

struct Circle {
    glm::dvec2 center;
    double radius;
    Color fill{};
    Color stroke{};
    double width = 1;
};

struct Label {
    glm::dvec2 at;
    RichText text;
    double size;                  ///< The line's height. The next smaller font is used.
    double align = 0.5;           ///< `at` is the line's left end at 0 and its right end at 1.
    Color plate{};                ///< Behind the text.
    std::optional<Color> color{}; ///< Overrides the spans' own colours.
    bool is_scenery = false;      ///< It is about no cell, so it stays where a figure leaves cells out.
    Color halo{};                 ///< Around each letter.
    bool is_bold = false;
    double tracking = 0; ///< Added between letters, in ems.
};

using Drawing = std::vector<std::variant<Polygon, Box, Polyline, Circle, Label>>;

/// Sizes of text, before the display's scale.
inline constexpr double smallest_text = 11;
inline constexpr double small_text = 14;
inline constexpr double body_text = 16;

/// The largest size at which the text fits `width`, by an average digit's width.
double size_to_fit(const RichText& text, double width);

/// `shape` turned clockwise by `radians`, scaled and moved to `center`.
std::vector<glm::dvec2> placed(std::vector<glm::dvec2> shape, glm::dvec2 center, double scale,
                               double radians = 0);

void add_arrow(Drawing& drawing, glm::dvec2 from, glm::dvec2 to, Color color, double width);

} // namespace hexscope::app
