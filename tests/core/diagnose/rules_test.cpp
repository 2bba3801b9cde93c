#include "sample_game.hpp"
#include "support/specimens.hpp"
#include "support/typed.hpp"

#include <hexscope/diagnose/vectors.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <deque>

namespace hexscope::test {
namespace {

using testing::HasSubstr;
using Cell = SampleGame::Cell;

nlohmann::json json_report(const std::string& log, const std::string& options = "--coords odd-r") {
    return nlohmann::json::parse(type_command("check - --json " + options, log).out);
}

/// The game's neighbours and rings on a 12 × 10 board, less those that `is_dropped(from, cell)`.
std::string bounded_log(const std::function<bool(Cell, Cell)>& is_dropped, const char* op = "neighbors") {
    std::string log;
    for (long long i = 0; i < 120; ++i) {
        const Cell from{i % 12, i / 12};
        std::vector<Cell> cells = SampleGame{}.ring(from, op[0] == 'n' ? 1 : 2);
        std::erase_if(cells, [&](Cell cell) { return is_dropped(from, cell); });
        log += fmt::format("{{\"op\":\"{}\",\"in\":[{}],\"radius\":2,\"got\":{}}}\n", op, from, cells);
    }
    return log;
}

bool is_off_board(Cell /*from*/, Cell cell) {
    return cell[0] < 0 || cell[1] < 0 || cell[0] >= 12 || cell[1] >= 10;
}

TEST(Rules, AnEdgeIsAssumedAndNamed) {
    for (const char* op : {"neighbors", "ring"}) {
        const std::string log = bounded_log(is_off_board, op);
        EXPECT_EQ(output_of("check - --coords odd-r", log),
                  "All 120 answers are right, on a 12 × 10 board.\n");
        EXPECT_EQ(json_report(log)["assumed"].dump(), R"({"board":[12,10]})");
        EXPECT_EQ(type_command("check - --coords odd-r --strict", log).exit_code, 1);
        EXPECT_EQ(output_of("check - --coords odd-r --strict --board 12x10", log),
                  "All 120 answers are right.\n");
    }
}

TEST(Rules, APathThatIsNotFoundIsNoSignOfAnEdge) {
    const nlohmann::json report = json_report(R"({"op":"map","walls":[[1,0]]}
{"op":"path","in":[[0,0],[2,0]],"got":null})");
    EXPECT_EQ(report["wrong_lines"].dump(), "[2]");
    EXPECT_FALSE(report["assumed"].contains("board"));
}

TEST(Rules, AnAssumedEdgeHidesNoBug) {
    const auto and_one_more = [](Cell from, Cell cell) {
        return is_off_board(from, cell) || (from == Cell{5, 4} && cell == Cell{6, 4});
    };
    EXPECT_EQ(json_report(bounded_log(and_one_more))["wrong_lines"].dump(), "[54]");

    const auto without_east = [](Cell from, Cell cell) { return cell == Cell{from[0] + 1, from[1]}; };
    const nlohmann::json open_plane = json_report(bounded_log(without_east));
    EXPECT_EQ(open_plane["wrong_lines"].size(), 120);
    EXPECT_EQ(open_plane["assumed"].dump(), "{}");

    // The last column is asked about, so it is on the board.
    const nlohmann::json narrow = json_report(
        bounded_log([](Cell from, Cell cell) { return is_off_board(from, cell) || cell[0] == 11; }));
    EXPECT_EQ(narrow["assumed"].dump(), R"({"board":[12,10]})");
    EXPECT_EQ(narrow["causes"][0]["yours"],
              "return cell.x >= 0 and cell.y >= 0 and cell.x < board.x - 1 and cell.y < board.y");

    EXPECT_EQ(
        json_report(R"({"op":"neighbors","in":[[3,2]],"got":[[3,3],[2,3],[2,2],[2,1],[3,1]]})")["wrong_lines"]
            .dump(),
        "[1]");
}

TEST(Rules, CellsOffAStatedBoardMayBeListedButNotByAMisplacedEdge) {
    const std::string board = "{\"op\":\"rules\",\"board\":[12,10]}\n";
    EXPECT_EQ(json_report(board + bounded_log([](Cell, Cell) { return false; }) +
                          bounded_log(is_off_board))["wrong_lines"]
                  .size(),
              0);
    const nlohmann::json report =
        json_report(board + bounded_log([](Cell, Cell cell) {
                        return cell[0] < 0 || cell[1] < 0 || cell[0] > 12 || cell[1] >= 10;
                    }));
    EXPECT_EQ(report["wrong_lines"].size(), 10);
    EXPECT_THAT(report["causes"][0]["yours"].get<std::string>(), HasSubstr("cell.x <= board.x"));
}

TEST(Rules, OneShortListShowsOnlyAnEdgeAtZero) {
    const auto verdict = [](const char* record) {
        return type_command("check - --coords odd-r", fmt::format(R"({{"op":"neighbors",{}}})", record)).out;
    };
    EXPECT_THAT(verdict(R"("in":[[5,5]],"got":[[4,5],[5,4],[5,6]])"), HasSubstr("1 of 1 answer is wrong."));
    EXPECT_THAT(verdict(R"("in":[[0,0]],"got":[[1,0],[0,1]])"), HasSubstr("The answer is right"));
}

TEST(Rules, ABoardFromOneIsNamedWithTheBugThatLooksTheSame) {
    std::istringstream lines(
        bounded_log([](Cell from, Cell cell) { return is_off_board(from, cell) || cell[0] * cell[1] == 0; }));
    std::string log;
    for (std::string line; std::getline(lines, line);) {
        const nlohmann::json asked = nlohmann::json::parse(line)["in"][0];
        log += asked[0] != 0 && asked[1] != 0 ? line + '\n' : "";
    }
    EXPECT_THAT(output_of("check - --coords odd-r", log),
                testing::AllOf(HasSubstr("board from 1,1."), HasSubstr("check it with --board 12x10")));
    EXPECT_THAT(type_command("check - --coords odd-r --board 12x10", log).out,
                HasSubstr("`cell.x > 0` for `cell.x >= 0`"));
}

TEST(Rules, BoardsOfOtherShapesAreAssumed) {
    const auto assumed_for = [](const std::function<bool(Hex)>& has) {
        std::string log;
        for (const Hex cell : cells_within(16)) {
            std::vector<Hex> around;
            std::ranges::copy_if(neighbors(cell), std::back_inserter(around), has);
            const auto text = [](Hex at) { return fmt::format("[{},{}]", at.q, at.r); };
            log += has(cell) ? fmt::format("{{\"op\":\"neighbors\",\"in\":[{}],\"got\":[{}]}}\n", text(cell),
                                           join(around, ",", text))
                             : "";
        }
        const nlohmann::json report = json_report(log, "--coords axial");
        const std::string board = report["assumed"]["board"].dump();
        EXPECT_EQ(type_command(fmt::format("check - --strict --board '{}'", board), log).exit_code, 0);
        return report["wrong_lines"].empty() ? board : "wrong";
    };
    EXPECT_EQ(assumed_for([](Hex cell) { return length(cell) <= 4; }), R"({"radius":4})");
    EXPECT_EQ(assumed_for([](Hex cell) { return rectangle(8, 7, Stagger::odd_r).contains(cell); }),
              R"({"coords":"odd-r","size":[8,7]})");
    EXPECT_EQ(
        assumed_for([](Hex cell) { return std::min(cell.q, cell.r) >= 1 && std::max(cell.q, cell.r) <= 6; }),
        R"({"from":[1,1],"size":[6,6]})");
}

/// Every distance from a few cells, by a breadth-first search that takes each number modulo the wrap.
std::string wrapped_distances(const Convention& convention, ColumnRow wrap) {
    std::string log;
    for (const Coordinates& from : {Coordinates{0, 0}, Coordinates{5, 3}, Coordinates{6, 2}}) {
        std::map<Site, Coord> steps{{*convention.read(from), 0}};
        for (std::deque<Site> open{steps.begin()->first}; !open.empty(); open.pop_front()) {
            const Coordinates at = convention.write(open.front());
            if (at[1] >= 0 && at[1] < 8) {
                log += fmt::format("{{\"op\":\"distance\",\"in\":[[{}],[{}]],\"got\":{}}}\n",
                                   format_coordinates(from), format_coordinates(at), steps[open.front()]);
            }
            for (const Hex next : neighbors(open.front().cell())) {
                const Coordinates cell = convention.write(in_layer(next, 0));
                const Site site = *convention.read(
                    {floor_mod(cell[0], wrap.x), wrap.y > 0 ? floor_mod(cell[1], wrap.y) : cell[1]});
                if (magnitude(cell[1]) < 30 && steps.emplace(site, steps[open.front()] + 1).second) {
                    open.push_back(site);
                }
            }
        }
    }
    return log;
}

TEST(Rules, WrappedDistancesAgreeWithASearchAndAreAssumed) {
    for (const Convention& convention : conventions()) {
        for (const ColumnRow wrap : {ColumnRow{14, 0}, ColumnRow{14, 8}}) {
            if (convention.axes.size() == 2 && convention.numbering != Numbering::rings) {
                const std::string log = wrapped_distances(convention, wrap);
                const nlohmann::json report = json_report(log, fmt::format("--coords {}", convention.name));
                EXPECT_EQ(report["wrong_lines"].size(), 0) << convention.name;
                EXPECT_EQ(report["assumed"].dump(), fmt::format(R"({{"wrap":[{},{}]}})", wrap.x, wrap.y))
                    << convention.name;
            }
        }
    }
    EXPECT_TRUE(is_refused("vectors --coords odd-q --wrap 7,0", "the wrap of x must be even"));
}

TEST(Rules, AStepIsAssumedUnlessItIsAHalvingGoneWrong) {
    const auto report_for = [](double step) {
        std::string log;
        for (int i = 1; i < 9; ++i) {
            log += fmt::format("{{\"op\":\"distance\",\"in\":[[0,0],[{},0]],\"got\":{:.2f}}}\n", i, i * step);
        }
        return json_report(log);
    };
    EXPECT_EQ(report_for(5)["assumed"].dump(), R"({"step":5})");
    EXPECT_EQ(report_for(1.732)["wrong_lines"].size(), 0);
    EXPECT_EQ(report_for(2)["causes"][0]["id"], "not-halved");
    EXPECT_EQ(report_for(0.5)["wrong_lines"].size(), 8);
    EXPECT_EQ(json_report(R"({"op":"distance","in":[[0,0],[3,0]],"got":15})")["wrong_lines"].dump(), "[1]");
}

TEST(Rules, TheNearestWins) {
    const std::string one_step = R"({"op":"distance","in":[[0,0],[1,0]],)";
    const std::string log = one_step + "\"got\":3}\n{\"coords\":\"axial\",\"step\":4}\n" + one_step +
                            "\"got\":4}\n{\"op\":\"rules\",\"step\":5}\n" + one_step + "\"got\":5}\n" +
                            one_step + "\"step\":6,\"got\":6}\n" + one_step +
                            "\"got\":5}\n{\"op\":\"rules\",\"step\":null}\n" + one_step + "\"got\":1}\n";
    EXPECT_EQ(output_of("check - --strict --step 3", log), "All 6 answers are right.\n");
}

TEST(Rules, PixelsFollowTheTileTheCameraAndTheZoom) {
    const std::string log =
        R"({"op":"rules","width":48,"height":54,"side":26,"origin":[24,27],"camera":[10,20],"zoom":2}
{"op":"center","in":[[1,1]],"got":[172,94]}
{"op":"pick","in":[[76,36]],"got":[0,0]}
{"op":"pick","in":[[76,44]],"got":[0,1]}
{"op":"center","in":[[1,1]],"size":[10,20],"zoom":1,"got":[39.98,37]}
{"op":"pick","in":[[-90,-90]],"board":[4,4],"got":null})";
    EXPECT_EQ(output_of("check - --coords odd-r --strict", log), "All 5 answers are right.\n");
}

TEST(Rules, APickMayGoByTheTilesOutlineOrByCubeRounding) {
    // The two disagree about this pixel, which is 1.4 outside the outline of 0,3.
    const auto is_right = [](const char* cell) {
        return checked(
                   fmt::format(R"({{"op":"pick","in":[[23,141]],"width":96,"height":56,"side":40,"got":{}}})",
                               cell),
                   "odd-q")
            .wrong.empty();
    };
    EXPECT_TRUE(is_right("[1,2]") && is_right("[0,3]"));
    EXPECT_FALSE(is_right("[0,2]"));
}

TEST(Rules, EachRuleOfSightHasItsOwnDoubts) {
    // The wall is on the line of cells to 3,-1; it hides half of 1,1 and all of 2,0.
    const auto sees = [](const char* sight, Hex cell, bool is_listed) {
        const std::string log = fmt::format(
            R"({{"op":"fov","in":[[0,0]],"radius":3,"walls":[[1,0]],"cells":[[0,0],[0,1],[1,-1],[2,-1],[{0},{1}]],)"
            R"("sight":"{2}","got":[[0,0],[1,0],[0,1],[1,-1],[2,-1]{3}]}})",
            cell.q, cell.r, sight, is_listed ? fmt::format(",[{},{}]", cell.q, cell.r) : "");
        return checked(log, "axial").wrong.empty() ? 'y' : 'n';
    };
    for (const auto& [sight, expected] :
         {std::pair{"exact", "yn ny ny"}, {"line", "yy ny ny"}, {"shadowcast", "yy ny yy"}}) {
        std::string verdicts;
        for (const Hex cell : {Hex{1, 1}, Hex{2, 0}, Hex{3, -1}}) {
            verdicts += {sees(sight, cell, true), sees(sight, cell, false), ' '};
        }
        EXPECT_EQ(trim(verdicts), expected) << sight;
    }
}

TEST(Rules, AStepMayHaveACostOfItsOwn) {
    const std::string map =
        "{\"op\":\"map\",\"walls\":[],\"steps\":[[[0,0],[1,0],null],[[1,0],[0,0],0.25]]}\n";
    const std::string log = map + R"({"op":"path","in":[[0,0],[1,0]],"got":{"cost":2,"cells":[[0,1],[1,0]]}}
{"op":"path","in":[[1,0],[0,0]],"got":0.25}
{"op":"reachable","in":[[0,0]],"budget":1,"got":[[0,1],[-1,1],[-1,0],[0,-1],[1,-1]]}
{"op":"path","in":[[0,0],[1,0]],"got":[[0,0],[1,0]]})";
    EXPECT_EQ(json_report(log, "--coords axial")["symptoms"].dump(),
              R"([{"lines":[5],"text":"Step 1, from 0,0 to 1,0, is forbidden."}])");
}

