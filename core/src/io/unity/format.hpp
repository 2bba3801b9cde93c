#pragma once

#include <hexscope/io/map_format.hpp>

namespace hexscope::io::unity {

inline constexpr std::string_view if_binary = "this is a binary Unity file; in Unity's Project Settings, set "
                                              "Editor > Asset Serialization to Force Text";

bool recognises(const ContentSample& sample);
Result<ReadMap> read(const MapText& file);
Status read_source(const json::Part& kept, const MapText& file, ReadMap& map);

} // namespace hexscope::io::unity
