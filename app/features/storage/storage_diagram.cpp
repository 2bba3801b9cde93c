#include "features/storage/storage_diagram.hpp"
#include "drawing/typeface.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace hexscope::app::storage {

void StorageDiagram::Arrangement::fit(Area area, double largest_pitch) {
    glm::dvec2 low = centers.front();
    glm::dvec2 high = low;
    for (const glm::dvec2 center : centers) {
        low = glm::min(low, center);
        high = glm::max(high, center);
    }
    const glm::dvec2 room = area.size / (high - low + (hexagons ? 1.16 : 1.0));
    pitch = glm::dvec2(std::max(std::min({room.x, room.y, largest_pitch}), 0.01));
    for (glm::dvec2& center : centers) {
        center = area.low + area.size / 2.0 + (center - (low + high) / 2.0) * pitch;
    }
}

StorageDiagram::StorageDiagram(const Workspace& state, glm::dvec2 size, double scale,
                               std::optional<Print> print)
    : stacking_(state.stacking()), setup_(storage_setup(state)), pen_{&state.theme(), scale}, print_(print),
      focus_(is_blank() ? std::nullopt : focused_slot(state)) {
    const double margin = 14 * scale;
    const double heading = 30 * scale;
    strip_area_ = {{margin, size.y - 50 * scale}, {std::max(size.x - 2 * margin, 1.0), 24 * scale}};
    const glm::dvec2 half =
        glm::max(glm::dvec2((size.x - 3 * margin) / 2, strip_area_.low.y - 2 * heading + 4 * scale), 1.0);
    const Area board_area{{margin, heading}, half};
    const Area grid_area{{2 * margin + half.x, heading}, half};
    setup_.in_3d ? arrange_layers(board_area) : arrange_board(board_area, state.display().orientation);

    const Coord length = setup_.length();
    Coord columns = setup_.board.side();
    if (setup_.in_3d) {
        const Coord row = setup_.solid.packing == Packing::hex_layers ? 1 : setup_.solid.side();
        const double wanted = std::sqrt(1.3 * static_cast<double>(length));
        columns = row * std::llround(std::ceil(wanted / static_cast<double>(row)));
    }
    auto& [board, grid, strip] = parts_;
    strip.pitch = {strip_area_.size.x / static_cast<double>(length), strip_area_.size.y};
    for (Coord slot = 0; slot < length; ++slot) {
        grid.centers.push_back(to_vec({slot % columns, slot / columns}));
        strip.centers.push_back(strip_area_.low + strip.pitch * (to_vec({slot, 0}) + 0.5));
    }
    grid.fit(grid_area, 52 * scale);

    const bool turned_flat =
        !setup_.in_3d && !setup_.is_rectangle() && board.hexagons->orientation != state.display().orientation;
    // Remarks that do not fit are left out, from the last.
    const auto add_heading = [&](const Area& under, const char* title,
                                 const std::vector<std::string>& remarks) {
        RichText text(title);
        for (std::size_t i = 0; i < remarks.size() && !remarks[i].empty(); ++i) {
            const RichText longer = RichText(text) << muted((i == 0 ? "  " : "; ") + remarks[i]);
            const Typeface& face = typeface(false);
            if (face.width(longer.plain()) / face.line_height() * small_text * scale >
                under.size.x + margin / 2) {
                break;
            }
            text = longer;
        }
        headings_.emplace_back(Label{under.low - glm::dvec2(0, 13 * scale), text, small_text * scale, 0});
    };
    add_heading(board_area, setup_.in_3d ? "Layers" : "Board",
                {waste_remark(), turned_flat ? "flat tops, as in odd-q" : ""});
    add_heading(grid_area, "Memory as a grid", {fmt::format("{} slots to a row", columns)});
    add_heading(strip_area_, "Memory as a strip",
                {fmt::format("under it, the {}-byte cache lines", cache_line_bytes),
                 !print_ || focus_ ? "those touched are lit" : ""});
}

const char* StorageDiagram::waste_remark() const {
    if (is_blank()) {
        return "its cells are shaded";
    }
    if (setup_.waste() == 0) {
        return "no slot is wasted";
    }
    return print_ && print_->greyscale ? "crossed slots are wasted" : "red slots are wasted";
}

