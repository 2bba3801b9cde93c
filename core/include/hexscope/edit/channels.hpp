#pragma once

#include <hexscope/map/document.hpp>

// Changes to channels and palettes. Each that can be refused leaves the document as it was.

namespace hexscope {

/// True for equal numbers, and for one tile however it is flipped or turned. Requires values of that channel,
/// or `no_value`. O(1).
bool means_the_same(const Channel& channel, Value a, Value b);

/// The terrains of the land set, from low to high. O(1).
Palette terrain_palette();

/// Adds an empty channel on top; one of terrain gets `terrain_palette`, and one of features those that suit
/// the map's terrain. O(channels).
Channel& add_empty_channel(Document& document, ChannelKind kind);

/// The place of the lowest channel of that kind, which is added if there is none. O(channels).
std::size_t channel_of_kind(Document& document, ChannelKind kind);

/// The value with the swatch's name. The swatch is added if the palette lacks that name. O(palette).
Value value_for(Channel& channel, const Swatch& swatch);

/// Renames `document.channels[index]`, which must exist. Refuses an empty name, and one that another channel
/// has. O(channels).
Status rename_channel(Document& document, std::size_t index, std::string_view name);

/// Adds or replaces the value's palette entry, unchecked. O(palette).
void set_swatch(Channel& channel, Value value, Swatch swatch);

/// As `set_swatch`, but refuses a negative or non-finite cost, and in a channel of terrain a name that is
/// empty or taken. O(palette).
Status edit_swatch(Channel& channel, Value value, Swatch swatch);

/// Adds a palette entry with a name and a colour of its own, and returns its value. O(palette).
Value add_swatch(Channel& channel);

/// Removes the value's palette entry, if it has one, and erases the cells that hold it. O(values).
void remove_swatch(Channel& channel, Value value);

/// The value for what was typed, in a channel of numbers or text. It widens the colour ramp to hold a number.
/// Refuses empty text. O(length + palette).
Result<Value> typed_value(Channel& channel, std::string_view text);

} // namespace hexscope
