#include <hexscope/map/extent.hpp>

namespace hexscope {
namespace {

/// The least and greatest q in each row, by layer and r.
using RowEnds = std::map<std::pair<Coord, Coord>, std::pair<Coord, Coord>>;

void add_row_ends(ChunkKey key, const Chunk& chunk, RowEnds& ends) {
    const auto filled = [](Value value) { return value != no_value; };
    for (Coord row = 0; row < chunk_side; ++row) {
        const auto values = std::span(chunk.values).subspan(row * chunk_side, chunk_side);
        const auto first = std::find_if(values.begin(), values.end(), filled);
        if (first == values.end()) {
            continue;
        }
        const Site start = key.site(row * chunk_side);
        const Coord low = start.q + (first - values.begin());
        const Coord high =
            start.q + (values.rend() - std::find_if(values.rbegin(), values.rend(), filled)) - 1;
        auto& [least, most] = ends.try_emplace({start.layer, start.r}, low, high).first->second;
        least = std::min(least, low);
        most = std::max(most, high);
    }
}

/// Andrew's monotone chain, for sites that arrive by rising r. `side` is -1 for the low-q chain, else +1.
void extend_chain(std::vector<Site>& chain, Site site, Coord side) {
    while (chain.size() >= 2 && chain[chain.size() - 2].layer == site.layer) {
        const Hex base = chain[chain.size() - 2].cell();
        const Hex middle = chain.back().cell() - base;
        const Hex end = site.cell() - base;
        if (side * (middle.q * end.r - middle.r * end.q) > 0) {
            break;
        }
        chain.pop_back();
    }
    chain.push_back(site);
}

} // namespace

std::vector<Site> hull_sites(const Document& document) {
    RowEnds ends;
    for (const Channel& channel : document.channels) {
        for (const auto& [key, chunk] : channel.values.chunks()) {
            if (channel.visible) {
                add_row_ends(key, *chunk, ends);
            }
        }
    }
    std::vector<Site> low_side;
    std::vector<Site> high_side;
    for (const auto& [row, span] : ends) {
        extend_chain(low_side, {span.first, row.second, row.first}, -1);
        extend_chain(high_side, {span.second, row.second, row.first}, 1);
    }
    low_side.insert(low_side.end(), high_side.begin(), high_side.end());
    return low_side;
}

std::optional<SiteBox> bounding_box(std::span<const Site> sites) {
    if (sites.empty()) {
        return std::nullopt;
    }
    SiteBox box{sites.front(), sites.front()};
    for (const Site site : sites) {
        box.include(site);
    }
    return box;
}

void for_each_in_reading_order(const ValueGrid& grid, const Convention& convention,
                               const std::function<void(Site, Value)>& visit) {
    const bool in_columns = convention.name == "odd-q" || convention.name == "even-q";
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
            std::sort(row.begin(), row.end());
            for (const auto& [site, value] : row) {
                visit(site, value);
            }
        }
    }
}

} // namespace hexscope
