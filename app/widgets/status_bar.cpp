#include "drawing/views/readouts.hpp"
#include "widgets/main_window.hpp"

namespace hexscope::app {
namespace {

void job_progress(const Jobs::Shown& job, Controls& ui) {
    const glm::dvec2 size{ui.px(180), ui.px(6)};
    // Where the end is unknown, a short bar sweeps across.
    const double sweep = std::fmod(job.seconds * 0.7, 1.0);
    const double from = job.fraction < 0 ? 0.8 * sweep : 0;
    const double to = job.fraction < 0 ? from + 0.2 : std::min(job.fraction, 1.0);
    ui.paint({Box{{0, 0}, size, ui.theme().control, ui.px(3)},
              Box{{from * size.x, 0}, {to * size.x, size.y}, ui.theme().accent, ui.px(3)}},
             to_glm(ImGui::GetCursorScreenPos()) + glm::dvec2(0, ui.px(5)));
    ImGui::Dummy(to_imgui(size));
    ImGui::SameLine();
    ui.text(job.label + "…", small_text);
    if (job.can_cancel) {
        ImGui::SameLine(0, ui.px(12));
        if (ImGui::SmallButton("Cancel")) {
            ui.send(CancelJobs{});
        }
        ui.name_item("Cancel job");
    }
}

} // namespace

void status_bar(const Workspace& state, const std::string& hint, Controls& ui) {
    if (const auto job = state.jobs().shown(); job && job->seconds > Jobs::noticeable_seconds) {
        job_progress(*job, ui);
        return;
    }
    const RichText hovered = state.guidance().hides_answers ? RichText() : hover_summary(state);
    const Coord count = std::ssize(state.selection().sites);
    RichText summary = shortened(state.title(), hovered.spans().empty() ? 80 : 24);
    summary << Span{state.map().is_modified() ? "  ·  unsaved" : "", TextRole::accent};
    if (!hovered.spans().empty()) {
        summary << muted("  ·  ") << hovered;
    } else if (count > 0) {
        summary << muted("  ·  " + count_of(count, "cell") + " selected");
    }
    const Font font = ui.font(small_text);
    const float room = line_width() - font.width(summary.plain()) - ui.px(24);
    const float hint_start = ImGui::GetCursorPosX() + line_width() - font.width(hint) - ui.px(2);
    ui.text(summary, small_text);
    if (font.width(hint) < room) {
        ImGui::SameLine(hint_start);
        ui.note(hint);
    }
}

void notice_box(const Workspace& state, Rect area, Controls& ui) {
    if (!state.notice()) {
        return;
    }
    constexpr std::size_t most_details = 200;
    const Notice& notice = *state.notice();
    const Color color = notice.kind == Notice::Kind::error     ? ui.theme().error
                        : notice.kind == Notice::Kind::warning ? ui.theme().warning
                                                               : ui.theme().accent;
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
        ui.value("Detail " + std::to_string(i), notice.details[i], "", {}, small_text);
    }
    if (notice.details.size() > most_details) {
        ui.note("And " + std::to_string(notice.details.size() - most_details) +
                " more; hexscope info lists them all.");
    }
    ui.action_button("Dismiss", DismissNotice{}, 0);
    ImGui::End();
}

void prompt_dialog(const Workspace& state, Controls& ui) {
    modal("Question", state.prompt().has_value(), {520, 0}, ui, [&] {
        constexpr std::size_t most_details = 8;
        const Prompt& prompt = *state.prompt();
        const std::vector<std::string>& details = prompt.details;
        ui.heading(prompt.heading, false);
        for (const std::string& detail : std::span(details).first(std::min(details.size(), most_details))) {
            ui.note(detail, ui.theme().text);
        }
        if (details.size() > most_details) {
            ui.note("And " + std::to_string(details.size() - most_details) + " more.", ui.theme().text);
        }
        ui.note(prompt.note);
        ImGui::Spacing();
        for (std::size_t left = prompt.choices.size(); const auto& [label, reply, act] : prompt.choices) {
            if (left != prompt.choices.size()) {
                ImGui::SameLine();
            }
            if (ui.button(label, shared_width(static_cast<int>(left--)), reply == Reply::yes)) {
                ui.send(SendReply{reply});
            }
        }
    });
}

} // namespace hexscope::app
