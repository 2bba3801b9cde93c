#include "cli/cell_io.hpp"
#include "cli/map_source.hpp"
#include "cli/pixel_options.hpp"
#include "codegen/game_code.hpp"

#include <hexscope/diagnose/check.hpp>
#include <hexscope/diagnose/vectors.hpp>
#include <hexscope/io/json_writer.hpp>

#include <fmt/format.h>

namespace hexscope::app::check {
namespace {

using diagnose::Report;

std::vector<Option> rule_options() {
    return joined({{"--board", "W,H", "The board's columns and rows, or radius=N for a hexagon"},
                   {"--wrap", "W,H", "x is taken modulo W, and y modulo H; 0 leaves that axis alone"},
                   {"--step", "LENGTH", "What one step of a distance measures, such as 5 feet"},
                   {"--sight", "RULE", "exact, line or shadowcast"}},
                  pixel_options());
}

Result<diagnose::Rules> read_rules(const Arguments& arguments) {
    diagnose::Rules rules;
    for (const Option& option : rule_options()) {
        if (arguments.has(option.name)) {
            const std::string text = option.value.empty() ? "true" : arguments.text(option.name);
            HEXSCOPE_CHECK(located(diagnose::set_rule(rules, option.name.substr(2), text), option.name));
        }
    }
    return rules;
}

Result<diagnose::CheckOptions> read_check_options(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(grid, read_grid(arguments));
    HEXSCOPE_TRY(reading, read_reading_options(arguments));
    HEXSCOPE_TRY(rules, read_rules(arguments));
    const bool is_named = arguments.has("--coords") || arguments.has("--lattice");
    diagnose::CheckOptions options{
        is_named ? grid.convention : nullptr, grid.stacking, {}, reading.encoding, rules};
    options.is_strict = arguments.has("--strict");
    if (!arguments.has("--map")) {
        if (arguments.has("--cost") || arguments.has("--walls")) {
            return Error{"--cost and --walls name channels of the file that --map gives"};
        }
        return options;
    }
    const MapSource source{.file = arguments.text("--map"),
                           .coords = arguments.has("--coords") ? grid.convention : nullptr,
                           .reading = reading};
    HEXSCOPE_TRY(opened, load(source, console));
    const auto costs =
        diagnose::cost_map_of(opened.document, arguments.text("--cost"), arguments.text("--walls"));
    HEXSCOPE_TRY(cost_map, located(costs, arguments.text("--map")));
    options.map = cost_map;
    if (!is_named) {
        options.convention = opened.document.convention;
    }
    if (!arguments.has("--lattice") && options.convention->has_layer() && !options.convention->needs_fcc) {
        options.stacking = opened.document.stacking;
    }
    return options;
}

/// Runs of lines with one reason are told together.
void warn_of_skipped(const Report& report, const std::string& place, Console console) {
    std::string warnings;
    for (auto first = report.skipped.begin(); first != report.skipped.end();) {
        auto last = first;
        while (last + 1 != report.skipped.end() && last[1].line == last->line + 1 &&
               last[1].reason == first->reason) {
            ++last;
        }
        const std::string lines = last == first ? fmt::format("line {}", first->line)
                                                : fmt::format("line {} to line {}", first->line, last->line);
        warnings += fmt::format("hexscope: warning: {}: {}: {}; not checked\n", place, lines, first->reason);
        first = last + 1;
    }
    console.err << warnings;
}

std::string report_json(const Report& report) {
    io::json::Writer out;
    const auto write_line = [&](const auto& entry) { out.value(entry.line); };
    const auto write_cause = [&](const diagnose::Cause& cause) {
        out.object([&] {
            out.member("id", cause.id);
            out.member("explains", cause.explains);
            out.member("advice", cause.advice);
            out.member("first_line", cause.first_line);
            out.member("rival", cause.is_rival);
            out.member("step", cause.step);
            out.member("yours", cause.yours);
            out.member("should_be", cause.should_be);
            out.member("example_line", cause.example_line);
        });
    };
    const auto write_symptom = [&](const diagnose::Symptom& symptom) {
        out.object([&] {
            out.member("text", symptom.text);
            out.member("lines", symptom.lines);
        });
    };
    const auto write_assumed = [&] {
        for (const std::string_view rule : diagnose::rule_names) {
            if (const std::string value = diagnose::rule_json(report.assumed, rule); !value.empty()) {
                out.key(rule).verbatim(value);
            }
        }
    };
    out.object([&] {
        out.member("checked", report.checked);
        out.key("wrong_lines").list(report.wrong, write_line);
        out.key("causes").list(report.causes, write_cause);
        out.member("unexplained", report.unexplained);
        out.key("skipped_lines").list(report.skipped, write_line);
        out.member("coords", report.convention->name);
        out.key("assumed").object(write_assumed);
        out.key("symptoms").list(report.symptoms, write_symptom);
        out.key("alike").list(report.alike, [&](const Convention* other) { out.value(other->name); });
    });
    return out.finish();
}

void print_report(const Report& report, Coord shown, std::ostream& out) {
    out << report.verdict() << '\n';
    for (const diagnose::Cause& cause : report.causes) {
        out << fmt::format("\n{}: {}\n  {}\n    yours is probably:  {}\n    should be:          {}\n  {}\n",
                           cause.is_rival ? "Or, just as well" : "Cause", cause.id, cause.summary,
                           cause.yours, cause.should_be, cause.example);
    }
    out << (report.symptoms.empty() ? "" : "\nSymptoms:\n");
    for (const diagnose::Symptom& symptom : report.symptoms) {
        out << "  " << (symptom.lines.size() == 1 ? fmt::format("Line {}: ", symptom.lines[0]) : "")
            << symptom.text << '\n';
    }
    for (Coord i = 0; i < std::min<Coord>(shown, std::ssize(report.wrong)); ++i) {
        const diagnose::Mismatch mismatch = report.mismatch(i);
        out << fmt::format("\nline {}: {} ({})\n  yours: {}\n  right: {}\n", mismatch.line, mismatch.question,
                           mismatch.cause ? report.causes[*mismatch.cause].id : "unexplained",
                           mismatch.theirs.text, mismatch.ours.text);
    }
    if (const Coord more = std::ssize(report.wrong) - shown; more > 0) {
        out << fmt::format("\n{} more; --show {} lists them all.\n", with_commas(more), report.wrong.size());
    }
}

/// For the ops of the causes' examples, or with no cause for that of the first wrong answer.
void print_right_code(const Report& report, const codegen::Language& language, std::ostream& out) {
    std::vector<diagnose::Op> told;
    for (std::size_t i = 0; i < report.wrong.size() && codegen::has_code(*report.convention); ++i) {
        if (std::ranges::count(report.causes, report.wrong[i].line, &diagnose::Cause::example_line) == 0 &&
            (i > 0 || report.wrong[i].cause)) {
            continue;
        }
        const diagnose::Mismatch mismatch = report.mismatch(i);
        const codegen::Module module({&language, report.convention, mismatch.orientation});
        if (module.has(name(mismatch.op)) && std::ranges::count(told, mismatch.op) == 0) {
            told.push_back(mismatch.op);
            out << fmt::format("\nA right {} for {}, in {}:\n\n{}", name(mismatch.op),
                               report.convention->name, language.label,
                               module.runnable_excerpt(name(mismatch.op)));
        }
    }
}

Status run_check(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(shown, arguments.whole("--show", 0, max_coordinate, 5));
    HEXSCOPE_TRY(language, located(codegen::find_language(arguments.text("--lang", "python")), "--lang"));
    HEXSCOPE_TRY(options, read_check_options(arguments, console));
    HEXSCOPE_TRY(log, read_operand(arguments, console, "one log"));
    HEXSCOPE_TRY(report, located(diagnose::check_log(std::move(log.bytes), options), log.place));
    warn_of_skipped(report, log.place, console);
    if (arguments.has("--json")) {
        console.out << report_json(report);
    } else {
        print_report(report, shown, console.out);
        if (arguments.has("--lang")) {
            print_right_code(report, *language, console.out);
        }
    }
    if (!report.wrong.empty()) {
        return Error{count_of(std::ssize(report.wrong), "wrong answer"), log.place, true};
    }
    // A pass must mean that every record was checked.
    const auto broken = std::ranges::find_if(report.skipped, &diagnose::SkippedLine::is_record);
    if (broken != report.skipped.end()) {
        return Error{broken->reason, fmt::format("{}: line {}", log.place, broken->line)};
    }
    return Success{};
}

Status run_vectors(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(grid, read_grid(arguments));
    HEXSCOPE_TRY(rules, read_rules(arguments));
    HEXSCOPE_TRY(vectors, diagnose::test_vectors(*grid.convention, grid.stacking, rules));
    console.out << vectors;
    return Success{};
}

} // namespace

void add_subcommands(CommandLine& command_line) {
    const std::vector<Option> grid = joined({coords_option(), lattice_option()}, rule_options());
    const std::vector<Option> own{
        {"--strict", "", "Assume no rule that the log or an option does not state"},
        {"--map", "FILE", "The map for path, reachable and fov records that have none"},
        {"--cost", "CHANNEL", "The map's channel of costs (default: its terrain)"},
        {"--walls", "CHANNEL", "The map's channel of walls (default: its terrain)"},
        {"--show", "N", "How many wrong answers to list (default: 5)"},
        {"--lang", "NAME", "Print the right functions too, in this language; see hexscope code"},
        json_option()};
    command_line.add({
        {"check", "Find the wrong answers in a log of your hex code's results, and their cause", "LOG",
         joined(joined(grid, own), reading_options()), "tactics.jsonl --coords odd-r", run_check},
        {"vectors", "Print right answers in the log's format, for your own tests", "", grid, "--coords odd-r",
         run_vectors},
    });
}

} // namespace hexscope::app::check
