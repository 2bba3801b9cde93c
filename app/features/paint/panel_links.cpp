#include "features/paint/panel.hpp"

#include "drawing/art/line_pieces.hpp"

#include <bit>

namespace hexscope::app::paint {
namespace {

std::string effect_text(const LinkKind& kind) {
    return kind.blocks     ? "blocks"
           : kind.cost     ? format_number(*kind.cost)
           : kind.adds > 0 ? '+' + format_number(kind.adds)
                           : "";
}

void kind_list(const std::vector<LinkKind>& kinds, const std::string& chosen, PaintSetup& setup,
               Controls& ui) {
    begin_list_box("link kinds", ui.px(30) * std::ceil(static_cast<float>(kinds.size()) / 2), ui);
    if (ImGui::BeginTable("kinds", 2)) {
        for (const LinkKind& kind : kinds) {
            ImGui::TableNextColumn();
            const Artwork art{
                "link " + std::to_string((&kind - kinds.data()) % 64),
                std::size_t{std::bit_cast<std::uint32_t>(kind.color)} * 8 + index_in(link_looks, kind.look),
                [&](glm::dvec2 middle, double size) { return link_sample(kind, middle, size); }};
            if (ui.art_row("Link kind: " + kind.name, kind.name, muted(effect_text(kind)),
                           kind.name == chosen, art)) {
                setup.link_kind = kind.name;
                setup.tool = setup.tool == EditTool::route && kind.runs == LinkRun::along ? EditTool::link
                                                                                          : setup.tool;
            }
        }
        ImGui::EndTable();
    }
    ImGui::EndChild();
}

void cost_fields(LinkKind& kind, Controls& ui) {
    const bool is_along = kind.runs == LinkRun::along;
    ui.caption(is_along ? "Adds" : "Cost", 48);
    ImGui::SetNextItemWidth(ui.px(60));
    ImGui::BeginDisabled(is_along ? kind.blocks : !kind.cost);
    if (const auto number =
            ui.number_field("The link's cost", is_along ? kind.adds : kind.cost.value_or(1))) {
        is_along ? void(kind.adds = *number) : void(kind.cost = number);
    }
    ImGui::EndDisabled();
    beside_field(ImGui::GetItemRectMin().y, ui);
    if (is_along) {
        ui.checkbox("Blocks the step", kind.blocks);
    } else if (bool is_decor = !kind.cost; ui.checkbox("Changes no cost", is_decor)) {
        kind.cost = is_decor ? std::nullopt : std::optional(1.0);
    }
    ui.note(is_along ? "A step over it costs this much more, unless a road bridges it."
                     : "A step along it costs this, whatever the terrain. It bridges rivers, but opens no "
                       "impassable cell.");
}

void kind_fields(const Workspace& state, const LinkKind& before, Controls& ui) {
    LinkKind kind = before;
    ImGui::PushID(before.name.c_str());
    kind.color = ui.color_field("Link colour", kind.color).value_or(kind.color);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(std::max(line_width() - ui.px(124), 1.0F));
    kind.name = ui.settled_field("Link name", "Name", kind.name).value_or(kind.name);
    ImGui::SameLine();
    ui.action_button("New", AddLinkKind{}, shared_width(2));
    ui.tooltip("Add a kind like this one");
    ImGui::SameLine();
    ui.action_button("Delete", RemoveLinkKind{before.name}, line_width(),
                     state.map().shown().find_links(before.name) != nullptr);
    ui.tooltip("Erase all links of this kind");
    ui.caption("Runs", 48);
    ui.segments_of("Link runs", kind.runs,
                   {{LinkRun::along, "Along edges", "As a river does"},
                    {LinkRun::across, "Across", "From centre to centre, as a road does"}},
                   line_width() - ui.px(100));
    if (kind.runs != before.runs) {
        kind = {
            kind.name, kind.runs, 0, false, kind.runs == LinkRun::across ? std::optional(1.0) : std::nullopt,
            kind.look, kind.color};
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(line_width());
    Labels looks;
    std::ranges::transform(link_looks, std::back_inserter(looks),
                           [](LinkLook look) { return std::string(name(look)); });
    if (const auto look = ui.choice("Link look", looks, index_in(link_looks, kind.look))) {
        kind.look = link_looks[*look];
    }
    ui.tooltip("How it is drawn");
    cost_fields(kind, ui);
    ImGui::PopID();
    if (kind != before) {
        ui.send(EditLinkKind{before.name, kind});
    }
}

} // namespace

void link_section(const Workspace& state, PaintSetup& setup, Controls& ui) {
    ui.segments_of("Link tool", setup.tool,
                   {{EditTool::link, "Draw", "Drag, and the line follows the grid"},
                    {EditTool::route, "Cheapest path", "Drag from one end of a road to the other"},
                    {EditTool::unlink, "Erase", "Click a link, or drag along it"}});
    const LinkKind chosen = editor_of(state).link_kind();
    kind_list(link_kinds_on_offer(state.map().shown()), chosen.name, setup, ui);
    kind_fields(state, chosen, ui);
}

} // namespace hexscope::app::paint
