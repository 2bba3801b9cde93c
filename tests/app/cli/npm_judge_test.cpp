#include "support/typed.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <fstream>
#include <iterator>

namespace hexscope::test {
namespace {

/// What honeycomb-grid and rot-js answer is taken to be right, so `check` must accuse none of it.
class JudgedByNpm : public testing::TestWithParam<const char*> {
protected:
    void SetUp() override {
        if (!is_installed("node") || !std::filesystem::exists(HEXSCOPE_SOURCE_DIR "/tests/node_modules")) {
            GTEST_SKIP() << "the npm libraries are not installed; ./dev judges installs them";
        }
        const Finished written = run_program({"node", scripts_ / "write-logs.js", folder_.path()});
        ASSERT_EQ(written.exit_code, 0) << written.err;
    }

    [[nodiscard]] std::vector<std::string> lines_of(const std::string& name) const {
        std::ifstream file(folder_.path() / name);
        return split_lines({std::istreambuf_iterator<char>(file), {}});
    }

    void expect_clean(const std::string& name, const std::string& flags) const {
        const Typed checked =
            type_command(fmt::format("check '{}' --json {}", (folder_.path() / name).string(), flags));
        ASSERT_EQ(checked.exit_code, 0) << name << ' ' << flags << '\n' << checked.err << checked.out;
        const auto answers = std::ranges::count_if(lines_of(name), [](const std::string& line) {
            return nlohmann::json::parse(line).contains("got");
        });
        EXPECT_EQ(nlohmann::json::parse(checked.out).at("checked"), answers) << name;
    }

private:
    std::filesystem::path scripts_ = HEXSCOPE_SOURCE_DIR "/tests/judges/npm";
    ScratchFolder folder_;
};

TEST_P(JudgedByNpm, EveryAnswerPassesCheck) {
    int logs = 0;
    for (const std::string& row : lines_of("cases.tsv")) {
        if (const std::size_t tab = row.find('\t'); row.starts_with(GetParam())) {
            expect_clean(row.substr(0, tab), row.substr(tab + 1));
            ++logs;
        }
    }
    EXPECT_GT(logs, 0);
}

INSTANTIATE_TEST_SUITE_P(Libraries, JudgedByNpm, testing::Values("honeycomb", "rot"));

} // namespace
} // namespace hexscope::test
