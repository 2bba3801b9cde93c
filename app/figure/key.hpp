#pragma once

#include "figure/picture.hpp"
#include "scene/furniture.hpp"

namespace hexscope::figure {

/// What the window lays over a view's corners. On paper it goes under the picture, where it hides nothing.
struct Key {
    static constexpr double least_width = 300;

    std::vector<explain::RichText> captions;
    std::vector<scene::LegendEntry> legend;
    std::optional<scene::Compass> compass;

    [[nodiscard]] double height() const;

    /// Requires a compass that was drawn at a scale of 1.
    void add_to(Picture& picture, glm::dvec2 corner, double width) const;
};

} // namespace hexscope::figure
