#include "figure/bodies.hpp"
#include "figure/key.hpp"
#include "figure/page.hpp"
#include "figure/subjects.hpp"
#include "scene/overlays.hpp"

namespace hexscope::figure {

Result<Picture> lattice_picture(const workspace::Workspace& state, const workspace::FigureSetup& setup) {
    constexpr double padding = 6;
    const scene::LatticeFrame frame = scene::lattice_frame(state);
    HEXSCOPE_TRY(elements, state.look().cubes ? Elements() : draw_bodies(frame, state.colors()));

    // A first overlay finds what there is to show. The camera stays, since its perspective follows its size.
    const scene::OverlayParts overlay = scene::lattice_overlay_parts(state, 1);
    Key key{{}, overlay.legend, overlay.compass};
    // The caption names the stacking, which may be the answer.
    if (!setup.blank) {
        key.captions.push_back(overlay.caption());
    }
    Elements trial;
    add_drawing(trial, overlay.marks);
    Bounds content;
    content.include(elements);
    content.include(trial);
    content = content.within(frame.camera.viewport);

    const glm::dvec2 size = content.size();
    const double largest = 40 * pixels_per_mm / frame.camera.zoom;
    HEXSCOPE_TRY(room, find_room(setup, {size,
                                         {2 * padding, 2 * padding + key.height()},
                                         largest,
                                         std::min(largest, 680 / std::max(size.x, size.y))}));
    add_drawing(elements, scene::lattice_overlay_parts(state, 1 / room.scale).marks);

    const glm::dvec2 drawn = size * room.scale + 2 * padding;
    Picture picture{.size = {std::max(drawn.x, Key::least_width), drawn.y + key.height()}, .page = room.page};
    picture.panes.push_back({std::move(elements),
                             {content.low - padding / room.scale, content.high + padding / room.scale},
                             {(picture.size.x - drawn.x) / 2, 0},
                             room.scale});
    key.add_to(picture, {0, drawn.y}, picture.size.x);
    if (frame.volume.is_partial) {
        picture.notes.emplace_back(
            "the map is larger than the 3D view can hold, so this is only a part of it");
    }
    return picture;
}

} // namespace hexscope::figure
