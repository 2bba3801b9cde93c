#pragma once

#include "figure/picture.hpp"

// A picture as the bytes of a file.

namespace hexscope::figure {

/// Its size is given in millimetres, so that it prints true.
Result<std::string> to_svg(const Picture& picture);

Result<std::string> to_pdf(const Picture& picture);

/// Refused past `io::Image::max_pixels`, or 32,767 on a side.
Result<std::string> to_png(const Picture& picture, int width);

} // namespace hexscope::figure
