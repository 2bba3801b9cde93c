#pragma once

#include <hexscope/io/image.hpp>

#include <glm/vec2.hpp>

#include <array>
#include <memory>

// Small vector pictures, which a map uses many times over. Their unit is the distance between cells.

namespace hexscope::app {

/// Its ends and joins are round.
struct Path {
    struct Step {
        enum class Verb { move, curve, close } verb;
        std::array<glm::dvec2, 3> points{}; ///< A cubic's two controls, and the end.
    };

    Color fill{};
    Color stroke{};
    double width = 0;
    std::vector<Step> steps{};

    Path& move(glm::dvec2 to);
    Path& line(glm::dvec2 to);
    Path& bend(glm::dvec2 control, glm::dvec2 to);
    Path& curve(glm::dvec2 first, glm::dvec2 second, glm::dvec2 to);
    Path& close();
    Path& circle(glm::dvec2 center, double radius);

    /// The points of a path that has one part, with each curve cut into a few lines.
    [[nodiscard]] std::vector<glm::dvec2> flattened() const;
};

struct Glyph {
    std::vector<Path> paths{};
    io::Image image{}; ///< A user's picture, on top.

    /// Half the size at which the image is drawn.
    [[nodiscard]] glm::dvec2 image_reach() const;

    /// The corners of a box around it all.
    [[nodiscard]] std::pair<glm::dvec2, glm::dvec2> bounds() const;
};

using SharedGlyph = std::shared_ptr<const Glyph>;

struct Stamp {
    SharedGlyph glyph;
    glm::dvec2 at;
    double scale; ///< Pixels to the glyph's unit.
};

} // namespace hexscope::app
