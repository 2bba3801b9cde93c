#pragma once

#include "drawing/art/glyph.hpp"

#include <hexscope/map/links.hpp>

#include <glm/mat2x2.hpp>

// Lines on the grid are put together from pieces, each around one corner or one centre. A piece ends in the
// middles of edges, square to them or along them, so the next one goes on smoothly.

namespace hexscope::app {

/// A quadratic curve.
struct Strand {
    glm::dvec2 from;
    glm::dvec2 control;
    glm::dvec2 to;

    [[nodiscard]] glm::dvec2 at(double t) const {
        return from * (1 - t) * (1 - t) + control * 2.0 * t * (1 - t) + to * t * t;
    }
};

/// All pieces' rims are drawn before any of their cores, so that none cuts across another.
enum class Coat { rim, core };

/// The pieces for one shape of cell.
struct LinePieces {
    glm::dmat2 basis{1}; ///< A step in q and a step in r.
    double weight = 1;   ///< Lines are this much wider than usual, so that they show between small cells.

    /// Bit i of `edges` is `edges_of(corner)[i]`. A lone edge `overruns` the corner where a river meets the
    /// sea.
    [[nodiscard]] std::vector<Strand> at_corner(Corner corner, unsigned edges, bool overruns = false) const;

    /// Bit i of `sides` is `direction(i)`.
    [[nodiscard]] std::vector<Strand> in_cell(unsigned sides) const;

    [[nodiscard]] Glyph link(const LinkKind& kind, std::span<const Strand> strands, Coat coat) const;

    /// In the middle of an edge that `direction(axis)` crosses.
    [[nodiscard]] Glyph bridge(Coord axis) const;

    /// Bit i of `inside` is `cells_of(corner)[i]`, for land or for a region. `edges` are those that part it
    /// from the rest.
    [[nodiscard]] Glyph coast(Corner corner, unsigned edges, unsigned inside, Coat coat) const;
    [[nodiscard]] Glyph border(Corner corner, unsigned edges, unsigned inside, Color color, Coat coat) const;

    friend bool operator==(const LinePieces&, const LinePieces&) = default;
};

/// A short stretch of it, for a palette or a legend.
std::vector<Stamp> link_sample(const LinkKind& kind, glm::dvec2 at, double cell_size);

} // namespace hexscope::app
