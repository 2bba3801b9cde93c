#include "sample_game.hpp"
#include "support/printers.hpp"
#include "support/typed.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace hexscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* sample_log = HEXSCOPE_SOURCE_DIR "/docs/examples/truncated-rows.jsonl";

/// "right", "wrong", or why the last line was not checked. Takes ' for ", to be easier to read.
std::string verdict_on(std::string lines, std::string_view coords = "axial") {
    std::replace(lines.begin(), lines.end(), '\'', '"');
    const Result<diagnose::Report> report = diagnose::check_log(lines, {&convention(coords)});
    return !report                    ? report.error().cause
           : !report->skipped.empty() ? report->skipped.back().reason
           : report->wrong.empty()    ? "right"
                                      : "wrong";
}

TEST(Log, RecordsMayBeWrittenAsUsersGuess) {
    for (const char* record : {
             "{'op':'distance','in':[{'q':0,'r':0},{'r':4,'q':3,'s':-7}],'got':7.0}",
             "{'OP':'Distance','in':['(0, 0)','Vector2i(3, 4)'],'got':'7'}",
             "{'op':'distance','from':{'x':0,'y':0},'to':[3.0,4.0],'got':7,'frame':12}",
             "{'op':'neighbours','in':[0,0],'got':['1,0','0,1','-1,1','-1,0','0,-1','1,-1']}",
             "{'op':'ring','in':[[5,5],0],'got':[[5,5]]}",
             "{'op':'rotate','in':[[2,1],[1,1],-1],'got':[2,0]}",
             "{'op':'rotate','in':[[2,1]],'pivot':[1,1],'degrees':120,'got':[[0,2]]}",
             "{'op':'rotate','in':[[1,0]],'got':[0,1]}",
             "{'op':'convert','in':[[3,-1]],'from':'odd_r','got':[4,-1]}",
             "{'op':'pick','in':[36,-21],'size':24,'orientation':'flat','yUp':1,'got':[1,0]}",
             "{'op':'centre','in':[0,1],'size':24,'origin':'5,5','y-up':'True','got':{'x':25.8,'y':-31}}",
             "{'op':'index','in':[[0,0]],'layout':'square','radius':2,'got':12}",
             "{'op':'index','in':[12],'layout':'square','radius':2,'inverse':true,'got':[0,0]}",
             "{'op':'index','in':[[9,0]],'layout':'rows','radius':2,'got':-1}",
             "{'op':'distance','coords':'spiral','in':[0,7],'got':2}",
             "{'op':'rotate','coords':'fcc-cubic','in':[[1,1,0]],'axis':'z','turns':2,'got':[-1,-1,0]}",
         }) {
        EXPECT_EQ(verdict_on(record), "right") << record;
    }
    EXPECT_EQ(verdict_on("{'op':'distance','in':[[0,0,0],{'x':2,'y':0,'z':0}],'got':2}", "unity-point"),
              "right");
}

TEST(Log, AnAnswerThatIsNoCellIsWrong) {
    for (const char* got : {"[0,1,0]", "[0.5,1,-1.5]", "null", "'oops'", "[9e18,9e18,9e18]", "[]", "true"}) {
        EXPECT_EQ(verdict_on(fmt::format("{{'op':'rotate','in':[[1,0,-1]],'got':{}}}", got), "cube"), "wrong")
            << got;
    }
    EXPECT_EQ(verdict_on("{'op':'neighbors','in':[[0,0]],'got':[[1,0],[1,0],[-1,1],[-1,0],[0,-1],[1,-1]]}"),
              "wrong");
}

TEST(Log, TiesAndRoundingAreAllowedButNoMore) {
    const auto line_through = [](const char* cell) {
        return verdict_on(fmt::format("{{'op':'line','in':[[0,0],[1,1]],'got':[[0,0],{},[1,1]]}}", cell));
    };
    EXPECT_EQ(line_through("[1,0]") + line_through("[0,1]") + line_through("[2,0]"), "rightrightwrong");
    EXPECT_EQ(verdict_on("{'op':'line','in':[[0,0],[3,1]],'got':[[0,0],[0,1],[1,1],[2,1],[3,1]]}"), "wrong");
    const auto pick_at = [](const char* x) {
        return verdict_on(fmt::format("{{'op':'pick','in':[[{},0]],'size':24,'got':[0,0]}}", x));
    };
    EXPECT_EQ(pick_at("21") + pick_at("20.9") + pick_at("22"), "rightwrongwrong");
    const auto center_at = [](const char* x) {
        return verdict_on(fmt::format("{{'op':'center','in':[[1,0]],'size':24,'got':[{},0]}}", x));
    };
    EXPECT_EQ(center_at("41") + center_at("41.6") + center_at("41.1") + center_at("43"),
              "rightrightwrongwrong");
}

