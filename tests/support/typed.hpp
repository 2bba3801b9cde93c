#pragma once

#include "app/whole_app.hpp"
#include "cli/command_line.hpp"
#include "support/process.hpp"

#include <gtest/gtest.h>

namespace hexscope::test {

/// Splits at spaces, except within single quotes.
std::vector<std::string> split_words(const std::string& line);

struct Typed : Finished {
    std::optional<WindowOptions> window; ///< Set if the window would have opened.
};

/// Runs the command line within this process.
Typed type_command(const std::string& line, const std::string& input = "");

/// Standard output, or the exit code and standard error if the command failed.
std::string output_of(const std::string& line, const std::string& input = "");

/// Exit code 2, `cause` on standard error, nothing on standard output and no window.
testing::AssertionResult is_refused(const std::string& line, const std::string& cause);

} // namespace hexscope::test
