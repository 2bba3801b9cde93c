#include <hexscope/io/tile_art.hpp>

namespace hexscope::io {

Point tile_stretch(const Document& /*document*/) { return {1, 1}; }

std::optional<Image> tile_picture(const Document& /*document*/, Value /*tile*/) { return std::nullopt; }

} // namespace hexscope::io