void StorageDiagram::arrange_board(Area area, Orientation top) {
    Arrangement& board = parts_[0];
    // Offset rows are level only when tops are pointy, and offset columns upright only when they are flat.
    const Stagger stagger = setup_.is_rectangle() ? setup_.board.stagger : Stagger::odd_q;
    const bool is_offset = setup_.is_rectangle() || setup_.board.layout == Layout::square;
    board.hexagons = {false, is_offset ? offset_convention(stagger).orientation() : top};
    const glm::dmat2 basis = board.hexagons->basis();
    for (Coord slot = 0; slot < setup_.length(); ++slot) {
        board.centers.push_back(basis * to_vec(setup_.board.slot_cell(slot)));
    }
    board.fit(area, 56 * pen_.scale);
}

void StorageDiagram::arrange_layers(Area area) {
    const SolidLayout& solid = setup_.solid;
    Arrangement& layers = parts_[0];
    const auto side = static_cast<double>(solid.side());
    const Coord across =
        std::clamp<Coord>(std::llround(std::sqrt(side * area.size.x / area.size.y)), 1, solid.side());
    if (solid.packing == Packing::hex_layers) {
        layers.hexagons.emplace();
    }
    for (Coord slot = 0; slot < solid.length(); ++slot) {
        const Coord layer = slot / solid.slots_per_layer();
        const glm::dvec2 corner =
            to_vec({layer % across, layer / across}) * (side * 1.22 + (layers.hexagons ? 1.2 : 0.2));
        Hex within{slot % solid.side(), slot / solid.side() % solid.side()};
        if (solid.packing == Packing::square_layers) {
            const Cubic at = to_cubic(to_fcc(*solid.site(slot)));
            within = {at.x, at.y};
        }
        const auto& grid = layers.hexagons;
        layers.centers.push_back(corner +
                                 (grid ? grid->basis() * to_vec(solid.site(slot)->cell()) : to_vec(within)));
    }
    const glm::dvec2 title{0, 14 * pen_.scale};
    layers.fit({area.low + title, glm::max(area.size - title, 1.0)}, 52 * pen_.scale);
    for (Coord layer = 0; layer < solid.side(); ++layer) {
        const auto slots =
            std::span(layers.centers).subspan(layer * solid.slots_per_layer(), solid.slots_per_layer());
        const glm::dvec2 above{(slots.front().x + slots.back().x) / 2,
                               slots.front().y - layers.pitch.y / 2 - 7 * pen_.scale};
        const Span name = muted(layers.hexagons ? "layer " : "z = ");
        headings_.emplace_back(Label{above, RichText(name) << layer - solid.size, 12 * pen_.scale});
    }
}

std::optional<Coord> StorageDiagram::slot_at(glm::dvec2 pixel) const {
    for (const Arrangement& part : parts_) {
        const PlaneGrid shape = part.hexagons.value_or(PlaneGrid{.square = true});
        for (Coord slot = 0; slot < std::ssize(part.centers); ++slot) {
            if (shape.nearest((pixel - part.centers[slot]) / part.pitch) == Hex{}) {
                return slot;
            }
        }
    }
    return std::nullopt;
}

double StorageDiagram::number_size(const Arrangement& part) const {
    return std::min({size_to_fit(std::to_string(setup_.length() - 1), 0.8 * part.pitch.x),
                     0.55 * part.pitch.y, body_text * pen_.scale});
}

void StorageDiagram::fill_slot(Drawing& drawing, const Arrangement& part, Coord slot, Color fill) const {
    const glm::dvec2 at = part.centers[slot];
    const double gap = part.pitch.x > 6 * pen_.scale ? pen_.scale : 0;
    Polygon shape{{}, fill};
    if (part.hexagons) {
        shape.corners = placed(part.hexagons->corners(), at, part.pitch.x - 1.5 * gap);
    } else {
        const glm::dvec2 low = glm::round(at - part.pitch / 2.0);
        const glm::dvec2 high = glm::round(at + part.pitch / 2.0 - gap);
        if (!print_) {
            drawing.emplace_back(Box{low, high, fill});
            return;
        }
        shape.corners = {low, {high.x, low.y}, high, {low.x, high.y}};
    }
    if (print_) {
        shape.stroke = printed_edge;
        shape.width = std::clamp(glm::distance(shape.corners[0], shape.corners[1]) / 25, 0.05, 0.55);
    }
    drawing.emplace_back(std::move(shape));
}

