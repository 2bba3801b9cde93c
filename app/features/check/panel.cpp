#include "features/check/log_check.hpp"
#include "widgets/code_listing.hpp"

#include <fmt/format.h>

namespace hexscope::app::check {
namespace {

using diagnose::Report;

void check_invitation(const Workspace& state, Controls& ui) {
    ui.heading("Find the bug in your hex code", false);
    ui.note("Have your game print what it was asked and what it answered, one record a line:");
    ui.value("Example record", Span{R"({"op":"distance", "in":[[0,0],[3,4]], "got":5})", TextRole::accent});
    ui.note("Hexscope compares each with the exact answer, says what is wrong, and looks for the slip that "
            "would do it. The ops are " +
            diagnose::list_ops() + '.');
    const CommandButtons buttons{
        {"Open…", "Open…"}, {"Paste", "Paste a table or a log"}, {"Try a sample", "Open the sample bug log"}};
    command_buttons(state, buttons, 3, ui);
}

struct RuleField {
    const char* rule;
    const char* label;
    const char* example;
    bool is_for_pixels = false;
};

constexpr auto rule_fields = std::to_array<RuleField>({{"board", "Board", "12,10 or radius=5"},
                                                       {"wrap", "Wrap", "12,0"},
                                                       {"step", "Step", "5"},
                                                       {"sight", "Sight", "line or shadowcast"},
                                                       {"size", "Size", "24 or 24,16", true},
                                                       {"width", "Tile width", "64", true},
                                                       {"height", "Tile height", "56", true},
                                                       {"side", "Tile side", "28", true},
                                                       {"origin", "Origin", "32,28", true},
                                                       {"camera", "Camera", "100,50", true},
                                                       {"zoom", "Zoom", "2", true},
                                                       {"y_up", "Y is up", "true", true},
                                                       {"orientation", "Top", "flat", true}});

/// As people type it.
std::string rule_text(const diagnose::Rules& rules, std::string_view rule) {
    std::string text = diagnose::rule_json(rules, rule);
    std::erase(text, '"');
    return text.starts_with('[') || text.starts_with('{') ? text.substr(1, text.size() - 2) : text;
}

/// A field holds the user's own value; an empty one shows the log's, or what was assumed.
void rules_section(const LogCheck& check, const Report* report, Controls& ui) {
    const Report none;
    const Report& known = report != nullptr ? *report : none;
    if (!ui.fold("Rules", "Rules of your game")) {
        return;
    }
    const bool has_pixels =
        report == nullptr || !known.skipped.empty() || known.stated.size || known.stated.width;
    for (const RuleField& field : rule_fields) {
        const std::string stated = rule_text(known.stated, field.rule);
        const std::string assumed = rule_text(known.assumed, field.rule);
        const std::string hint = !stated.empty()    ? stated + "  (stated)"
                                 : !assumed.empty() ? assumed + "  (assumed)"
                                                    : "not set";
        if (has_pixels || !field.is_for_pixels) {
            ui.caption(field.label, 112);
            if (const auto text = ui.settled_field(fmt::format("Rule: {}", field.label), hint.c_str(),
                                                   rule_text(check.overrides(), field.rule))) {
                ui.send(ChangeRule{field.rule, *text});
            }
            ui.tooltip(fmt::format("Such as {}. It wins over what the log says.", field.example));
        }
    }
    if (bool assumes = !check.is_strict(); ui.checkbox("Assume rules that the answers follow", assumes)) {
        ui.send(AssumeRules{assumes});
    }
}

/// A click on the one in focus shows all wrong answers again.
void focus_choice(const LogCheck& check, Focus focus, const std::string& name, const RichText& text,
                  Controls& ui) {
    if (ui.passage(name, text, check.focus() == focus)) {
        ui.send(FocusOn{check.focus() == focus ? Focus{} : focus});
    }
}

void advice_lines(const diagnose::Cause& cause, std::size_t index, Controls& ui) {
    ui.value(fmt::format("Advice {}", index), cause.summary, cause.advice);
    ui.value(fmt::format("Yours {}", index),
             RichText(muted("Yours is probably  ")) << Span{cause.yours, TextRole::first_axis}, cause.yours);
    ui.value(fmt::format("Should be {}", index),
             RichText(muted("Should be  ")) << Span{cause.should_be, TextRole::layer_axis}, cause.should_be);
    if (cause.is_rival) {
        ui.note(cause.example);
    }
}

/// The cause of the answer on show is told in full, with its rivals.
void causes_section(const LogCheck& check, const Report& report, Controls& ui) {
    std::size_t first = 0;
    for (std::size_t i = 0; i < report.causes.size(); ++i) {
        const diagnose::Cause& cause = report.causes[i];
        first = cause.is_rival ? first : i;
        const bool is_told = check.focus().kind == Focus::Kind::cause
                                 ? check.focus().index == first
                                 : check.mismatch() && check.mismatch()->cause == first;
        if (i == 0) {
            ui.heading("Causes");
        }
        if (!cause.is_rival) {
            focus_choice(check, {Focus::Kind::cause, i}, fmt::format("Cause {}", i + 1),
                         RichText(Span{cause.id, TextRole::accent})
                             << muted(", " + count_of(cause.explains, "answer")),
                         ui);
        }
        if (is_told && (!cause.is_rival ||
                        ui.fold(fmt::format("Rival {}", i), fmt::format("Or, just as well: {}", cause.id)))) {
            advice_lines(cause, i, ui);
        }
    }
}

void symptoms_section(const LogCheck& check, const Report& report, Controls& ui) {
    ui.heading("Symptoms");
    constexpr std::size_t most_unfolded = 5;
    for (std::size_t i = 0; i < report.symptoms.size(); ++i) {
        if (i == most_unfolded &&
            !ui.fold("More symptoms", fmt::format("{} more", report.symptoms.size() - i))) {
            return;
        }
        // Its example is the answer on show.
        const std::string& text = report.symptoms[i].text;
        focus_choice(check, {Focus::Kind::symptom, i}, fmt::format("Symptom {}", i + 1),
                     text.substr(0, text.find(" Line ")), ui);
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

void mismatch_section(const LogCheck& check, Controls& ui) {
    const diagnose::Mismatch& mismatch = *check.mismatch();
    auto number = static_cast<Coord>(check.index()) + 1;
    const auto count = static_cast<Coord>(check.count_in_focus());
    ui.heading(fmt::format("Wrong answer {} of {}, on line {}", with_commas(number), with_commas(count),
                           mismatch.line));
    if (ui.stepper("Mismatch", number, 1, count)) {
        ui.send(ShowMismatch{static_cast<std::size_t>(number - 1)});
    }
    ui.tooltip(ui.with_shortcut("Previous wrong answer") + ", " + ui.with_shortcut("Next wrong answer"));
    ui.facts({{"Asked", mismatch.question},
              {"Yours", spaced_out(mismatch.theirs.text)},
              {"Right", Span{spaced_out(mismatch.ours.text), TextRole::layer_axis}}});
    ui.value("This symptom", mismatch.symptom);
    ui.value("Log line", muted(mismatch.text), mismatch.text, {}, small_text);
}

/// All being right says nothing of what was never asked.
std::string ops_checked(const Report& report) {
    std::vector<std::string> counts;
    for (std::size_t i = 0; i < diagnose::ops.size(); ++i) {
        if (const Coord count = report.checked_by_op[i]; count > 0) {
            counts.push_back(fmt::format("{} ({})", diagnose::ops[i].name, with_commas(count)));
        }
    }
    return "The log asks only about " + join(counts, ", ", std::identity{}) + '.';
}

void right_code_section(const Workspace& state, const LogCheck& check, Controls& ui) {
    const std::string_view function = name(check.mismatch()->op);
    const codegen::Module& module = shown_module(state, check.convention(), ui);
    if (codegen::has_code(check.convention()) && module.has(function) &&
        ui.fold("Right code", fmt::format("The code of a right {}", function))) {
        language_choice(module, ui, line_width() - ui.px(52));
        ImGui::SameLine();
        copy_code_button(module, function, ui, line_width());
        code_listing(module, function, ui);
    }
}

void report_sections(const Workspace& state, const LogCheck& check, const Report& report, Controls& ui) {
    if (check.mismatch()) {
        causes_section(check, report, ui);
        right_code_section(state, check, ui);
        symptoms_section(check, report, ui);
        mismatch_section(check, ui);
    }
    if (!report.skipped.empty() &&
        ui.fold("Unchecked", count_of(std::ssize(report.skipped), "line") + " not checked")) {
        for (std::size_t i = 0; i < std::min<std::size_t>(report.skipped.size(), 500); ++i) {
            ui.note(fmt::format("Line {}: {}", report.skipped[i].line, report.skipped[i].reason));
        }
    }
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
    const Report* report = check.report() && *check.report() ? &**check.report() : nullptr;
    rules_section(check, report, ui);
    if (!check.report()) {
        ui.note(state.jobs().is_running(LogCheck::checking)
                    ? "Checking…"
                    : "Cancelled. Choose a convention to check it again.");
    } else if (report == nullptr) {
        ui.note(check.report()->error().message(), ui.theme().error);
    } else {
        ui.value("Verdict", report->verdict());
        if (report->wrong.empty()) {
            ui.note(ops_checked(*report));
        }
        if (const std::optional<Coord> before = check.wrong_before()) {
            ui.note(fmt::format("Before the log last changed, {} {} wrong.",
                                *before == 0 ? "none" : with_commas(*before), *before > 1 ? "were" : "was"),
                    *before > std::ssize(report->wrong) ? ui.theme().accent : ui.theme().warning);
        }
        report_sections(state, check, *report, ui);
    }
}

} // namespace

void add_widgets(FeatureWidgets& widgets) { widgets.panels[&check_panel] = show_panel; }

} // namespace hexscope::app::check
