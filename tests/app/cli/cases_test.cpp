#include "support/table.hpp"
#include "support/typed.hpp"

#include <hexscope/text.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

/// A row is the arguments, a mode and the answer, whose lines are joined by semicolons. The modes are `lines`
/// (in order), `set` (in any order) and `refuse` (the answer is a word of the message).
class CommandCases : public testing::TestWithParam<std::string> {
protected:
    static void expect_listed_answers(const std::function<std::string(const std::string&)>& run);
};

void CommandCases::expect_listed_answers(const std::function<std::string(const std::string&)>& run) {
    const auto rows = read_table(HEXSCOPE_SOURCE_DIR "/tests/cases/" + GetParam() + ".tsv");
    ASSERT_GT(rows.size(), 20U);
    for (const auto& row : rows) {
        SCOPED_TRACE(row.at(0));
        const std::string output = run(row[0]);
        if (row.at(1) == "refuse") {
            EXPECT_THAT(fold_name(output), testing::AllOf(testing::StartsWith("exit 2"),
                                                          testing::HasSubstr(fold_name(row.at(2)))));
        } else if (row[1] == "set") {
            EXPECT_THAT(split_lines(output), testing::UnorderedElementsAreArray(split_at(row.at(2), ';')));
        } else {
            EXPECT_EQ(split_lines(output), split_at(row.at(2), ';'));
        }
    }
}

TEST_P(CommandCases, GiveTheListedAnswers) {
    expect_listed_answers([](const std::string& line) { return output_of(line); });
}

TEST_P(CommandCases, GiveThemOnWebAssembly) {
    const char* program = std::getenv("HEXSCOPE_WEB_PROGRAM");
    if (program == nullptr) {
        GTEST_SKIP() << "./dev browser runs this";
    }
    expect_listed_answers([&](const std::string& line) {
        std::vector<std::string> words = split_words(line);
        words.insert(words.begin(), program);
        const Finished done = run_program(words);
        return done.exit_code == 0 ? done.out : "exit " + std::to_string(done.exit_code) + ": " + done.err;
    });
}

INSTANTIATE_TEST_SUITE_P(Table, CommandCases,
                         testing::Values("known", "coordinates", "lattices", "algorithms"),
                         [](const auto& table) { return table.param; });

} // namespace
} // namespace hexscope::test