TEST(Log, AnyCheapestPathIsRight) {
    const auto path = [](const char* got,
                         const char* map = "'costs':{'0,0':1,'1,0':2,'0,1':2,'1,1':1,'-1,1':1,'2,0':1}") {
        return verdict_on(
            fmt::format("{{'op':'map',{}}}\n{{'op':'path','in':[[0,0],[1,1]],'got':{}}}", map, got));
    };
    for (const char* got :
         {"[[0,0],[1,0],[1,1]]", "[[0,1],[1,1]]", "3", "{'cost':3,'cells':[[0,0],[0,1],[1,1]]}"}) {
        EXPECT_EQ(path(got), "right") << got;
    }
    for (const char* got : {"[[0,0],[1,1]]", "[[0,0],[-1,1],[0,1],[1,1]]", "[[0,0],[1,0]]", "null", "2",
                            "{'cost':4,'cells':[[0,0],[0,1],[1,1]]}"}) {
        EXPECT_EQ(path(got), "wrong") << got;
    }
    EXPECT_EQ(path("[]", "'costs':[[0,0,1],[[1,0],null],{'q':1,'r':1,'cost':1}]"), "right");
    EXPECT_EQ(path("null", "'walls':[[2,1],[1,2],[0,2],[0,1],[1,0],[2,0]]"), "right");
    EXPECT_EQ(path("null", "'walls':[[1,1]]"), "right");
    EXPECT_EQ(path("4", "'walls':[[0,1],[1,0]]"), "right");
}

TEST(Log, SightFollowsTheWallsAndTheMapsEdge) {
    const auto sight = [](const char* got) {
        return verdict_on(fmt::format("{{'op':'fov','in':[[0,0]],'radius':2,'walls':[[1,0]],'cells':[[0,0],["
                                      "2,0],[1,1],[0,3]],'got':{}}}",
                                      got));
    };
    EXPECT_EQ(sight("[[1,1],[1,0],[0,0]]"), "right");
    EXPECT_EQ(sight("[[1,1],[1,0],[0,0],[2,0]]"), "wrong");
    EXPECT_EQ(sight("[[1,1],[0,0]]"), "wrong");
}

