#include "drawing/cell_formulas.hpp"
#include "features/storage/storage_diagram.hpp"
#include "figure/page.hpp"
#include "figure/write_figure.hpp"

namespace hexscope::app::storage {
namespace {

using namespace figure;

RichText slot_of_site(const Workspace& state, Site site) {
    const std::optional<Coord> slot = storage_setup(state).index_of(site);
    return slot ? colored(site, convention("axial")) << " in slot " << *slot
                : RichText("that cell is off the board");
}

Objection other_slot(const TaskClick& click) {
    const std::optional<Coord> slot = storage_setup(click.state).index_of(click.site);
    return unless(slot == click.number,
                  slot ? RichText("That cell is in slot ") << *slot << "." : "That is off the board.");
}

Objection no_wasted_slot(const TaskClick& click) {
    return unless(click.under.slot && !click.under.site,
                  click.under.slot
                      ? RichText("That slot holds ") << colored(click.site, convention("axial")) << "."
                      : "That is a cell, and not a slot of the array.");
}

Result<Picture> storage_picture(const Workspace& state, const FigureSetup& setup) {
    constexpr glm::dvec2 size{900, 540};
    HEXSCOPE_TRY(room, find_room(setup, {size, {0, 0}, 2, 1}));
    const StorageDiagram diagram(state, size, 1, StorageDiagram::Print{setup.blank, setup.greyscale});
    Picture picture{.size = size * room.scale, .page = room.page};
    add_drawing(picture.panes.emplace_back(Pane{{}, {{0, 0}, size}, {0, 0}, room.scale}).elements,
                diagram.draw());
    return picture;
}

void describe_storage(StorageSetup& setup, SceneFields& scene) {
    const auto own_name = [](auto item) { return name(item); };
    scene.field("solid-storage", setup.in_3d);
    scene.one_of("layout", setup.board.layout, all_layouts, own_name);
    scene.field("board-radius", setup.board.radius);
    scene.field("board-width", setup.board.width);
    scene.field("board-height", setup.board.height);
    scene.one_of("board-stagger", setup.board.stagger, staggers,
                 [](Stagger each) { return offset_convention(each).name; });
    scene.one_of("packing", setup.solid.packing, packings, own_name);
    scene.field("solid-size", setup.solid.size);
}

} // namespace

Storage::Storage(Workspace& owner) : Feature(owner) {
    routes().add<StorageSetup, PointAtSlot, ClickSlot>(*this);
}

void Storage::apply(const StorageSetup& setup) {
    const Coord cells_before = setup_.board.cells();
    setup_ = setup;
    setup_.board.radius = std::clamp(setup_.board.radius, Coord{0}, StorageSetup::max_radius);
    setup_.board.width = std::clamp(setup_.board.width, Coord{1}, StorageSetup::max_radius);
    setup_.board.height = std::clamp(setup_.board.height, Coord{1}, StorageSetup::max_radius);
    setup_.solid.size = std::clamp(setup_.solid.size, Coord{1}, StorageSetup::max_solid_size);
    if (setup_.board.cells() != cells_before) {
        workspace().views().reveal(board_cells());
    }
    if (workspace().hover().slot) {
        workspace().dispatch(PointAway{});
    }
}

void Storage::update() {
    setup_.solid.packing = workspace().stacking().is_fcc() ? setup_.solid.packing : Packing::hex_layers;
}

std::vector<Hex> Storage::board_cells() const {
    std::vector<Hex> cells;
    for (const Hex cell : setup_.board.all_cells()) {
        cells.push_back(cell + setup_.center);
    }
    return cells;
}

Hover Storage::slot_hover(Coord index) const {
    const std::optional<Site> site = setup_.site_at(index, workspace().implied_layer());
    return {
        .site = site, .slot = index, .remark = site ? "" : "Slot " + std::to_string(index) + " is wasted"};
}

void Storage::apply(const PointAtSlot& action) { workspace().picking().point_at(slot_hover(action.index)); }

void Storage::apply(const ClickSlot& action) {
    if (const Hover under = slot_hover(action.index); in_range(under.site.value_or(Site{}))) {
        workspace().picking().click({View::plane, {}, action.mode}, under);
    }
}

void Storage::add_marks(Marks& marks) const {
    if (!workspace().shows(storage_panel)) {
        return;
    }
    const Theme& colors = workspace().theme();
    if (setup_.in_3d) {
        for (Coord index = 0; index < setup_.length(); ++index) {
            if (const std::optional<Site> site = setup_.solid.site(index)) {
                marks.marks.push_back({{*site}, MarkShape::dot, colors.accent, 0.8, 0.6});
            }
        }
        marks.legend.push_back({colors.accent, "in the array"});
        return;
    }
    add_border(board_cells(), workspace().implied_layer(), colors.text, marks);
    marks.strokes.back().weight = 3;
}

std::optional<Coord> focused_slot(const Workspace& state) {
    // The mouse may have been read against a larger array, in the frame that shrank it.
    if (const std::optional<Coord> slot = state.hover().slot; slot && *slot < storage_setup(state).length()) {
        return slot;
    }
    for (const std::optional<Site>& site : {state.hover().site, state.selection().picked()}) {
        if (const auto slot = site ? storage_setup(state).index_of(*site) : std::nullopt) {
            return slot;
        }
    }
    return std::nullopt;
}

void add_feature(Catalog& catalog) {
    catalog.add_state<Storage>();
    catalog.add_panel(storage_panel);
    const auto is_open = [](const Workspace& state) { return state.shows(storage_panel); };
    catalog.figure_subjects.push_back(picture_subject<storage_picture>("storage", "Storage", is_open));

    ScriptTerms& terms = catalog.script_terms;
    terms.add_settings(storage_setup, describe_storage);
    terms.live_numbers["index"] = slot_of_site;
    terms.facts.push_back([](const Workspace& state) { return storage_facts(storage_setup(state)); });
    terms.add_rules(
        {{"slot", false, true, other_slot}, {"wasted-slot", false, false, no_wasted_slot, false}});
}

} // namespace hexscope::app::storage
