#pragma once

#include <hexscope/map/document.hpp>

// Changes to channels and palettes. Each that can be refused leaves the document as it was.

namespace hexscope {

/// True for equal numbers, and for one tile however it is flipped or turned.
bool means_the_same(const Channel& channel, Value a, Value b);

/// Water, sand, grass, forest, hills and mountain, in the order of rising ground.
Palette terrain_palette();

/// An empty channel on top; one of terrain gets `terrain_palette`.
Channel& add_empty_channel(Document& document, ChannelKind kind);

/// Refuses an empty name, and one that another channel has.
Status rename_channel(Document& document, std::size_t index, std::string_view name);

/// Adds or replaces the entry, unchecked.
void set_swatch(Channel& channel, Value value, Swatch swatch);

/// Refuses a negative or non-finite cost, and in a channel of terrain a name that is empty or taken.
Status edit_swatch(Channel& channel, Value value, Swatch swatch);

/// A new entry with a name and a colour of its own.
Value add_swatch(Channel& channel);

/// Erases the cells that hold it too.
void remove_swatch(Channel& channel, Value value);

/// The value for what was typed, in a channel of numbers or text. It widens the colour ramp to hold a number.
Result<Value> typed_value(Channel& channel, std::string_view text);

} // namespace hexscope
