#pragma once

#include "source.hpp"

// A boundary is a named list of `edges`. Each has its hex's `q` and `r`, and `e`: which side, from 1 to 6
// clockwise from the top, or negative to run the other way. Here it is a kind of link along edges.

namespace hexscope::io::hexjson {

/// One that cannot be read whole is no link, and stays only in the file's text. Its name goes in `unread`.
std::vector<LinkSet> read_boundaries(const json::Node& boundaries, const Convention& convention,
                                     std::vector<std::string>& unread);

/// The list of `edges`, with each line's in order.
void write_edges(json::Writer& out, const LinkSet& links, const Convention& layout);

} // namespace hexscope::io::hexjson
