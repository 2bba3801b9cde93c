#pragma once

#include "figure/picture.hpp"
#include "workspace/workspace.hpp"

namespace hexscope::figure {

/// What the 2D view shows under its overlay, as its camera stands.
class PlaneCells {
public:
    /// More would make a file that viewers and printers choke on, so they become one image.
    static constexpr std::size_t most_shapes = 100'000;

    /// The cells are those that are filled or marked. With `fills_view`, or if none in view is filled, so is
    /// every other that fits whole.
    PlaneCells(const workspace::Workspace& state, bool fills_view);

    /// Around the filled and the marked cells, and their tile images.
    [[nodiscard]] Bounds bounds() const;

    /// Adds any images and notes to the picture.
    Elements draw(Picture& picture) const;

    /// Takes the coordinates of the cells that are left out from an overlay.
    void drop_stray_labels(scene::Drawing& overlay) const;

private:
    bool find_filled();
    void add_empty_cells();
    [[nodiscard]] Elements sprites(std::vector<io::Image>& images) const;
    [[nodiscard]] Sprite sampled(Picture& picture) const;

    const workspace::Workspace* state_;
    workspace::PlaneCamera camera_;
    std::vector<glm::dvec2> corners_;
    glm::dvec2 reach_{0, 0}; ///< Half a cell's width and height.

    std::map<std::pair<Coord, Coord>, Color> cells_; ///< By r and q; transparent if empty.
    Bounds bounds_;
    bool is_crowded_ = false;
};

} // namespace hexscope::figure