TEST(Log, ARecordThatCannotBeCheckedSaysWhy) {
    for (const auto& [record, reason] : std::vector<std::pair<std::string, std::string>>{
             {"{'op':'area','in':[],'got':1}", "unknown op"},
             {"{'op':'distance','in':[[0,0]],'got':1}", "must hold 2 cells"},
             {"{'op':'distance','in':[[0,0],[1,2,3]],'got':1}", "axial coordinates are 2 numbers"},
             {"{'op':'distance','in':[[0,0],[2e9,0]],'got':1}", "out of range"},
             {"{'op':'distance','in':[[0,0],[1,0]]}", "no \"got\""},
             {"{'op':'distance','in':[[0,0],[1,0]],'got':", "not valid JSON"},
             {"{'op':'pick','in':[[0,0]],'got':[0,0]}", "pick needs \"size\""},
             {"{'op':'pick','in':[[0,0]],'size':0,'got':[0,0]}", "the size must be"},
             {"{'op':'ring','in':[[0,0]],'radius':1e9,'got':[]}", "radius must be from 0 to 1,000"},
             {"{'op':'line','in':[[0,0],[1e9,0]],'got':[]}", "past the limit"},
             {"{'op':'path','in':[[0,0],[1,0]],'got':[]}", "path needs"},
             {"{'op':'path','in':[[0,0],[1,0]],'costs':[[0,0,-1]],'got':[]}", "a cost must be"},
             {"{'op':'ring','in':[[0,0],0],'got':[[0,0]]}{'op':'ring'}", "more than one record"},
             {"{'op':" + std::string(100'000, '['), "not valid JSON"}}) {
        EXPECT_THAT(verdict_on(record), HasSubstr(reason));
    }
}

TEST(Log, ReadsAsPeopleSaveIt) {
    const std::string clean = *io::read_bytes(sample_log);
    std::string crlf;
    std::string prefixed;
    for (const std::string& line : split_lines(clean)) {
        crlf += line + "\r\n";
        prefixed += fmt::format("[12:03] {{main}} caf\xE9 {} (at Game.cs:12)\r", line);
    }
    std::string wide = "\xFF\xFE";
    for (const char c : crlf) {
        wide += {c, '\0'};
    }
    const std::string expected = type_command("check - --coords odd-r --json", clean).out;
    for (const std::string& log : {"\xEF\xBB\xBF" + crlf, prefixed, wide}) {
        EXPECT_EQ(type_command("check - --coords odd-r --json", log).out, expected);
        EXPECT_TRUE(diagnose::looks_like_log(log));
    }
    EXPECT_FALSE(diagnose::looks_like_log("q,r,op,got\n1,2,3,4\n"));
    EXPECT_FALSE(diagnose::looks_like_log(R"({"q":1,"r":2,"op":"move"})"));
}

TEST(Log, MayBeOneArrayOrIndented) {
    const std::string clean = *io::read_bytes(sample_log);
    nlohmann::json records;
    std::string indented;
    for (const std::string& line : split_lines(clean)) {
        records.push_back(nlohmann::json::parse(line));
        records.back()["note"] = R"("}{\)";
        indented += records.back().dump(2) + '\n';
    }
    const std::string command = "check - --coords odd-r --json";
    EXPECT_EQ(type_command(command, records.dump()).out, type_command(command, clean).out);
    for (const std::string& log : {records.dump(), records.dump(4), indented}) {
        EXPECT_THAT(type_command("check - --coords odd-r", log).out,
                    HasSubstr("20 of 56 answers are wrong."));
        EXPECT_TRUE(diagnose::looks_like_log(log));
    }
}

TEST(Log, AnIndentedRecordHasTheNumberOfItsFirstLine) {
    const std::vector<std::string> lines{"[",
                                         R"({"op":"distance",)",
                                         R"( "in":[[0,0],[1,0]],"got":1},)",
                                         "",
                                         R"({"op":"distance","in":[[0,0],[2,0]],)",
                                         R"( "got":9},)",
                                         R"({"op":"distance","in":[[0,0],[12,0]],"got":1)",
                                         "2},",
                                         R"({"op":"distance","in":[[0,0],)",
                                         R"({"op":"distance","in":[[0,0],[3,0]],"got":9})"};
    for (const char* extension : {"\n", "\r\n", "\r"}) {
        const diagnose::Report report = checked(join(lines, extension, std::identity{}));
        EXPECT_EQ(report.checked, 3);
        const auto on_line = [](Coord line) { return testing::Field(&diagnose::WrongLine::line, line); };
        EXPECT_THAT(report.wrong, ElementsAre(on_line(5), on_line(10)));
        ASSERT_EQ(report.skipped.size(), 2U);
        EXPECT_EQ(report.skipped[0].line, 7);
        EXPECT_EQ(report.skipped[1].line, 9);
    }
}

TEST(Log, ThatOnlyBeginsLikeAnArrayOrAnIndentedRecordKeepsItsLines) {
    const std::string wrong = R"({"op":"distance","in":[[0,0],[2,0]],"got":9})";
    for (const std::string& log : {fmt::format("[{{main}}]\n[{{main}}] {0}\n[{{main}}] {0}", wrong),
                                   fmt::format("{{\n\"log\":[{0},\n{0}]}}", wrong)}) {
        const diagnose::Report report = checked(log);
        ASSERT_EQ(report.wrong.size(), 2U) << log;
        EXPECT_EQ(report.wrong[1].line, 3);
    }
}

TEST(Log, AListOrARecordMayEndWithAComma) {
    const diagnose::Report report =
        checked(R"({"op":"line","in":[[0,0,],[2,0],],"got":[[0,0],[1,0],[2,0], ],"note":"\",]\\",})"
                "\n"
                R"({"op":"line","in":[[0,0],[2,0]],"got":[[0,0],[2,0],]})"
                "\n"
                R"({"op":"line","in":[[0,0],[1,0]],"got":[[0,0],[1,0],,]})"
                "\n"
                R"({"op":"a,]","in":[],})");
    EXPECT_EQ(report.checked, 2);
    ASSERT_EQ(report.wrong.size(), 1U);
    EXPECT_EQ(report.wrong[0].line, 2);
    ASSERT_EQ(report.skipped.size(), 2U);
    EXPECT_THAT(report.skipped[0].reason, HasSubstr("not valid JSON"));
    EXPECT_THAT(report.skipped[1].reason, HasSubstr("a,]"));
}

TEST(Log, AMismatchHasWhatAWindowDraws) {
    const diagnose::Report report =
        checked("start\n"
                R"({"op":"pick","in":[[130,64]],"size":20,"origin":[100,100],"y_up":true,"got":[5,5]})"
                "\n"
                R"({"op":"distance","in":[[0,0],[2,0]],"got":9})");
    const diagnose::Mismatch picked = report.mismatch(0);
    EXPECT_EQ(picked.line, 2);
    EXPECT_EQ(picked.question, "pick at 130,64 with size 20");
    EXPECT_EQ(picked.pixel, (Point{1.5, 1.8}));
    EXPECT_THAT(picked.theirs.sites, ElementsAre(Site{3, 5}));
    EXPECT_THAT(picked.ours.sites, ElementsAre(Site{0, 1}));
    const diagnose::Mismatch measured = report.mismatch(1);
    EXPECT_THAT(measured.inputs, ElementsAre(Site{}, Site{2, 0}));
    EXPECT_THAT(measured.ours.sites, ElementsAre(Site{}, Site{1, 0}, Site{2, 0}));
    EXPECT_EQ(measured.theirs.text + measured.ours.text, "92");
}

