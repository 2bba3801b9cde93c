#include "render/site_textures.hpp"

namespace hexscope::app::render {
namespace {

using SiteTints = std::map<Site, Color>;

void add_changed_tints(const SiteTints& tints, const SiteTints& others, std::set<ChunkKey>& keys) {
    for (const auto& [site, tint] : tints) {
        if (const auto other = others.find(site); other == others.end() || other->second != tint) {
            keys.insert(chunk_of(site));
        }
    }
}

/// Requires tints that lie in the chunk.
ChunkColors chunk_texels(ChunkColors texels, const SiteTints& tints) {
    for (Color& texel : texels) {
        texel.alpha = texel.alpha == 0 ? 0 : 255;
    }
    for (const auto& [site, tint] : tints) {
        if (Color& texel = texels[slot_of(site)]; texel.alpha != 0) {
            texel = mix(texel, tint, tint.alpha / 255.0);
            texel.alpha = 254;
        }
    }
    return texels;
}

} // namespace

void SiteTextures::upload_letters(const Stacking& stacking) {
    std::vector<Color> letters(stacking.word().size());
    const auto byte = [](Coord value) { return static_cast<std::uint8_t>(value); };
    for (Coord layer = 0; layer < std::ssize(letters); ++layer) {
        letters[layer] = {byte(stacking.shift(layer)), byte(1 + stacking.lean(layer)),
                          byte(1 - stacking.lean(layer - 1))};
    }
    letters_.allocate({letters.size(), 1, 1}, letters.data());
}

void SiteTextures::make_room(const Stacking& stacking, SiteBox box, bool keeps) {
    const std::unique_ptr<Texture> old = keeps ? std::move(sites_) : nullptr;
    const glm::ivec3 size = size_of(box);
    sites_ = std::make_unique<Texture>(GL_TEXTURE_3D, GL_LINEAR);
    sites_->allocate(size);
    const std::vector<Color> nothing(static_cast<std::size_t>(size.x) * size.y);
    for (int layer = 0; layer < size.z; ++layer) {
        sites_->write({0, 0, layer}, size, nothing.data());
    }
    const SiteBox both{{std::max(box.low.q, box_.low.q), std::max(box.low.r, box_.low.r),
                        std::max(box.low.layer, box_.low.layer)},
                       {std::min(box.high.q, box_.high.q), std::min(box.high.r, box_.high.r),
                        std::min(box.high.layer, box_.high.layer)}};
    if (old && both.contains(both.low)) {
        const glm::ivec3 from = size_of({box_.low, both.low}) - 1;
        const glm::ivec3 to = size_of({box.low, both.low}) - 1;
        const glm::ivec3 shared = size_of(both);
        glBindFramebuffer(GL_FRAMEBUFFER, reader_.id());
        for (int layer = 0; layer < shared.z; ++layer) {
            glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, old->id(), 0, from.z + layer);
            glCopyTexSubImage3D(GL_TEXTURE_3D, 0, to.x, to.y, to.z + layer, from.x, from.y, shared.x,
                                shared.y);
        }
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, 0, 0, 0);
    }
    occupancy_ = keeps ? Occupancy(stacking, box, occupancy_) : Occupancy(stacking, box, {});
    upload_letters(stacking);
    point_room_ = 0;
}

std::vector<glm::ivec3> SiteTextures::upload_chunks(const std::set<ChunkKey>& keys) {
    std::vector<glm::ivec3> added;
    std::map<ChunkKey, SiteTints> tints_by_chunk;
    for (const auto& entry : tints_) {
        tints_by_chunk[chunk_of(entry.first)].insert(entry);
    }
    for (const ChunkKey key : keys) {
        if (box_.contains(key.site())) {
            const ChunkColors texels = chunk_texels(colors_.paint(key), tints_by_chunk[key]);
            sites_->write(size_of({box_.low, key.site()}) - 1, {chunk_side, chunk_side}, texels.data());
            for (std::size_t slot = 0; slot < chunk_cells && has_points(); ++slot) {
                if (const glm::ivec3 at = size_of({box_.low, key.site(slot)}) - 1;
                    texels[slot].alpha != 0 && !occupancy_.is_filled(at)) {
                    added.push_back(at);
                }
            }
            occupancy_.set_chunk(key, texels);
            ++uploads_;
        }
    }
    return added;
}

