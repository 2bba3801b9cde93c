#pragma once

#include <hexscope/map/document.hpp>

// A cartogram's cells have ids. Where two share a cell, the second and its values are in channels named
// "id (2)", "name (2)" and so on.
namespace hexscope::io {

inline constexpr std::string_view id_channel = "id";
inline constexpr int max_ids_on_cell = 16;

/// `rank` counts from 1.
std::string ranked_name(std::string_view name, Coord rank);

/// The reverse, for ranks up to `ranks`.
std::pair<std::string_view, Coord> split_ranked_name(std::string_view name, Coord ranks);

/// By rank. Empty if the map has none.
std::vector<const Channel*> id_channels(const Document& document);

/// A property may be named as the ids' channel is, and a channel as a coordinate.
std::string channel_name_of(std::string_view key);
std::string key_of_channel(std::string_view name);

/// Of the channels from `first` on, puts on top the one that tells most at a glance: colours, or else a few
/// kinds, numbers, or names. It must have a value in most cells.
void raise_best_channel(Document& document, std::size_t first);

} // namespace hexscope::io
