#include "figure/plane_cells.hpp"

#include "scene/frames.hpp"
#include "scene/plane_projection.hpp"

#include <hexscope/io/tile_art.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <glm/common.hpp>

#include <bit>

namespace hexscope::figure {
namespace {

constexpr Color empty_cell_edge = rgb(0x7D8594);

Color on_paper(Color color) {
    return mix(paper_white, {color.red, color.green, color.blue, 255}, color.alpha / 255.0);
}

Color edge_on(Color fill) {
    return scene::luma(fill) < 85 ? mix(fill, paper_white, 0.4) : scene::printed_edge;
}

glm::dvec2 as_vec(Point point) { return {point.x, point.y}; }

double cells_in(glm::dvec2 size, const workspace::PlaneCamera& camera) {
    const glm::dvec2 across = size / (camera.zoom * camera.grid.stretch);
    return across.x * across.y;
}

io::Image tinted_copy(const io::TileSprite& sprite) {
    io::Image image{sprite.face.width, sprite.face.height, {}};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            image.pixels.push_back(io::tinted(sprite.face.at(x, y), sprite.tint));
        }
    }
    return image;
}

} // namespace

PlaneCells::PlaneCells(const workspace::Workspace& state, bool fills_view)
    : state_(&state), camera_(state.views().plane()), corners_(camera_.grid.corners()) {
    for (const glm::dvec2 corner : corners_) {
        reach_ = glm::max(reach_, corner * camera_.zoom);
    }
    const scene::PlaneProjection plane(state);
    is_crowded_ = !find_filled();
    if (is_crowded_) {
        for (const Site site : state.views().hull()) {
            bounds_.include(plane.pixel_of({site}), reach_);
        }
        return;
    }
    if (fills_view || cells_.empty()) {
        add_empty_cells();
    }
    const scene::Marks marks = scene::scene_marks(state);
    const auto add_marked = [&](scene::Place place) {
        if (const glm::dvec2 pixel = plane.pixel_of(place);
            plane.is_in_layer(place) && plane.in_view(pixel)) {
            const Hex cell = camera_.cell_at(pixel);
            cells_.try_emplace({cell.r, cell.q});
            bounds_.include(camera_.to_pixel(cell), reach_);
        }
    };
    for (const scene::Mark& mark : marks.marks) {
        add_marked(mark.place);
    }
    for (const auto& [site, note] : marks.notes) {
        add_marked({site});
    }
}

bool PlaneCells::find_filled() {
    const workspace::Slicing& slicing = state_->slicing();
    const auto [low, high] = camera_.visible_range();
    for (const ChunkKey key : state_->document().visible_chunks()) {
        const Site first = key.site();
        if (slicing.family == Family::a &&
            (key.layer != slicing.active || first.q > high.q || first.r > high.r ||
             first.q + chunk_side <= low.q || first.r + chunk_side <= low.r)) {
            continue;
        }
        const ChunkColors colors = state_->colors().paint(key);
        for (std::size_t slot = 0; slot < chunk_cells; ++slot) {
            const Site site = to_slice(key.site(slot), slicing.family);
            if (colors[slot].alpha == 0 || site.layer != slicing.active) {
                continue;
            }
            const glm::dvec2 pixel = camera_.to_pixel(site.cell());
            if (pixel == glm::clamp(pixel, -reach_, camera_.viewport + reach_)) {
                cells_[{site.r, site.q}] = colors[slot];
                bounds_.include(pixel, reach_);
            }
        }
        if (cells_.size() > most_shapes) {
            return false;
        }
    }
    return true;
}

void PlaneCells::add_empty_cells() {
    if (cells_in(camera_.viewport, camera_) > most_shapes) {
        return;
    }
    const glm::dvec2 inset = reach_ + 0.5;
    scene::PlaneProjection(*state_).for_each_in_view(state_->slicing().active, [&](Site site, glm::dvec2 at) {
        const glm::dvec2 spare = glm::min(at, camera_.viewport - at) - inset;
        if (std::min(spare.x, spare.y) >= 0) {
            const Site cell = to_slice(site, state_->slicing().family);
            cells_.try_emplace({cell.r, cell.q});
            bounds_.include(at, reach_);
        }
    });
}

Bounds PlaneCells::bounds() const {
    Bounds all = bounds_;
    std::vector<io::Image> unused;
    all.include(sprites(unused));
    return all;
}

