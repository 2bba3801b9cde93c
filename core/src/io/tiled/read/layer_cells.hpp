#pragma once

#include "chunk_filler.hpp"

#include <hexscope/map/document.hpp>

#include <span>

namespace hexscope::io::tiled {

/// Gathers one layer's tiles, a row at a time.
class LayerCells : public ChunkFiller {
public:
    explicit LayerCells(const Convention& offsets) : offsets_(&offsets) {}

    /// Tiles in one row, from x on. Refuses one that is out of range.
    Status set_row(Coord x, Coord y, std::span<const Value> tiles);

private:
    const Convention* offsets_;
};

} // namespace hexscope::io::tiled
