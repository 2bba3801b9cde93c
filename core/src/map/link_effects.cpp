#include "link_effects.hpp"

#include <set>

namespace hexscope {
namespace {

/// The order of the links makes no difference.
detail::StepEffect with_link(detail::StepEffect effect, const LinkKind& kind) {
    const bool is_bridged = effect.keeps == 0;
    if (kind.cost) {
        return {0, is_bridged ? std::min(effect.adds, *kind.cost) : *kind.cost};
    }
    return is_bridged ? effect : detail::StepEffect{1, effect.adds + kind.adds, effect.blocks || kind.blocks};
}

/// For each slot of the chunk, the effects in directions 0 to 2.
using ChunkEffects = std::vector<std::array<detail::StepEffect, 3>>;

ChunkEffects effects_in(std::span<const LinkSet> links, ChunkKey key) {
    ChunkEffects effects(chunk_cells);
    for (const LinkSet& set : links) {
        const SharedChunk chunk = set.grid.chunk(key);
        for (std::size_t slot = 0; chunk && slot < chunk_cells; ++slot) {
            for (unsigned axis = 0; chunk->values[slot] >> axis != 0; ++axis) {
                detail::StepEffect& effect = effects[slot][axis];
                effect = (chunk->values[slot] >> axis & 1U) != 0 ? with_link(effect, set.kind) : effect;
            }
        }
    }
    return effects;
}

} // namespace

std::vector<LinkSet> links_with_effect(const std::vector<LinkSet>& links) {
    std::vector<LinkSet> kept = links;
    std::erase_if(kept, [](const LinkSet& set) {
        return set.empty() || with_link({}, set.kind) == detail::StepEffect{};
    });
    return kept;
}

detail::StepEffect effect_on(std::span<const LinkSet> links, Link link) {
    detail::StepEffect effect;
    for (const LinkSet& set : links) {
        effect = set.has(link) ? with_link(effect, set.kind) : effect;
    }
    return effect;
}

detail::CodedSteps code_steps(std::span<const LinkSet> links) {
    std::set<ChunkKey> keys;
    for (const LinkSet& set : links) {
        for (const auto& [key, chunk] : set.grid.chunks()) {
            keys.insert(key);
        }
    }
    detail::CodedSteps coded;
    for (const ChunkKey key : keys) {
        const ChunkEffects effects = effects_in(links, key);
        for (std::size_t slot = 0; slot < chunk_cells; ++slot) {
            for (unsigned axis = 0; axis < 3; ++axis) {
                if (effects[slot][axis] != detail::StepEffect{}) {
                    coded.set(key.site(slot), axis, coded.code_for(effects[slot][axis]));
                }
            }
        }
    }
    return coded;
}

} // namespace hexscope
