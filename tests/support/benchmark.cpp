#include "support/benchmark.hpp"

#include <fmt/format.h>

#include <ctime>
#include <iostream>
#include <limits>

namespace hexscope::test {

void Scoreboard::at_most(const std::string& work, double value, double target, std::string_view unit,
                         const std::string& detail) {
    report(work, value, value <= target, fmt::format("at most {}", target), unit, detail);
}

void Scoreboard::at_least(const std::string& work, double value, double target, std::string_view unit,
                          const std::string& detail) {
    report(work, value, value >= target, fmt::format("at least {}", target), unit, detail);
}

void Scoreboard::report(const std::string& work, double value, bool met, const std::string& goal,
                        std::string_view unit, const std::string& detail) {
    all_met_ = all_met_ && met;
    std::cout << fmt::format("{:<58} {:7.2f}{:<3}  {} {}{}  ({})", work, value, unit,
                             met ? "meets" : "MISSES", goal, unit, detail)
              << '\n'
              << std::flush;
}

std::array<double, 2> best_seconds(int rounds, const std::function<void()>& first,
                                   const std::function<void()>& second) {
    std::array<double, 2> best{std::numeric_limits<double>::max(), std::numeric_limits<double>::max()};
    for (int turn = 0; turn < 2 * rounds; ++turn) {
        const std::clock_t start = std::clock();
        turn % 2 == 0 ? first() : second();
        best[turn % 2] = std::min(best[turn % 2], static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return best;
}

int run_benchmark(const std::function<void(Scoreboard&)>& measure) {
    try {
        Scoreboard scores;
        measure(scores);
        return scores.all_met() ? 0 : 1;
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 2;
    }
}

} // namespace hexscope::test
