#include <hexscope/edit/patch.hpp>

#include <utility>

namespace hexscope {
namespace {

/// Calls `visit(name, grid)` for each channel and each kind of link.
template <typename AnyDocument, typename Visit>
void for_each_grid(AnyDocument& document, Visit visit) {
    for (auto& channel : document.channels) {
        visit(channel.id, channel.values);
    }
    for (auto& links : document.links) {
        visit(links.kind.name, links.grid);
    }
}

const ValueGrid* find_grid(const Document& document, std::uint32_t channel_id) {
    const Channel* channel = document.channel_with_id(channel_id);
    return channel != nullptr ? &channel->values : nullptr;
}

const ValueGrid* find_grid(const Document& document, const std::string& link_kind) {
    const LinkSet* links = document.find_links(link_kind);
    return links != nullptr ? &links->grid : nullptr;
}

template <typename Name>
ValueGrid values_of(const Document& document, const Name& name) {
    const ValueGrid* grid = find_grid(document, name);
    return grid != nullptr ? *grid : ValueGrid();
}

std::size_t settings_bytes(const Document& document, const Document& other) {
    constexpr std::size_t per_entry = 128;
    std::size_t entries = document.markers.size() + 2 * document.channels.size() + document.links.size();
    for (const Channel& channel : document.channels) {
        const Channel* twin = other.channel_with_id(channel.id);
        if (channel.palette && (twin == nullptr || twin->palette != channel.palette)) {
            for (const auto& [value, swatch] : *channel.palette) {
                entries += 1 + swatch.symbol.size() / per_entry;
            }
        }
    }
    return entries * per_entry;
}

} // namespace

Patch::Patch(const Document& before, const Document& after) {
    for_each_grid(after, [&](const auto& name, const ValueGrid& grid) {
        add_changes(name, values_of(before, name), grid);
    });
    for_each_grid(before, [&](const auto& name, const ValueGrid& grid) {
        if (find_grid(after, name) == nullptr) {
            add_changes(name, grid, {});
        }
    });
    if (!same_settings(before, after)) {
        settings_ = {before, after};
        for (Document& side : settings_) {
            for_each_grid(side, [](const auto&, ValueGrid& grid) { grid = {}; });
        }
        bytes_ += settings_bytes(before, after) + settings_bytes(after, before);
    }
}

void Patch::add_changes(const GridName& grid, const ValueGrid& before, const ValueGrid& after) {
    for (const ChunkKey key : after.changes_since(before)) {
        Change change{key, {before.chunk(key), after.chunk(key)}};
        const auto& [old_chunk, new_chunk] = change.chunks;
        // A chunk that was painted and painted back is no change.
        if (!old_chunk || !new_chunk || old_chunk->values != new_chunk->values) {
            changes_[grid].push_back(std::move(change));
            bytes_ += sizeof(Change) + 2 * sizeof(Chunk);
        }
    }
}

void Patch::move_to(std::size_t side, Document& document) const {
    if (!settings_.empty()) {
        const Document current = std::exchange(document, settings_[side]);
        for_each_grid(document, [&](const auto& name, ValueGrid& grid) { grid = values_of(current, name); });
    }
    for_each_grid(document, [&](const auto& name, ValueGrid& grid) {
        if (const auto found = changes_.find(name); found != changes_.end()) {
            for (const Change& change : found->second) {
                grid.replace_chunk(change.key, change.chunks[side]);
            }
        }
    });
}

} // namespace hexscope
