#include <hexscope/edit/patch.hpp>

namespace hexscope {

Patch::Patch(const Document& before, const Document& after) {
    assert(before.channels.size() == after.channels.size());
    for (std::size_t channel = 0; channel < after.channels.size(); ++channel) {
        const ValueGrid& old_values = before.channels[channel].values;
        const ValueGrid& new_values = after.channels[channel].values;
        for (const ChunkKey key : new_values.changes_since(old_values)) {
            changes_.push_back({channel, key, old_values.chunk(key), new_values.chunk(key)});
        }
    }
}

std::size_t Patch::bytes() const { return changes_.size() * (sizeof(Change) + 2 * sizeof(Chunk)); }

void Patch::apply(Document& document) const {
    for (const Change& change : changes_) {
        document.channels[change.channel].values.replace_chunk(change.key, change.after);
    }
}

void Patch::revert(Document& document) const {
    for (const Change& change : changes_) {
        document.channels[change.channel].values.replace_chunk(change.key, change.before);
    }
}

} // namespace hexscope
