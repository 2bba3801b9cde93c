#pragma once

#include <hexscope/map/document.hpp>

namespace hexscope::io::solid {

/// A corner of a Voronoi cell, from the centre of the surface's origin. Whole numbers make it the very same
/// point for every cell that has it.
struct MeshCorner {
    std::int32_t q = 0; ///< In thirds of a cell.
    std::int32_t r = 0;
    std::int32_t quarters = 0; ///< Of a layer.

    friend auto operator<=>(const MeshCorner&, const MeshCorner&) = default;
};

struct ExposedFace {
    Site site;
    std::size_t side; ///< Which of its neighbours is missing.
};

/// The faces between filled sites and empty space. Those of one site are together.
class Surface {
public:
    /// Refuses too many faces, and sites beyond `reach` of the middle. `format` is for those messages.
    static Result<Surface> of(const Document& document, std::string_view format, Coord reach);

    [[nodiscard]] const std::vector<ExposedFace>& faces() const { return faces_; }

    /// A site near the middle. Floats could not hold positions from the map's own origin.
    [[nodiscard]] Site origin() const { return origin_; }

    /// In the order that makes the right-hand normal point outward.
    [[nodiscard]] ShortList<MeshCorner, 6> corners(const ExposedFace& face) const;
    [[nodiscard]] Vector position(MeshCorner corner) const;
    [[nodiscard]] Vector normal(const ExposedFace& face) const;

    /// Under the middle of the box around it, level with its lowest point.
    [[nodiscard]] Vector base() const;

private:
    explicit Surface(Stacking stacking) : stacking_(std::move(stacking)) {}
    void learn_cell(Coord layer);

    Stacking stacking_;
    Site origin_;
    std::vector<ExposedFace> faces_;
    std::map<Coord, std::vector<ShortList<MeshCorner, 6>>> cells_; ///< By place in the stacking's word.
};

template <typename T>
std::string_view bytes_of(std::span<const T> values) {
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

} // namespace hexscope::io::solid
