#pragma once

#include "features/storage/storage.hpp"

namespace hexscope::app::storage {

/// An array shown three ways: as the cells that it holds, as a grid, and as one strip of memory.
class StorageDiagram {
public:
    enum class Part { board, grid, strip };

    /// On paper the slots have edges, and the headings speak only of what the page shows.
    struct Print {
        bool blank; ///< Shades the board's cells, and leaves out the numbers, the waste and the picked slot.
        bool greyscale;
    };

    StorageDiagram(const Workspace& state, glm::dvec2 size, double scale,
                   std::optional<Print> print = std::nullopt);

    [[nodiscard]] Drawing draw() const;
    [[nodiscard]] std::optional<Coord> slot_at(glm::dvec2 pixel) const;
    [[nodiscard]] glm::dvec2 center_of(Part part, Coord slot) const {
        return parts_[static_cast<std::size_t>(part)].centers[slot];
    }

private:
    struct Area {
        glm::dvec2 low;
        glm::dvec2 size;
    };

    /// Every slot's place in one of the three parts.
    struct Arrangement {
        std::vector<glm::dvec2> centers;
        glm::dvec2 pitch{1, 1};
        std::optional<PlaneGrid> hexagons; ///< Empty for rectangles.

        /// Scales and moves the centres, which start out one unit apart.
        void fit(Area area, double largest_pitch);
    };

    void arrange_board(Area area, Orientation top);
    void arrange_layers(Area area);
    [[nodiscard]] bool is_blank() const { return print_ && print_->blank; }
    [[nodiscard]] const char* waste_remark() const;
    [[nodiscard]] double number_size(const Arrangement& part) const;
    void fill_slot(Drawing& drawing, const Arrangement& part, Coord slot, Color fill) const;
    void draw_slot(Drawing& drawing, const Arrangement& part, Coord slot, bool emphasised) const;
    void draw_outline(Drawing& drawing, const Arrangement& part, Coord slot, Color color,
                      double weight) const;
    void draw_cache_lines(Drawing& drawing) const;

    Stacking stacking_;
    StorageSetup setup_;
    Pen pen_;
    std::optional<Print> print_;
    std::optional<Coord> focus_;
    Area strip_area_{};
    std::array<Arrangement, 3> parts_;
    Drawing headings_;
};

} // namespace hexscope::app::storage
