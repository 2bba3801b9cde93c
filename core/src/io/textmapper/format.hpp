#pragma once

#include <hexscope/io/map_format.hpp>

namespace hexscope::io::textmapper {

bool recognises(const ContentSample& sample);
Result<ReadMap> read(const MapText& file);

} // namespace hexscope::io::textmapper
