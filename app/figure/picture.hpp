#pragma once

#include "drawing/art/glyph.hpp"
#include "drawing/drawing.hpp"

#include <hexscope/io/image.hpp>

#include <functional>
#include <limits>

// A figure as plain shapes, which each file format writes in its own way. Lengths are in pixels of 1/96 inch.

namespace hexscope::app::figure {

inline constexpr double pixels_per_mm = 96 / 25.4;
inline constexpr Color black = rgb(0x000000);

struct Contour {
    std::vector<glm::dvec2> points;
    Color fill{};
    Color stroke{};
    double width = 1;
    bool closed = true;
    bool round_ends = true;
};

/// A lit sphere.
struct Ball {
    /// Where the light falls, from the centre, in radii.
    static constexpr glm::dvec2 highlight{-0.33, -0.42};

    glm::dvec2 center;
    double radius;
    Color color;
};

/// Colours from the highlight, at 0, to the rim, at 1.
std::array<std::pair<double, Color>, 4> shading(const Ball& ball);

/// Its edge, which keeps pale balls apart on paper.
Circle rim_of(const Ball& ball);

struct Run {
    std::string text; ///< Has been through `printable`.
    Color color;
};

struct Text {
    glm::dvec2 at; ///< On the baseline.
    std::vector<Run> runs;
    double size; ///< Of an em.
    bool centered = false;
    bool bold = false;
    Color halo{};
    double tracking = 0; ///< In ems.
    bool is_code = false;

    /// Of its stroke. Spaced letters need a wider one, or the ground shows between them.
    [[nodiscard]] double halo_width() const { return (0.24 + 1.9 * tracking) * size; }
};

struct Sprite {
    std::size_t image;
    glm::dvec2 center;
    glm::dvec2 across; ///< From the centre to the middle of the image's right edge.
    glm::dvec2 down;
};

using Element = std::variant<Contour, Box, Circle, Ball, Text, Sprite, Stamp>;
using Elements = std::vector<Element>;

struct Bounds {
    glm::dvec2 low{std::numeric_limits<double>::max()};
    glm::dvec2 high{std::numeric_limits<double>::lowest()};

    void include(glm::dvec2 point, glm::dvec2 reach = {0, 0});
    void include(const Elements& elements);
    void include(const Drawing& drawing);

    /// The part in a view of that size, or the whole view if there is none.
    [[nodiscard]] Bounds within(glm::dvec2 viewport) const;

    [[nodiscard]] glm::dvec2 size() const { return high - low; }
    [[nodiscard]] glm::dvec2 middle() const { return (low + high) / 2.0; }
};

/// The part of some elements that is in `shown`, scaled, with its top left corner at `at`.
struct Pane {
    Elements elements;
    Bounds shown;
    glm::dvec2 at{0, 0};
    double scale = 1;
};

/// One page of a picture that is spread over several.
struct Sheet {
    Bounds shown;     ///< The part of the picture.
    glm::dvec2 at;    ///< Where that lies on the paper.
    Elements marks{}; ///< On the paper.
};

struct Picture {
    glm::dvec2 size{0, 0};
    std::vector<Pane> panes{};
    std::vector<io::Image> images{};
    std::vector<std::string> notes{}; ///< What it could not hold.
    glm::dvec2 page{0, 0};            ///< The paper that it was made to fit, if any.
    std::string title{};
    double title_scale = 1;      ///< A poster's title and caption grow with it.
    std::vector<Sheet> sheets{}; ///< If it is spread over pages, each of the size `page`.

    /// If set, it fills in the first of the images, which is slow enough to leave for another thread.
    std::function<io::Image()> make_first_image{};
};

/// Places the shapes and labels as the window's painter does, in the light theme.
void add_drawing(Elements& elements, const Drawing& drawing);

/// On a map, water and grass are about as light as each other unless blues are darkened.
void make_grey(Picture& picture, bool darkens_blues);

// A picture as the bytes of a file.

/// Its size is given in millimetres, so that it prints true.
Result<std::string> to_svg(const Picture& picture);

/// It has a page for each sheet, or else one.
Result<std::string> to_pdf(const Picture& picture);

/// Refused past `io::Image::max_pixels`, or 32,767 on a side.
Result<std::string> to_png(const Picture& picture, int width);

} // namespace hexscope::app::figure
