// Links, symbols and names in each format that holds them.

#include "core/io/levels.hpp"
#include "support/typed.hpp"

#include <hexscope/edit/generate.hpp>
#include <hexscope/edit/links.hpp>
#include <hexscope/edit/reshape.hpp>

#include <nlohmann/json.hpp>

namespace hexscope::test {
namespace {

/// A river between columns 0 and 1, bridged in row 1, and a cliff before 2,0.
std::string linked_json(const std::string& more_links = "") {
    return R"({"coords":"odd-r",
"link_kinds":[{"name":"river","runs":"along","adds":2},{"name":"cliff","runs":"along","blocks":true},
              {"name":"road","runs":"across","cost":0.5}],
"links":[{"kind":"river","from":[0,0],"to":[1,0]},{"kind":"river","from":[0,1],"to":[1,0]},
         {"kind":"river","from":[0,1],"to":[1,1]},{"kind":"road","from":[1,1],"to":[0,1]},
         {"kind":"cliff","from":[1,0],"to":[2,0]})" +
           more_links + R"(],
"cells":[{"x":0,"y":0,"cost":1},{"x":1,"y":0,"cost":1},{"x":2,"y":0,"cost":1},{"x":0,"y":1,"cost":1},{"x":1,"y":1,"cost":3}]})";
}

TEST_F(Formats, CommandsObeyTheLinksOfAJsonFile) {
    const std::string file = folder.write("map.json", linked_json()).string();
    EXPECT_EQ(nlohmann::json::parse(type_command("path " + file + " 0,0 2,0 --cost cost --json").out),
              nlohmann::json::parse(R"({"cost":2.5,"cells":[[0,0],[0,1],[1,1],[2,0]]})"));
    EXPECT_EQ(type_command("reachable " + file + " 0,0 --budget 2 --cost cost").out, "0,0\n0,1\n1,1\n");
    const auto balance =
        nlohmann::json::parse(type_command("balance " + file + " 0,0 2,0 --cost cost --json").out);
    EXPECT_EQ(balance["sides"][0]["start"], nlohmann::json({0, 0}));
    EXPECT_EQ(balance["sides"][0]["territory"], 4);
    EXPECT_EQ(balance["sides"][1]["territory"], 1);
    EXPECT_EQ(balance["contested"], 0);
    EXPECT_EQ(balance["fair"], false);
    EXPECT_THAT(type_command("balance " + file + " 0,0 2,0 --cost cost").out,
                HasSubstr("Side 1 is favoured over side 2"));
}

TEST_F(Formats, ABadLinkIsAnErrorThatNamesIt) {
    for (const auto& [link, words] :
         {std::pair{R"({"kind":"road","from":[0,0],"to":[2,0]})",
                    R"("road" link from 0,0 to 2,0 joins cells that are not neighbours)"},
          {R"({"kind":"road","from":[1,1],"to":[1,1]})", "from 1,1 to 1,1"},
          {R"({"kind":"canal","from":[0,0],"to":[1,0]})", R"("canal")"},
          {R"({"kind":"road","from":[0,0]})", R"("to")"}}) {
        const Typed run =
            type_command("info " + folder.write("map.json", linked_json(std::string(",\n") + link)).string());
        EXPECT_EQ(run.exit_code, 2) << link;
        EXPECT_THAT(run.err, AllOf(HasSubstr("map.json"), HasSubstr("line 7"), HasSubstr(words)));
    }
}

Document generated_world(Orientation top) {
    Document world = must(new_map({.width = 20, .height = 15, .top = top}));
    must(generate_world(world, {}));
    const LinkKind odd{"a \"toll\" <&> 森/.", LinkRun::across, 0, false, 0, LinkLook::rail, rgb(0x123456)};
    must(set_links(world, odd,
                   links_through(std::array{Site{3, 3}, Site{4, 3}, Site{4, 4}, Site{3, 4}, Site{3, 3}})));
    return world;
}

