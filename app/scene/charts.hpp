#pragma once

#include "scene/furniture.hpp"

// Small pictures for the panels.

namespace hexscope::scene {

/// The share of wasted slots against the radius, with the chosen layout and radius marked.
Drawing waste_plot(const workspace::StorageSetup& setup, glm::dvec2 size, Pen pen);

/// One site's neighbours, coloured as beside, above and below. Without a stacking, those of a cube.
Drawing neighborhood_picture(const std::optional<Stacking>& stacking, glm::dvec2 size, Pen pen);

/// The cells of a fitted convention as the user's game draws them, with a dot at each given pixel.
Drawing pair_picture(std::span<const diagnose::Pair> pairs, const diagnose::Match& match, glm::dvec2 size,
                     Pen pen);

Drawing ramp_bar(glm::dvec2 size);

/// The colour ramp, with the numbers at its ends.
Drawing ramp_legend(std::pair<Coord, Coord> range, glm::dvec2 size, Pen pen);

/// The colours of A, B and C.
Drawing letter_legend(glm::dvec2 size, Pen pen);

} // namespace hexscope::scene
