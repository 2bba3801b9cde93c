#pragma once

#include "render/target.hpp"
#include "render/volume_texture.hpp"
#include "scene/frames.hpp"

namespace hexscope::render {

/// Draws the 3D view by walking each pixel's ray through the lattice.
class LatticePass {
public:
    [[nodiscard]] const std::vector<scene::ViewPiece>& pieces() const { return target_.pieces(); }

    /// Does nothing if the picture would be the same.
    void draw(const scene::LatticeFrame& frame, const SiteColors& colors);

    [[nodiscard]] std::size_t chunks_uploaded() const { return sites_.chunks_uploaded(); }

private:
    const Program& program_for(Body body, bool is_fcc);
    void upload_letters(const Stacking& stacking);

    std::map<std::pair<Body, bool>, Program> programs_; ///< Each is compiled when first needed.
    Target target_;
    VolumeTexture sites_;
    Texture letters_{GL_TEXTURE_2D};
    std::string word_;
    std::optional<scene::LatticeFrame> drawn_;
};

} // namespace hexscope::render
