#pragma once

#include <hexscope/io/map_format.hpp>

namespace hexscope::io::godot {

inline constexpr std::string_view if_binary =
    "this is a binary Godot scene or resource; in Godot, save the scene as .tscn, and open that";

bool recognises(const ContentSample& sample);
bool is_resource(const ContentSample& sample);
Result<ReadMap> read(const MapText& file);
Status read_source(const json::Part& kept, const MapText& file, ReadMap& map);
Result<WrittenMap> write(const Document& document, const Destination& destination);
std::vector<Loss> losses(const Document& document, const WrittenMap& written, const Destination& destination);

} // namespace hexscope::io::godot
