#include "render/plane_pass.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace hexscope::app::render {
namespace {

// Pages of 512 texels, at most 256 of them, are within what every OpenGL 3.3 driver offers.
constexpr Coord page_side = 512;
constexpr Coord max_pages = 256;
constexpr Coord tiles_per_page = page_side / chunk_side;

/// Smaller texels would shimmer as the view moves.
constexpr double least_texel_pixels = 1.8;

Hex scaled_down(Hex cell, int level) { return {cell.q >> level, cell.r >> level}; }

Hex tile_of(Hex texel) { return {floor_div(texel.q, chunk_side), floor_div(texel.r, chunk_side)}; }

Hex pages_for(Hex tiles) { return {ceil_div(tiles.q, tiles_per_page), ceil_div(tiles.r, tiles_per_page)}; }

glm::ivec2 to_ivec(Hex value) { return {static_cast<int>(value.q), static_cast<int>(value.r)}; }

struct TileRange {
    int level;
    Hex first;
    Hex last;
};

/// The finest level whose texels are wide enough and fit in the pages.
TileRange tiles_in_view(const PlaneCamera& camera) {
    const auto [low, high] = camera.visible_range();
    const double narrowest = camera.zoom * std::min(camera.grid.stretch.x, camera.grid.stretch.y);
    const auto finest = static_cast<int>(std::ceil(std::log2(least_texel_pixels / narrowest)));
    for (int level = std::clamp(finest, 0, SliceTiles::levels - 1);; ++level) {
        const Hex margin{2, 2};
        const TileRange range{level, tile_of(scaled_down(low, level) - margin),
                              tile_of(scaled_down(high, level) + margin)};
        const Hex pages = pages_for(range.last - range.first + Hex{1, 1});
        if (pages.q * pages.r <= max_pages) {
            return range;
        }
    }
}

/// From 0 where cells are `low` line widths across, to 1 where they are `high`.
double line_fade(const PlaneFrame& frame, double low, double high) {
    return frame.line_width > 0 ? glm::smoothstep(low, high, frame.camera.zoom / frame.line_width) : 0;
}

/// `middle` is in texels, each of which is `block_size` cells wide.
void set_plane_view(const Program& program, const PlaneFrame& frame, glm::dvec2 middle, double block_size) {
    const PlaneCamera& camera = frame.camera;
    const glm::dmat2 pixel_to_cell = glm::inverse(camera.grid.basis()) / (camera.zoom * block_size);
    const auto pixels_per_step = [&](double q, double r) {
        return 1 / glm::length(glm::dvec2(q, r) * pixel_to_cell);
    };
    const double slant = camera.grid.square ? 0 : 0.5;

    program.set("middle", middle);
    program.set("pixel_to_cell", pixel_to_cell);
    program.set("edge_zoom",
                glm::dvec3(pixels_per_step(1, slant), pixels_per_step(slant, 1), pixels_per_step(-0.5, 0.5)));
    program.set("square", camera.grid.square ? 1 : 0);
    program.set("background", frame.background);
    program.set("line_color", frame.line_color);
    program.set("line_width", frame.line_width);
    // Lines fade out before they crowd the cells.
    program.set("line_strength", 0.85 * line_fade(frame, 4, 18));
    program.set("softness", frame.is_illustrated ? 1.0 : 0.0);
}

} // namespace

const Program& PlanePass::use_program(const std::string& variant) {
    const std::string source = fmt::format("#define {}\n{}", variant, embedded::plane_frag());
    const Program& program = programs_.try_emplace(variant, source).first->second;
    program.use();
    return program;
}

void PlanePass::upload_tiles(int level, Hex first, Hex last) {
    if (const Hex tiles = last - first + Hex{1, 1}; tiles.q > capacity_.q || tiles.r > capacity_.r) {
        const Hex pages = pages_for(tiles);
        capacity_ = pages * tiles_per_page;
        slots_.assign(capacity_.q * capacity_.r, {});
        pages_.allocate({page_side, page_side, pages.q * pages.r});
    }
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

void PlanePass::draw(const PlaneFrame& frame, const SiteColors& colors) {
    tiles_.update(colors, frame.family, frame.layer);
    const auto is_unchanged = [](const LinkSet& now, const LinkSet& before) {
        return now.kind == before.kind && now.grid.changes_since(before.grid).empty();
    };
    if (frame == drawn_ && tiles_.revision() == drawn_revision_ &&
        std::ranges::equal(colors.document().links, drawn_links_, is_unchanged)) {
        return;
    }
    drawn_links_ = colors.document().links;
    drawn_ = frame;
    drawn_revision_ = tiles_.revision();

    target_.draw(frame.camera.viewport, [&](glm::dvec2 middle_pixel) {
        if (!frame.tile_images) {
            draw_colors(frame, middle_pixel);
        }
        glEnable(GL_BLEND);
        glBlendEquation(GL_FUNC_ADD);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        if (frame.tile_images) {
            draw_images(frame, colors.document(), middle_pixel);
        }
        if (const std::optional<ArtView> view = frame.art_view()) {
            art_.draw(colors.document(), *view);
        }
        glDisable(GL_BLEND);
    });
}

void PlanePass::draw_colors(const PlaneFrame& frame, glm::dvec2 middle_pixel) {
    const PlaneCamera& camera = frame.camera;
    const TileRange range = tiles_in_view(camera);
    upload_tiles(range.level, range.first, range.last);

    const Coord block = Coord{1} << range.level;
    const auto block_size = static_cast<double>(block);
    const glm::dvec2 middle = to_vec(camera.anchor - range.first * (chunk_side * block)) + camera.offset;
    const Hex start{floor_mod(range.first.q, capacity_.q), floor_mod(range.first.r, capacity_.r)};

    const Program& program = use_program(range.level > 0 ? "COARSE" : "CELLS");
    pages_.bind(0);
    program.set("middle_pixel", middle_pixel);
    program.set("image_size", to_ivec(capacity_ * chunk_side));
    program.set("image_start", to_ivec(start * chunk_side));
    program.set("pages_across", static_cast<int>(capacity_.q / tiles_per_page));
    set_plane_view(program, frame, (middle - (block_size - 1) / 2) / block_size, block_size);
    cover_target();
}

void PlanePass::draw_images(const PlaneFrame& frame, const Document& document, glm::dvec2 middle_pixel) {
    if (!sprites_) {
        sprites_.emplace();
    }
    clear(frame.background);
    sprites_->draw(frame, document);
    // Lines would hide much of a small picture, so they fade out sooner than over colours.
    if (const double strength = 0.45 * line_fade(frame, 18, 30); strength > 0) {
        const Program& program = use_program("LINES");
        set_plane_view(program, frame, frame.camera.offset, 1);
        program.set("middle_pixel", middle_pixel);
        program.set("line_strength", strength);
        cover_target();
    }
}

} // namespace hexscope::app::render
