#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>

namespace hexscope::test {

/// Prints each measurement beside its target, and remembers whether all were met.
class Scoreboard {
public:
    void at_most(const std::string& work, double value, double target, std::string_view unit,
                 const std::string& detail);
    void at_least(const std::string& work, double value, double target, std::string_view unit,
                  const std::string& detail);

    [[nodiscard]] bool all_met() const { return all_met_; }

private:
    void report(const std::string& work, double value, bool met, const std::string& goal,
                std::string_view unit, const std::string& detail);

    bool all_met_ = true;
};

/// The least processor time that each took, in seconds. They take turns, so that a busy moment favours
/// neither.
std::array<double, 2> best_seconds(int rounds, const std::function<void()>& first,
                                   const std::function<void()>& second);

/// A benchmark's `main`: 0 if every target was met, 1 if not, 2 if it threw.
int run_benchmark(const std::function<void(Scoreboard&)>& measure);

} // namespace hexscope::test
