#pragma once

#include <hexscope/map/document.hpp>

#include <span>

namespace hexscope::io::tiled {

/// Gathers one layer's tiles straight into chunks, which is several times faster than setting each site.
class LayerCells {
public:
    explicit LayerCells(const Convention& offsets) : offsets_(&offsets) {}

    /// Tiles in one row, from x on. Refuses one that is out of range.
    Status set_row(Coord x, Coord y, std::span<const Value> tiles);

    [[nodiscard]] Coord chunk_count() const { return std::ssize(chunks_); }
    ValueGrid grid() &&;

private:
    Chunk& chunk_at(ChunkKey key);

    const Convention* offsets_;
    std::map<ChunkKey, std::shared_ptr<Chunk>> chunks_;
    std::array<std::pair<ChunkKey, Chunk*>, 512> recent_{};
};

} // namespace hexscope::io::tiled
