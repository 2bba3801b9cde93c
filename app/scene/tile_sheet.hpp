#pragma once

#include <hexscope/io/image.hpp>
#include <hexscope/map/document.hpp>

#include <glm/vec2.hpp>

namespace hexscope::scene {

/// Small pictures of a palette's first 1,024 tiles in one image. A tile with no picture is a disc of its
/// colour.
io::Image tile_sheet(const Document& document, const Palette& palette);

/// The corners of the picture at that place in the palette, as shares of the sheet; empty past its end.
std::optional<std::pair<glm::dvec2, glm::dvec2>> tile_sheet_part(std::size_t place);

} // namespace hexscope::scene
