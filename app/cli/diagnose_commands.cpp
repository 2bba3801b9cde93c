#include "cli/cell_io.hpp"
#include "cli/map_source.hpp"

#include <hexscope/diagnose/check.hpp>
#include <hexscope/diagnose/identify.hpp>
#include <hexscope/diagnose/vectors.hpp>
#include <hexscope/io/file.hpp>
#include <hexscope/io/json_writer.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <cmath>
#include <istream>
#include <ostream>

namespace hexscope::cli {
namespace {

using diagnose::Report;

struct NamedText {
    std::string place;
    std::string bytes;
};

/// The one operand's bytes; `-` is standard input.
Result<NamedText> read_operand(const Arguments& arguments, Console console, std::string_view wanted) {
    HEXSCOPE_CHECK(arguments.expect_operands(1, wanted));
    const std::string& path = arguments.operands[0];
    const std::string place = path == "-" ? "standard input" : path;
    Result<std::string> bytes = path == "-" ? io::read_stream(console.in) : io::read_bytes(path);
    return bytes ? Result(NamedText{place, std::move(*bytes)}) : bytes.error().at(place);
}

Result<diagnose::CheckOptions> read_check_options(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(grid, read_grid(arguments));
    HEXSCOPE_TRY(reading, read_reading_options(arguments));
    diagnose::CheckOptions options{grid.form, grid.stacking, {}, reading.encoding};
    if (!arguments.has("--map")) {
        if (arguments.has("--cost") || arguments.has("--walls")) {
            return Error{"--cost and --walls name channels of the file that --map gives"};
        }
        return options;
    }
    const MapSource source{.file = arguments.text("--map"),
                           .coords = arguments.has("--coords") ? grid.form : nullptr,
                           .reading = reading};
    HEXSCOPE_TRY(opened, load(source, console));
    const auto ground =
        diagnose::cost_map_of(opened.document, arguments.text("--cost"), arguments.text("--walls"));
    if (!ground) {
        return ground.error().at(arguments.text("--map"));
    }
    options.map = *ground;
    if (!arguments.has("--coords") && !arguments.has("--lattice")) {
        options.convention = opened.document.convention;
    }
    if (!arguments.has("--lattice") && options.convention->name == "site") {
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
        });
    };
    out.object([&] {
        out.member("checked", report.checked);
        out.key("wrong_lines").list(report.wrong, write_line);
        out.key("causes").list(report.causes, write_cause);
        out.member("unexplained", report.unexplained);
        out.key("skipped_lines").list(report.skipped, write_line);
    });
    return out.finish();
}