TEST(Rules, TheConventionIsFoundWithThoseThatFitAsWell) {
    for (const Convention& convention : game_conventions()) {
        const Result<diagnose::Report> report =
            diagnose::check_log(diagnose::test_vectors(convention, Stacking::fcc()), {nullptr});
        EXPECT_TRUE(report->wrong.empty() && report->skipped.empty()) << convention.name;
        EXPECT_TRUE(report->assumed.coords == &convention ||
                    std::ranges::count(report->alike, &convention) == 1)
            << convention.name;
    }
    EXPECT_EQ(
        output_of("check -", SampleGame{}.log("distance center")),
        "All 80 answers are right, in odd-r coordinates. The log cannot tell odd-r from godot-h-stacked.\n");
    EXPECT_EQ(type_command("check - --strict", SampleGame{}.log("distance")).exit_code, 1);
}

TEST(Rules, ABadOneIsNamedAndStopsNothing) {
    const Typed run = type_command("check - --coords odd-r", R"({"op":"rules","board":[0,3],"step":2}
{"op":"distance","in":[[0,0],[1,0]],"got":2}
{"op":"center","in":[[0,0]],"width":4,"height":4,"side":5,"got":[0,0]}
{"op":"distance","in":[[0,0],[1,0]],"wrap":[0,3],"got":2}
{"op":"index","in":[[0,0]],"layout":"rectangle","got":0})");
    EXPECT_EQ(run.out, "The answer is right.\n");
    EXPECT_EQ(run.exit_code, 2);
    for (const char* warning :
         {"line 1: \"board\": expected two whole numbers from 1", "line 3: the side is longer",
          "line 4: in odd-r coordinates the wrap of y must be even", "line 5: the rectangle layout needs"}) {
        EXPECT_THAT(run.err, HasSubstr(warning));
    }
    EXPECT_TRUE(is_refused("check - --sight far", "--sight: expected exact, line or shadowcast"));
}

TEST(Vectors, TakeTheRules) {
    for (const char* options :
         {"--coords odd-r --board 12x10 --width 48 --height 54 --side 26 --step 5",
          "--coords cube --board radius=4 --sight line",
          "--coords doubled-height --wrap 10,16 --size 20,12 --camera 5,5 --zoom 2 --y-up"}) {
        const std::string vectors = output_of(fmt::format("vectors {}", options));
        const std::string coords(options, std::string_view(options).find(" --"));
        const auto records = std::ranges::count_if(split_lines(vectors), [](const std::string& line) {
            return line.find("\"got\"") != std::string::npos;
        });
        EXPECT_GE(records, 100);
        EXPECT_EQ(output_of("check - --strict " + coords, vectors),
                  fmt::format("All {} answers are right.\n", records))
            << options;
        EXPECT_EQ(type_command("check - --strict " + coords, vectors.substr(vectors.find('\n'))).exit_code, 1)
            << options;
    }
    EXPECT_THAT(output_of("vectors --coords odd-r --board 12,10"),
                HasSubstr(R"({"op":"index","in":[[11,9]],"layout":"rectangle","got":119})"));
}

} // namespace

} // namespace hexscope::test
