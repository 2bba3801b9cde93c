#include "features/paint/panel.hpp"

#include "drawing/art/map_art.hpp"
#include "drawing/art/symbols.hpp"
#include "widgets/imgui_compat.hpp"

#include <hexscope/io/tile_art.hpp>

#include <bit>

namespace hexscope::app::paint {
namespace {

Artwork swatch_art(std::string slot, const Swatch& swatch, ChannelKind kind, Orientation top) {
    const std::size_t settings = std::size_t{std::bit_cast<std::uint32_t>(swatch.color)} * 31 +
                                 static_cast<std::size_t>(kind) * 2 + static_cast<std::size_t>(top);
    return {std::move(slot), std::hash<std::string>{}(swatch.symbol) ^ settings,
            [&swatch, kind, top](glm::dvec2 middle, double size) {
                return swatch_sample(swatch, kind, top, middle, size);
            }};
}

std::optional<Value> swatch_rows(const Channel& channel, Value chosen, bool is_newly_chosen, Orientation top,
                                 Controls& ui) {
    std::optional<Value> clicked;
    if (!ImGui::BeginTable("swatches", 2)) {
        return clicked;
    }
    const bool has_costs = channel.kind == ChannelKind::category;
    std::size_t place = 0;
    for (const auto& [value, swatch] : *channel.palette) {
        ImGui::TableNextColumn();
        const std::string cost = swatch.cost ? format_number(*swatch.cost) : "∞";
        if (ui.art_row("Swatch: " + swatch.name, swatch.name, has_costs ? muted(cost) : RichText(),
                       value == chosen,
                       swatch_art("swatch " + std::to_string(place++ % 64), swatch, channel.kind, top))) {
            clicked = value;
        }
        if (value == chosen && is_newly_chosen && !ImGui::IsItemVisible()) {
            ImGui::SetScrollHereY();
        }
        if (has_costs) {
            ui.tooltip(swatch.name + (swatch.cost ? ": costs " + cost + " to enter" : ": impassable") +
                       (swatch.blocks_sight ? ", blocks sight" : ""));
        }
    }
    ImGui::EndTable();
    return clicked;
}

void symbol_grid(const Swatch& swatch, ChannelKind kind, Orientation top, Controls& ui) {
    constexpr std::size_t columns = 10;
    const float side = ui.px(46);
    const std::vector<std::string_view> names = symbol_names();
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i % columns != 0) {
            ImGui::SameLine();
        }
        const Swatch sample{.name = "", .color = swatch.color, .symbol = std::string(names[i])};
        if (ImGui::Selectable(("##" + sample.symbol).c_str(), sample.symbol == swatch.symbol, 0,
                              {side, side})) {
            ui.send(SetSymbol{sample.symbol});
        }
        ui.name_item("Symbol: " + sample.symbol);
        ui.paint(swatch_art("symbol " + sample.symbol, sample, kind, top),
                 (to_glm(ImGui::GetItemRectMin()) + to_glm(ImGui::GetItemRectMax()) - double{side}) / 2.0,
                 side);
        ui.tooltip(sample.symbol);
    }
}

void symbol_choice(const Swatch& swatch, ChannelKind kind, Orientation top, Controls& ui) {
    if (ui.button("Symbol…", ui.px(84))) {
        ImGui::OpenPopup("Symbols");
    }
    ui.tooltip("Choose one of the built-in symbols, or a picture of your own");
    if (!ImGui::BeginPopup("Symbols")) {
        return;
    }
    symbol_grid(swatch, kind, top, ui);
    const bool removes = ui.button("No symbol", ui.px(110));
    ImGui::SameLine();
    if (ui.button("A picture from a file…", ui.px(190)) || removes) {
        ui.send(removes ? Action(SetSymbol{}) : Browse{&symbol_files()});
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void swatch_cost_fields(Swatch& swatch, Controls& ui) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("Cost");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ui.px(60));
    ImGui::BeginDisabled(!swatch.cost);
    if (const auto cost = ui.number_field("The cost", swatch.cost.value_or(1))) {
        swatch.cost = cost;
    }
    ImGui::EndDisabled();
    const float line = ImGui::GetItemRectMin().y;
    beside_field(line, ui);
    if (bool impassable = !swatch.cost; ui.checkbox("Impassable", impassable)) {
        swatch.cost = impassable ? std::nullopt : std::optional(1.0);
    }
    beside_field(line, ui);
    ui.checkbox("Blocks sight", swatch.blocks_sight);
}

