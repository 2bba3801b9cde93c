#include "render/plane_pass.hpp"

#include "render/shaders.hpp"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

namespace hexscope::render {
namespace {

// Pages of 512 texels, at most 256 of them, are within what every OpenGL 3.3 driver offers.
constexpr Coord page_side = 512;
constexpr Coord max_pages = 256;
constexpr Coord tiles_per_page = page_side / chunk_side;

Hex scaled_down(Hex cell, int level) { return {cell.q >> level, cell.r >> level}; }

Hex tile_of(Hex texel) { return {floor_div(texel.q, chunk_side), floor_div(texel.r, chunk_side)}; }

Hex pages_for(Hex tiles) { return {ceil_div(tiles.q, tiles_per_page), ceil_div(tiles.r, tiles_per_page)}; }

glm::ivec2 to_ivec(Hex value) { return {static_cast<int>(value.q), static_cast<int>(value.r)}; }

struct TileRange {
    int level;
    Hex first;
    Hex last;

    [[nodiscard]] Hex count() const { return last - first + Hex{1, 1}; }
};

/// The finest level whose texels are at least a pixel wide and fit in the pages.
TileRange tiles_in_view(const workspace::PlaneCamera& camera) {
    const auto [low, high] = camera.visible_range();
    for (int level = std::max(0, static_cast<int>(std::ceil(-std::log2(camera.zoom))));; ++level) {
        const Hex margin{2, 2};
        const TileRange range{level, tile_of(scaled_down(low, level) - margin),
                              tile_of(scaled_down(high, level) + margin)};
        const Hex pages = pages_for(range.count());
        if (pages.q * pages.r <= max_pages) {
            return range;
        }
    }
}

} // namespace

PlanePass::PlanePass() : program_(embedded::plane_frag()) {}

void PlanePass::make_room(Hex tiles) {
    if (tiles.q <= capacity_.q && tiles.r <= capacity_.r) {
        return;
    }
    const Hex pages = pages_for(tiles);
    capacity_ = pages * tiles_per_page;
    slots_.assign(capacity_.q * capacity_.r, {});
    pages_.allocate({page_side, page_side, pages.q * pages.r});
}

void PlanePass::upload_tiles(int level, Hex first, Hex last) {
    for (Coord r = first.r; r <= last.r; ++r) {
        for (Coord q = first.q; q <= last.q; ++q) {
            const std::uint64_t revision = tiles_.revision(level, {q, r});
            const Slot wanted = revision == 0 ? Slot{0, {}, 0} : Slot{level, {q, r}, revision};
            const Hex place{floor_mod(q, capacity_.q), floor_mod(r, capacity_.r)};
            Slot& slot = slots_[place.r * capacity_.q + place.q];
            if (slot == wanted) {
                continue;
            }
            slot = wanted;
            const Coord page =
                place.r / tiles_per_page * (capacity_.q / tiles_per_page) + place.q / tiles_per_page;
            pages_.write({place.q * chunk_side % page_side, place.r * chunk_side % page_side, page},
                         {chunk_side, chunk_side}, tiles_.texels(level, {q, r}).data());
            ++uploads_;
        }
    }
}

void PlanePass::draw(const scene::PlaneFrame& frame, const SiteColors& colors) {
    tiles_.update(colors, frame.family, frame.layer);
    if (frame == drawn_ && tiles_.revision() == drawn_revision_) {
        return;
    }
    drawn_ = frame;
    drawn_revision_ = tiles_.revision();

    const workspace::PlaneCamera& camera = frame.camera;
    const TileRange range = tiles_in_view(camera);
    make_room(range.count());
    upload_tiles(range.level, range.first, range.last);

    const Coord block = Coord{1} << range.level;
    const auto block_size = static_cast<double>(block);
    const glm::dvec2 middle =
        workspace::to_vec(camera.anchor - range.first * (chunk_side * block)) + camera.offset;
    const Hex start{floor_mod(range.first.q, capacity_.q), floor_mod(range.first.r, capacity_.r)};

    target_.begin(camera.viewport);
    program_.use();
    pages_.bind(0);
    program_.set("image_size", to_ivec(capacity_ * chunk_side));
    program_.set("image_start", to_ivec(start * chunk_side));
    program_.set("pages_across", static_cast<int>(capacity_.q / tiles_per_page));
    program_.set("half_viewport", camera.viewport / 2.0);
    program_.set("middle", (middle - (block_size - 1) / 2) / block_size);
    program_.set("pixel_to_cell", glm::inverse(camera.grid.basis()) / (camera.zoom * block_size));
    program_.set("zoom", camera.zoom * block_size);
    program_.set("square", camera.grid.square ? 1 : 0);
    program_.set("coarse", range.level > 0 ? 1 : 0);
    program_.set("background", frame.background);
    program_.set("line_color", frame.line_color);
    program_.set("line_width", frame.line_width);
    // Lines fade out before they crowd the cells.
    program_.set("line_strength", frame.line_width > 0
                                      ? 0.85 * glm::smoothstep(4.0, 18.0, camera.zoom / frame.line_width)
                                      : 0.0);
    program_.draw();
}

} // namespace hexscope::render