TEST(Log, ProgressRisesAndCancels) {
    const std::string log = SampleGame{}.log("distance", 2000) + *io::read_bytes(sample_log);
    std::vector<double> shares;
    const auto note = [&](double share) {
        shares.push_back(share);
        return true;
    };
    ASSERT_TRUE(diagnose::check_log(log, {&convention("even-r")}, note));
    EXPECT_TRUE(std::is_sorted(shares.begin(), shares.end()));
    EXPECT_GT(shares.back(), 0.8);
    EXPECT_EQ(refusal(diagnose::check_log(log, {}, [](double share) { return share < 0.1; })), "cancelled");
}

TEST(CheckCommand, FindsTheBugInTheSample) {
    const Typed run = type_command(fmt::format("check '{}' --coords odd-r --json", sample_log));
    const nlohmann::json report = nlohmann::json::parse(run.out);
    EXPECT_EQ(run.exit_code, 1);
    EXPECT_EQ(report["checked"], 56);
    EXPECT_EQ(report["causes"][0]["id"], "truncating-division");
    EXPECT_EQ(report["causes"][0]["explains"], report["wrong_lines"].size());
    EXPECT_THAT(
        report["causes"][0]["advice"].get<std::string>(),
        HasSubstr("half of a negative odd row is one too high: it has `int(cell.y / 2)` for `cell.y >> 1`"));
}

TEST(CheckCommand, PassesOnlyIfEveryRecordWasChecked) {
    const std::string right = R"({"op":"distance","in":[[0,0],[3,4]],"got":7})"
                              "\n";
    const Typed chatty = type_command("check - --json", "Loading\n\n" + right);
    EXPECT_EQ(chatty.exit_code, 0);
    EXPECT_THAT(chatty.err, HasSubstr("line 1: not a record"));
    EXPECT_EQ(nlohmann::json::parse(chatty.out)["skipped_lines"].dump(), "[1]");
    const Typed cut_off = type_command("check -", right + right.substr(0, 20));
    EXPECT_EQ(cut_off.exit_code, 2);
    EXPECT_THAT(cut_off.err, HasSubstr("line 2: not valid JSON"));
    EXPECT_TRUE(is_refused("check -", "there are no records"));
    EXPECT_TRUE(is_refused("check absent.jsonl", "absent.jsonl: no such file"));
}

TEST(CheckCommand, TakesCostsAndWallsFromAMap) {
    ScratchFolder folder;
    const std::string map =
        folder.write("map.csv", "q,r,cost,wall\n0,0,1,0\n1,0,5,1\n2,0,1,0\n1,-1,1,0\n2,-1,1,0\n")
            .generic_string();
    const Typed run =
        type_command(fmt::format("check - --json --map '{}' --cost cost --walls wall", map),
                     R"({"op":"path","in":[[0,0],[2,0]],"got":[[0,0],[1,-1],[2,-1],[2,0]]})"
                     "\n"
                     R"({"op":"path","in":[[0,0],[2,0]],"got":[[0,0],[1,0],[2,0]]})"
                     "\n"
                     R"({"op":"fov","in":[[0,0]],"radius":3,"got":[[0,0],[1,0],[1,-1],[2,-1]]})");
    EXPECT_THAT(run.out, HasSubstr(R"("checked":3,"wrong_lines":[2],)")) << run.err;
}

TEST(Log, AShortAnswerToAHugeQuestionIsNotReplayed) {
    std::string log = "{'op':'fov','in':[[0,0]],'radius':400,'walls':[],'got':[]}\n";
    for (int i = 0; i < 300; ++i) {
        log += "{'op':'line','coords':'site','in':[[0,0,0],[0,0,100000]],'got':[]}\n";
    }
    EXPECT_EQ(verdict_on(log), "wrong");
}

TEST(LogSearches, APathIntoAWallIsJudgedWithoutFloodingAnEndlessMap) {
    const Site wall{0, 1, 0};
    Coord looks = 0;
    const auto ground = std::make_shared<diagnose::CostMap>(diagnose::CostMap{
        .cost = [&](Site site) { return ++looks, site == wall ? std::nullopt : std::optional(1.0); },
        .is_wall = [&](Site site) { return site == wall; }});
    const auto report = diagnose::check_log(R"({"op":"path","in":[[0,0],[0,1]],"got":[[0,0],[0,1]]})",
                                            {.convention = &convention("odd-r"), .map = ground});
    ASSERT_TRUE(report);
    EXPECT_EQ(report->wrong.size(), 1);
    EXPECT_LT(looks, 5'000);
}

} // namespace
} // namespace hexscope::test
