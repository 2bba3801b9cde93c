#include "core/io/levels.hpp"

#include <hexscope/io/join.hpp>
#include <hexscope/io/table_map.hpp>

#include <nlohmann/json.hpp>

namespace hexscope::test {
namespace {

using Json = nlohmann::json;

const std::string cartogram = R"json({"version": "1.1", "hexes": {
"01": {"n": "Ash", "q": -1, "r": 3, "pop": 1.50, "tags": ["a", {"b": null}], "open": true, "id": 7},
"E2": {"q": 0, "r": 3, "n": "Oak \"old\"", "pop": 12, "gone": null, "colour": "#f00"},
"E3": {"q": 0, "r": 3, "n": "Elm", "pop": 4},
"E4": {"n": "Nowhere"},
"E5": {"q": -1, "r": -2, "n": "007", "pop": "", "colour": "rgb(1, 2, 3)"}},
"boundaries": {"north": {"edges": [{"q": 0, "r": 3, "e": -2}]}}, "layout": "odd-r"})json";

class HexJson : public Formats {
protected:
    Result<io::OpenedMap> open(const std::string& text) {
        return io::open_map(folder.write("map.hexjson", text));
    }

    Json written(const Document& document, const char* coords = nullptr) {
        const io::PreparedSave save = must(io::prepare_save(
            document, path("out.hexjson"), {coords != nullptr ? &convention(coords) : nullptr}));
        EXPECT_EQ(losses_of(save), "");
        return Json::parse(save.file.bytes);
    }

    Result<io::JoinedMap> joined(const std::string& table) {
        return io::join_table(must(open(cartogram)).document, table, "votes.csv");
    }
};

// As the specification draws them: r grows upward, and the named lines are shifted right or up.
TEST_F(HexJson, EachLayoutPutsItsHexesWhereTheSpecificationDoes) {
    for (const std::string layout : {"odd-r", "even-r", "odd-q", "even-q"}) {
        const Convention& own = convention("hexjson-" + layout);
        const auto place = [&](Coord q, Coord r) {
            const auto shift = [&](Coord line) {
                return is_even(line) == layout.starts_with("even") ? 0.5 : 0;
            };
            const Point steps{static_cast<double>(q), static_cast<double>(r)};
            return layout.ends_with('r') ? Point{std::sqrt(3) * (steps.x + shift(r)), -1.5 * steps.y}
                                         : Point{1.5 * steps.x, -std::sqrt(3) * (steps.y + shift(q))};
        };
        for (const Hex at : cells_within(4)) {
            const Point ours = center(must(own.read({at.q, at.r})).cell(),
                                      {.orientation = own.orientation(), .origin = place(0, 0)});
            EXPECT_NEAR(std::hypot(ours.x - place(at.q, at.r).x, ours.y - place(at.q, at.r).y), 0, 1e-9)
                << layout;
        }
        const std::string text = replaced(cartogram, "odd-r", layout);
        const Document document = opened(folder.write("map.json", text));
        EXPECT_EQ(document.convention, &own);
        EXPECT_EQ(written(document), Json::parse(text));
    }
}

TEST_F(HexJson, TwoIdsOnOneCellAreReportedAndBothKept) {
    const io::OpenedMap map = must(open(cartogram));
    EXPECT_THAT(warnings_of(map), AllOf(HasSubstr(R"(line 4: "E2" and "E3" are both at 0,3)"),
                                        HasSubstr(R"(line 5: hex "E4" is kept)")));
    EXPECT_EQ(cells_of(map.document, "id"), (TextsByCell{{"-1,3", "01"}, {"0,3", "E2"}, {"-1,-2", "E5"}}));
    EXPECT_EQ(cells_of(map.document, "id (2)"), (TextsByCell{{"0,3", "E3"}}));
    EXPECT_EQ(cells_of(map.document, "pop (2)"), (TextsByCell{{"0,3", "4"}}));
    const Channel& colors = *must(map.document.find_channel("colour"));
    EXPECT_EQ(colors.color(colors.values.get(must(map.document.convention->read({-1, -2})))), rgb(0x010203));
    EXPECT_THAT(losses_of(must(io::prepare_save(map.document, path("a.tmx")))),
                AllOf(HasSubstr("\"version\""), HasSubstr("such as \"E4\"")));

    std::string crowd;
    for (int i = 0; i < 40; ++i) {
        crowd += fmt::format(R"({}"{}": {{"q": 0, "r": 0}})", i > 0 ? "," : "", i);
    }
    crowd = R"({"layout": "odd-q", "hexes": {)" + crowd + "}}";
    EXPECT_EQ(written(must(open(crowd)).document), Json::parse(crowd));
}

