#include "core/io/samples.hpp"

namespace hexscope::test {
namespace {

constexpr const char* wesnoth_rows =
    "_off^_usr, Xu, Wo, Xu\nGg, 2 Kh, Gg^Fp, Wo^Bw|\nMm^Xm, Hh, 1 camp Ke, Gs^Vh\n";

TEST_F(Formats, WesnothRowsAreEvenQWithLabelsApart) {
    const Document document = opened(folder.write("a.map", wesnoth_rows));
    const Channel& terrain = document.channels.at(0);
    const auto at = [&](Coord x, Coord y) {
        return *terrain.swatch(terrain.values.get(*convention("even-q").read({x, y})));
    };
    EXPECT_EQ(terrain.name, "terrain");
    EXPECT_EQ(at(2, 2).name, "Ke");
    EXPECT_TRUE(document.rectangle == (MapRectangle{0, 0, 4, 3}));
    EXPECT_TRUE(document.markers == (std::vector<Marker>{{Marker::Kind::start, {2, 1}, "1"},
                                                         {Marker::Kind::start, {1, 0}, "2"},
                                                         {Marker::Kind::note, {2, 1}, "camp"}}));
    EXPECT_FALSE(at(0, 0).cost || at(1, 0).cost || at(2, 0).cost || at(0, 2).cost);
    EXPECT_TRUE(at(0, 1).cost == 1 && at(2, 1).cost == 2 && at(3, 1).cost == 1);
    EXPECT_TRUE(at(1, 0).blocks_sight && at(2, 1).blocks_sight && !at(2, 0).blocks_sight);

    EXPECT_EQ(save(document, path("b.map")), "");
    EXPECT_EQ(text_of(path("b.map")), wesnoth_rows);
}

TEST_F(Formats, WesnothReadsAsPeopleSaveIt) {
    const std::string clean = described(opened(folder.write("a.map", "Gg, 1 Kh\nWw, Hh\n")));
    for (const char* text :
         {"border_size=1\nusage=map\n\nGg   , 1 Kh \nWw   , Hh", "\xEF\xBB\xBFGg,1\tKh\r\nWw,Hh\r\n\r\n",
          "Gg, 1 Kh,\rWw, Hh,\r", "usage = mask\nborder_size = 1\nGg\u00A0, 1\u00A0Kh\nWw, Hh\n"}) {
        EXPECT_EQ(described(opened(folder.write("b.txt", text))), clean) << text;
    }
    EXPECT_EQ(opened(folder.write("old.mask", "usage=mask\n\n_f, _s\n")).convention->name, "odd-q");
}

TEST_F(Formats, WesnothRefusalsNameTheLine) {
    const auto refused = [&](const std::string& text) {
        return refusal(io::open_map(folder.write("a.map", text)));
    };
    EXPECT_THAT(refused("usage=map\r\n\r\nGg, Gg\r\nGg\r\n"),
                HasSubstr("a.map: line 4: the rows are ragged: this one has 1 cell"));
    EXPECT_THAT(refused("Gg, Gg\nGg, 12\n"),
                HasSubstr(R"(line 2: cell 2: "12" is not a Wesnoth terrain code)"));
    EXPECT_THAT(refused("Gg, , Gg\n"), HasSubstr("line 1: cell 2"));
    EXPECT_THAT(refused("border_size=2\nGg\n"),
                HasSubstr("line 1: \"border_size=2\" is not a Wesnoth header"));
    EXPECT_THAT(refused("usage=map\n"), HasSubstr("no rows"));
    EXPECT_THAT(refusal(io::save_map({}, path("out.map"))),
                HasSubstr("out.map: a Wesnoth map needs a channel"));
}

TEST_F(Formats, ALabelNeverMakesAWesnothMapLookLikeAnotherFormat) {
    for (const char* label : {"<a", "{a"}) {
        Document document = opened(folder.write("in.map", "Gg, Ww, Gg\nHh, Gg, Gg\nGg, Gg, Gg\n"));
        document.markers.push_back({Marker::Kind::note, {}, label});
        EXPECT_THAT(save(document, path("out.map")), HasSubstr("leaves out 1 marker"));
        EXPECT_EQ(text_of(path("out.map")), "Gg, Ww, Gg\nHh, Gg, Gg\nGg, Gg, Gg\n");
    }
}

TEST_F(Formats, AMapMadeHereGetsAWesnothBorderAndKeepsItsShape) {
    for (const char* coords : {"odd-r", "even-r", "odd-q", "even-q"}) {
        Document document = designed_map(coords);
        document.add_channel({"height", ChannelKind::number});
        EXPECT_THAT(save(document, path("out.map")),
                    AllOf(HasSubstr(R"("deep water" as Wo, "=forest" as Gg^Fp)"),
                          HasSubstr("\"height\" is left out"), HasSubstr("leaves out 1 marker"),
                          HasSubstr("border")));
        const Document back = opened(path("out.map"));
        const MapRectangle rectangle = back.rectangle.value_or(MapRectangle{});
        const Hex shift = back.markers.at(0).site.cell() - document.markers[0].site.cell();
        MapRectangle inside{rectangle.width, rectangle.height, 0, 0};
        document.channels[0].values.for_each([&](Site site, Value value) {
            const bool is_start = site == document.markers[0].site || site == document.markers[1].site;
            const Site moved = in_layer(site.cell() + shift, 0);
            EXPECT_EQ(back.channels[0].text(back.channels[0].values.get(moved)),
                      is_start ? "Kh" : (std::array{"Gg", "Wo", "Gg^Fp"}[value - 1]));
            const Coordinates at = back.convention->write(moved);
            inside = {std::min(inside.x, at[0]), std::min(inside.y, at[1]), std::max(inside.width, at[0]),
                      std::max(inside.height, at[1])};
        });
        EXPECT_TRUE(inside == (MapRectangle{1, 1, rectangle.width - 2, rectangle.height - 2})) << coords;
    }
}

TEST_F(Formats, WesnothCostsAreTheGames) {
    const std::map<std::string, std::optional<double>> costs{
        {"Rr^Pw|", {}}, {"Rr^Pw|o", 1}, {"Uu^Pr/", {}}, {"Gg^Eqf", {}}, {"Mv", {}},
        {"Ur", 1},      {"Wwr", 2},     {"Qxu^Bs|", 2}, {"Ha", 3},      {"Gg^Fpa", 3},
        {"Ww^Vm", 3},   {"Wo^Bw|", 1},  {"Wo^Fp", {}},  {"Hh^Vh", 1}};
    for (const auto& [code, cost] : costs) {
        EXPECT_EQ(opened(folder.write("a.map", code)).channels[0].swatch(1)->cost, cost) << code;
    }
}

TEST_F(Formats, AWordIsNoWesnothCodeButAnAddOnsCodeIsKept) {
    Document document{.convention = &convention("wesnoth")};
    Channel& terrain = document.add_channel({"terrain"});
    for (const char* name : {"Mud", "street", "Saltmarsh", "Ha"}) {
        terrain.values.set(document.convention->read_unchecked({terrain.values.size(), 0}),
                           terrain.value_named(name));
    }
    save(document, path("a.map"));
    EXPECT_THAT(text_of(path("a.map")), testing::StartsWith("Sm, Rr, Ss, Ha\n"));

    const std::string old = "border_size=1\nusage=map\n\nGg, Gg, Gg\nGg, Gzy^Zq, Gg\nGg, Gg, Gg\n";
    const io::OpenedMap map = must(io::open_map(folder.write("b.map", old)));
    EXPECT_THAT(map.warnings, testing::ElementsAre(HasSubstr("no terrain Gzy^Zq")));
    EXPECT_THAT(save(map.document, path("b.map")), HasSubstr("needs an add-on"));
    EXPECT_EQ(text_of(path("b.map")), old);
}

} // namespace
} // namespace hexscope::test
