#pragma once

#include <hexscope/io/map_format.hpp>

namespace hexscope::io::solid {

Result<WrittenMap> write_glb(const Document& document, const Destination& destination);
Result<WrittenMap> write_stl(const Document& document, const Destination& destination);
Result<WrittenMap> write_xyz(const Document& document, const Destination& destination);
std::vector<Loss> losses(const Document& document, const WrittenMap& written, const Destination& destination);

} // namespace hexscope::io::solid
