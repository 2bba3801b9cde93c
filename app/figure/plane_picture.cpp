#include "drawing/art/map_art.hpp"
#include "drawing/views/frames.hpp"
#include "drawing/views/overlays.hpp"
#include "drawing/views/plane_projection.hpp"
#include "figure/page.hpp"
#include "figure/write_figure.hpp"

#include <hexscope/io/tile_art.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <glm/common.hpp>

#include <bit>

namespace hexscope::app::figure {
namespace {

constexpr double pane_gap = 24;
constexpr double pane_padding = 4;

/// More would make a file that viewers and printers choke on, so they become one image.
constexpr std::size_t most_shapes = 100'000;

constexpr Color empty_cell_edge = rgb(0x7D8594);

Color on_paper(Color color) {
    return mix(white, {color.red, color.green, color.blue, 255}, color.alpha / 255.0);
}

/// Paper is finer than a screen, so symbols are drawn down to this much of their least size there.
constexpr double paper_detail = 0.4;

Color edge_on(Color fill, bool is_illustrated) {
    if (luma(fill) < 85) {
        return mix(fill, white, is_illustrated ? 0.2 : 0.4);
    }
    return mix(fill, printed_edge, is_illustrated ? 0.32 : 1);
}

glm::dvec2 as_vec(Point point) { return {point.x, point.y}; }

bool holds_too_many(glm::dvec2 size, const PlaneCamera& camera) {
    const glm::dvec2 across = size / (camera.zoom * camera.grid.stretch);
    return across.x * across.y > most_shapes;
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

io::Image sampled_view(const PlaneCamera& camera, const SiteColors& colors, const Slicing& slicing) {
    constexpr double longest_side = 2400;
    const glm::dvec2 view = camera.viewport;
    const glm::ivec2 size(glm::ceil(view * (longest_side / std::max(view.x, view.y))));
    io::Image image{size.x, size.y, {}};
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const Hex cell = camera.cell_at((glm::dvec2(x, y) + 0.5) * view / glm::dvec2(size));
            const Site site = from_slice(in_layer(cell, slicing.active), slicing.family);
            image.pixels.push_back(on_paper(colors.color(site)));
        }
    }
    return image;
}

/// What the 2D view shows under its overlay, as its camera stands.
class PlaneCells {
public:
    /// The cells are those that are filled or marked. With `fills_view`, or if none in view is filled, so is
    /// every other that fits whole.
    PlaneCells(const Workspace& state, bool fills_view) : state_(state) {
        for (const glm::dvec2 corner : corners_) {
            reach_ = glm::max(reach_, corner * camera_.zoom);
        }
        is_crowded_ = !find_filled();
        if (is_crowded_) {
            for (const Site site : state.views().hull()) {
                bounds_.include(plane_.pixel_of({site}), reach_);
            }
            return;
        }
        const std::vector<Site> scenery = io::scenery_corners(state.document(), state.views().hull());
        for (const Site site : scenery) {
            bounds_.include(plane_.pixel_of({site}), reach_);
        }
        if (fills_view || (cells_.empty() && scenery.empty())) {
            add_empty_cells();
        }
        const Marks marks = view_marks(state);
        const auto add_marked = [&](Place place) {
            if (const glm::dvec2 pixel = plane_.pixel_of(place);
                plane_.is_in_layer(place) && plane_.in_view(pixel)) {
                const Hex cell = camera_.cell_at(pixel);
                cells_.try_emplace({cell.r, cell.q});
                bounds_.include(camera_.to_pixel(cell), reach_);
            }
        };
        for (const Mark& mark : marks.marks) {
            add_marked(mark.place);
        }
        for (const auto& [site, note] : marks.notes) {
            add_marked({site});
        }
    }

    /// Around the filled and the marked cells, and their tile images.
    [[nodiscard]] Bounds bounds() const {
        Bounds all = bounds_;
        std::vector<io::Image> unused;
        all.include(sprites(unused));
        return all;
    }

