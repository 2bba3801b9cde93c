#include "render/art_pass.hpp"

#include "figure/raster.hpp"

#include <glm/common.hpp>

namespace hexscope::app::render {
namespace {

/// Past this, a view's glyphs would not all fit the atlas.
constexpr double largest_stamped_cell = 260;

} // namespace

const ArtPass::Painted& ArtPass::painted(const Stamp& stamp) {
    if (const auto found = painted_.find(stamp.glyph.get()); found != painted_.end()) {
        return found->second;
    }
    // Small ones are painted larger than they show, or they would blur between pixels.
    const double detail = stamp.scale < 120 ? 1.5 : 1;
    const auto [low, high] = stamp.glyph->bounds();
    const glm::dvec2 first = glm::floor(low * stamp.scale * detail - 0.5);
    const glm::dvec2 size =
        glm::min(glm::ceil(high * stamp.scale * detail + 0.5) - first, quads_->longest_side() - 2.0);
    const std::array alone{Stamp{stamp.glyph, {0, 0}, stamp.scale * detail}};
    const QuadBatch::Patch patch = quads_->store(figure::premultiplied_image(alone, first - 1.0, size + 2.0));
    return painted_[stamp.glyph.get()] = {stamp.glyph, patch, (first + size / 2.0) / detail,
                                          size / (2 * detail)};
}

void ArtPass::draw_whole(std::span<const Stamp> stamps, glm::dvec2 viewport) {
    const int side = quads_->longest_side() - 2;
    for (glm::ivec2 low(0); low.y < viewport.y; low.y += side) {
        for (low.x = 0; low.x < viewport.x; low.x += side) {
            const glm::dvec2 size = glm::min(viewport - glm::dvec2(low), 1.0 * side);
            const QuadBatch::Patch patch =
                quads_->store(figure::premultiplied_image(stamps, low - 1, size + 2.0));
            quads_->add(patch, glm::dvec2(low) + (size - viewport) / 2.0, {size.x / 2, 0}, {0, size.y / 2});
        }
    }
}

void ArtPass::draw(const Document& document, const ArtView& view) {
    const std::vector<Stamp> stamps = art_.stamps(document, view);
    if (stamps.empty()) {
        return;
    }
    if (!quads_) {
        quads_.emplace([this] { painted_.clear(); });
    }
    quads_->begin(view.size);
    if (std::exchange(cell_size_, view.cell_size()) != view.cell_size()) {
        quads_->empty_atlas();
    }
    if (cell_size_ > largest_stamped_cell) {
        draw_whole(stamps, view.size);
    } else {
        for (const Stamp& stamp : stamps) {
            const Painted& own = painted(stamp);
            quads_->add(own.patch, stamp.at + own.middle - view.size / 2.0, {own.reach.x, 0},
                        {0, own.reach.y});
        }
    }
    quads_->flush();
}

} // namespace hexscope::app::render