TEST_F(HexJson, EditsAreWrittenAndAllElseStaysAlsoByWayOfAHexmap) {
    save(must(open(cartogram)).document, path("kept.hexmap"));
    Document document = opened(path("kept.hexmap"));
    put(document, "n", "-1,3", "Birch");
    put(document, "open", "-1,3", "");
    Json expected = Json::parse(cartogram);
    expected["hexes"]["01"]["n"] = "Birch";
    expected["hexes"]["01"].erase("open");
    EXPECT_EQ(Json::parse(must(io::prepare_save(document, path("out.hexjson"))).file.bytes), expected);
}

// The specification numbers a hex's edges clockwise from 1, which is at the top or the top right.
TEST_F(HexJson, BoundariesAreLinksThatCanBeEdited) {
    Document document = must(open(cartogram)).document;
    const auto link = [&](const char* from, const char* to) {
        return Link::between(must(parse_cell(from, *document.convention)),
                             must(parse_cell(to, *document.convention)))
            .value();
    };
    LinkSet& north = *document.find_links("north");
    EXPECT_EQ(north.kind.runs, LinkRun::along);
    EXPECT_EQ(north.count(), 1);
    EXPECT_TRUE(north.has(link("0,3", "1,3")));

    north.set(link("0,3", "-1,3"));
    EXPECT_EQ(written(document)["boundaries"]["north"]["edges"].size(), 2);
    EXPECT_EQ(described_links(must(open(written(document).dump())).document), described_links(document));
}

TEST_F(HexJson, BoundariesFollowTheirHexesIntoAnotherLayout) {
    const Json other = written(must(open(cartogram)).document, "hexjson-even-r");
    EXPECT_EQ(other["hexes"]["E2"]["q"], 1);
    EXPECT_EQ(other["boundaries"]["north"]["edges"][0], Json::parse(R"({"q": 1, "r": 3, "e": -2})"));
}

TEST_F(HexJson, RefusalsNameTheLine) {
    EXPECT_THAT(refusal(open(replaced(cartogram, "odd-r", "axial"))),
                HasSubstr("line 7: unknown layout \"axial\""));
    EXPECT_THAT(refusal(open("{\n\"hexes\": [1]}")), HasSubstr("line 2: not HexJSON"));
    EXPECT_THAT(refusal(open(replaced(cartogram, "\"Elm\",", "\"Elm\""))), HasSubstr("line 4: "));
    EXPECT_THAT(refusal(open("{\"hexes\": " + repeated("[", 500) + repeated("]", 500) + "}")),
                HasSubstr("nested"));
    EXPECT_FALSE(
        io::is_map_file(folder.write("game.json", R"({"layout": "odd-r", "hexes": [{"q": 0, "r": 0}]})")));
}

TEST_F(HexJson, ItsCsvIsReadInTheSameNumbersWhenAsked) {
    const io::Table published = must(io::read_table("id,q,r\nA,0,1\n", "t.csv"));
    EXPECT_EQ(std::ranges::count(io::rank_conventions(published, Stacking::fcc()),
                                 &convention("hexjson-odd-q"), &io::ConventionFit::convention),
              1);
    const io::PreparedSave table = must(io::prepare_save(must(open(cartogram)).document, path("a.csv")));
    EXPECT_THAT(losses_of(table),
                AllOf(HasSubstr("read it with --coords hexjson-odd-r"), Not(HasSubstr("changes in"))));
}

