#include <hexscope/diagnose/check.hpp>

#include "answers/judge.hpp"
#include "causes/replay.hpp"
#include "checked_log.hpp"
#include "log/log_reader.hpp"
#include "log/record_lines.hpp"

#include <hexscope/io/text_decoder.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::diagnose {
namespace {

/// An evenly spread part of a stream of unknown length.
class EvenSample {
public:
    void add(const Record& record) {
        constexpr std::size_t most = 1024;
        if (seen_++ % stride_ == 0) {
            kept_.push_back(record);
        }
        if (kept_.size() == most) {
            for (std::size_t i = 1; i < most / 2; ++i) {
                kept_[i] = std::move(kept_[2 * i]);
            }
            kept_.resize(most / 2);
            stride_ *= 2;
        }
    }

    [[nodiscard]] const std::vector<Record>& kept() const { return kept_; }

private:
    std::vector<Record> kept_;
    std::size_t seen_ = 0;
    std::size_t stride_ = 1;
};

/// Reads the log twice rather than keep its records: once to judge them, once to replay them.
class Checker {
public:
    Checker(CheckedLog& log, const KeepGoing& progress) : log_(log), progress_(progress) {}

    Result<Report> run() {
        log_.maps = {log_.options.map};
        HEXSCOPE_CHECK(for_each_line(0, &Checker::judge_line));
        if (report_.checked == 0) {
            return why_nothing_was_checked();
        }
        report_.unexplained = std::ssize(report_.wrong);
        const std::vector<Record> sample = wrong_sample();
        replay_.emplace(catalogue(sample, pixel_sample()), sample, wrong_);
        if (replay_->has_suspects()) {
            map_ = 0;
            HEXSCOPE_CHECK(for_each_line(0.5, &Checker::replay_line));
            replay_->conclude(report_);
        }
        return std::move(report_);
    }

private:
    Status for_each_line(double done_before, void (Checker::*visit)(std::string_view, Coord)) {
        std::string_view rest = log_.text;
        for (Coord number = 1; !rest.empty(); ++number) {
            const double left = static_cast<double>(rest.size()) / static_cast<double>(log_.text.size());
            if ((number % 256 == 1 || is_slow_) && progress_ && !progress_(done_before + (1 - left) / 2)) {
                return Error::of(ErrorCode::cancelled, "cancelled");
            }
            if (const std::string_view line = take_line(rest); !trim(line).empty()) {
                (this->*visit)(line, number);
            }
        }
        return Success{};
    }

    void judge_line(std::string_view line, Coord number) {
        auto read = reader_.read(line, log_.maps[map_]);
        if (auto* skipped = std::get_if<SkippedLine>(&read)) {
            skipped->line = number;
            report_.skipped.push_back(std::move(*skipped));
        } else if (const auto* given = std::get_if<MapLine>(&read)) {
            log_.maps.push_back(given->cost_map);
            ++map_;
        } else {
            const Record& record = std::get<Record>(read);
            const Op op = record.question.op;
            is_slow_ = is_slow_ || op == Op::path || op == Op::fov;
            ++report_.checked;
            if (op == Op::pick || op == Op::center) {
                (op == Op::pick ? picks_ : centers_).add(record);
            }
            if (!is_right(record.question, record.got)) {
                report_.wrong.push_back({number});
                log_.places.push_back({static_cast<std::size_t>(line.data() - log_.text.data()), map_, op});
                ++wrong_[index_of(op)];
            }
        }
    }

    void replay_line(std::string_view line, Coord number) {
        const auto read = reader_.read(line, log_.maps[map_]);
        map_ += std::holds_alternative<MapLine>(read) ? 1 : 0;
        if (const auto* record = std::get_if<Record>(&read)) {
            if (replayed_ < report_.wrong.size() && report_.wrong[replayed_].line == number) {
                replay_->add_wrong(*record, number);
                ++replayed_;
            } else {
                replay_->add_right(*record);
            }
        }
    }

