#include <hexscope/diagnose/check.hpp>

#include "causes/cause_list.hpp"
#include "log/record_finder.hpp"
#include "rules/assume.hpp"
#include "symptoms/symptom_list.hpp"
#include "symptoms/words.hpp"

#include <hexscope/io/text_decoder.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::diagnose {
namespace {

Error cancelled() { return Error::of(ErrorCode::cancelled, "cancelled"); }

Error why_nothing_was_checked(const std::vector<SkippedLine>& skipped) {
    if (const auto broken = std::ranges::find_if(skipped, &SkippedLine::is_record); broken != skipped.end()) {
        return Error::of(broken->code, fmt::format("{}; no line could be checked", broken->reason),
                         fmt::format("line {}", broken->line));
    }
    return Error::of(
        ErrorCode::empty,
        R"(there are no records; print one a line, such as {"op":"distance","in":[[0,0],[3,4]],"got":7})",
        skipped.empty() ? "" : fmt::format("line {} onward", skipped[0].line));
}

/// Gives the report its wrong lines, their symptoms and their causes. False if it was cancelled.
bool explain(const Log& log, Report& report, const KeepGoing& progress) {
    const KeepGoing searching = part_of(progress, 0, 0.6);
    CauseSearch search(log, searching);
    if (!search.run()) {
        return false;
    }
    CauseList causes(search);
    SymptomList symptoms;
    EntryReader reader(log);
    const KeepGoing replaying = part_of(progress, 0.6, 1);
    Pace pace(replaying);
    report.wrong.reserve(static_cast<std::size_t>(log.count_wrong()));
    for (const Entry& entry : log.entries) {
        if (!entry.is_wrong) {
            continue;
        }
        if (!pace.goes_on(entry.op, [&] { return real(entry.offset) / real(std::ssize(*log.text)); })) {
            return false;
        }
        const Record& record = reader.read(entry);
        const Traits traits = traits_of(record.question);
        symptoms.add(entry, record, traits);
        report.wrong.push_back({entry.line, causes.add(entry, record, traits)});
    }
    const Background background(log);
    causes.conclude(background, report);
    report.symptoms = std::move(symptoms).conclude(background);
    return true;
}

} // namespace

Result<Report> check_log(std::string bytes, CheckOptions options, const KeepGoing& progress) {
    HEXSCOPE_TRY(decoded, io::into_utf8(std::move(bytes), options.encoding));
    if (decoded.size() > UINT32_MAX) {
        return Error::of(ErrorCode::too_large, "too large: the limit is 4 GiB");
    }
    const auto text = std::make_shared<const std::string>(std::move(decoded));
    Report report;
    const bool is_convention_given = options.convention != nullptr;
    if (!is_convention_given && !options.is_strict) {
        std::optional<FoundConvention> found = find_fitting_convention(text, options, progress);
        if (!found) {
            return cancelled();
        }
        report.assumed.coords = options.convention = found->convention;
        report.alike = std::move(found->alike);
    }
    options.convention = options.convention != nullptr ? options.convention : &convention("axial");
    const auto log = std::make_shared<Log>(text, options);
    if (!log->read(part_of(progress, 0, 0.5))) {
        return cancelled();
    }
    if (log->entries.empty()) {
        return why_nothing_was_checked(log->skipped);
    }
    const std::optional<Rules> assumed =
        options.is_strict ? Rules{} : assume_rules(*log, part_of(progress, 0.5, 0.6));
    if (!assumed || !mark_clipping(*log, part_of(progress, 0.6, 0.6)) ||
        (log->count_wrong() > 0 && !explain(*log, report, part_of(progress, 0.6, 1)))) {
        return cancelled();
    }
    report.checked = std::ssize(log->entries);
    for (const Entry& entry : log->entries) {
        ++report.checked_by_op[index_of(entry.op)];
    }
    report.skipped = std::move(log->skipped);
    report.stated = overlaid({is_convention_given ? options.convention : nullptr}, log->stated);
    report.assumed = overlaid(*assumed, report.assumed);
    report.convention = log->worlds[log->entries[0].world].rules.coords;
    report.log = log;
    return report;
}

std::string list_ops() {
    return join(ops, ", ", [](const OpRow& row) { return row.name; });
}

bool looks_like_log(std::string_view bytes) {
    constexpr std::size_t looked_at = 65'536;
    const std::string start = io::decoded_start(bytes, looked_at);
    RecordFinder finder(start);
    std::vector<SkippedLine> skipped;
    while (const std::optional<FoundObject> found = finder.next(skipped)) {
        if (found->parts.op != nullptr && found->parts.got != nullptr) {
            return true;
        }
    }
    return false;
}

std::string Report::verdict() const {
    const Coord count = std::ssize(wrong);
    std::string text = count > 0      ? fmt::format("{} of {} {} wrong", with_commas(count),
                                                    count_of(checked, "answer"), count == 1 ? "is" : "are")
                       : checked == 1 ? "The answer is right"
                                      : fmt::format("All {} answers are right", with_commas(checked));
    const std::string rules = in_words(assumed);
    text += rules.empty() ? "." : fmt::format(", {}.", rules);
    if (unexplained == count && count > 0) {
        text += fmt::format(" No known mistake explains {}.", count == 1 ? "it" : "them");
    } else if (unexplained > 0) {
        text += fmt::format(" {} of those {} no known mistake.", with_commas(unexplained),
                            unexplained == 1 ? "fits" : "fit");
    }
    if (!alike.empty()) {
        constexpr std::size_t most_named = 6;
        std::vector<std::string> names;
        for (const Convention* other : std::span(alike).first(std::min(alike.size(), most_named))) {
            names.emplace_back(other->name);
        }
        if (alike.size() > most_named) {
            names.push_back(fmt::format("{} more", alike.size() - most_named));
        }
        text += fmt::format(" The log cannot tell {} from {}.", assumed.coords->name, listed(names));
    }
    if (const std::optional<Board>& board = assumed.board; board && board->first == ColumnRow{1, 1}) {
        text += fmt::format(" If the board should begin at 0,0, its edge has > 0 for >= 0; check it with "
                            "--board {}x{}.",
                            board->size.x + 1, board->size.y + 1);
    }
    return text;
}

} // namespace hexscope::diagnose
