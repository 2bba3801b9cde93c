#include "core/io/levels.hpp"

#include <hexscope/io/table_map.hpp>

namespace hexscope::test {
namespace {

TextsByCell terrain_of_table(const std::string& text, const char* column = "Terrain") {
    return cells_of(must(io::PlacedTable::place(must(io::read_table(text, "t.csv")), convention("even-q"),
                                                Stacking::fcc()))
                        .document(),
                    column);
}

TEST(Labels, ReadBackAsTheyArePrinted) {
    for (const LabelStyle style : {LabelStyle::digits, LabelStyle::letters}) {
        const Convention& labelled = with_labels(convention("even-q"), style);
        for (const Coord x : {-100, -1, 0, 1, 26, 27, 99, 100, 702, 703, 500'000'000}) {
            for (const Coord y : {-10, -1, 0, 4, 99, 100, 400'000'000}) {
                const Site site = must(labelled.read({x, y}));
                EXPECT_EQ(must(parse_cell(format_cell(site, labelled), convention("even-q"))), site);
            }
        }
    }
    EXPECT_EQ(format_label({702, 4}, LabelStyle::letters), "ZZ4");
    EXPECT_EQ(format_label({703, 4}, LabelStyle::letters), "AAA4");
    EXPECT_EQ(must(parse_cell("0304", convention("spiral"))), must(parse_cell("304", convention("spiral"))));
}

TEST(Labels, ATableReadsTheSameHoweverItWasSaved) {
    const char* in_columns = "Lord Hex  Terrain  Zone\n---- ---- -------- ----\nÉva  0304 hill     A\n     "
                             "0310 Old Wood\nBo   1201 sea      R\n";
    const TextsByCell expected{{"3,4", "hill"}, {"3,10", "Old Wood"}, {"12,1", "sea"}};
    for (const char* text :
         {"Hex,Terrain\n0304,hill\n0310,Old Wood\n1201,sea\n",
          "Hex;Terrain\r\n304;hill\r\n310;Old Wood\r\n1201;sea\r\n",
          "Hex,Terrain\n304.0,hill\n310.0,Old Wood\n1201.0,sea\n",
          "Hex,Terrain\n'0304,hill\n=\"0310\",Old Wood\n\"1201\",sea\n",
          "The marches\n\nTerrain\tHex no.\nhill\t03.04\nOld Wood\t03.10\n# east\nsea\t12.01\n",
          "Hex,Terrain\n3.04,hill\n3.1,Old Wood\n12.01,sea\n",
          "Hex;Terrain\n3,04;hill\n3,1;Old Wood\n12,01;sea\n",
          "Hex,Terrain\n(xxyy),(kind)\n0304,hill\n0310,Old Wood\n1201,sea\n",
          "Feld,Terrain\n0304,hill\n0310,Old Wood\n1201,sea\n",
          "Location,Terrain\nC4,hill\nc10,Old Wood\nL1,sea\n", in_columns}) {
        EXPECT_EQ(terrain_of_table(text), expected) << text;
    }
    EXPECT_EQ(terrain_of_table("0304,hill\n0310,Old Wood\n1201,sea\n", "column 2"), expected);
    EXPECT_EQ(terrain_of_table("Hex;Terrain\n3,4;hill\n3,10;Old Wood\n12,1;sea\n"), expected);
}

TEST(Labels, AKeysTerrainColorsItsMap) {
    const io::Table key =
        must(io::read_table("Hex,Terrain,Name\n0101,forest,Old Wood\n0102,sea,\n", "t.csv"));
    const Document document =
        must(io::PlacedTable::place(key, convention("even-q"), Stacking::fcc())).document();
    EXPECT_THAT(channel_names(document), testing::ElementsAre("Name", "Terrain"));
    EXPECT_EQ(document.channels[1].color(1), ground_color("forest"));
}

TEST(Labels, AreNotSeenInIdsYearsOrTimes) {
    for (const char* text :
         {"code,party\nE14000530,Con\nE14000531,Lab\n", "year,rain\n2019,wet\n2020,dry\n",
          "unit,kind\nA1,tank\nA2,jeep\n", "hex,kind\n7,hill\n101,sea\n102,sea\n103,sea\n104,sea\n"}) {
        EXPECT_NE(refusal(io::read_table(text, "t.csv")), "accepted") << text;
    }
    EXPECT_EQ(must(io::read_table("0930,at (3 4)\n0931,at (3 5)\n", "t.log")).labels, LabelStyle::none);
}

TEST_F(Formats, ATextMapperMapIsReadByItsLabels) {
    const fs::path file = folder.write(
        "map.txt", "# The vale\ninclude gnomeyland.txt\n0101 light-green trees \"Old (1, 2) Wood\" 20\n"
                   "0203 water\n-0100 hill\n0203 town uwp=\"A-1\"\n0101-0203 road\n");
    const io::OpenedMap map = must(io::open_map(file));
    EXPECT_EQ(map.document.convention->name, "even-q");
    EXPECT_EQ(cells_of(map.document, "terrain"),
              (TextsByCell{{"1,1", "light-green trees"}, {"2,3", "water town"}, {"-1,0", "hill"}}));
    EXPECT_EQ(cells_of(map.document, "name"), (TextsByCell{{"1,1", "Old (1, 2) Wood"}}));
    EXPECT_THAT(warnings_of(map), AllOf(Not(HasSubstr("line 7")), HasSubstr("line 2: Text Mapper's styles"),
                                        HasSubstr("line 6: Text Mapper's settings")));
    EXPECT_TRUE(io::is_map_file(file));
    EXPECT_FALSE(io::can_save_in_place(map, file));
    for (const char* log :
         {"0930 moved to (3, 4)\n", "0930 moved to 3,4\n", "0001 3 4\n", "Hex Terrain\n0101 hill\n"}) {
        EXPECT_FALSE(io::is_map_file(folder.write("game.txt", log))) << log;
    }
}

} // namespace
} // namespace hexscope::test