    /// A few hundred of each op, evenly spread; fewer of the searches.
    [[nodiscard]] std::vector<Record> wrong_sample() const {
        std::vector<Record> sample;
        PerOp seen{};
        for (const CheckedLog::Place& place : log_.places) {
            const auto op = index_of(place.op);
            const Coord wanted = place.op == Op::path || place.op == Op::fov ? 20 : 300;
            if (seen[op]++ * wanted % wrong_[op] < wanted) {
                sample.push_back(log_.record(place));
            }
        }
        return sample;
    }

    [[nodiscard]] std::vector<Record> pixel_sample() const {
        std::vector<Record> sample;
        for (const Op op : {Op::center, Op::pick}) {
            const std::vector<Record>& kept = (op == Op::pick ? picks_ : centers_).kept();
            if (wrong_[index_of(op)] > 0) {
                sample.insert(sample.end(), kept.begin(), kept.end());
            }
        }
        return sample;
    }

    [[nodiscard]] Error why_nothing_was_checked() const {
        const auto broken = std::find_if(report_.skipped.begin(), report_.skipped.end(),
                                         std::mem_fn(&SkippedLine::is_record));
        if (broken != report_.skipped.end()) {
            return Error::of(broken->code, fmt::format("{}; no line could be checked", broken->reason),
                             fmt::format("line {}", broken->line));
        }
        return Error::of(
            ErrorCode::empty,
            R"(there are no records; print one a line, such as {"op":"distance","in":[[0,0],[3,4]],"got":7})",
            report_.skipped.empty() ? "" : fmt::format("line {} onward", report_.skipped[0].line));
    }

    CheckedLog& log_;
    const KeepGoing& progress_;
    LogReader reader_{log_.options};
    Report report_;
    PerOp wrong_{};
    EvenSample picks_;
    EvenSample centers_;
    std::optional<Replay> replay_;
    std::uint32_t map_ = 0;
    std::size_t replayed_ = 0;
    bool is_slow_ = false;
};

} // namespace

std::string_view CheckedLog::line(const Place& place) const {
    std::string_view rest = std::string_view(text).substr(place.offset);
    return take_line(rest);
}

Record CheckedLog::record(const Place& place) const {
    return std::get<Record>(LogReader(options).read(line(place), maps[place.map]));
}

Result<Report> check_log(std::string bytes, const CheckOptions& options, const KeepGoing& progress) {
    HEXSCOPE_TRY(text, io::to_utf8(std::exchange(bytes, {}), options.encoding));
    const auto log = std::make_shared<CheckedLog>(CheckedLog{one_record_a_line(std::move(text)), options});
    HEXSCOPE_TRY(report, Checker(*log, progress).run());
    report.log = log;
    return std::move(report);
}

std::string list_ops() {
    return join(ops, ", ", [](const OpRow& row) { return row.name; });
}

bool looks_like_log(std::string_view bytes) {
    constexpr std::size_t looked_at = 65'536;
    const std::string start = one_record_a_line(io::decoded_start(bytes, looked_at));
    const CheckOptions options;
    LogReader reader(options);
    for (std::string_view rest = start; !rest.empty();) {
        const std::string_view line = take_line(rest);
        const json::Node* record = line.find("\"got\"") != line.npos ? reader.find_record(line) : nullptr;
        if (record != nullptr && record->find("got") != nullptr) {
            return true;
        }
    }
    return false;
}

std::string Report::verdict() const {
    const Coord count = std::ssize(wrong);
    if (count == 0) {
        return checked == 1 ? "The answer is right."
                            : fmt::format("All {} answers are right.", with_commas(checked));
    }
    std::string tally = fmt::format("{} of {} {} wrong.", with_commas(count), count_of(checked, "answer"),
                                    count == 1 ? "is" : "are");
    if (unexplained == 0) {
        return tally;
    }
    if (unexplained < count) {
        return fmt::format("{} {} of those {} no known mistake.", tally, with_commas(unexplained),
                           unexplained == 1 ? "fits" : "fit");
    }
    return fmt::format("{} No known mistake explains {}.", tally, count == 1 ? "it" : "them");
}

} // namespace hexscope::diagnose