    /// Adds any images and notes to the picture, which must have no images yet.
    Elements draw(Picture& picture) const {
        if (is_crowded_) {
            picture.notes.push_back(
                fmt::format("with more than {} in view, the map is an image and not shapes",
                            count_of(most_shapes, "cell")));
            picture.images.emplace_back();
            picture.make_first_image = std::bind_front(sampled_view, camera_, state_.colors(), slicing_);
            const glm::dvec2 half = camera_.viewport / 2.0;
            return {Sprite{0, half, {half.x, 0}, {0, half.y}}};
        }
        Elements elements = sprites(picture.images);
        const bool has_tiles = !elements.empty();
        const PlaneFrame frame = plane_frame(state_, paper_detail);
        const bool has_edges = state_.display().grid && camera_.zoom >= (has_tiles ? 12 : 5);
        const double width = std::clamp(camera_.zoom / 55, 0.3, 1.2);
        const auto add_cell = [&](std::pair<Coord, Coord> at, Color fill, Color edge) {
            elements.emplace_back(Contour{
                placed(corners_, camera_.to_pixel({at.second, at.first}), camera_.zoom), fill, edge, width});
        };
        for (const auto& [at, color] : cells_) {
            if (color.alpha == 0) {
                add_cell(at, {}, empty_cell_edge);
            }
        }
        for (const auto& [at, color] : cells_) {
            if (color.alpha != 0 && !has_tiles) {
                // An edge in the cell's own colour leaves no hairline of paper between cells.
                add_cell(at, on_paper(color),
                         has_edges ? edge_on(on_paper(color), frame.is_illustrated) : on_paper(color));
            } else if (color.alpha != 0 && has_edges) {
                add_cell(at, {}, faded(printed_edge, 0.4));
            }
        }
        if (const std::optional<ArtView> view = frame.art_view()) {
            std::ranges::move(MapArt().stamps(state_.document(), *view), std::back_inserter(elements));
        }
        return elements;
    }

    /// The cells that are drawn, or some of them if there are too many.
    [[nodiscard]] std::vector<Site> sites() const {
        std::vector<Site> all;
        all.reserve(cells_.size());
        for (const auto& [at, color] : cells_) {
            all.push_back(from_slice({at.second, at.first, slicing_.active}, slicing_.family));
        }
        return all;
    }

