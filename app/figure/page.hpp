#pragma once

#include "drawing/overlay_widgets.hpp"
#include "figure/map_legend.hpp"
#include "figure/picture.hpp"
#include "workspace/files/figure_setup.hpp"

namespace hexscope::app::figure {

/// A picture's size before it is scaled to fit.
struct Demand {
    glm::dvec2 scaled;
    glm::dvec2 fixed{0, 0};   ///< Gaps and keys, which keep their size.
    double largest_scale = 1; ///< More would only waste paper.
    double free_scale = 1;    ///< With no paper to fit.
    double title_scale = 1;
};

struct Room {
    glm::dvec2 page; ///< 0 with no paper.
    glm::dvec2 size; ///< What the margins, the title, the caption and the fixed parts leave.
    double scale;
};

/// In pixels, in portrait. Requires some paper.
glm::dvec2 paper_size(Paper paper);

/// Portrait, unless landscape makes the picture clearly larger. Refused if the text leaves too little.
Result<Room> find_room(const FigureSetup& setup, const Demand& demand);

/// Adds the margins, the title and the caption.
Picture put_on_page(Picture picture, const FigureSetup& setup);

/// What the window lays over a view's corners. On paper it goes under the picture, where it hides nothing.
struct Key {
    static constexpr double least_width = 300;

    std::vector<RichText> captions;
    std::vector<LegendEntry> legend;
    std::optional<Compass> compass;
    MapLegend map_legend{}; ///< Above the rest.

    [[nodiscard]] double height() const;

    /// Requires a compass that was drawn at a scale of 1.
    void add_to(Picture& picture, glm::dvec2 corner, double width) const;
};

} // namespace hexscope::app::figure
