#include <hexscope/map/extent.hpp>
#include <hexscope/map/visit.hpp>
#include <set>

namespace hexscope {
namespace {

/// The least and greatest q in each row, by layer and r.
using RowEnds = std::map<std::pair<Coord, Coord>, std::pair<Coord, Coord>>;

void widen_row(Site first, Coord last_q, RowEnds& ends) {
    auto& [least, most] = ends.try_emplace({first.layer, first.r}, first.q, last_q).first->second;
    least = std::min(least, first.q);
    most = std::max(most, last_q);
}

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
        widen_row({low, start.r, start.layer}, high, ends);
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

std::vector<Site> chains_around(const RowEnds& ends) {
    std::vector<Site> low_side;
    std::vector<Site> high_side;
    for (const auto& [row, span] : ends) {
        extend_chain(low_side, {span.first, row.second, row.first}, -1);
        extend_chain(high_side, {span.second, row.second, row.first}, 1);
    }
    low_side.insert(low_side.end(), high_side.begin(), high_side.end());
    return low_side;
}

void add_grid_ends(const ValueGrid& grid, const std::function<bool(ChunkKey)>& counts, RowEnds& ends) {
    // Of the full chunks in one row, only the first and the last can hold an end.
    const ChunkTable::Entry* last_full = nullptr;
    const auto flush = [&] {
        if (last_full != nullptr) {
            add_row_ends(last_full->first, *last_full->second, ends);
        }
    };
    for (const ChunkTable::Entry& entry : grid.chunks()) {
        const auto& [key, chunk] = entry;
        if (!counts(key)) {
            continue;
        }
        if (chunk->filled < Coord{chunk_cells}) {
            add_row_ends(key, *chunk, ends);
            continue;
        }
        if (last_full == nullptr || last_full->first.r != key.r || last_full->first.layer != key.layer) {
            flush();
            add_row_ends(key, *chunk, ends);
        }
        last_full = &entry;
    }
    flush();
}

} // namespace

std::vector<Site> hull_sites(const Document& document, const std::optional<SiteBox>& box) {
    RowEnds ends;
    for (const Channel& channel : document.channels) {
        if (channel.visible) {
            add_grid_ends(
                channel.values, [&](ChunkKey key) { return !box || box->contains(key.site()); }, ends);
        }
    }
    return chains_around(ends);
}

std::vector<Site> updated_hull(std::span<const Site> hull, const Document& before, const Document& after,
                               const std::optional<SiteBox>& box) {
    FilledSites filled(after);
    std::set<Coord> shrunk;
    RowEnds ends;
    for (const Site site : hull) {
        if (!filled.contains(site)) {
            shrunk.insert(site.layer);
        }
    }
    for (const Site site : hull) {
        if (!shrunk.contains(site.layer)) {
            widen_row(site, site.q, ends);
        }
    }
    const auto is_in_box = [&](ChunkKey key) { return !box || box->contains(key.site()); };
    for (const Channel& channel : after.channels) {
        if (!channel.visible) {
            continue;
        }
        if (!shrunk.empty()) {
            add_grid_ends(
                channel.values, [&](ChunkKey key) { return shrunk.contains(key.layer) && is_in_box(key); },
                ends);
        }
        const Channel* earlier = before.channel_with_id(channel.id);
        const bool was_shown = earlier != nullptr && earlier->visible;
        for (const ChunkKey key : channel.values.changes_since(was_shown ? earlier->values : ValueGrid())) {
            if (const SharedChunk chunk = channel.values.chunk(key); chunk && is_in_box(key)) {
                add_row_ends(key, *chunk, ends);
            }
        }
    }
    return chains_around(ends);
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

} // namespace hexscope
