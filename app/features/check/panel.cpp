#include "features/check/log_check.hpp"
#include "widgets/feature_widgets.hpp"

#include <fmt/format.h>

namespace hexscope::app::check {
namespace {

void check_invitation(const Workspace& state, Controls& ui) {
    ui.heading("Find the bug in your hex code", false);
    ui.note("Have your game print what it was asked and what it answered, one record a line:");
    ui.value("Example record", Span{R"({"op":"distance", "in":[[0,0],[3,4]], "got":5})", TextRole::accent});
    ui.note(
        "Hexscope compares each with the exact answer, and names the mistake if it knows it. The ops are " +
        diagnose::list_ops() + '.');
    const CommandButtons buttons{
        {"Open…", "Open…"}, {"Paste", "Paste a table or a log"}, {"Try a sample", "Open the sample bug log"}};
    command_buttons(state, buttons, 3, ui);
}

void causes_section(const diagnose::Report& report, Controls& ui) {
    constexpr std::size_t most_causes = 3;
    for (std::size_t i = 0; i < std::min(report.causes.size(), most_causes); ++i) {
        const diagnose::Cause& cause = report.causes[i];
        const std::string id(cause.id);
        const std::string lead = cause.is_rival ? "Or: " : "Also: ";
        if (i == 0) {
            ui.heading("Cause: " + id);
        } else if (!ui.fold(id, lead + id + ", for " + with_commas(cause.explains))) {
            continue;
        }
        ui.value("Advice " + std::to_string(i), cause.advice);
    }
}

/// A space is too narrow to tell one cell of a list from the next.
std::string spaced_out(const std::string& text) {
    std::string wide;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool parts_cells = i > 0 && text[i] == ' ' && text[i - 1] >= '0' && text[i - 1] <= '9' &&
                                 text.find_first_of("-0123456789", i) == i + 1;
        wide.append(parts_cells ? 4 : 1, text[i]);
    }
    return wide;
}

void mismatch_section(const LogCheck& check, const diagnose::Report& report, Controls& ui) {
    const diagnose::Mismatch& mismatch = *check.mismatch();
    auto number = static_cast<Coord>(check.index()) + 1;
    ui.heading(fmt::format("Wrong answer {} of {}, on line {}", with_commas(number),
                           with_commas(std::ssize(report.wrong)), mismatch.line));
    if (ui.stepper("Mismatch", number, 1, std::ssize(report.wrong))) {
        ui.send(ShowMismatch{static_cast<std::size_t>(number - 1)});
    }
    ui.tooltip(ui.with_shortcut("Previous wrong answer") + ", " + ui.with_shortcut("Next wrong answer"));
    ui.facts({{"Asked", mismatch.question},
              {"Yours", spaced_out(mismatch.theirs.text)},
              {"Right", Span{spaced_out(mismatch.ours.text), TextRole::layer_axis}},
              {"Cause",
               mismatch.cause ? RichText(report.causes[*mismatch.cause].id) : muted("none that is known")}});
    ui.value("Log line", muted(mismatch.text), mismatch.text, {}, small_text);
}

void show_panel(const Workspace& state, Controls& ui) {
    const auto& check = state.feature<LogCheck>();
    if (!check.has_log()) {
        check_invitation(state, ui);
        return;
    }
    if (!state.watching().status().empty()) {
        ui.note(state.watching().status(), ui.theme().accent);
    }
    const Convention* convention = &check.convention();
    ui.caption("Your game uses", 112);
    if (ui.convention_choice("Log convention", convention, state.stacking())) {
        ui.send(CheckAs{convention});
    }
    if (!check.report()) {
        const bool is_running = state.jobs().is_running(LogCheck::checking);
        ui.note(is_running ? "Checking…" : "Cancelled. Choose a convention to check it again.");
        return;
    }
    if (!*check.report()) {
        ui.note(check.report()->error().message(), ui.theme().error);
        return;
    }
    const diagnose::Report& report = **check.report();
    ui.value("Verdict", report.verdict());
    if (report.wrong.empty()) {
        ui.note("That holds only if your game's cells are " + std::string(check.convention().name) +
                    ". If they are not, choose their convention above.",
                ui.theme().warning);
    }
    causes_section(report, ui);
    if (check.mismatch()) {
        mismatch_section(check, report, ui);
    }
    if (!report.skipped.empty() &&
        ui.fold("Unchecked", count_of(std::ssize(report.skipped), "line") + " not checked")) {
        for (std::size_t i = 0; i < std::min<std::size_t>(report.skipped.size(), 500); ++i) {
            ui.note(fmt::format("Line {}: {}", report.skipped[i].line, report.skipped[i].reason));
        }
    }
}

} // namespace

void add_widgets(FeatureWidgets& widgets) { widgets.panels[&check_panel] = show_panel; }

} // namespace hexscope::app::check