    /// Takes the coordinates of the cells that are left out from an overlay.
    void drop_stray_labels(Drawing& overlay) const {
        std::erase_if(overlay, [&](const auto& shape) {
            const auto* label = std::get_if<Label>(&shape);
            if (label == nullptr || label->plate.alpha != 0 || label->is_scenery) {
                return false;
            }
            const Hex cell = camera_.cell_at(label->at);
            return !cells_.contains({cell.r, cell.q});
        });
    }

private:
    bool find_filled() {
        const auto [low, high] = camera_.visible_range();
        for (const ChunkKey key : state_.document().visible_chunks()) {
            const Site first = key.site();
            if (slicing_.family == Family::a &&
                (key.layer != slicing_.active || first.q > high.q || first.r > high.r ||
                 first.q + chunk_side <= low.q || first.r + chunk_side <= low.r)) {
                continue;
            }
            const ChunkColors colors = state_.colors().paint(key);
            for (std::size_t slot = 0; slot < chunk_cells; ++slot) {
                const Site site = to_slice(key.site(slot), slicing_.family);
                if (colors[slot].alpha == 0 || site.layer != slicing_.active) {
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

    void add_empty_cells() {
        if (holds_too_many(camera_.viewport, camera_)) {
            return;
        }
        const glm::dvec2 inset = reach_ + 0.5;
        plane_.for_each_in_view(slicing_.active, [&](Site site, glm::dvec2 at) {
            const glm::dvec2 spare = glm::min(at, camera_.viewport - at) - inset;
            if (std::min(spare.x, spare.y) >= 0) {
                const Site cell = to_slice(site, slicing_.family);
                cells_.try_emplace({cell.r, cell.q});
                bounds_.include(at, reach_);
            }
        });
    }

    Elements sprites(std::vector<io::Image>& images) const {
        // Paper is finer than a screen, so tiles are never too small for it.
        const Bounds area = bounds_.within(camera_.viewport);
        if (is_crowded_ || !plane_frame(state_, 0).tile_images || holds_too_many(area.size(), camera_)) {
            return {};
        }
        const Document& document = state_.document();
        const glm::dvec2 origin = camera_.to_pixel(camera_.anchor);
        const glm::dvec2 scale = tile_scale(camera_, document);
        const glm::dvec2 low = (area.low - origin) / scale;
        const glm::dvec2 high = (area.high - origin) / scale;
        Elements elements;
        std::map<std::tuple<const io::Image*, int, int, int, int, std::uint32_t>, std::size_t> indexes;
        const Site anchor = in_layer(camera_.anchor, slicing_.active);
        io::for_each_sprite(document, {anchor, {low.x, low.y}, {high.x, high.y}}, [&](const auto& sprite) {
            const auto& [image, x, y, width, height] = sprite.face;
            const auto tint = std::bit_cast<std::uint32_t>(sprite.tint);
            const auto [known, is_new] =
                indexes.try_emplace({image, x, y, width, height, tint}, images.size());
            if (is_new) {
                images.push_back(tinted_copy(sprite));
            }
            elements.emplace_back(Sprite{known->second, origin + as_vec(sprite.center) * scale,
                                         as_vec(sprite.across) * scale, as_vec(sprite.down) * scale});
        });
        return elements;
    }

    const Workspace& state_;
    const PlaneCamera& camera_ = state_.views().plane();
    const Slicing& slicing_ = state_.slicing();
    PlaneProjection plane_{state_};
    std::vector<glm::dvec2> corners_ = camera_.grid.corners();
    glm::dvec2 reach_{0, 0}; ///< Half a cell's width and height.

    std::map<std::pair<Coord, Coord>, Color> cells_; ///< By r and q; transparent if empty.
    Bounds bounds_;
    bool is_crowded_ = false;
};

/// A flat map needs no word on its layer, and one with no labels or axes none on its convention.
Key plane_key(const OverlayParts& overlay, const Workspace& state) {
    if (state.display().as_poster) {
        return {};
    }
    Key key{{}, overlay.legend, overlay.compass};
    const auto [first, last] = state.views().layer_range();
    if (first != last || first != state.slicing().active || state.label_convention().has_layer()) {
        key.captions.push_back(overlay.caption());
    } else if (state.display().labels || state.display().axes) {
        key.captions.push_back(overlay.convention);
    }
    for (const std::string& remark : overlay.remarks) {
        key.captions.emplace_back(muted(remark));
    }
    return key;
}

/// A poster's words grow with its paper, or else with its width.
MapLegend map_legend(const Workspace& state, const FigureSetup& setup, const PlaneCells& cells,
                     double free_width) {
    MapLegend legend;
    if (setup.legend && !setup.blank && !state.guidance().is_active && view_marks(state).legend.empty() &&
        !state.display().side_by_side) {
        legend.describe(state.colors(), cells.sites(), state.display().orientation,
                        plane_frame(state, 0).tile_images);
    }
    if ((setup.is_poster() && setup.legend) || !setup.scale.empty()) {
        legend.cell_measure = shortened(trim(setup.scale), 24);
    }
    const double width = setup.paper != Paper::none ? 0.88 * paper_size(setup.paper).x : free_width;
    legend.scale =
        setup.is_poster()
            ? std::clamp(std::pow(width / (setup.paper != Paper::none ? 950 : 1050), 0.8), 0.75, 4.0)
            : 1;
    legend.fit(std::max(width, legend.least_width()));
    return legend;
}

/// Labels shrink to about 5 points before they are given up.
Drawing marks_for_print(const Workspace& state, const Convention& convention, Picture& picture) {
    OverlayParts overlay = plane_overlay_parts(state, 1, convention);
    if (!overlay.labels_fit) {
        overlay = plane_overlay_parts(state, 0.7, convention);
    }
    if (!overlay.labels_fit) {
        picture.notes.emplace_back("the cells are too small to hold their coordinates");
    }
    if (overlay.names_left_out > 0 && state.display().as_poster) {
        picture.notes.push_back("there is no room for " + count_of(overlay.names_left_out, "name") +
                                "; larger paper has more");
    }
    return std::move(overlay.marks);
}

void aim_plane(Workspace& state, glm::dvec2 middle, glm::dvec2 viewport, double scale) {
    Views views = state.views();
    views.apply(Pan{View::plane, views.plane().viewport / 2.0 - middle});
    views.apply(ResizeView{View::plane, viewport});
    views.apply(Zoom{View::plane, views.plane().viewport / 2.0, scale});
    state.views() = std::move(views);
}

Demand plane_demand(const PlaneCamera& camera, glm::dvec2 content, double panes, const FigureSetup& setup) {
    const glm::dvec2 scaled(content.x * panes, content.y);
    if (setup.cell_mm) {
        const double scale = *setup.cell_mm * pixels_per_mm / camera.zoom;
        return {scaled, {}, scale, scale};
    }
    if (setup.is_poster()) {
        return {scaled,
                {},
                80 * pixels_per_mm / camera.zoom,
                std::min(60 / camera.zoom, 4000 / std::max(scaled.x, scaled.y))};
    }
    // With no paper, cells are as large as on screen, unless that is more than an inch or the whole is tiny.
    const double ample = std::max(1.0, 640 / std::max(scaled.x, scaled.y));
    return {scaled, {}, 32 * pixels_per_mm / camera.zoom, std::min(ample, 96 / camera.zoom)};
}

Status check_true_size(const Workspace& state, const Room& room, const Demand& demand, bool has_sheets,
                       Picture& picture) {
    const double longest_mm = has_sheets ? 20'000 : 2000;
    const glm::dvec2 size = room.size / pixels_per_mm;
    if (std::max(size.x, size.y) > longest_mm) {
        return Error{fmt::format("at that cell size the figure would be {:.0f} × {:.0f} mm, and the limit is "
                                 "{} mm a side; choose smaller cells, or a paper size",
                                 size.x, size.y, longest_mm)};
    }
    if (room.scale < demand.largest_scale && !state.views().hull().empty()) {
        picture.notes.emplace_back("at that cell size, only the middle of the map fits on the page; --pages "
                                   "spreads it over several");
    }
    if (const PlaneGrid& grid = state.views().plane().grid; grid.stretch != glm::dvec2(1)) {
        picture.notes.push_back(
            fmt::format("the map's tiles are not regular, so the cell size holds only along {}",
                        grid.orientation == Orientation::pointy ? "rows" : "columns"));
    }
    return Success{};
}

} // namespace

Result<Picture> plane_picture(Workspace& state, FigureSetup setup) {
    // Bare hex paper has no size of its own.
    const bool is_bare = state.views().hull().empty();
    if (setup.cell_mm && setup.paper == Paper::none && is_bare) {
        setup.paper = Paper::a4;
    }
    const std::vector<const Convention*> conventions = plane_conventions(state);
    const auto panes = static_cast<double>(conventions.size());
    const PlaneCamera camera = state.views().plane();

    // A first drawing, with the view's own camera, finds what there is to show.
    const PlaneCells first_cells(state, false);
    Bounds content = first_cells.bounds();
    std::vector<Key> keys;
    for (const Convention* convention : conventions) {
        const OverlayParts overlay = plane_overlay_parts(state, 1, *convention);
        keys.push_back(plane_key(overlay, state));
        keys.back().legend.resize(setup.legend ? keys.back().legend.size() : 0);
        content.include(overlay.marks);
    }
    content = content.within(camera.viewport);

    const bool fills_page = setup.cell_mm && setup.paper != Paper::none;
    Demand demand =
        plane_demand(camera, fills_page && is_bare ? glm::dvec2(1e-9) : content.size(), panes, setup);
    MapLegend& legend = keys.front().map_legend =
        map_legend(state, setup, first_cells, demand.scaled.x * demand.free_scale);
    demand.title_scale = setup.is_poster() ? 1.7 * legend.scale : 1;
    demand.fixed = {(panes - 1) * pane_gap + panes * 2 * pane_padding,
                    keys.front().height() + 2 * pane_padding};
    HEXSCOPE_TRY(room, find_room(setup, demand));
    Picture picture{.page = room.page, .title_scale = demand.title_scale};
    if (setup.cell_mm) {
        HEXSCOPE_CHECK(check_true_size(state, room, demand, setup.pages, picture));
    }
    const double scale = setup.cell_mm ? demand.largest_scale : room.scale;
    const glm::dvec2 viewport =
        (fills_page ? room.size / glm::dvec2(panes, 1) : content.size() * scale) + 2 * pane_padding;
    aim_plane(state, content.middle(), viewport, scale);

    const PlaneCells cells(state, fills_page);
    const Elements cell_shapes = cells.draw(picture);
    const bool fills_paper = legend.height() > 0 && setup.paper != Paper::none && panes == 1;
    const double least_width =
        fills_paper ? room.size.x + 2 * pane_padding : std::max(Key::least_width, legend.least_width());
    const double width = std::max(viewport.x, panes > 1 || keys.front().height() == 0 ? 0 : least_width);
    legend.cell_size = state.views().plane().zoom;
    legend.fit(std::max(width, legend.least_width()));
    for (std::size_t i = 0; i < conventions.size(); ++i) {
        const double left = static_cast<double>(i) * (width + pane_gap);
        Drawing marks = marks_for_print(state, *conventions[i], picture);
        cells.drop_stray_labels(marks);
        picture.panes.push_back({cell_shapes, {{0, 0}, viewport}, {left + (width - viewport.x) / 2, 0}});
        add_drawing(picture.panes.back().elements, marks);
        keys[i].add_to(picture, {left, viewport.y}, width);
        picture.size = {left + width, viewport.y + keys.front().height()};
    }
    return picture;
}

Result<Picture> poster_picture(Workspace& state, const FigureSetup& setup) {
    Views views = state.views();
    views.apply(ResizeView{View::plane, glm::dvec2(view_side)});
    views.apply(Fit{});
    state.views() = std::move(views);
    return plane_picture(state, setup);
}

} // namespace hexscope::app::figure
