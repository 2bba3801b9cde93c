#include "drawing/art/art_view.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace hexscope::app {

double ArtView::cell_size() const {
    return std::min({glm::length(basis[0]), glm::length(basis[1]), glm::length(basis[0] - basis[1])});
}

std::pair<Hex, Hex> ArtView::range() const {
    const glm::dmat2 to_cells = glm::inverse(basis);
    const glm::dvec2 middle = to_cells * (size / 2.0 - center);
    const glm::dvec2 reach = (glm::abs(to_cells[0]) * size.x + glm::abs(to_cells[1]) * size.y) / 2.0 + 2.5;
    const auto cell = [&](glm::dvec2 step) {
        return anchor.cell() + Hex{std::llround(step.x), std::llround(step.y)};
    };
    return {cell(middle - reach), cell(middle + reach)};
}

} // namespace hexscope::app
