#include "figure/page.hpp"
#include "figure/subjects.hpp"
#include "scene/storage_diagram.hpp"

namespace hexscope::figure {

Result<Picture> storage_picture(const workspace::Workspace& state, const workspace::FigureSetup& setup) {
    constexpr glm::dvec2 size{900, 540};
    HEXSCOPE_TRY(room, find_room(setup, {size, {0, 0}, 2, 1}));
    const scene::StorageDiagram diagram(state, size, 1,
                                        scene::StorageDiagram::Print{setup.blank, setup.greyscale});
    Picture picture{.size = size * room.scale, .page = room.page};
    add_drawing(picture.panes.emplace_back(Pane{{}, {{0, 0}, size}, {0, 0}, room.scale}).elements,
                diagram.draw());
    return picture;
}

} // namespace hexscope::figure