Elements PlaneCells::sprites(std::vector<io::Image>& images) const {
    // Paper is finer than a screen, so tiles are never too small for it.
    const Bounds area = bounds_.within(camera_.viewport);
    if (is_crowded_ || !scene::plane_frame(*state_, 0).tile_images ||
        cells_in(area.size(), camera_) > most_shapes) {
        return {};
    }
    const Document& document = state_->document();
    const glm::dvec2 origin = camera_.to_pixel(camera_.anchor);
    const glm::dvec2 scale = camera_.zoom / io::tile_spacing(document).value_or(1) * camera_.grid.stretch /
                             as_vec(io::tile_stretch(document));
    const glm::dvec2 low = (area.low - origin) / scale;
    const glm::dvec2 high = (area.high - origin) / scale;
    Elements elements;
    std::map<std::tuple<const io::Image*, int, int, int, int, std::uint32_t>, std::size_t> places;
    io::for_each_sprite(
        document, {in_layer(camera_.anchor, state_->slicing().active), {low.x, low.y}, {high.x, high.y}},
        [&](const io::TileSprite& sprite) {
            const io::TileFace& face = sprite.face;
            const auto [place, is_new] =
                places.try_emplace({face.image, face.x, face.y, face.width, face.height,
                                    std::bit_cast<std::uint32_t>(sprite.tint)},
                                   images.size());
            if (is_new) {
                images.push_back(tinted_copy(sprite));
            }
            elements.emplace_back(Sprite{place->second, origin + as_vec(sprite.center) * scale,
                                         as_vec(sprite.across) * scale, as_vec(sprite.down) * scale});
        });
    return elements;
}

Sprite PlaneCells::sampled(Picture& picture) const {
    const glm::dvec2 view = camera_.viewport;
    picture.image_makers[picture.images.size()] = [view, camera = camera_, colors = state_->colors(),
                                                   slicing = state_->slicing()] {
        constexpr double longest_side = 2400;
        const glm::ivec2 size(glm::ceil(view * (longest_side / std::max(view.x, view.y))));
        io::Image image{size.x, size.y, {}};
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) {
                const Hex cell = camera.cell_at((glm::dvec2(x, y) + 0.5) * view / glm::dvec2(size));
                image.pixels.push_back(
                    on_paper(colors.color(from_slice(in_layer(cell, slicing.active), slicing.family))));
            }
        }
        return image;
    };
    picture.images.emplace_back();
    return {picture.images.size() - 1, view / 2.0, {view.x / 2, 0}, {0, view.y / 2}};
}

Elements PlaneCells::draw(Picture& picture) const {
    if (is_crowded_) {
        picture.notes.push_back(fmt::format("with more than {} in view, the map is an image and not shapes",
                                            count_of(most_shapes, "cell")));
        return {sampled(picture)};
    }
    Elements elements = sprites(picture.images);
    const bool has_tiles = !elements.empty();
    const bool has_edges = state_->display().grid && camera_.zoom >= (has_tiles ? 12 : 5);
    const double width = std::clamp(camera_.zoom / 55, 0.3, 1.2);
    const auto add_cell = [&](std::pair<Coord, Coord> at, Color fill, Color edge) {
        elements.emplace_back(
            Path{scene::placed(corners_, camera_.to_pixel({at.second, at.first}), camera_.zoom), fill, edge,
                 width});
    };
    for (const auto& [at, color] : cells_) {
        if (color.alpha == 0) {
            add_cell(at, {}, empty_cell_edge);
        }
    }
    for (const auto& [at, color] : cells_) {
        if (color.alpha != 0 && !has_tiles) {
            // An edge in the cell's own colour leaves no hairline of paper between cells.
            add_cell(at, on_paper(color), has_edges ? edge_on(on_paper(color)) : on_paper(color));
        } else if (color.alpha != 0 && has_edges) {
            add_cell(at, {}, faded(scene::printed_edge, 0.4));
        }
    }
    return elements;
}

void PlaneCells::drop_stray_labels(scene::Drawing& overlay) const {
    std::erase_if(overlay, [&](const auto& shape) {
        const auto* label = std::get_if<scene::Label>(&shape);
        if (label == nullptr || label->plate.alpha != 0) {
            return false;
        }
        const Hex cell = camera_.cell_at(label->at);
        return !cells_.contains({cell.r, cell.q});
    });
}

} // namespace hexscope::figure
