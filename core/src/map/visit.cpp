#include <hexscope/map/visit.hpp>
#include <hexscope/progress.hpp>

namespace hexscope {

FilledSites::FilledSites(const Document& document) {
    for (const Channel& channel : document.channels) {
        if (channel.visible) {
            readers_.emplace_back(channel.values);
        }
    }
}

void for_each_filled(const Document& document, ChunkKey key, const std::function<void(Site)>& visit) {
    checkpoint(chunk_cells);
    std::array<bool, chunk_cells> filled{};
    for (const Channel& channel : document.channels) {
        const SharedChunk chunk = channel.visible ? channel.values.chunk(key) : nullptr;
        for (std::size_t slot = 0; chunk && slot < chunk_cells; ++slot) {
            filled[slot] = filled[slot] || chunk->values[slot] != no_value;
        }
    }
    for (std::size_t slot = 0; slot < chunk_cells; ++slot) {
        if (filled[slot]) {
            visit(key.site(slot));
        }
    }
}

void for_each_filled(const Document& document, const std::function<void(Site)>& visit) {
    for (const ChunkKey key : document.visible_chunks()) {
        for_each_filled(document, key, visit);
    }
}

void for_each_in_reading_order(const ValueGrid& grid, const Convention& convention,
                               const std::function<void(Site, Value)>& visit) {
    const bool in_columns = convention.is_plain_offset() && !staggers_rows(*convention.stagger);
    const auto row_of = [&](Site site) { return in_columns ? convention.write(site)[1] : site.r; };
    const auto band_of = [&](Site site) { return floor_div(row_of(site), chunk_side); };

    std::map<std::pair<Coord, Coord>, std::vector<std::pair<ChunkKey, const Chunk*>>> bands;
    for (const auto& [key, chunk] : grid.chunks()) {
        for (Coord band = band_of(key.site(0)); band <= band_of(key.site(chunk_cells - 1)); ++band) {
            bands[{key.layer, band}].emplace_back(key, chunk.get());
        }
    }
    for (const auto& [band, chunks] : bands) {
        std::array<std::vector<std::pair<Site, Value>>, chunk_side> rows;
        for (const auto& [key, chunk] : chunks) {
            for (std::size_t slot = 0; slot < chunk_cells; ++slot) {
                const Site site = key.site(slot);
                if (chunk->values[slot] != no_value && band_of(site) == band.second) {
                    rows[floor_mod(row_of(site), chunk_side)].emplace_back(site, chunk->values[slot]);
                }
            }
        }
        for (auto& row : rows) {
            checkpoint(std::ssize(row));
            std::sort(row.begin(), row.end());
            for (const auto& [site, value] : row) {
                visit(site, value);
            }
        }
    }
}

} // namespace hexscope
