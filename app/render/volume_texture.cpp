#include "render/volume_texture.hpp"

namespace hexscope::render {
namespace {

constexpr std::uint8_t plain_site = 128;

void add_changed_tints(const VolumeTexture::Tints& tints, const VolumeTexture::Tints& others,
                       std::vector<ChunkKey>& keys) {
    for (const auto& [site, tint] : tints) {
        if (const auto other = others.find(site); other == others.end() || other->second != tint) {
            keys.push_back(chunk_of(site));
        }
    }
}

ChunkColors chunk_texels(const SiteColors& colors, ChunkKey key,
                         const std::multimap<ChunkKey, std::pair<Site, Color>>& tints) {
    ChunkColors texels = colors.paint(key);
    for (Color& texel : texels) {
        texel.alpha = texel.alpha == 0 ? 0 : plain_site;
    }
    for (auto [entry, end] = tints.equal_range(key); entry != end; ++entry) {
        const auto [site, tint] = entry->second;
        if (Color& texel = texels[slot_of(site)]; texel.alpha != 0) {
            texel = mix(texel, tint, tint.alpha / 255.0);
            texel.alpha = 255;
        }
    }
    return texels;
}

} // namespace

glm::ivec3 box_size(SiteBox box) {
    return glm::ivec3(box.high.q - box.low.q, box.high.r - box.low.r, box.high.layer - box.low.layer) + 1;
}

void VolumeTexture::reset() {
    const glm::ivec3 size = box_size(*box_);
    const std::vector<Color> nothing(static_cast<std::size_t>(size.x) * size.y);
    texture_.allocate(size);
    for (int layer = 0; layer < size.z; ++layer) {
        texture_.write({0, 0, layer}, size, nothing.data());
    }
}

bool VolumeTexture::update(const SiteColors& colors, SiteBox box, const Tints& tints) {
    auto changed = box == box_ ? colors.changes_since(colors_) : std::nullopt;
    if (changed && changed->empty() && tints == tints_) {
        return false;
    }
    box_ = box;
    if (!changed) {
        reset();
        changed = colors.document().visible_chunks();
    }
    add_changed_tints(tints, tints_, *changed);
    add_changed_tints(tints_, tints, *changed);
    std::sort(changed->begin(), changed->end());
    changed->erase(std::unique(changed->begin(), changed->end()), changed->end());
    colors_ = colors;
    tints_ = tints;

    std::multimap<ChunkKey, std::pair<Site, Color>> tints_by_chunk;
    for (const auto& entry : tints) {
        tints_by_chunk.emplace(chunk_of(entry.first), entry);
    }
    for (const ChunkKey key : *changed) {
        if (box.contains(key.site())) {
            texture_.write(box_size({box.low, key.site()}) - 1, {chunk_side, chunk_side},
                           chunk_texels(colors, key, tints_by_chunk).data());
            ++uploads_;
        }
    }
    return true;
}

} // namespace hexscope::render
