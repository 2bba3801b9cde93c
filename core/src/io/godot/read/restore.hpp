#pragma once

#include "godot/scene.hpp"

// What a scene that Hexscope wrote says in its nodes' metadata, so that it opens as the same map.
namespace hexscope::io::godot {

/// The atlas that holds the layer's palette, if it has one of its own.
std::optional<std::uint16_t> own_source_of(const Section& node);

/// Gives a layer's channel its name, its group and its kind. It stays terrain if it has a tile that stands
/// for no value of that kind.
void restore_channel(const Section& node, const Legend& legend, Channel& channel);

/// The size and the markers.
void restore_map(const Scene& scene, Document& document);

} // namespace hexscope::io::godot
