#pragma once

#include "render/gl_objects.hpp"

namespace hexscope::app::render {

/// Draws the 3D view by walking each pixel's ray through the lattice.
class LatticePass {
public:
    [[nodiscard]] const std::vector<ViewPiece>& pieces() const { return target_.pieces(); }

    /// Does nothing if the picture would be the same.
    void draw(const LatticeFrame& frame, const SiteColors& colors);

    [[nodiscard]] std::size_t chunks_uploaded() const { return uploads_; }

private:
    const Program& program_for(Body body, bool is_fcc);
    void upload_letters(const Stacking& stacking);

    /// After the first upload, only changed chunks are sent. True if anything changed.
    bool upload_sites(const LatticeFrame& frame, const SiteColors& colors);

    std::map<std::string, Program> programs_; ///< By their defines. Each is compiled when first needed.
    Target target_;
    Texture sites_{GL_TEXTURE_3D}; ///< A texel for each site in `box_`.
    std::optional<SiteBox> box_;
    SiteColors colors_;
    std::size_t uploads_ = 0;
    Texture letters_{GL_TEXTURE_2D};
    std::string word_;
    LatticeFrame drawn_;
};

} // namespace hexscope::app::render