TEST_F(Formats, AGeneratedWorldLosesNothing) {
    for (const Orientation top : {Orientation::pointy, Orientation::flat}) {
        const Document world = generated_world(top);
        for (const char* name : {"a.hexmap", "a.json", "a.tmx", "a.tmj", "a.tscn"}) {
            EXPECT_EQ(losses_of(must(io::prepare_save(world, path(name)))), "") << name;
            save(world, path(name));
            Document back = opened(path(name));
            // Godot has its own name for the same numbers.
            back.convention = back.convention->engine == Engine::godot ? world.convention : back.convention;
            EXPECT_EQ(described(back), described(world)) << name;
        }
        for (const char* name : {"a.csv", "a.map", "a.hexjson"}) {
            EXPECT_THAT(losses_of(must(io::prepare_save(world, path(name)))),
                        testing::ContainsRegex("These kinds of link are left out: .*\"road\""));
        }
        fs::remove_all(folder.path());
        fs::create_directory(folder.path());
    }
}

TEST_F(Formats, LinksAreEditedInAFileThatWasOpened) {
    for (const char* name : {"a.tmx", "a.tmj", "a.tscn"}) {
        save(generated_world(Orientation::pointy), path(name));
        // As if another program had saved it.
        folder.write(name, text_of(path(name)) + "\n");
        Document document = opened(path(name));
        std::erase_if(document.links, [](const LinkSet& links) { return links.kind.name == "river"; });
        must(edit_link_kind(document, "road", {"road", LinkRun::across, 0, false, 0.25}));
        must(set_links(document, LinkKind::named("wall", LinkRun::along),
                       std::array{Link{Edge::of({2, 2}, 1)}}));
        EXPECT_EQ(losses_of(must(io::prepare_save(document, path(name)))), "") << name;
        save(document, path(name));
        EXPECT_EQ(described_links(opened(path(name))), described_links(document)) << name;
    }
}

TEST_F(FormatsAndTiled, LinksSurviveTiledsOwnSave) {
    const Document world = generated_world(Orientation::flat);
    save(world, path("ours.tmx"));
    ASSERT_EQ(run_program({"env", "QT_QPA_PLATFORM=offscreen", "HOME=" + folder.path().string(), "tiled",
                           "--export-map", "json", path("ours.tmx").string(), path("theirs.tmj").string()})
                  .exit_code,
              0);
    const Document theirs = opened(path("theirs.tmj"));
    EXPECT_EQ(described_links(theirs), described_links(world));
    EXPECT_EQ(theirs.markers, world.markers);
}

TEST_F(Formats, ALineThatSkipsACellInTiledIsNamedAndKept) {
    Document document = designed_map();
    must(
        set_links(document, LinkKind::named("road", LinkRun::across), std::array{Link{Edge::of({0, 0}, 0)}}));
    save(document, path("a.tmx"));
    const io::OpenedMap map = must(io::open_map(
        folder.write("a.tmx", replaced(text_of(path("a.tmx")), "points=\"0,0 ", "points=\"0,0 900,0 "))));
    EXPECT_THAT(warnings_of(map),
                AllOf(HasSubstr(R"(layer "road")"), HasSubstr(R"("900,0")"), HasSubstr("neighbour")));
    save(map.document, path("b.tmx"));
    EXPECT_THAT(text_of(path("b.tmx")), HasSubstr("900,0"));
}

TEST_F(Formats, TextMappersLinesAreLinks) {
    const Document map =
        opened(folder.write("a.txt", "0101 green forest\n0102 grass\n0103 water\n0101-0103 river\n"));
    const Swatch& water =
        *map.channels[0].swatch(map.channels[0].values.get(must(parse_cell("0103", *map.convention))));
    EXPECT_TRUE(water.is_water && water.color.blue > water.color.red);
    ASSERT_EQ(map.links.size(), 1);
    EXPECT_EQ(map.links[0].count(), 2);
    EXPECT_TRUE(map.links[0].has(
        Link::between(must(parse_cell("0102", *map.convention)), must(parse_cell("0103", *map.convention)))
            .value()));
}

} // namespace
} // namespace hexscope::test
