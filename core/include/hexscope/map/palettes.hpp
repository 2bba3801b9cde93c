#pragma once

#include <hexscope/map/channel.hpp>

namespace hexscope {

/// Terrains and features that go together.
struct PaletteSet {
    std::string_view name;
    Palette terrains; ///< From low ground to high.
    Palette features;
    std::string_view ground; ///< The terrain that a new map is made of.
};

/// "land" and "space". O(1).
const std::vector<PaletteSet>& palette_sets();

/// The set that has the most of these names among its terrains; of equals, the first. O(palette).
const PaletteSet& nearest_palette_set(const Palette& terrains);

/// The built-in symbol that a name such as "dark-green forest" or "Old_Castle" asks for; empty if there is
/// none. O(its length).
std::string_view symbol_for_name(std::string_view name);

/// True if that symbol is something that stands on the ground, such as a town. O(1).
bool is_feature_symbol(std::string_view symbol);

/// Gives each entry that has no symbol the one that its name asks for, and marks seas and lakes as water. An
/// automatic colour becomes that of its ground. O(palette).
Palette with_symbols_by_name(Palette palette);

} // namespace hexscope
