#pragma once

#include "drawing/slice_tiles.hpp"
#include "render/art_pass.hpp"
#include "render/sprite_pass.hpp"

namespace hexscope::app::render {

/// Draws the 2D view. The graphics card holds only the tiles in view, at a level of detail where a texel is
/// a few pixels, so the cost follows the window and not the map.
class PlanePass {
public:
    [[nodiscard]] const std::vector<ViewPiece>& pieces() const { return target_.pieces(); }

    /// Does nothing if the picture would be the same.
    void draw(const PlaneFrame& frame, const SiteColors& colors);

    [[nodiscard]] std::size_t tiles_uploaded() const { return uploads_; }

private:
    /// What a place in the wrapping image holds.
    struct Slot {
        int level = -1;
        Hex tile;
        std::uint64_t revision = 0;

        friend bool operator==(const Slot&, const Slot&) = default;
    };

    void upload_tiles(int level, Hex first, Hex last);
    void draw_colors(const PlaneFrame& frame, glm::dvec2 middle_pixel);
    void draw_images(const PlaneFrame& frame, const Document& document, glm::dvec2 middle_pixel);

    /// A variant of the shader, ready for use. It is compiled when first needed.
    const Program& use_program(const std::string& variant);

    std::map<std::string, Program> programs_;
    std::optional<SpritePass> sprites_;
    ArtPass art_;
    std::vector<LinkSet> drawn_links_;
    Target target_;
    Texture pages_{GL_TEXTURE_2D_ARRAY};
    Hex capacity_; ///< In tiles.
    std::vector<Slot> slots_;
    SliceTiles tiles_;
    PlaneFrame drawn_;
    std::uint64_t drawn_revision_ = 0;
    std::size_t uploads_ = 0;
};

} // namespace hexscope::app::render
