#pragma once

#include <hexscope/io/map_format.hpp>

namespace hexscope::io::hexjson {

bool recognises(const ContentSample& sample);
Result<ReadMap> read(const MapText& file);
Status read_source(const json::Part& kept, const MapText& file, ReadMap& map);
Result<WrittenMap> write(const Document& whole, const Destination& destination);
std::vector<Loss> losses(const Document& document, const WrittenMap& written, const Destination& destination);

} // namespace hexscope::io::hexjson
