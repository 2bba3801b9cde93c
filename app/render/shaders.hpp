#pragma once

#include <string_view>

// The files in shaders/, embedded by the build.

namespace hexscope::embedded {

std::string_view cover_vert();
std::string_view plane_frag();
std::string_view sprite_vert();
std::string_view sprite_frag();
std::string_view lattice_walk_glsl();
std::string_view lattice_bodies_glsl();
std::string_view lattice_light_glsl();
std::string_view lattice_frag();

} // namespace hexscope::embedded