void print_report(const Report& report, Coord shown, std::ostream& out) {
    out << report.verdict() << '\n';
    for (const diagnose::Cause& cause : report.causes) {
        out << fmt::format("\n{}: {}\n  {}\n", cause.is_rival ? "Or, just as well" : "Cause", cause.id,
                           cause.advice);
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

Status run_check(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(shown, arguments.whole("--show", 0, max_coordinate, 5));
    HEXSCOPE_TRY(options, read_check_options(arguments, console));
    HEXSCOPE_TRY(log, read_operand(arguments, console, "one log"));
    const Result<Report> report = diagnose::check_log(std::move(log.bytes), options);
    if (!report) {
        return report.error().at(log.place);
    }
    warn_of_skipped(*report, log.place, console);
    if (arguments.has("--json")) {
        console.out << report_json(*report);
    } else {
        print_report(*report, shown, console.out);
    }
    if (!report->wrong.empty()) {
        return Error{count_of(std::ssize(report->wrong), "wrong answer"), log.place, true};
    }
    // A pass must mean that every record was checked.
    const auto broken = std::find_if(report->skipped.begin(), report->skipped.end(),
                                     std::mem_fn(&diagnose::SkippedLine::is_record));
    if (broken != report->skipped.end()) {
        return Error{broken->reason, fmt::format("{}: line {}", log.place, broken->line)};
    }
    return Success{};
}

/// To a hundred-thousandth of the cell, or thereabouts.
std::string measure_text(double value, const diagnose::Match& match) {
    const double parts = std::pow(10, 5 - std::ceil(std::log10(match.width > 0 ? match.width : 100)));
    return fmt::format("{:.12g}", std::round(value * parts) / parts + 0.0);
}

std::string matches_json(const diagnose::Identification& found) {
    io::json::Writer out;
    const auto write_match = [&](const diagnose::Match& match) {
        const auto rounded = [&](double value) { return *parse_real(measure_text(value, match)); };
        out.object([&] {
            out.member("coords", match.convention->name);
            out.member("width", rounded(match.width));
            out.member("height", rounded(match.height));
            out.member("origin", std::array{rounded(match.origin.x), rounded(match.origin.y)});
            out.member("y_up", match.y_up);
            out.member("error", rounded(match.error));
            out.member("orientation", top_name(match.orientation));
        });
    };
    out.object([&] {
        out.key("matches").list(found.matches, write_match);
        out.member("next_cell", found.next_cell);
        out.member("doubtful_lines", found.doubtful_lines);
        out.member("advice", found.advice);
    });
    return out.finish();
}

void print_matches(const diagnose::Identification& found, std::ostream& out) {
    static constexpr std::string_view row = "{:<22}  {:<6}  {:>8}  {:>8}  {:<17}  {:<4}  {}\n";
    out << fmt::format(row, "coords", "top", "width", "height", "origin", "y", "error");
    for (const diagnose::Match& match : found.matches) {
        const auto text = [&](double value) { return measure_text(value, match); };
        const std::string note = match.stretch() > 1.5
                                     ? fmt::format("  if cells are stretched {:.1f} times", match.stretch())
                                     : "";
        out << fmt::format(row, match.convention->name, top_name(match.orientation), text(match.width),
                           text(match.height),
                           fmt::format("{},{}", text(match.origin.x), text(match.origin.y)),
                           match.y_up ? "up" : "down", text(match.error) + note);
    }
    if (!found.advice.empty()) {
        out << '\n' << found.advice << '\n';
    } else if (found.matches.size() > 1) {
        out << "\nThese put every cell on the same pixel, so no pair can tell them apart.\n";
    }
}

Status run_identify(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(text, read_operand(arguments, console, "one table"));
    HEXSCOPE_TRY(reading, read_reading_options(arguments));
    const Result<diagnose::PairTable> table = diagnose::read_pairs(text.bytes, reading);
    if (!table) {
        return table.error().at(text.place);
    }
    for (const std::string& warning : table->warnings) {
        console.warn(fmt::format("{}: {}", text.place, warning));
    }
    const diagnose::Identification found = diagnose::identify(table->pairs);
    if (arguments.has("--json")) {
        console.out << matches_json(found);
    } else if (!found.matches.empty()) {
        print_matches(found, console.out);
    }
    return found.matches.empty() ? Error{found.advice, text.place, true} : Status(Success{});
}

Status run_vectors(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(grid, read_grid(arguments));
    console.out << diagnose::test_vectors(*grid.form, grid.stacking);
    return Success{};
}

} // namespace

std::vector<Command> diagnose_commands() {
    const Option json = json_option();
    return {
        {"check", "Find the wrong answers in a log of your hex code's results, and their cause", "LOG",
         joined({coords_option(),
                 lattice_option(),
                 {"--map", "FILE", "The map for path and fov records that have none"},
                 {"--cost", "CHANNEL", "The map's channel of costs (default: its terrain)"},
                 {"--walls", "CHANNEL", "The map's channel of walls (default: its terrain)"},
                 {"--show", "N", "How many wrong answers to list (default: 5)"},
                 json},
                reading_options()),
         "truncated-rows.jsonl --coords odd-r", run_check},
        {"identify", "Name the convention that puts these cells on these pixels", "TABLE",
         joined({json}, text_options()), "cell-pixels.csv", run_identify},
        {"vectors",
         "Print right answers in the log's format, for your own tests",
         "",
         {coords_option(), lattice_option()},
         "--coords odd-r",
         run_vectors},
    };
}

} // namespace hexscope::cli
