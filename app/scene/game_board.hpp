#pragma once

#include "scene/furniture.hpp"

namespace hexscope::scene {

/// The ring game, fitted to an area.
class GameBoard {
public:
    GameBoard(const workspace::Arcade& arcade, glm::dvec2 size, Pen pen);

    [[nodiscard]] Drawing draw() const;
    [[nodiscard]] glm::dvec2 center_of(RingPosition place) const {
        return camera_.to_pixel(from_ring(place));
    }

    /// 0 at the centre, and more than the radius off the board.
    [[nodiscard]] Coord ring_at(glm::dvec2 pixel) const { return length(camera_.cell_at(pixel)); }

private:
    void add_cells(Drawing& drawing) const;
    void add_blocks(Drawing& drawing) const;
    void add_block(Drawing& drawing, glm::dvec2 at, RingGame::Block block, double size, double opacity) const;
    void add_indexes(Drawing& drawing) const;
    void add_messages(Drawing& drawing) const;

    const workspace::Arcade* arcade_;
    const RingGame* game_;
    workspace::PlaneCamera camera_;
    Pen pen_;
};

} // namespace hexscope::scene