bool SiteTextures::update(const LatticeScene& scene, const SiteColors& colors) {
    const std::optional<std::vector<ChunkKey>> changed =
        sites_ ? colors.changes_since(colors_) : std::nullopt;
    const bool is_new_box = !changed || scene.box != box_;
    if (!is_new_box && changed->empty() && scene.tints == tints_) {
        return false;
    }
    std::set<ChunkKey> keys = changed ? std::set(changed->begin(), changed->end()) : std::set<ChunkKey>();
    if (is_new_box) {
        make_room(colors.document().stacking, scene.box, changed.has_value());
        std::ranges::copy_if(colors.document().visible_chunks(), std::inserter(keys, keys.end()),
                             [&](ChunkKey key) { return !changed || !box_.contains(key.site()); });
    }
    add_changed_tints(scene.tints, tints_, keys);
    add_changed_tints(tints_, scene.tints, keys);
    box_ = scene.box;
    colors_ = colors;
    tints_ = scene.tints;

    std::vector<glm::ivec3> added = upload_chunks(keys);
    const auto send = [&](const Texture& texture, const ByteGrid& grid, std::span<const GridRegion> regions) {
        if (is_new_box) {
            texture.allocate(grid.size, grid.bytes.data());
            return;
        }
        for (const GridRegion region : regions) {
            texture.write(grid, region);
        }
    };
    const Occupancy::Changes blocks = occupancy_.refresh();
    send(fills_, occupancy_.fills(), blocks.fills);
    send(clearances_, occupancy_.clearances(), blocks.clearances);
    upload_points(std::move(added));
    return true;
}

void SiteTextures::upload_points(std::vector<glm::ivec3> added) {
    const auto bytes = [](std::size_t count) { return static_cast<GLsizeiptr>(count * sizeof(glm::ivec3)); };
    if (!occupancy_.is_scattered()) {
        point_room_ = 0;
        return;
    }
    glBindBuffer(GL_ARRAY_BUFFER, points_.id());
    if (point_count_ + added.size() >= point_room_) {
        added = occupancy_.filled_places();
        point_count_ = 0;
        point_room_ = added.size() + added.size() / 4 + chunk_cells;
        glBufferData(GL_ARRAY_BUFFER, bytes(point_room_), nullptr, GL_DYNAMIC_DRAW);
    }
    glBufferSubData(GL_ARRAY_BUFFER, bytes(point_count_), bytes(added.size()), added.data());
    point_count_ += added.size();
}

void SiteTextures::draw_points() const {
    glBindBuffer(GL_ARRAY_BUFFER, points_.id());
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 3, GL_INT, GL_FALSE, 0, nullptr);

#ifdef GL_PROGRAM_POINT_SIZE // In WebGL it is always on.
    glEnable(GL_PROGRAM_POINT_SIZE);
#endif
    glEnable(GL_DEPTH_TEST);
    glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(point_count_));
    glDisable(GL_DEPTH_TEST);
}

void SiteTextures::bind(const Program& program) const {
    const std::array<const Texture*, 4> textures{sites_.get(), &letters_, &fills_, &clearances_};
    constexpr std::array names{"sites", "letters", "fills", "clearances"};
    for (int unit = 0; unit < std::ssize(names); ++unit) {
        textures[unit]->bind(unit);
        program.set(names[unit], unit);
    }
    program.set("volume_size", glm::dvec3(size_of(box_)));
    program.set("padded_size", glm::dvec3(2 * occupancy_.level_region(1).size()));
    program.set("fills_size", glm::dvec3(occupancy_.fills().size));
    program.set("clearances_size", glm::dvec3(occupancy_.clearances().size));
}

} // namespace hexscope::app::render
