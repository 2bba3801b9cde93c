#include "features/features.hpp"
#include "support/tiled_fixture.hpp"
#include "support/typed.hpp"

#include <hexscope/io/file.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

using testing::HasSubstr;

TEST(CommandLine, EveryHelpEndsInAnExampleThatRuns) {
    ScratchFolder folder;
    folder.write("map.tmx", assorted_recipes()[0].text());
    std::filesystem::copy(HEXSCOPE_SOURCE_DIR "/docs/examples", folder.path());
    const std::vector<std::string> commands = split_lines(output_of("--list-commands"));
    ASSERT_THAT(commands,
                testing::IsSupersetOf({"convert", "neighbors", "distance", "line", "ring", "rotate", "spin",
                                       "pick", "center", "index", "storage", "info", "cells", "export"}));
    for (const std::string& command : commands) {
        EXPECT_THAT(output_of("--help"), HasSubstr("  " + command + ' '));
        const std::string help = output_of(command + " --help");
        const std::string lead = "Example:\n  hexscope ";
        ASSERT_THAT(help, HasSubstr(lead + command));
        const std::string example = help.substr(help.find(lead) + lead.size());
        const Finished run =
            run_program({"sh", "-c", R"(cd "$1" && "$0" )" + example, HEXSCOPE_PROGRAM, folder.path()});
        // The example log has a bug to find.
        EXPECT_EQ(run.exit_code, command == "check" ? 1 : 0) << example << run.err;
        EXPECT_EQ(run.out.empty(), command == "export") << example;
    }
}

TEST(CommandLine, TheManualNamesEveryCommandAndOption) {
    const std::string manual = *io::read_bytes(HEXSCOPE_SOURCE_DIR "/docs/command-line.md");
    std::vector<Option> options = window_option_list(whole_command_line());
    for (const Subcommand& command : whole_command_line().subcommands) {
        const char after = command.operands.empty() && command.options.empty() ? '`' : ' ';
        EXPECT_NE(manual.find('`' + command.name + after), std::string::npos) << command.name;
        options.insert(options.end(), command.options.begin(), command.options.end());
    }
    for (const Option& option : options) {
        EXPECT_NE(manual.find(option.name.substr(option.name.rfind("--"))), std::string::npos) << option.name;
    }
}

TEST(CommandLine, TheProgramKeepsResultsAndMessagesApart) {
    const Finished run = run_program({HEXSCOPE_PROGRAM, "convert", "--to", "cube"}, "1,2\n\n1,x\n3,4\n");
    EXPECT_EQ(run.exit_code, 2);
    EXPECT_EQ(run.out, "1,2,-3\n");
    EXPECT_EQ(run.err, "hexscope: standard input, line 3: cell \"1,x\": \"x\" is not a whole number\n");
    EXPECT_THAT(output_of("--version"), testing::StartsWith("hexscope "));
}

TEST(CommandLine, CellsThatLookLikeOptionsOrListsAreCells) {
    EXPECT_EQ(output_of("convert -3,4 [3,-1] --to cube '-3 4' -0,-0 -- -1,0"),
              "-3,4,-1\n3,-1,-2\n-3,4,-1\n0,0,0\n-1,0,1\n");
    EXPECT_EQ(output_of("distance [0,0] -3,4"), "4\n");
    for (const std::string pivot : {"--about -3,4", "--about=-3,4", "--about [-3,4]", "--about=[-3,4]"}) {
        EXPECT_EQ(output_of("rotate --turns -1 -2,4 " + pivot), "-2,3\n") << pivot;
    }
    EXPECT_EQ(output_of("pick --size 1 --origin -.5,0 -.5,-.1"), "0,0\n");
}

TEST(CommandLine, StandardInputMayComeFromAnyEditorOrSpreadsheet) {
    using namespace std::string_literals;
    for (const std::string& input :
         {"3,-1\n-2,5"s, "3,-1\r\n\r\n-2,5\r\n"s, "3,-1\r-2,5\r"s, "\xEF\xBB\xBF(3, -1)\n(-2, 5)\n"s,
          "\xFF\xFE\x33\0,\0-\0\x31\0\r\0\n\0-\0\x32\0,\0\x35\0"s, "3;\x96\x31\n-2;5\n;\n"s,
          "q,r\n3,-1\n,\n-2,5\n"s, "\"Q\",\"R\"\n\"3\",\"-1\"\n\"-2\",\"5\"\n"s,
          "# saved by numpy\n3.0e+00 -1.0e+00\n-2.0e+00 5.0e+00\n"s}) {
        EXPECT_EQ(output_of("convert", input), "3,-1\n-2,5\n") << input;
    }
    EXPECT_EQ(output_of("convert", ""), "");
    EXPECT_THAT(output_of("convert", "r,q\n-1,3\n"), HasSubstr("line 1"));
    EXPECT_THAT(output_of("convert", "1,1\n#N/A,3\n"), HasSubstr("line 2"));
    EXPECT_THAT(output_of("convert", std::string(100'000, '1')), HasSubstr("too long to be a cell"));
}

TEST(CommandLine, BadUsageIsRefusedWithTheRemedy) {
    EXPECT_TRUE(
        is_refused("neighbours 0,0", "neither a file nor a command; the commands are convert, neighbors"));
    EXPECT_TRUE(is_refused("--coords odd-r neighbors 0,0", "put the command first: hexscope neighbors"));
    EXPECT_TRUE(is_refused("convert --form odd-r 0,0", "see hexscope convert --help"));
    EXPECT_TRUE(is_refused("ring 0,0", "--radius is required"));
    EXPECT_TRUE(is_refused("neighbors (3, -1)", "put quotes around"));
    EXPECT_TRUE(is_refused("distance 0,0", "expected two cells, but got 1 argument"));
    EXPECT_TRUE(is_refused("convert 0,0 1,x", "not a whole number"));
    EXPECT_TRUE(is_refused("convert --from oddr 0,0", "--from: unknown convention"));
    EXPECT_TRUE(is_refused("storage --radius 2 extra", "extra"));
}

} // namespace
} // namespace hexscope::test
