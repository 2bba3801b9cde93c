#include "figure/key.hpp"
#include "figure/page.hpp"
#include "figure/plane_cells.hpp"
#include "figure/subjects.hpp"
#include "scene/overlays.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

namespace hexscope::figure {
namespace {

constexpr double pane_gap = 24;
constexpr double pane_padding = 4;

/// A flat map needs no word on its layer, and one with no labels or axes none on its convention.
Key plane_key(const scene::OverlayParts& overlay, const workspace::Workspace& state) {
    Key key{{}, overlay.legend, overlay.compass};
    const auto [first, last] = state.views().layer_range();
    if (first != last || first != state.slicing().active || state.label_convention().has_layer()) {
        key.captions.push_back(overlay.caption());
    } else if (state.display().labels || state.display().axes) {
        key.captions.push_back(overlay.convention);
    }
    for (const std::string& remark : overlay.remarks) {
        key.captions.emplace_back(explain::muted(remark));
    }
    return key;
}

/// Labels shrink to about 5 points before they are given up.
scene::Drawing marks_for_print(const workspace::Workspace& state, const Convention& form, Picture& picture) {
    scene::OverlayParts overlay = scene::plane_overlay_parts(state, 1, form);
    if (!overlay.labels_fit) {
        overlay = scene::plane_overlay_parts(state, 0.7, form);
    }
    if (!overlay.labels_fit) {
        picture.notes.emplace_back("the cells are too small to hold their coordinates");
    }
    return std::move(overlay.marks);
}

void aim_plane(workspace::Workspace& state, glm::dvec2 middle, glm::dvec2 viewport, double scale) {
    constexpr workspace::View view = workspace::View::plane;
    workspace::Views views = state.views();
    views.apply(workspace::Pan{view, views.plane().viewport / 2.0 - middle});
    views.apply(workspace::ResizeView{view, viewport});
    views.apply(workspace::Zoom{view, views.plane().viewport / 2.0, scale});
    state.set_views(std::move(views));
}

Demand plane_demand(const workspace::PlaneCamera& camera, glm::dvec2 content, double panes,
                    std::optional<double> cell_mm) {
    const glm::dvec2 scaled(content.x * panes, content.y);
    if (cell_mm) {
        const double scale = *cell_mm * pixels_per_mm / camera.zoom;
        return {scaled, {}, scale, scale};
    }
    // With no paper, cells are as large as on screen, unless that is more than an inch or the whole is tiny.
    const double ample = std::max(1.0, 640 / std::max(scaled.x, scaled.y));
    return {scaled, {}, 32 * pixels_per_mm / camera.zoom, std::min(ample, 96 / camera.zoom)};
}

Status check_true_size(const workspace::Workspace& state, const Room& room, const Demand& demand,
                       Picture& picture) {
    constexpr double longest_mm = 2000;
    const glm::dvec2 size = room.size / pixels_per_mm;
    if (std::max(size.x, size.y) > longest_mm) {
        return Error{fmt::format("at that cell size the figure would be {:.0f} × {:.0f} mm, and the limit is "
                                 "{} mm a side; choose smaller cells, or a paper size",
                                 size.x, size.y, longest_mm)};
    }
    if (room.scale < demand.largest_scale && !state.views().hull().empty()) {
        picture.notes.emplace_back("at that cell size, only the middle of the map fits on the page");
    }
    if (const workspace::PlaneGrid& grid = state.views().plane().grid; grid.stretch != glm::dvec2(1)) {
        picture.notes.push_back(
            fmt::format("the map's tiles are not regular, so the cell size holds only along {}",
                        grid.orientation == Orientation::pointy ? "rows" : "columns"));
    }
    return Success{};
}

} // namespace

Result<Picture> plane_picture(workspace::Workspace& state, const workspace::FigureSetup& setup) {
    const std::vector<const Convention*> forms = scene::plane_conventions(state);
    const auto panes = static_cast<double>(forms.size());
    const workspace::PlaneCamera camera = state.views().plane();

    // A first drawing, with the view's own camera, finds what there is to show.
    const PlaneCells on_screen(state, false);
    Bounds content = on_screen.bounds();
    std::vector<Key> keys;
    for (const Convention* form : forms) {
        const scene::OverlayParts overlay = scene::plane_overlay_parts(state, 1, *form);
        keys.push_back(plane_key(overlay, state));
        Elements elements;
        add_drawing(elements, overlay.marks);
        content.include(elements);
    }
    content = content.within(camera.viewport);

    const bool is_bare = state.views().hull().empty();
    const bool fills_page = setup.cell_mm && setup.paper != workspace::Paper::none;
    Demand demand =
        plane_demand(camera, fills_page && is_bare ? glm::dvec2(1e-9) : content.size(), panes, setup.cell_mm);
    demand.fixed = {(panes - 1) * pane_gap + panes * 2 * pane_padding,
                    keys.front().height() + 2 * pane_padding};
    HEXSCOPE_TRY(room, find_room(setup, demand));
    Picture picture{.page = room.page};
    if (setup.cell_mm) {
        HEXSCOPE_CHECK(check_true_size(state, room, demand, picture));
    }
    const double scale = setup.cell_mm ? demand.largest_scale : room.scale;
    const glm::dvec2 viewport =
        (fills_page ? room.size / glm::dvec2(panes, 1) : content.size() * scale) + 2 * pane_padding;
    aim_plane(state, content.middle(), viewport, scale);

    const PlaneCells cells(state, fills_page);
    const Elements ground = cells.draw(picture);
    const double width = std::max(viewport.x, panes > 1 || keys.front().height() == 0 ? 0 : Key::least_width);
    for (std::size_t i = 0; i < forms.size(); ++i) {
        const double left = static_cast<double>(i) * (width + pane_gap);
        scene::Drawing marks = marks_for_print(state, *forms[i], picture);
        cells.drop_stray_labels(marks);
        picture.panes.push_back({ground, {{0, 0}, viewport}, {left + (width - viewport.x) / 2, 0}});
        add_drawing(picture.panes.back().elements, marks);
        keys[i].add_to(picture, {left, viewport.y}, width);
        picture.size = {left + width, viewport.y + keys.front().height()};
    }
    return picture;
}

} // namespace hexscope::figure
