#pragma once

#include "drawing/views/lattice_frame.hpp"
#include "render/gl_objects.hpp"

namespace hexscope::app::render {

/// A box of sites on the graphics card: their colours, and the `Occupancy` of the blocks around them.
class SiteTextures {
public:
    /// After the first time, only what has changed is sent. True if anything has.
    bool update(const LatticeScene& scene, const SiteColors& colors);

    /// Binds them to units 0 to 3, and tells the program in use.
    void bind(const Program& program) const;

    [[nodiscard]] std::size_t chunks_uploaded() const { return uploads_; }

private:
    void upload_letters(const Stacking& stacking);

    /// Starts on an empty texture. With `keeps`, copies into it whatever of the last lies in the new box.
    void make_room(const Stacking& stacking, SiteBox box, bool keeps);

    std::unique_ptr<Texture> sites_; ///< Alpha is 0 for nothing, 255 for a site and 254 for a marked one.
    Texture letters_{GL_TEXTURE_2D};
    Texture fills_{GL_TEXTURE_3D, GL_LINEAR, byte_texels};
    Texture clearances_{GL_TEXTURE_3D, GL_NEAREST, byte_texels};
    GlObject reader_{glGenFramebuffers, glDeleteFramebuffers};
    Occupancy occupancy_;
    SiteBox box_;
    SiteColors colors_;
    std::map<Site, Color> tints_;
    std::size_t uploads_ = 0;
};

} // namespace hexscope::app::render
