// Under Wine no other program is at hand, so a test that needs one ends there, as skipped.

#include "support/process.hpp"

#include <gtest/gtest.h>

namespace hexscope::test {

Finished run_program(const std::vector<std::string>& command, const std::string& /*input*/) {
    [&] { GTEST_SKIP() << "it runs " << command.front(); }();
    throw testing::AssertionException({testing::TestPartResult::kSkip, __FILE__, __LINE__, ""});
}

bool is_installed(const std::string& /*program*/) { return false; }

} // namespace hexscope::test
