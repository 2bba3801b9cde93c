#include "support/process.hpp"
#include "support/typed.hpp"
#include "traces.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/trace.hpp>

namespace hexscope::test {
namespace {

const std::filesystem::path project_folder = HEXSCOPE_SOURCE_DIR;

struct CommaLocale : std::numpunct<char> {
    [[nodiscard]] char do_decimal_point() const override { return ','; }
};

TEST(TraceHeader, EachCallCanBeReadBackAtOnce) {
    enum class State { open, closed };
    const ScratchFolder folder;
    const std::filesystem::path path = folder.path() / "trace.jsonl";
    Trace trace(path.string(), "odd-r");
    const std::locale before = std::locale::global(std::locale(std::locale::classic(), new CommaLocale));
    trace.frame(3);
    trace.cell({-2, std::size_t{1}}, "cost", 0.1F, "say \"", std::string_view("a\\b\n\"é\x1F"), "x", 1.0 / 3,
               "y", true);
    trace.frame(4);
    trace.cell({0, 0}, "cost", HUGE_VAL, "state", State::closed, "dir", "NE");
    std::locale::global(before);
    const io::PlacedTable table = placed(*io::read_bytes(path));
    EXPECT_EQ(contents(table.document()),
              "cost -2,1=0.1; say \" -2,1=a\\b\n\"é\x1F; x -2,1=0.3333333333333333; y -2,1=1; "
              "state 0,0=1; dir 0,0=NE");
    EXPECT_THAT(table.frames(), ElementsAre(3, 4));
    EXPECT_EQ(table.skipped().count, 0);
    EXPECT_TRUE(trace.is_good());
    EXPECT_FALSE(Trace((folder.path() / "absent" / "trace").string()).is_good());
}

/// The first block of that language in the manual's page on traces.
std::string manual_code(const std::string& language) {
    const std::string manual = *io::read_bytes(project_folder / "docs/traces.md");
    const std::size_t start = manual.find('\n', manual.find("```" + language));
    return manual.substr(start, manual.find("```", start) - start);
}

void expect_the_manuals_trace(const std::string& text) {
    EXPECT_THAT(frames_of(text),
                ElementsAre("12: knight 3,-1 hp=7; path knight 3,-1 4,-1; set open 4,0 5,0; arrow attack "
                            "3,-1 5,0; 'orc flees'; terrain 3,-1=forest; cost 4,-1=2.5"));
    EXPECT_EQ(timeline_of(text).reading_of(io::line_count(timeline_of(text).table())), "entity orc is gone");
    EXPECT_EQ(timeline_of(text).convention().name, "odd-r");
}

TEST(TraceHeader, BuildsAloneAsCpp11AndWritesTheManualsTrace) {
    if (!is_installed("c++")) {
        GTEST_SKIP() << "no compiler is named c++";
    }
    ScratchFolder folder;
    folder.write("trace.hpp", *io::read_bytes(project_folder / "core/include/hexscope/trace.hpp"));
    const std::string source = folder
                                   .write("game.cpp", R"(#include "trace.hpp"
        #include <iostream>
        void manual() {)" + manual_code("cpp") + R"(}
        int main() {
            manual();
            hexscope::Trace trace(std::cout, "site", "hcp");
            trace.cell({1, -2L, 3U}, "hp", 2.5, "who", std::string("orc"), "mark", 'm');
            const int rows[] = {4, 5};
            trace.path(7, {rows, [](int row) { return hexscope::Trace::Cell(0, row, 1); }});
            trace.set("one", {{1, 2, 3}});
        })")
                                   .string();
    const std::string game = (folder.path() / "game").string();
    ASSERT_EQ(run_program(
                  {"c++", "-std=c++11", "-Wall", "-Wextra", "-Wconversion", "-pedantic", source, "-o", game})
                  .err,
              "");
    EXPECT_THAT(
        frames_of(run_program({"sh", "-c", R"(cd "$0" && ./game)", folder.path().string()}).out),
        ElementsAre("0: path 7 0,4,1 0,5,1; set one 1,2,3; hp 1,-2,3=2.5; who 1,-2,3=orc; mark 1,-2,3=m"));
    expect_the_manuals_trace(*io::read_bytes(folder.path() / "trace.jsonl"));
    expect_the_manuals_trace(manual_code("json"));
}

TEST(TraceHeader, TheManualsPythonWritesTheSameTraceAndTheSample) {
    if (!is_installed("python3")) {
        GTEST_SKIP() << "python3 is not installed";
    }
    const ScratchFolder folder;
    ASSERT_EQ(run_program({"python3", "-c", "import os, sys; os.chdir(sys.argv[1])" + manual_code("python"),
                           folder.path().string()})
                  .err,
              "");
    expect_the_manuals_trace(*io::read_bytes(folder.path() / "trace.jsonl"));
    EXPECT_EQ(run_program({"python3", (project_folder / "docs/examples/battle.py").string()}).out,
              *io::read_bytes(project_folder / "docs/examples/battle.jsonl"));
}

TEST(TableCommands, TakeTablesAndAskForAMissingConvention) {
    ScratchFolder folder;
    const std::string offset = folder.write("offset.csv", "x,y,cost\n0,2,1.5\nx,0,1\n").string();
    EXPECT_TRUE(is_refused("cells " + offset, "say which with --coords"));
    const Typed typed = type_command("cells --coords odd-r " + offset);
    EXPECT_EQ(typed.out, "channel,x,y,value\ncost,0,2,1.5\n");
    EXPECT_THAT(typed.err, HasSubstr("offset.csv: line 3: skipped"));
    EXPECT_EQ(output_of("cells - --coords odd-r", "q,r,cost\n0,2,1.5\n"),
              "channel,x,y,value\ncost,1,2,1.5\n");
    EXPECT_THAT(output_of("info - --lattice hcp", "q,r,layer\n0,2,1\n"), HasSubstr("hcp"));
}

TEST(TableCommands, OurExportsReadBackAsTheSameMap) {
    ScratchFolder folder;
    const std::string source =
        folder
            .write("source.csv",
                   "# coords: even-q\nx,y,cost,'=name,dir\n0,-2,0.1,'-1 floor,NE\n1,0,,\"a,\"\"b\",\n2,0\n")
            .string();
    for (const char* name : {"out.csv", "out.json"}) {
        const std::string out = (folder.path() / name).string();
        ASSERT_EQ(type_command(std::string("export ").append(source).append(" -o ").append(out)).exit_code,
                  0);
        EXPECT_THAT(split_lines(output_of("cells --coords even-q " + out)),
                    testing::UnorderedElementsAreArray(split_lines(output_of("cells " + source))));
    }
}

TEST(TableCommands, TheExamplesAreAsTheManualSays) {
    const std::string log = *io::read_bytes(project_folder / "docs/examples/patrol.log");
    EXPECT_EQ(io::rank_conventions(*io::read_table(log, "t"), Stacking::fcc())[0].convention->name, "odd-r");
    EXPECT_EQ(placed(log, "odd-r").trail().jumps, 1);
    const io::PlacedTable flood = placed(*io::read_bytes(project_folder / "docs/examples/flood.jsonl"));
    EXPECT_THAT(flood.warnings(), IsEmpty());
    EXPECT_GT(flood.frames().size(), 3);
}

} // namespace
} // namespace hexscope::test
