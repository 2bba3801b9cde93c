#pragma once

#include "figure/picture.hpp"
#include "workspace/figure_setup.hpp"

namespace hexscope::figure {

/// A picture's size before it is scaled to fit.
struct Demand {
    glm::dvec2 scaled;
    glm::dvec2 fixed{0, 0};   ///< Gaps and keys, which keep their size.
    double largest_scale = 1; ///< More would only waste ink.
    double free_scale = 1;    ///< With no paper to fit.
};

struct Room {
    glm::dvec2 page; ///< 0 with no paper.
    glm::dvec2 size; ///< What the margins, the title, the caption and the fixed parts leave.
    double scale;
};

/// Portrait, unless landscape makes the picture clearly larger. Refused if the text leaves too little.
Result<Room> find_room(const workspace::FigureSetup& setup, const Demand& demand);

/// Adds the margins, the title and the caption.
Picture put_on_page(Picture picture, const workspace::FigureSetup& setup);

} // namespace hexscope::figure
