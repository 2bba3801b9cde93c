#include "support/process.hpp"
#include "support/table.hpp"

#include <gmock/gmock.h>

#include <regex>

namespace hexscope::test {
namespace {

/// The table's patterns are Python's, where a point matches a line's end too.
bool matches_pattern(const std::string& text, std::string pattern) {
    const bool is_at_start = pattern.starts_with("\\A");
    pattern =
        std::regex_replace(pattern.substr(is_at_start ? 2 : 0), std::regex(R"((^|[^\\])\.)"), R"($1[\s\S])");
    return std::regex_search(text, std::regex(pattern, std::regex::ECMAScript | std::regex::multiline),
                             is_at_start ? std::regex_constants::match_continuous
                                         : std::regex_constants::match_default);
}

/// A row is the exit codes that are right, a shell command, and a pattern that its output or errors must
/// hold.
void expect_listed_answers(const std::filesystem::path& file_cases, std::size_t least_rows,
                           const char* program = HEXSCOPE_PROGRAM) {
    const auto rows = read_table(file_cases.string() + ".tsv");
    ASSERT_GE(rows.size(), least_rows);
    for (const auto& row : rows) {
        const ScratchFolder folder;
        std::filesystem::copy(file_cases, folder.path());
        const Finished done = run_program({"sh", "-c", R"(cd "$1" && PATH="${2%/*}:$PATH" && eval "$3")",
                                           "sh", folder.path(), program, row.at(1)});
        const std::string said = done.out + done.err;
        EXPECT_THAT(split_at(row[0], '|'), testing::Contains(std::to_string(done.exit_code)))
            << row[1] << '\n'
            << said;
        EXPECT_TRUE(matches_pattern(said, row.at(2))) << row[1] << '\n' << said;
    }
}

TEST(FileCases, GiveTheListedAnswers) { expect_listed_answers(HEXSCOPE_SOURCE_DIR "/tests/cases/files", 43); }

TEST(LabelCases, GiveTheListedAnswers) {
    expect_listed_answers(HEXSCOPE_SOURCE_DIR "/tests/cases/labels", 14);
}

TEST(LogCases, GiveTheListedAnswers) { expect_listed_answers(HEXSCOPE_SOURCE_DIR "/tests/cases/logs", 33); }

TEST(FileCases, GiveThemOnWebAssembly) {
    const char* program = std::getenv("HEXSCOPE_WEB_PROGRAM");
    if (program == nullptr) {
        GTEST_SKIP() << "./dev browser runs this";
    }
    for (const std::string table : {"files", "labels", "logs"}) {
        expect_listed_answers(HEXSCOPE_SOURCE_DIR "/tests/cases/" + table, 14, program);
    }
}

} // namespace
} // namespace hexscope::test
