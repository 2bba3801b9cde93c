#include "support/typed.hpp"

#include <hexscope/io/file.hpp>

#include <fmt/ranges.h>
#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

/// The lines of each fenced block in the README and the manual.
std::vector<std::vector<std::string>> fenced_blocks() {
    std::string pages = *io::read_bytes(HEXSCOPE_SOURCE_DIR "/README.md");
    for (const auto& entry : std::filesystem::directory_iterator(HEXSCOPE_SOURCE_DIR "/docs")) {
        pages += entry.path().extension() == ".md" ? *io::read_bytes(entry.path()) : "";
    }
    std::vector<std::vector<std::string>> blocks;
    bool is_inside = false;
    for (const std::string& line : split_lines(pages)) {
        if (line.starts_with("```")) {
            is_inside = !is_inside;
            blocks.resize(blocks.size() + (is_inside ? 1 : 0));
        } else if (is_inside) {
            blocks.back().push_back(line);
        }
    }
    return blocks;
}

/// Runs commands in a folder that has the files which the manual supposes.
class Manual : public testing::Test {
protected:
    Manual() : before_(std::filesystem::current_path()) {
        std::filesystem::current_path(folder_.path());
        std::filesystem::create_directory("docs");
        std::filesystem::copy(HEXSCOPE_SOURCE_DIR "/docs/examples", "docs/examples");
        folder_.write("desert.tmx", "<?xml version=\"1.0\"?>\n<map orientation=\"orthogonal\"/>");
        for (const char* name : {"map.tmx", "level.tmx", "level.hexmap"}) {
            EXPECT_EQ(output_of(std::string("export docs/examples/costs.csv -o ") + name), "");
        }
        for (const std::vector<std::string>& block : fenced_blocks()) {
            if (block.front() == "hexscope lesson 2") {
                folder_.write("my-class.hexlesson", fmt::format("{}\n", fmt::join(block, "\n")));
            }
        }
    }

    ~Manual() override { std::filesystem::current_path(before_); }

private:
    ScratchFolder folder_;
    std::filesystem::path before_;
};

/// A line that is just "…" stands for the rest.
TEST_F(Manual, EachCommandAtAPromptPrintsWhatIsShown) {
    const std::string prompt = "$ hexscope ";
    std::vector<std::pair<std::string, std::string>> examples;
    for (const std::vector<std::string>& block : fenced_blocks()) {
        for (std::size_t i = 0; i < block.size() && block.front().starts_with(prompt); ++i) {
            if (block[i].starts_with(prompt)) {
                examples.emplace_back(block[i].substr(prompt.size()), "");
            } else {
                examples.back().second += block[i] + '\n';
            }
        }
    }
    EXPECT_GE(examples.size(), 11U);
    for (const auto& [command, shown] : examples) {
        const Typed typed = type_command(command);
        const std::size_t cut = shown.find("\n…\n");
        EXPECT_EQ((typed.out + typed.err).substr(0, cut), shown.substr(0, cut)) << command;
    }
}

TEST_F(Manual, EveryOtherCommandSucceeds) {
    const std::string program = "hexscope ";
    int count = 0;
    for (const std::vector<std::string>& block : fenced_blocks()) {
        for (const std::string& line : block) {
            const bool is_pattern = line.find('[') != std::string::npos;
            if (line.starts_with(program) && !is_pattern && line != "hexscope lesson 2") {
                const Typed typed =
                    type_command(line.substr(program.size(), line.find(" #") - program.size()));
                EXPECT_EQ(typed.exit_code, 0) << line << '\n' << typed.err;
                ++count;
            }
        }
    }
    EXPECT_GE(count, 17);
}

} // namespace
} // namespace hexscope::test
