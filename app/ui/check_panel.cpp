#include "ui/panels.hpp"

#include "ui/commands.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::ui {
namespace {

void check_invitation(const workspace::Workspace& state, Controls& ui) {
    ui.heading("Find the bug in your hex code", false);
    ui.note("Have your game print what it was asked and what it answered, one record a line:");
    ui.value("Example record",
             explain::Span{R"({"op":"distance", "in":[[0,0],[3,4]], "got":5})", explain::Ink::accent});
    ui.note(
        "Hexscope compares each with the exact answer, and names the mistake if it knows it. The ops are " +
        diagnose::list_ops() + '.');
    command_buttons(state,
                    {{"Open…", "Open…"},
                     {"Paste", "Paste a table or a log"},
                     {"Try a sample", "Open the sample bug log"}},
                    3, ui);
}

void causes_section(const diagnose::Report& report, Controls& ui) {
    constexpr std::size_t most_causes = 3;
    for (std::size_t i = 0; i < std::min(report.causes.size(), most_causes); ++i) {
        const diagnose::Cause& cause = report.causes[i];
        const std::string title =
            fmt::format("{}: {}", i == 0 ? "Cause" : (cause.is_rival ? "Or" : "Also"), cause.id);
        if (i == 0) {
            ui.heading(title);
        } else if (!ui.fold(std::string(cause.id),
                            title + fmt::format(", for {}", with_commas(cause.explains)))) {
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

void mismatch_section(const workspace::Examiner& examiner, const diagnose::Report& report, Controls& ui) {
    const diagnose::Mismatch& mismatch = *examiner.mismatch();
    ui.heading(fmt::format("Wrong answer {} of {}, on line {}",
                           with_commas(static_cast<Coord>(examiner.index()) + 1),
                           with_commas(std::ssize(report.wrong)), mismatch.line));
    auto number = static_cast<Coord>(examiner.index()) + 1;
    if (ui.stepper("Mismatch", number, 1, std::ssize(report.wrong))) {
        ui.send(workspace::ShowMismatch{static_cast<std::size_t>(number - 1)});
    }
    ui.tooltip(with_shortcut("Previous wrong answer") + ", " + with_shortcut("Next wrong answer"));
    ui.facts({{"Asked", mismatch.question},
              {"Yours", spaced_out(mismatch.theirs.text)},
              {"Right", explain::Span{spaced_out(mismatch.ours.text), explain::Ink::layer_axis}},
              {"Cause", mismatch.cause ? explain::RichText(report.causes[*mismatch.cause].id)
                                       : explain::muted("none that is known")}});
    ui.value("Log line", explain::muted(mismatch.text), mismatch.text, {}, scene::small_text);
}

} // namespace

void check_panel(const workspace::Workspace& state, Controls& ui) {
    const workspace::Examiner& examiner = state.examiner();
    if (!examiner.has_log()) {
        check_invitation(state, ui);
        return;
    }
    if (!state.watch_status().empty()) {
        ui.note(state.watch_status(), ui.theme().accent);
    }
    const Convention* form = &examiner.convention();
    ui.caption("Your game uses", 112);
    if (ui.convention_choice("Log convention", form, state.stacking())) {
        ui.send(workspace::CheckAs{form});
    }
    if (!examiner.report()) {
        ui.note(state.jobs().is_running(workspace::Lane::check)
                    ? "Checking…"
                    : "Cancelled. Choose a convention to check it again.");
        return;
    }
    if (!*examiner.report()) {
        ui.note(examiner.report()->error().message(), ui.theme().error);
        return;
    }
    const diagnose::Report& report = **examiner.report();
    ui.value("Verdict", report.verdict());
    if (report.wrong.empty()) {
        ui.note(fmt::format("That holds only if your game's cells are {}. If they are not, choose their "
                            "convention above.",
                            examiner.convention().name),
                ui.theme().warning);
    }
    causes_section(report, ui);
    if (examiner.mismatch()) {
        mismatch_section(examiner, report, ui);
    }
    if (!report.skipped.empty() &&
        ui.fold("Unchecked", count_of(std::ssize(report.skipped), "line") + " not checked")) {
        for (std::size_t i = 0; i < std::min<std::size_t>(report.skipped.size(), 500); ++i) {
            ui.note(fmt::format("Line {}: {}", report.skipped[i].line, report.skipped[i].reason));
        }
    }
}

} // namespace hexscope::ui
