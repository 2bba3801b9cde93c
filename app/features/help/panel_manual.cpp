#include "features/help/panel.hpp"
#include "features/help/welcome.hpp"

#include <fmt/format.h>

namespace hexscope::app::help {
namespace {

void manual_table(const Block& block, Controls& ui) {
    const std::size_t columns = block.rows.front().size();
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {ui.px(6), ui.px(3)});
    if (ImGui::BeginTable("table", static_cast<int>(columns),
                          ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX)) {
        for (std::size_t column = 0; column < columns; ++column) {
            std::size_t longest = 1;
            for (const std::vector<RichText>& row : block.rows) {
                longest = std::max(longest, column < row.size() ? row[column].plain().size() : 0);
            }
            ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch,
                                    std::sqrt(static_cast<float>(longest)));
        }
        for (const std::vector<RichText>& row : block.rows) {
            ImGui::TableNextRow();
            for (const RichText& cell : row) {
                ImGui::TableNextColumn();
                &row == block.rows.data() ? ui.note(cell.plain()) : ui.text(cell, small_text);
            }
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

void manual_block(const Block& block, Controls& ui) {
    switch (block.kind) {
    case Block::Kind::heading: ui.text(Span{block.rows[0][0].plain(), TextRole::accent}, 19); break;
    case Block::Kind::paragraph: ui.text(block.rows[0][0]); break;
    case Block::Kind::item:
        ui.text("•");
        ImGui::SameLine();
        ui.text(block.rows[0][0]);
        return;
    case Block::Kind::code:
        ImGui::Indent(ui.px(12));
        std::ranges::for_each(block.rows, [&](const std::vector<RichText>& row) { ui.code_line(row[0]); });
        ImGui::Unindent(ui.px(12));
        break;
    case Block::Kind::table: manual_table(block, ui);
    }
    ImGui::Spacing();
}

} // namespace

void ManualDialog::contents(Controls& ui) {
    const std::span<const ManualPage> pages = manual_pages();
    const auto entry = [&](Place place, const RichText& text, bool is_chosen) {
        if (ui.row(fmt::format("Manual {}.{}", place.page + 1, place.block), text, {}, is_chosen)) {
            place_ = place;
            frames_to_scroll_ = 2;
        }
    };
    for (std::size_t i = 0; i < pages.size(); ++i) {
        const bool is_listed = sought_.empty() || std::ranges::count(found_, i, &Place::page) > 0;
        is_listed ? entry({i, 0}, pages[i].title, i == place_.page) : void();
        for (std::size_t at = 1; is_listed && at <= pages[i].blocks.size(); ++at) {
            const auto is_here = [&](Place place) { return place.page == i && place.block == at; };
            const Block& block = pages[i].blocks[at - 1];
            if (block.kind == Block::Kind::heading &&
                (sought_.empty() ? i == place_.page : std::ranges::any_of(found_, is_here))) {
                entry({i, at}, muted("    " + block.rows[0][0].plain()), false);
            }
        }
    }
    if (!sought_.empty() && found_.empty()) {
        ui.note("The manual does not have those words.");
    }
}

void ManualDialog::page(Controls& ui) {
    const ManualPage& shown = manual_pages()[place_.page];
    for (std::size_t at = 0; at <= shown.blocks.size(); ++at) {
        if (at == place_.block && frames_to_scroll_ > 0) {
            --frames_to_scroll_;
            ImGui::SetScrollY(at == 0 ? 0 : ImGui::GetCursorPosY() - ui.px(8));
        }
        ImGui::PushID(static_cast<int>(1000 * place_.page + at));
        at == 0 ? ui.title(shown.title) : manual_block(shown.blocks[at - 1], ui);
        ImGui::PopID();
    }
}

void ManualDialog::operator()(const Workspace& state, Controls& ui) {
    const double height = ImGui::GetIO().DisplaySize.y / ui.pen().scale - 60;
    modal("Manual", state.settings().modal() == manual_modal, {1120, std::max(height, 100.0)}, ui, [&] {
        ImGui::BeginGroup();
        ImGui::SetNextItemWidth(ui.px(250));
        if (ui.live_field("Search the manual", "Search", sought_)) {
            found_.clear();
            for (std::size_t i = 0; i < manual_pages().size(); ++i) {
                Place heading{i, 0};
                for (std::size_t at = 0; const Block& block : manual_pages()[i].blocks) {
                    ++at;
                    heading.block = block.kind == Block::Kind::heading ? at : heading.block;
                    found_.insert(found_.end(), block.mentions(fold_name(sought_)) ? 1 : 0, heading);
                }
            }
        }
        ImGui::BeginChild("Contents", {ui.px(250), -ImGui::GetFrameHeightWithSpacing()});
        contents(ui);
        ImGui::EndChild();
        ui.action_button("Close", ShowModal{}, ui.px(90));
        ImGui::EndGroup();
        ImGui::SameLine(0, ui.px(12));
        const Rect rest{to_glm(ImGui::GetCursorScreenPos()), to_glm(ImGui::GetContentRegionAvail())};
        region("Page", rest, {ui.px(20), ui.px(12)}, ui.theme().canvas, [&] { page(ui); });
    });
}

} // namespace hexscope::app::help
