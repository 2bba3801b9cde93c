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

    /// While the sites are scattered, there is a list of them too. It may have some that have been erased.
    [[nodiscard]] bool has_points() const { return point_room_ > 0; }
    [[nodiscard]] bool is_fog() const { return occupancy_.is_fog(); }

    /// Draws each as a point, with the program in use.
    void draw_points() const;

    [[nodiscard]] std::size_t chunks_uploaded() const { return uploads_; }

private:
    void upload_letters(const Stacking& stacking);
    void upload_points(std::vector<glm::ivec3> added);

    /// Returns the places that the list of points now lacks.
    std::vector<glm::ivec3> upload_chunks(const std::set<ChunkKey>& keys);

    /// Starts on an empty texture. With `keeps`, copies into it whatever of the last lies in the new box.
    void make_room(const Stacking& stacking, SiteBox box, bool keeps);

    std::unique_ptr<Texture> sites_; ///< Alpha is 0 for nothing, 255 for a site and 254 for a marked one.
    Texture letters_{GL_TEXTURE_2D};
    Texture fills_{GL_TEXTURE_3D, GL_LINEAR, byte_texels};
    Texture clearances_{GL_TEXTURE_3D, GL_NEAREST, byte_texels};
    GlObject reader_{glGenFramebuffers, glDeleteFramebuffers};
    Occupancy occupancy_;
    GlObject points_{glGenBuffers, glDeleteBuffers};
    std::size_t point_count_ = 0;
    std::size_t point_room_ = 0;
    SiteBox box_;
    SiteColors colors_;
    std::map<Site, Color> tints_;
    std::size_t uploads_ = 0;
};

} // namespace hexscope::app::render
