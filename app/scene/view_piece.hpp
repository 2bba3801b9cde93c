#pragma once

#include <glm/vec2.hpp>

namespace hexscope::scene {

/// Part of a view's picture. There is more than one only where the view is larger than a texture may be.
struct ViewPiece {
    unsigned texture; ///< Its OpenGL name.
    glm::dvec2 low;   ///< The corners, as shares of the view.
    glm::dvec2 high;
};

} // namespace hexscope::scene
