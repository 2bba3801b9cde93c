#include "support/benchmark.hpp"

#include <hexscope/diagnose/check.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace hexscope::test {
namespace {

/// Distances, conversions and centres on an odd-r map, from a program that halves with `/ 2`.
std::string truncating_log(Coord lines) {
    std::string log;
    for (Coord i = 0; i < lines; ++i) {
        const Coord x = i % 401 - 200;
        const Coord y = i % 397 - 200;
        const Hex cell{x - y / 2, y};
        const Point pixel = center(cell, {.size = 24});
        log += i % 3 == 0
                   ? fmt::format(R"({{"op":"distance","in":[[0,0],[{},{}]],"got":{}}})", x, y, length(cell))
               : i % 3 == 1 ? fmt::format(R"({{"op":"convert","in":[[{},{}]],"to":"axial","got":[{},{}]}})",
                                          x, y, cell.q, y)
                            : fmt::format(R"({{"op":"center","in":[[{},{}]],"size":24,"got":[{:.2f},{}]}})",
                                          x, y, pixel.x, pixel.y);
        log += '\n';
    }
    return log;
}

void find_the_bug(const std::string& log) {
    const Result<diagnose::Report> report = diagnose::check_log(log, {&convention("odd-r")});
    if (!report || report->unexplained != 0 || report->causes.at(0).id != "truncating-division") {
        throw std::runtime_error("the bug was not found");
    }
}

void only_parse(std::string_view log) {
    for (std::size_t end = log.find('\n'); end != log.npos; end = log.find('\n')) {
        if (!nlohmann::json::parse(log.substr(0, end)).contains("got")) {
            throw std::runtime_error("a line is not a record");
        }
        log.remove_prefix(end + 1);
    }
}

void measure_checking(Scoreboard& scores) {
    const std::string tenth = truncating_log(100'000);
    const std::string million = truncating_log(1'000'000);
    const auto check_million = [&] { find_the_bug(million); };
    const auto score = [&](const std::string& work, double target, const std::function<void()>& other) {
        const auto [ours, theirs] = best_seconds(2, check_million, other);
        scores.at_most(work, ours / theirs, target, "x",
                       fmt::format("{:.2f} s against {:.2f} s", ours, theirs));
    };
    score("Finding the bug in a million lines, against only parsing them", 3, [&] { only_parse(million); });
    score("Ten times the lines", 12, [&] { find_the_bug(tenth); });
}

} // namespace
} // namespace hexscope::test

int main() { return hexscope::test::run_benchmark(hexscope::test::measure_checking); }
