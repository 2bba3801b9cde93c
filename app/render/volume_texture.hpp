#pragma once

#include "render/gl_objects.hpp"

#include <hexscope/map/site_colors.hpp>

namespace hexscope::render {

/// A box of sites as a 3D texture, a texel each. After the first upload, only changed chunks are sent.
class VolumeTexture {
public:
    using Tints = std::map<Site, Color>;

    /// True if anything changed. `box` is whole chunks in q and r.
    bool update(const SiteColors& colors, SiteBox box, const Tints& tints);

    void bind(int unit) const { texture_.bind(unit); }

    [[nodiscard]] std::size_t chunks_uploaded() const { return uploads_; }

private:
    void reset();

    Texture texture_{GL_TEXTURE_3D};
    SiteColors colors_;
    std::optional<SiteBox> box_;
    Tints tints_;
    std::size_t uploads_ = 0;
};

glm::ivec3 box_size(SiteBox box);

} // namespace hexscope::render
