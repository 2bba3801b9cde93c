#pragma once

#include "render/site_textures.hpp"

namespace hexscope::app::render {

/// Draws the 3D view in three steps, each only when what it shows has changed: rays find the surfaces, the
/// light on them is worked out at fewer pixels, and the two are put together with the ground and any ghost.
class LatticePass {
public:
    [[nodiscard]] const std::vector<ViewPiece>& pieces() const { return target_.pieces(); }

    /// Once the picture has been the same for two frames, it refines the light, and a fog; after that it does
    /// nothing.
    void draw(const LatticeFrame& frame, const SiteColors& colors);

    [[nodiscard]] std::size_t chunks_uploaded() const { return sites_.chunks_uploaded(); }

private:
    /// What the rays of one piece of the view have met.
    struct Surfaces {
        Texture colors{GL_TEXTURE_2D};
        Texture distances{GL_TEXTURE_2D, GL_NEAREST, word_texels};
        Texture lights{GL_TEXTURE_2D, GL_NEAREST, word_texels};
    };

    struct Piece {
        glm::ivec2 size;
        glm::dvec2 middle_pixel;
        Surfaces solid{};
        Surfaces ghost{};
        Surfaces coarse{}; ///< At half the size.
    };

    /// Puts it in use. Without a vertex shader, it is for covering the target.
    const Program& program_for(const std::string& defines, std::initializer_list<std::string_view> parts,
                               const LatticeScene& scene, std::string_view vertex = {});
    void make_pieces(glm::ivec2 size);
    void trace(const LatticeScene& scene, const SiteTextures& sites, Surfaces Piece::*surfaces);
    void trace_coarsely(const LatticeScene& scene);
    void light(const LatticeFrame& frame, const SiteTextures& sites, Surfaces Piece::*surfaces, int spacing);
    void finish(const LatticeFrame& frame);

    std::map<std::string, Program> programs_; ///< By their defines. Each is compiled when first needed.
    SiteTextures sites_;
    SiteTextures ghost_sites_;
    Target target_;
    GlObject framebuffer_{glGenFramebuffers, glDeleteFramebuffers};
    GlObject enlarged_{glGenFramebuffers, glDeleteFramebuffers};
    GlObject depths_{glGenRenderbuffers, glDeleteRenderbuffers}; ///< For points.
    std::deque<Piece> pieces_;
    std::optional<LatticeFrame> drawn_;
    int light_spacing_ = 1; ///< In pixels.
    int ghost_light_spacing_ = 1;
    int still_frames_ = 0;
};

} // namespace hexscope::app::render
