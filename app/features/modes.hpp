#pragma once

#include "workspace/settings.hpp"

namespace hexscope::app {

// The groups that features put their panels in.

inline constexpr Mode geometry_mode{"Geometry", "Coordinates, rotations, storage and lattices"};
inline constexpr Mode algorithms_mode{"Algorithms", "Lines, shapes, searches and sight"};
inline constexpr Mode design_mode{
    .name = "Design", .summary = "Paint a map, and check that it is fair", .edits_map = true};
inline constexpr Mode debug_mode{
    .name = "Debug", .summary = "See your game's data, and find its bugs", .is_about_map = false};
inline constexpr Mode learn_mode{
    .name = "Learn", .summary = "Lessons, and the ring game", .is_about_map = false};

} // namespace hexscope::app
