#pragma once

#include "image_store.hpp"
#include "paths.hpp"
#include "tile_shape.hpp"

#include <hexscope/io/tile_art.hpp>

#include <set>

namespace hexscope::io::tiled {

/// A tileset, with as many of its images as could be read.
struct Tileset {
    Element element; ///< With whole paths. Its name is empty if its file could not be read.
    Coord count = 0; ///< One more than its greatest id, as far as is known.

    TileFace first_face{}; ///< On its one sheet, if it has one.
    Coord columns = 1;
    Coord rows = 0;
    int spacing = 0;
    std::map<Coord, TileFace> own_faces{};
    std::map<Coord, std::size_t> tile_places{}; ///< Where each `<tile>` is among the children.

    Point offset{};
    bool fills_grid = false; ///< Its tiles are scaled to the map's tile size.
    bool keeps_aspect = false;

    /// `id` counts from the tileset's first tile.
    [[nodiscard]] std::optional<TileFace> face(Coord id) const;

    /// For a cell centred on the origin. The picture stands on the bottom left corner of the cell's box.
    [[nodiscard]] TileSprite sprite(const TileShape& shape, const TileFace& picture, Value tile) const;

    /// From the tile's properties and its average colour. Empty if it has neither.
    [[nodiscard]] std::optional<Swatch> swatch(Value first, Coord id) const;
};

/// The picture that an `<image>` names.
Result<const Image*> read_image_element(const Element& element, const FileContext& around,
                                        ImageStore& images);

/// Clockwise, about the origin.
Point turned(Point point, double radians);

/// The face at that size, flipped and turned as the tile's flags say.
TileSprite posed_sprite(const TileFace& face, Point center, Point size, Value tile);

/// By the value of their first tile.
using Tilesets = std::map<Value, Tileset>;

/// Null if the tile comes before them all.
const Tilesets::value_type* tileset_of(const Tilesets& tilesets, Value tile);

/// `map` has whole paths. What cannot be read adds a warning.
Tilesets read_tilesets(const Element& map, const FileContext& around, const std::set<Value>& used,
                       ImageStore& images, std::vector<Error>& warnings);

/// For the used tiles, and the first few thousand others.
Palette tile_palette(const Tilesets& tilesets, const std::set<Value>& used);

/// Sets the properties of a `<tile>` for whatever differs between the swatches, or for all without `before`.
void write_swatch(Element& tile, const Swatch& swatch, const Swatch* before);

} // namespace hexscope::io::tiled
