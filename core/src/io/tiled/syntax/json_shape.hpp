#pragma once

#include "element.hpp"

// How Tiled's JSON differs from its XML.

namespace hexscope::io::tiled {

/// A JSON array, and the XML children that stand for its items.
struct Listing {
    std::string_view parent;
    std::string_view key;
    std::string_view item;
    std::string_view wrapper{}; ///< The XML element around the items, if there is one.
};

inline constexpr std::array<Listing, 8> listings{{{"map", "tilesets", "tileset"},
                                                  {"tileset", "tiles", "tile"},
                                                  {"tileset", "terrains", "terrain", "terraintypes"},
                                                  {"tileset", "wangsets", "wangset", "wangsets"},
                                                  {"wangset", "colors", "wangcolor"},
                                                  {"wangset", "wangtiles", "wangtile"},
                                                  {"tile", "animation", "frame", "animation"},
                                                  {"objectgroup", "objects", "object"}}};

/// True for attributes that are 0 or 1 in XML, and false or true in JSON.
bool is_switch(std::string_view key);

/// True for an object's shapes that are empty elements in XML, and true in JSON.
bool is_bare_shape(std::string_view key);

/// Keys that other tools add may be any text.
std::string xml_name(std::string key);

/// Rearranges a property or a list's item, as the JSON parser built it, and gives it that name.
void reshape_property(Element& property, const std::string& name);

/// Rearranges a map or a tileset, as the JSON parser built it.
Status reshape_as_tmx(Element& root);

} // namespace hexscope::io::tiled
