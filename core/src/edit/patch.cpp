#include <hexscope/edit/patch.hpp>

#include <utility>

namespace hexscope {
namespace {

ValueGrid values_of(const Document& document, std::uint32_t channel_id) {
    const Channel* channel = document.channel_with_id(channel_id);
    return channel != nullptr ? channel->values : ValueGrid();
}

std::size_t settings_bytes(const Document& document, const Document& other) {
    constexpr std::size_t per_entry = 128;
    std::size_t entries = document.markers.size() + 2 * document.channels.size();
    for (const Channel& channel : document.channels) {
        const Channel* twin = other.channel_with_id(channel.id);
        if (channel.palette && (twin == nullptr || twin->palette != channel.palette)) {
            entries += channel.palette->size();
        }
    }
    return entries * per_entry;
}

} // namespace

Patch::Patch(const Document& before, const Document& after) {
    for (const Channel& channel : after.channels) {
        add_changes(channel.id, values_of(before, channel.id), channel.values);
    }
    for (const Channel& channel : before.channels) {
        if (after.channel_with_id(channel.id) == nullptr) {
            add_changes(channel.id, channel.values, {});
        }
    }
    bytes_ = changes_.size() * (sizeof(Change) + 2 * sizeof(Chunk));
    if (!same_settings(before, after)) {
        settings_ = {before, after};
        for (Document& side : settings_) {
            for (Channel& channel : side.channels) {
                channel.values = {};
            }
        }
        bytes_ += settings_bytes(before, after) + settings_bytes(after, before);
    }
}

void Patch::add_changes(std::uint32_t channel_id, const ValueGrid& before, const ValueGrid& after) {
    for (const ChunkKey key : after.changes_since(before)) {
        Change change{channel_id, key, {before.chunk(key), after.chunk(key)}};
        const auto& [old_chunk, new_chunk] = change.chunks;
        // A chunk that was painted and painted back is no change.
        if (!old_chunk || !new_chunk || old_chunk->values != new_chunk->values) {
            changes_.push_back(std::move(change));
        }
    }
}

void Patch::move_to(std::size_t side, Document& document) const {
    if (!settings_.empty()) {
        const Document current = std::exchange(document, settings_[side]);
        for (Channel& channel : document.channels) {
            channel.values = values_of(current, channel.id);
        }
    }
    for (Channel& channel : document.channels) {
        for (const Change& change : changes_) {
            if (change.channel_id == channel.id) {
                channel.values.replace_chunk(change.key, change.chunks[side]);
            }
        }
    }
}

} // namespace hexscope