void StorageDiagram::draw_slot(Drawing& drawing, const Arrangement& part, Coord slot, bool emphasised) const {
    const Theme& colors = *pen_.colors;
    const bool wasted = !setup_.site_at(slot, 0);
    if (is_blank()) {
        // The board's own cells are what the question is about.
        fill_slot(drawing, part, slot, rgb(&part == parts_.data() && !wasted ? 0xE3E7EE : 0xFFFFFF));
        return;
    }
    const Color ramp =
        ramp_color(static_cast<double>(slot) / static_cast<double>(std::max(setup_.length() - 1, Coord{1})));
    const Color fill = wasted ? mix(colors.canvas, colors.error, part.pitch.x > 9 * pen_.scale ? 0.2 : 0.5)
                              : mix(ramp, colors.canvas, emphasised ? 0 : 0.22);
    fill_slot(drawing, part, slot, fill);
    const glm::dvec2 at = part.centers[slot];
    const double size = number_size(part);
    if (wasted && part.pitch.x > 9 * pen_.scale) {
        drawing.emplace_back(Label{at, "×", std::max(size, small_text * pen_.scale), 0.5, {}, colors.error});
    } else if (size >= smallest_text * pen_.scale) {
        drawing.emplace_back(Label{at, std::to_string(slot), size, 0.5, {}, text_color_on(fill)});
    }
}

void StorageDiagram::draw_outline(Drawing& drawing, const Arrangement& part, Coord slot, Color color,
                                  double weight) const {
    std::vector<glm::dvec2> corners = part.hexagons.value_or(PlaneGrid{.square = true}).corners();
    for (glm::dvec2& corner : corners) {
        corner = part.centers[slot] + corner * glm::max(part.pitch - 2 * pen_.scale, 2 * pen_.scale);
    }
    drawing.emplace_back(Polygon{std::move(corners), {}, color, weight * pen_.scale});
}

void StorageDiagram::draw_cache_lines(Drawing& drawing) const {
    const Coord per_line = cache_line_bytes / setup_.slot_bytes;
    const double pitch = parts_[2].pitch.x;
    const double gap = pitch * static_cast<double>(per_line) > 8 * pen_.scale ? 2 * pen_.scale : 0;
    const double top = strip_area_.low.y + strip_area_.size.y + 4 * pen_.scale;
    const auto add_line_box = [&](Coord line, Color color) {
        const double left = strip_area_.low.x + pitch * static_cast<double>(line * per_line);
        const double right =
            strip_area_.low.x + pitch * static_cast<double>(std::min((line + 1) * per_line, setup_.length()));
        drawing.emplace_back(
            Box{{left, top}, {std::max(right - gap, left + pen_.scale), top + 7 * pen_.scale}, color});
    };
    for (Coord line = 0; line * per_line < setup_.length(); ++line) {
        add_line_box(line, pen_.colors->border);
    }
    if (focus_) {
        for (const Coord line : touched_lines(setup_, stacking_, *focus_)) {
            add_line_box(line, pen_.colors->accent);
        }
    }
}

Drawing StorageDiagram::draw() const {
    Drawing drawing = headings_;
    const std::set<Coord> around = focus_ ? neighbor_slots(setup_, stacking_, *focus_) : std::set<Coord>{};
    for (const Arrangement& part : parts_) {
        for (Coord slot = 0; slot < setup_.length(); ++slot) {
            draw_slot(drawing, part, slot, !focus_ || slot == focus_ || around.contains(slot));
        }
        for (const Coord slot : around) {
            draw_outline(drawing, part, slot, pen_.colors->text, 1.3);
        }
        if (focus_) {
            draw_outline(drawing, part, *focus_, pen_.colors->canvas, 5);
            draw_outline(drawing, part, *focus_, pen_.colors->selection, 3);
            if (number_size(part) < smallest_text * pen_.scale) {
                drawing.emplace_back(
                    Label{part.centers[*focus_] - glm::dvec2(0, &part == &parts_[2] ? 0 : 16 * pen_.scale),
                          std::to_string(*focus_), small_text * pen_.scale, 0.5, pen_.colors->selection,
                          text_color_on(pen_.colors->selection)});
            }
        }
    }
    draw_cache_lines(drawing);
    return drawing;
}

} // namespace hexscope::app::storage
