#pragma once

#include "scene.hpp"

// In a scene, one node holds the links. It has a child for each kind, whose metadata are the kind's settings
// and `links`, with four numbers for each: the x and y of one cell, and of the other. Their `Line2D`s only
// show them.

namespace hexscope::io::godot {

/// The text of those nodes. Each begins with an empty line.
std::string link_nodes(const std::vector<LinkSet>& links, const std::string& parent,
                       const std::string& holder, const Convention& convention, const TileGrid& grid);

/// The node that holds the links of the scene's open grid, and those below it; none if it has no links.
std::vector<const Section*> find_link_nodes(const Scene& scene);

/// False for a node that someone has put among them.
bool is_link_node(const Section& node);

/// Refuses a bad kind, and a link between cells that are not neighbours.
Result<std::vector<LinkSet>> read_links(const Scene& scene);

} // namespace hexscope::io::godot
