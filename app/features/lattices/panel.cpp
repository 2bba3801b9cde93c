#include "features/lattices/lattices.hpp"
#include "widgets/feature_widgets.hpp"

#include <hexscope/lattice/facts.hpp>
#include <hexscope/lattice/voronoi.hpp>

#include <fmt/format.h>

namespace hexscope::app::lattices {
namespace {

struct FactRow {
    const char* name;
    const char* meaning;
    std::string (*text)(const LatticeFacts&);
};

constexpr std::array<FactRow, 7> fact_rows{{
    {"Neighbours", "Sites one step away", [](auto& facts) { return std::to_string(facts.shells[0]); }},
    {"2 steps", "Sites two steps away", [](auto& facts) { return std::to_string(facts.shells[1]); }},
    {"3 steps", "Sites three steps away", [](auto& facts) { return std::to_string(facts.shells[2]); }},
    {"4 steps", "Sites four steps away", [](auto& facts) { return std::to_string(facts.shells[3]); }},
    {"Worst stretch", "Steps ÷ straight distance, far from the start, in the worst direction",
     [](auto& facts) { return fmt::format("{:.3f}", facts.worst_stretch); }},
    {"Mean stretch", "Steps ÷ straight distance, far from the start, over all directions",
     [](auto& facts) { return fmt::format("{:.3f}", facts.mean_stretch); }},
    {"Density", "The share of space that touching spheres fill",
     [](auto& facts) { return fmt::format("{:.1f}%", 100 * facts.density); }},
}};

/// One site's neighbours, coloured as beside, above and below. Without a stacking, those of a cube.
Drawing neighborhood_picture(const std::optional<Stacking>& stacking, glm::dvec2 size, Pen pen) {
    std::vector<Vector> around{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    if (stacking) {
        around.clear();
        for (const Site site : stacking->neighbors({})) {
            around.push_back(stacking->offset({}, site));
        }
    }
    const double zoom = 0.41 * std::min(size.x, size.y);
    const OrbitCamera camera{.viewport = size, .yaw = 0.3, .pitch = 0.38, .zoom = zoom, .orthographic = true};
    const auto pixel = [&](Vector v) { return camera.project(v)->pixel; };
    const auto color_of = [&](Vector v) { return pen.colors->neighbors[floor_mod(std::llround(v.z), 3)]; };
    std::ranges::sort(around, std::greater(), [&](Vector v) { return camera.project(v)->depth; });
    Drawing drawing;
    for (const Vector site : around) {
        drawing.emplace_back(Polyline{{size / 2.0, pixel(site)}, faded(pen.colors->muted, 0.45), pen.scale});
        for (const Vector other : around) {
            if (std::abs(site.z - other.z) < 0.01 && std::abs(length(site - other) - 1) < 0.01) {
                drawing.emplace_back(
                    Polyline{{pixel(site), pixel(other)}, faded(color_of(site), 0.6), pen.scale});
            }
        }
    }
    drawing.emplace_back(Circle{size / 2.0, 4 * pen.scale, pen.colors->selection});
    for (const Vector site : around) {
        drawing.emplace_back(
            Circle{pixel(site), 3.6 * pen.scale, color_of(site), pen.colors->panel, pen.scale});
    }
    return drawing;
}

struct Column {
    std::string name;
    std::optional<Stacking> stacking; ///< Empty for cubes.
    LatticeFacts facts;
};

void update_columns(std::vector<Column>& columns, const Stacking& current) {
    constexpr std::size_t standard_columns = 4;
    const auto column_of = [](const Stacking& each) {
        return Column{each.name().size() > 5 ? "yours" : each.name(), each, measure_lattice(each)};
    };
    if (columns.empty()) {
        columns = {{"cubes", std::nullopt, measure_cubes()},
                   column_of(Stacking::prism()),
                   column_of(Stacking::hcp()),
                   column_of(Stacking::fcc())};
    }
    if (std::ranges::count(columns, std::optional(current), &Column::stacking) == 0) {
        columns.resize(standard_columns);
        columns.push_back(column_of(current));
    }
}

void comparison(const Workspace& state, std::vector<Column>& columns, Controls& ui) {
    update_columns(columns, state.stacking());
    if (!ImGui::BeginTable("lattices", static_cast<int>(columns.size()) + 1,
                           ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingStretchSame)) {
        return;
    }
    ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthFixed, ui.px(92));
    ImGui::TableNextColumn();
    for (const Column& column : columns) {
        ImGui::TableNextColumn();
        const glm::dvec2 size{line_width(), ui.px(64)};
        ui.picture(neighborhood_picture(column.stacking, size, ui.pen()), size);
        ui.text(Span{column.name, column.stacking == state.stacking() ? TextRole::accent : TextRole::plain});
    }
    for (const FactRow& row : fact_rows) {
        ImGui::TableNextColumn();
        ui.text(muted(row.name));
        ui.tooltip(row.meaning);
        for (const Column& column : columns) {
            ImGui::TableNextColumn();
            ui.value(column.name + ' ' + row.name, row.text(column.facts));
        }
    }
    ImGui::EndTable();
    ui.note(
        "Stretch is steps ÷ straight distance: the nearer to 1, the less a path depends on its direction. "
        "Prisms have straight walls and shafts, and FCC looks the same from every site.");
}

void stacking_section(const Workspace& state, std::string& word, Controls& ui) {
    const std::vector<std::string> names{"prism", "hcp", "fcc"};
    ui.heading("This map's stacking");
    const std::size_t current = std::ranges::find(names, state.stacking().name()) - names.begin();
    if (const auto chosen = ui.segments("Stacking", names, current,
                                        {"Each layer straight above the last",
                                         "Hexagonal close packing: ABAB…", "Face-centred cubic: ABCABC…"},
                                        line_width() / 2)) {
        word.clear();
        ui.send(SetStacking{names[*chosen]});
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(line_width());
    const bool entered = ui.text_field("Stacking word", "or a word: ABCB", word);
    if (const Result<Stacking> typed = Stacking::parse(word); !typed && !word.empty()) {
        ui.note(typed.error().cause, ui.theme().error);
    } else if (entered && typed) {
        ui.send(SetStacking{word});
    }
    ui.note(fmt::format("The cell of layer {} is a {}.", state.implied_layer(),
                        voronoi_name(state.stacking(), state.implied_layer())));
}

void shape_section(const Workspace& state, Shape& shape, Controls& ui) {
    ui.heading("New shape");
    std::vector<std::string> names(shape_kinds.size());
    std::ranges::transform(shape_kinds, names.begin(), [](ShapeKind kind) { return name(kind); });
    ui.caption("Shape", 52);
    if (const auto chosen = ui.choice("Shape", names, index_in(shape_kinds, shape.kind))) {
        shape.kind = shape_kinds[*chosen];
        shape.size = shape.kind == ShapeKind::caves ? std::max<Coord>(shape.size, 16) : shape.size;
    }
    ui.caption("Size", 52);
    ui.stepper("Shape size", shape.size, 1, 470);
    ui.tooltip("The " + std::string(size_meaning(shape.kind)) + ". Ctrl-click the slider to type it.");
    if (shape.kind == ShapeKind::caves) {
        auto seed = static_cast<Coord>(shape.seed);
        ui.caption("Seed", 52);
        ui.stepper("Seed", seed, 0, 999);
        shape.seed = seed;
    }
    const Status possible = check_shape(shape, state.stacking());
    ui.action_button("Replace the map with this shape", MakeShape{shape}, line_width(),
                     static_cast<bool>(possible));
    if (!possible) {
        ui.note(possible.error().message(), ui.theme().error);
    }
}

struct LatticesPanel {
    std::vector<Column> columns;
    std::string word; ///< The stacking, as it is typed.
    Shape shape;

    void operator()(const Workspace& state, Controls& ui) {
        comparison(state, columns, ui);
        stacking_section(state, word, ui);
        shape_section(state, shape, ui);
    }
};

void guide_options(const Workspace& state, Controls& ui) {
    if (state.mode() != &geometry_mode) {
        return;
    }
    Guides guides = guides_of(state);
    ui.heading("Around the picked site");
    ui.checkbox("Neighbours", guides.neighbors);
    ui.checkbox("Straight rows", guides.rows);
    ImGui::BeginDisabled(!state.stacking().is_fcc());
    ui.checkbox("Cubic unit cell", guides.unit_cell);
    ImGui::EndDisabled();
    ui.tooltip(state.stacking().is_fcc() ? "The cube that has the picked site at a corner"
                                         : "Only the fcc stacking has these");
    ui.caption("Shell", 52);
    ui.stepper("Shell", guides.shell, 0, Guides::max_shell);
    ui.send_change(guides_of(state), guides);
}

} // namespace

void add_widgets(FeatureWidgets& widgets) {
    widgets.panels[&lattices_panel] = LatticesPanel();
    widgets.sidebar_options.emplace_back(guide_options);
}

} // namespace hexscope::app::lattices