void swatch_fields(const Workspace& state, const Channel& channel, Value value, bool has_tiles,
                   Controls& ui) {
    const Swatch before =
        channel.swatch(value) != nullptr ? *channel.swatch(value) : Swatch{"", channel.color(value)};
    Swatch swatch = before;
    const std::string noun(hexscope::row_of(channel.kind).entry);
    ImGui::PushID(static_cast<int>(value));
    if (!noun.empty()) {
        swatch.color = ui.color_field("Swatch colour", swatch.color).value_or(swatch.color);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(std::max(line_width() - ui.px(124), 1.0F));
        swatch.name = ui.settled_field("Swatch name", "Name", swatch.name).value_or(swatch.name);
        ImGui::SameLine();
        ui.action_button("New", AddSwatch{}, shared_width(2));
        ui.tooltip("Add a " + noun + " to the palette");
        ImGui::SameLine();
        ui.action_button("Delete", RemoveSwatch{value}, line_width());
        ui.tooltip("Remove this " + noun + ", and erase its cells");
    } else {
        ui.text(channel.describe(value));
    }
    if (hexscope::row_of(channel.kind).colors_cells) {
        swatch_cost_fields(swatch, ui);
    }
    if (!has_tiles && channel.kind != ChannelKind::region) {
        symbol_choice(before, channel.kind, state.display().orientation, ui);
    }
    if (!has_tiles && channel.kind == ChannelKind::category) {
        beside_field(ImGui::GetItemRectMin().y, ui);
        ui.checkbox("Water, with a coast", swatch.is_water);
        if (!is_illustrated(state.document())) {
            ui.action_button("Give every terrain the symbol of its name", GiveSymbolsByName{}, line_width());
        }
    }
    ImGui::PopID();
    if (swatch != before) {
        ui.send(EditSwatch{value, swatch});
    }
}

/// The terrains of a tile set's rules. Returns the one that was clicked.
std::optional<RuledTerrain> ruled_terrains(const std::vector<TileRules>& sets,
                                           std::optional<RuledTerrain> chosen, Controls& ui) {
    std::optional<RuledTerrain> clicked;
    if (sets.empty()) {
        return clicked;
    }
    ui.heading("Terrain brush");
    ui.note("Paints the tile that fits, and mends those around it.");
    for (RuledTerrain at; at.set < sets.size(); ++at.set) {
        ImGui::PushID(static_cast<int>(at.set));
        for (at.terrain = 0; at.terrain < std::ssize(sets[at.set].terrains); ++at.terrain) {
            const auto& [name, color] = sets[at.set].terrains[at.terrain];
            ImGui::PushID(at.terrain);
            const std::string shown = name.empty() ? "terrain " + std::to_string(at.terrain + 1) : name;
            clicked = ui.row("Terrain: " + shown, shown, muted(shortened(sets[at.set].name, 20)),
                             at == chosen, color)
                          ? at
                          : clicked;
            ImGui::PopID();
        }
        ImGui::PopID();
    }
    return clicked;
}

} // namespace

void begin_list_box(const char* id, float wanted_height, Controls& ui) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, to_imgui(ui.theme().canvas));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(6), ui.px(4)});
    compat::begin_padded_child(id, {0, std::min(wanted_height, ui.px(272)) + ui.px(9)});
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

void beside_field(float field_top, Controls& ui) {
    ImGui::SameLine(0, ui.px(12));
    ImGui::SetCursorScreenPos({ImGui::GetCursorScreenPos().x, field_top + ui.px(3)});
}

void PaletteEditor::show(const Workspace& state, const Channel& channel, Controls& ui) {
    PaintSetup setup = editor_of(state).setup();
    const std::optional<RuledTerrain> ruled = ruled_terrains(editor_of(state).tile_rules(), setup.ruled, ui);
    const auto choose = [&](Value value, std::optional<RuledTerrain> terrain) {
        setup.value = value;
        setup.ruled = terrain;
        setup.tool = state.shows(build_panel)        ? EditTool::build
                     : row_of(setup.tool).uses_value ? setup.tool
                                                     : EditTool::brush;
        ui.send(setup);
    };
    if (ruled) {
        choose(setup.value, ruled);
    }
    ui.heading("Palette of " + shortened(channel.name, 28));
    if (!channel.palette || channel.palette->empty()) {
        ui.note("It is empty.");
        ui.action_button("Add to it", AddSwatch{}, line_width(), channel.kind != ChannelKind::tile);
        return;
    }
    const bool has_tiles =
        channel.kind == ChannelKind::tile || io::has_tile_pictures(state.document(), channel);
    const auto entries = static_cast<float>(channel.palette->size());
    begin_list_box("palette",
                   has_tiles ? std::ceil(entries / 8) * ui.px(41) : std::ceil(entries / 2) * ui.px(30), ui);
    const Value lit = setup.ruled ? no_value : setup.value;
    const std::optional<Value> clicked =
        has_tiles
            ? tiles.show(state, channel, lit, ui)
            : swatch_rows(channel, lit, std::exchange(last_lit, lit) != lit, state.display().orientation, ui);
    ImGui::EndChild();
    swatch_fields(state, channel, setup.value, has_tiles, ui);
    if (clicked) {
        choose(*clicked, std::nullopt);
    }
}

} // namespace hexscope::app::paint
