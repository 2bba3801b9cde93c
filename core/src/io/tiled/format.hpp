#pragma once

#include <hexscope/io/map_format.hpp>

namespace hexscope::io::tiled {

bool recognises_xml(const ContentSample& sample);
bool recognises_json(const ContentSample& sample);
bool is_tile_set(const ContentSample& sample);
Result<ReadMap> read(const MapText& file);
Status read_source(const json::Part& kept, const MapText& file, ReadMap& map);
Result<WrittenMap> write_xml(const Document& document, const Destination& destination);
Result<WrittenMap> write_json(const Document& document, const Destination& destination);
std::vector<Loss> losses(const Document& document, const WrittenMap& written, const Destination& destination);

} // namespace hexscope::io::tiled
