#pragma once

#include "figure/picture.hpp"
#include "scene/marks.hpp"

namespace hexscope::figure {

/// What the window lays over a view's corners. On paper it goes under the picture, where it hides nothing.
struct Key {
    static constexpr double least_width = 300;

    std::vector<explain::RichText> captions;
    std::vector<scene::LegendEntry> legend;
    scene::Drawing compass;

    [[nodiscard]] double height() const;

    /// Requires an overlay that was drawn at a scale of 1.
    void add_to(Picture& picture, glm::dvec2 corner, double width) const;
};

/// Moves the captions, the legend and the compass out of a view's overlay, which leaves the marks.
Key take_key(scene::Drawing& overlay);

} // namespace hexscope::figure
