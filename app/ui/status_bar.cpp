#include "ui/bars.hpp"

#include <hexscope/text.hpp>

namespace hexscope::ui {
namespace {

void job_progress(const workspace::Jobs::Shown& job, Controls& ui) {
    const glm::dvec2 size{ui.px(180), ui.px(6)};
    // Where the end is unknown, a short bar sweeps across.
    const double sweep = std::fmod(job.seconds * 0.7, 1.0);
    const double from = job.fraction < 0 ? 0.8 * sweep : 0;
    const double to = job.fraction < 0 ? from + 0.2 : std::min(job.fraction, 1.0);
    ui.paint({scene::Box{{0, 0}, size, ui.theme().control, ui.px(3)},
              scene::Box{{from * size.x, 0}, {to * size.x, size.y}, ui.theme().accent, ui.px(3)}},
             to_glm(ImGui::GetCursorScreenPos()) + glm::dvec2(0, ui.px(5)));
    ImGui::Dummy(to_imgui(size));
    ImGui::SameLine();
    ui.text(job.label + "…", scene::small_text);
    if (job.can_cancel) {
        ImGui::SameLine(0, ui.px(12));
        if (ImGui::SmallButton("Cancel")) {
            ui.send(workspace::CancelJobs{});
        }
        ui.name_item("Cancel job");
    }
}

} // namespace

void status_bar(const workspace::Workspace& state, const std::string& hint, Controls& ui) {
    if (const auto job = state.jobs().shown(); job && job->seconds > workspace::Jobs::noticeable_seconds) {
        job_progress(*job, ui);
        return;
    }
    const explain::RichText hovered = scene::hover_summary(state);
    const Coord count = std::ssize(state.selection().sites);
    explain::RichText summary = scene::shortened(state.title(), hovered.spans().empty() ? 80 : 24);
    summary << explain::Span{state.draft().is_modified() ? "  ·  unsaved" : "", explain::Ink::accent};
    if (!hovered.spans().empty()) {
        summary << explain::muted("  ·  ") << hovered;
    } else if (count > 0) {
        summary << explain::muted("  ·  " + count_of(count, "cell") + " selected");
    }
    const Font font = ui.font(scene::small_text);
    const float room = line_width() - font.width(summary.plain()) - ui.px(24);
    const float hint_start = ImGui::GetCursorPosX() + line_width() - font.width(hint) - ui.px(2);
    ui.text(summary, scene::small_text);
    if (font.width(hint) < room) {
        ImGui::SameLine(hint_start);
        ui.note(hint);
    }
}

void notice_box(const workspace::Workspace& state, Rect area, Controls& ui) {
    if (!state.notice()) {
        return;
    }
    constexpr std::size_t most_details = 200;
    const workspace::Notice& notice = *state.notice();
    const Color color = std::array{ui.theme().accent, ui.theme().warning,
                                   ui.theme().error}[static_cast<std::size_t>(notice.kind)];
    const float width = std::clamp(static_cast<float>(area.size.x) - ui.px(24), ui.px(200), ui.px(560));
    ImGui::SetNextWindowPos(to_imgui(glm::dvec2{area.center().x, area.low.y + ui.px(58)}), ImGuiCond_Always,
                            {0.5F, 0});
    ImGui::SetNextWindowSizeConstraints({width, 0},
                                        {width, std::max(static_cast<float>(area.size.y) * 0.6F, ui.px(90))});
    ImGui::PushStyleColor(ImGuiCol_Border, to_imgui(color));
    ImGui::Begin("Notice", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleColor();
    ui.heading(notice.heading);
    for (std::size_t i = 0; i < std::min(notice.details.size(), most_details); ++i) {
        ui.value("Detail " + std::to_string(i), notice.details[i], "", {}, scene::small_text);
    }
    if (notice.details.size() > most_details) {
        ui.note("And " + std::to_string(notice.details.size() - most_details) +
                " more; hexscope info lists them all.");
    }
    if (ui.button("Dismiss")) {
        ui.send(workspace::DismissNotice{});
    }
    ImGui::End();
}

} // namespace hexscope::ui