TEST_F(HexJson, ItsTableOfPlacesIsNotTakenForAxialButAGamesTilesAndTownsAre) {
    const auto read = [](const std::function<std::string(int)>& name, int spacing,
                         const io::ReadOptions& options = {}) {
        std::string text = "id,name,q,r\n";
        for (int i = 0; i < 12; ++i) {
            text += fmt::format("E0{},{},{},{}\n", i, name(i), i % 4 * spacing, i / 4 * spacing);
        }
        const Result<io::Table> table = io::read_table(text, "t.csv", {}, options);
        return table ? std::string(table->convention->name) : table.error().message();
    };
    const auto place = [](int i) { return fmt::format("{:c}ton", 'A' + i); };
    EXPECT_THAT(read(place, 1),
                AllOf(testing::StartsWith("t.csv: its q and r"), HasSubstr("--read-as hexjson-odd-r")));
    EXPECT_EQ(read(place, 1, {.may_guess = true}), "hexjson-odd-r");
    EXPECT_EQ(read(place, 1, {.read_as = &convention("axial")}), "axial");
    EXPECT_EQ(read(place, 3), "axial");
    EXPECT_EQ(read([](int i) { return fmt::format("Tile_{}", i); }, 1), "axial");
    EXPECT_EQ(read([](int i) { return i % 2 == 0 ? "grass" : "sand"; }, 1), "axial");
}

TEST_F(HexJson, ATableJoinsByItsColumnOfIds) {
    for (const char* table : {"rank,code,party,votes\n1,E2,Red,2.5\n2,1,Blue,7\n3,e3,Red,9\n4,E9,Red,1\n",
                              "\xEF\xBB\xBFResults;;;\r\n\r\nrank;code;party;votes\r\n1;\"E2\";Red;2,5\r\n2;"
                              "01;Blue;7\r\n3; E3 ;Red;9\r\n4;E9;Red;1"}) {
        const io::JoinedMap map = must(joined(table));
        EXPECT_EQ(map.summary, R"(Column "code" matches channel "id" in 3 rows.)");
        EXPECT_EQ(cells_of(map.document, "votes"), (TextsByCell{{"0,3", "2.5"}, {"-1,3", "7"}}));
        EXPECT_EQ(cells_of(map.document, "party (2)"), (TextsByCell{{"0,3", "Red"}}));
        EXPECT_EQ(map.document.channels.back().name, "votes");
        EXPECT_THAT(map.warnings, testing::ElementsAre(HasSubstr("no cell has the id \"E9\""),
                                                       HasSubstr("no row for 1 cell, such as \"E5\"")));
        EXPECT_EQ(
            Json::parse(
                must(io::prepare_save(map.document, path("a.hexjson"))).file.bytes)["hexes"]["E3"]["votes"],
            9);
    }
}

TEST_F(HexJson, AJoinOverwritesNothingAndDoubtsRepeatedIds) {
    const io::JoinedMap map = must(joined("name,pop\nAsh,5\nElm,6\nAsh,8\n"));
    EXPECT_EQ(cells_of(map.document, "pop").at("-1,3"), "1.5");
    EXPECT_EQ(cells_of(map.document, "votes pop"), (TextsByCell{{"-1,3", "5"}}));
    EXPECT_THAT(must(map.document.find_channel("votes pop"))->doubt,
                HasSubstr("line 4: \"Ash\" has had a row already"));
    EXPECT_THAT(refusal(joined("a,b\nx,y\n")),
                HasSubstr("votes.csv: no column has the values of the map's channel \"id\""));
    EXPECT_THAT(refusal(joined("id,votes\nE2,\nE5,\n")), HasSubstr("have no values"));
    EXPECT_THAT(refusal(joined("E2,1\nE5,2\n")), HasSubstr("line 1: the table needs a header"));
    EXPECT_THAT(refusal(io::join_table({}, "a,b\n", "t.csv")), HasSubstr("no channel of ids"));
}

} // namespace
} // namespace hexscope::test
