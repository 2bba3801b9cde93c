#include "ui/lattices_panel.hpp"

#include "scene/charts.hpp"

#include <hexscope/lattice/voronoi.hpp>

#include <fmt/format.h>

namespace hexscope::ui {
namespace {

struct FactRow {
    const char* name;
    const char* meaning;
    std::string (*text)(const LatticeFacts&);
};

template <std::size_t Index>
std::string shell_size(const LatticeFacts& facts) {
    return std::to_string(facts.shells[Index]);
}

constexpr std::array<FactRow, 7> fact_rows{{
    {"Neighbours", "Sites one step away", shell_size<0>},
    {"2 steps", "Sites two steps away", shell_size<1>},
    {"3 steps", "Sites three steps away", shell_size<2>},
    {"4 steps", "Sites four steps away", shell_size<3>},
    {"Worst stretch", "Steps ÷ straight distance, far from the start, in the worst direction",
     [](const LatticeFacts& facts) { return fmt::format("{:.3f}", facts.worst_stretch); }},
    {"Mean stretch", "Steps ÷ straight distance, far from the start, over all directions",
     [](const LatticeFacts& facts) { return fmt::format("{:.3f}", facts.mean_stretch); }},
    {"Density", "The share of space that touching spheres fill",
     [](const LatticeFacts& facts) { return fmt::format("{:.1f}%", 100 * facts.density); }},
}};

} // namespace

void LatticesPanel::update_columns(const Stacking& current) {
    constexpr std::size_t standard_columns = 4;
    const auto column_of = [](const Stacking& stacking) {
        return Column{stacking.name().size() > 5 ? "yours" : stacking.name(), stacking,
                      measure_lattice(stacking)};
    };
    if (columns_.empty()) {
        columns_ = {{"cubes", std::nullopt, measure_cubes()},
                    column_of(Stacking::prism()),
                    column_of(Stacking::hcp()),
                    column_of(Stacking::fcc())};
    }
    if (std::none_of(columns_.begin(), columns_.end(),
                     [&](const Column& column) { return column.stacking == current; })) {
        columns_.resize(standard_columns);
        columns_.push_back(column_of(current));
    }
}

void LatticesPanel::comparison(const workspace::Workspace& state, Controls& ui) {
    update_columns(state.stacking());
    if (!ImGui::BeginTable("lattices", static_cast<int>(columns_.size()) + 1,
                           ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingStretchSame)) {
        return;
    }
    ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthFixed, ui.px(92));
    ImGui::TableNextColumn();
    for (const Column& column : columns_) {
        ImGui::TableNextColumn();
        const glm::dvec2 size{line_width(), ui.px(64)};
        ui.picture(scene::neighborhood_picture(column.stacking, size, ui.pen()), size);
        ui.text(explain::Span{column.name, column.stacking == state.stacking() ? explain::Ink::accent
                                                                               : explain::Ink::plain});
    }
    for (const FactRow& row : fact_rows) {
        ImGui::TableNextColumn();
        ui.text(explain::muted(row.name));
        ui.tooltip(row.meaning);
        for (const Column& column : columns_) {
            ImGui::TableNextColumn();
            ui.value(column.name + ' ' + row.name, row.text(column.facts));
        }
    }
    ImGui::EndTable();
    ui.note(
        "Stretch is steps ÷ straight distance: the nearer to 1, the less a path depends on its direction. "
        "Prisms have straight walls and shafts, and FCC looks the same from every site.");
}

void LatticesPanel::stacking_section(const workspace::Workspace& state, Controls& ui) {
    const std::vector<std::string> names{"prism", "hcp", "fcc"};
    ui.heading("This map's stacking");
    const std::size_t current =
        std::find(names.begin(), names.end(), state.stacking().name()) - names.begin();
    if (const auto chosen = ui.segments("Stacking", names, current,
                                        {"Each layer straight above the last",
                                         "Hexagonal close packing: ABAB…", "Face-centred cubic: ABCABC…"},
                                        line_width() / 2)) {
        word_.clear();
        ui.send(workspace::SetStacking{names[*chosen]});
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(line_width());
    const bool entered = ui.text_field("Stacking word", "or a word: ABCB", word_);
    if (const Result<Stacking> typed = Stacking::parse(word_); !typed && !word_.empty()) {
        ui.note(typed.error().cause, ui.theme().error);
    } else if (entered && typed) {
        ui.send(workspace::SetStacking{word_});
    }
    ui.note(fmt::format("The cell of layer {} is a {}.", state.implied_layer(),
                        voronoi_name(state.stacking(), state.implied_layer())));
}

void LatticesPanel::shape_section(const workspace::Workspace& state, Controls& ui) {
    ui.heading("New shape");
    std::vector<std::string> names(shape_kinds.size());
    std::transform(shape_kinds.begin(), shape_kinds.end(), names.begin(),
                   [](ShapeKind kind) { return name(kind); });
    ui.caption("Shape", 52);
    if (const auto chosen = ui.choice("Shape", names, static_cast<std::size_t>(shape_.kind))) {
        shape_.kind = shape_kinds[*chosen];
        shape_.size = shape_.kind == ShapeKind::caves ? std::max<Coord>(shape_.size, 16) : shape_.size;
    }
    ui.caption("Size", 52);
    ui.stepper("Shape size", shape_.size, 1, 300);
    ui.tooltip("The " + std::string(size_meaning(shape_.kind)) + ". Ctrl-click the slider to type it.");
    if (shape_.kind == ShapeKind::caves) {
        auto seed = static_cast<Coord>(shape_.seed);
        ui.caption("Seed", 52);
        ui.stepper("Seed", seed, 0, 999);
        shape_.seed = seed;
    }
    const Status possible = check_shape(shape_, state.stacking());
    ImGui::BeginDisabled(!possible);
    if (ui.button("Replace the map with this shape", line_width())) {
        ui.send(workspace::MakeShape{shape_});
    }
    ImGui::EndDisabled();
    if (!possible) {
        ui.note(possible.error().message(), ui.theme().error);
    }
}

void LatticesPanel::show(const workspace::Workspace& state, Controls& ui) {
    comparison(state, ui);
    stacking_section(state, ui);
    shape_section(state, ui);
}

} // namespace hexscope::ui
