#include "core/io/samples.hpp"

#include <fmt/ranges.h>

#include <hexscope/io/text_codecs.hpp>

#include <csignal>
#include <thread>

namespace hexscope::test {
namespace {

const fs::path version_1 = fs::path(HEXSCOPE_SOURCE_DIR) / "tests/core/io/hexmap/version-1.hexmap";

TEST_F(Formats, HexmapKeepsEveryKindOfChannel) {
    EXPECT_EQ(save(map_of_everything(), path("all.hexmap")), "");
    EXPECT_EQ(described(opened(path("all.hexmap"))), described(map_of_everything()));
    save({}, path("nothing.hexmap"));
    EXPECT_EQ(described(opened(path("nothing.hexmap"))), described({}));
}

// Never change these files: every later Hexscope must read them.
TEST_F(Formats, HexmapVersion1StaysReadable) {
    EXPECT_EQ(described(opened(version_1)), described(map_of_everything()));
    const Document cartogram = opened(version_1.parent_path() / "version-1-hexjson.hexmap");
    EXPECT_EQ(cartogram.links.at(0).count(), 1);
    save(cartogram, path("out.hexjson"));
    EXPECT_THAT(text_of(path("out.hexjson")), HasSubstr(R"("wall")"));

    const Document from_tiled = opened(version_1.parent_path() / "version-1-tiled.hexmap");
    EXPECT_EQ(tiles_of(from_tiled), (TilesByPlace{{{0, 0}, 1}, {{1, 0}, 0x8000'0002U}}));
    save(from_tiled, path("out.tmx"));
    EXPECT_THAT(text_of(path("out.tmx")),
                AllOf(HasSubstr("io/hexmap/art/set.tsx"), HasSubstr("chest"), HasSubstr(R"(opacity="0.5")")));
}

TEST_F(Formats, HexmapVersion2StaysReadable) {
    const fs::path file = version_1.parent_path() / "version-2.hexmap";
    const Document document = opened(file);
    EXPECT_EQ(must(io::to_hexmap(document)), text_of(file));
    EXPECT_EQ(document.markers.at(0), (Marker{Marker::Kind::large_name, {1, 0}, "Ford"}));
    EXPECT_EQ(document.channels.at(0).swatch(1)->symbol, "waves");
    EXPECT_TRUE(document.channels.at(0).swatch(1)->is_water);
    EXPECT_EQ(document.channels.at(1).kind, ChannelKind::feature);
    EXPECT_EQ(document.links.at(0).kind.adds, 2);
    EXPECT_TRUE(document.links.at(0).has({Edge::of({0, 0}, 0)}));
    EXPECT_EQ(document.links.at(1).kind.cost, 0.5);
    EXPECT_TRUE(document.links.at(1).has({Edge::of({1, 0}, 2)}));
}

TEST_F(Formats, HexmapKeepsChunksOfAnyVariety) {
    Dice dice;
    Document document;
    ValueGrid& values = document.add_channel({"tiles", ChannelKind::tile}).values;
    Coord layer = 0;
    for (const Coord kinds : {1, 2, 3, 16, 17, 255, 600, 1'000'000'000}) {
        for (const Coord run : {1, 9, 300}) {
            Value value = 0;
            for (Coord slot = 0; slot < 1024; ++slot) {
                value =
                    slot % run == 0 ? static_cast<Value>(4 * dice.between(kinds == 1 ? 1 : 0, kinds)) : value;
                values.set({slot % 32 - 32, slot / 32, layer}, value);
            }
            ++layer;
        }
    }
    save(document, path("map.hexmap"));
    EXPECT_EQ(described(opened(path("map.hexmap"))), described(document));
}

TEST(Hexmap, BytesDoNotDependOnHistory) {
    const auto made = [](bool roundabout) {
        Document document;
        if (roundabout) {
            document.add_channel({"deleted"});
            document.channels.clear();
        }
        Channel& channel = document.add_channel({"numbers", ChannelKind::number});
        if (roundabout) {
            channel.palette = std::make_shared<Palette>();
            channel.values.set({900, 900, 3}, channel.numbers.add(1.0 / 7));
            channel.values.set({900, 900, 3}, no_value);
        }
        const Value third = channel.numbers.add(1.0 / 3);
        for (Coord i = 0; i < 90; ++i) {
            const Coord q = roundabout ? 89 - i : i;
            const double number = q % 2 == 0 ? 1.0 / 3 : 1.0 / static_cast<double>(q);
            channel.values.set({q, -q, 0}, q % 2 == 0 && roundabout ? third : channel.numbers.add(number));
        }
        return must(io::to_hexmap(document));
    };
    EXPECT_EQ(made(true), made(false));
}

TEST_F(Formats, HexmapRefusalsNameThePlaceAndTheCause) {
    const std::string good = must(io::to_hexmap(designed_map()));
    const auto refused = [&](const std::string& text) {
        return refusal(io::open_map(folder.write("map.hexmap", text)));
    };
    const auto with_chunk = [&](const std::string& place, const std::string& bytes) {
        return replaced(good, "\"chunks\": [",
                        fmt::format(R"("chunks": [[{}, "{}"],)", place, io::encode_base64(bytes)));
    };
    EXPECT_THAT(refused(R"({"format": "hexmap", "version": 3, "shards": []})"),
                AllOf(HasSubstr("map.hexmap: it is .hexmap version 3"), HasSubstr("up to version 2")));
    EXPECT_THAT(refused(good.substr(0, good.size() / 2)), HasSubstr("cut short"));
    EXPECT_THAT(refused(replaced(good, "\"top\":", "\"top\"")), HasSubstr("line 5: broken JSON"));
    EXPECT_THAT(refused(replaced(good, "odd-r", "odd-z")), HasSubstr("map.hexmap: coords: "));
    EXPECT_THAT(refused(replaced(good, "[0, 0, 5", "[0, 0, -5")),
                HasSubstr("frame[2]: must be a whole number from 0"));
    EXPECT_THAT(refused(replaced(good, "2.5", "-2.5")),
                HasSubstr("channels[0].palette[2].cost: must not be negative"));
    EXPECT_THAT(refused(replaced(good, "2.5", "1e999")), HasSubstr("too big"));
    EXPECT_THAT(refused(with_chunk("9, 9, 0", "\1\1b?")), HasSubstr("chunks[0]: its data is damaged"));
    EXPECT_THAT(refused(with_chunk("31250001, 0, 0", "\1\1b")), HasSubstr("out of range"));
    EXPECT_THAT(refused(with_chunk("0, 0, 0", "\1\1b")), HasSubstr("given before"));
    EXPECT_THAT(refused(replaced(good, "\"top\":", "\"top\":" + std::string(100'000, '['))),
                HasSubstr("nested too deeply"));
    EXPECT_THAT(refused("[]"), HasSubstr("\"format\" is missing"));
}

TEST_F(Formats, HexmapWithAChangedByteNeverCrashes) {
    Dice dice;
    const std::string good = text_of(version_1);
    int refused = 0;
    for (int i = 0; i < 300; ++i) {
        std::string text = good;
        text[dice.between(0, std::ssize(text) - 1)] = static_cast<char>(dice.between(32, 126));
        const auto result = io::open_map(folder.write("map.hexmap", text));
        refused += result ? 0 : 1;
        ASSERT_THAT(result ? described(result->document) : refusal(result), Not(IsEmpty()));
    }
    EXPECT_GT(refused, 150);
}

TEST_F(Formats, OutsideMapsSurviveHexmap) {
    const char* outside = std::getenv("HEXSCOPE_OUTSIDE_MAPS");
    if (outside == nullptr) {
        GTEST_SKIP() << "HEXSCOPE_OUTSIDE_MAPS is not set";
    }
    int maps = 0;
    for (const fs::path& file : fs::recursive_directory_iterator(outside)) {
        if (!io::is_map_file(file) || file.stem() == "tileset" || file.extension() == ".tsx" ||
            file.extension() == ".tres") {
            continue;
        }
        SCOPED_TRACE(file);
        const Document original = opened(file);
        save(original, path("first.hexmap"));
        const Document back = opened(path("first.hexmap"));
        EXPECT_EQ(described(back), described(original));
        save(back, path("second.hexmap"));
        EXPECT_EQ(text_of(path("second.hexmap")), text_of(path("first.hexmap")));
        for (const char* name : {"out.tmx", "out.tmj", "out.map"}) {
            save(original, path(name));
            const std::string direct = text_of(path(name));
            save(back, path(name));
            EXPECT_EQ(text_of(path(name)), direct) << name;
        }
        ++maps;
    }
    EXPECT_EQ(maps, 15);
}

TEST_F(Formats, AreKnownByTheirContent) {
    for (const char* name : {"a.hexmap", "a.tmx", "a.tmj", "a.map", "a.json"}) {
        save(designed_map(), path(name));
        folder.write("renamed.json", text_of(path(name)));
        EXPECT_TRUE(io::is_map_file(path("renamed.json"))) << name;
        EXPECT_EQ(described(opened(path("renamed.json"))), described(opened(path(name))));
    }
    for (const char* name : {"a.csv", "a.png", "a.xyz"}) {
        save(designed_map(), path(name));
        EXPECT_FALSE(io::is_map_file(path(name))) << name;
    }
    EXPECT_FALSE(io::is_map_file(folder.write("log.json", R"({"q": 1, "r": 2, "orientation": "flat"})")));
    EXPECT_FALSE(io::is_map_file(folder.write("table.csv", "Col, Row\n1, 2\n")));
    EXPECT_FALSE(io::is_map_file(path("missing")));
    const std::string long_layer = fmt::format("{}", fmt::join(std::vector(100'000, 0), ","));
    EXPECT_TRUE(io::is_map_file(folder.write("long.json", R"({"layers": [{"data": [)" + long_layer +
                                                              R"(]}], "orientation": "hexagonal"})")));
}

#ifndef _WIN32
std::vector<std::string> exporting_a_ball(const char* extent, const fs::path& out) {
    return {HEXSCOPE_PROGRAM, "export", "--shape", "ball", "--extent", extent, "-o", out};
}

TEST_F(Formats, AFullDiskLeavesTheOldFileWhole) {
    for (const char* name : {"map.hexmap", "map.csv", "map.png"}) {
        const fs::path out = folder.write(std::string("disk/") + name, "old");
        std::vector<std::string> command = exporting_a_ball("20", out);
        command.insert(command.begin(), {"sh", "-c", R"(ulimit -f 2; exec "$@")", "sh"});
        const Finished finished = run_program(command);
        EXPECT_EQ(finished.exit_code, 2);
        EXPECT_THAT(finished.err, HasSubstr(out.string() + ": cannot be written"));
        EXPECT_EQ(text_of(out), "old");
        fs::remove(out);
        EXPECT_TRUE(fs::is_empty(path("disk")));
    }
}

TEST_F(Formats, AKillInMidSaveLeavesTheOldFileWhole) {
    const auto files = [&] { return std::distance(fs::directory_iterator(folder.path()), {}); };
    // A second file shows that the save had begun and not ended. A run that outpaces the kill is tried again.
    for (int tries = 0; tries < 20 && files() < 2; ++tries) {
        const fs::path out = folder.write("map.xyz", "old");
        Process saving(exporting_a_ball("36", out));
        for (int waited = 0; waited < 300'000 && files() < 2 && fs::file_size(out) == 3; ++waited) {
            std::this_thread::sleep_for(std::chrono::microseconds(100));
        }
        kill(saving.id(), SIGKILL);
        saving.wait();
    }
    ASSERT_EQ(files(), 2);
    EXPECT_EQ(text_of(path("map.xyz")), "old");
}
#endif

TEST_F(Formats, DamageInAKeptTiledMapNeverReachesTheCellsOfAnExport) {
    const std::string text = replaced(text_of(version_1.parent_path() / "version-1-tiled.hexmap"),
                                      R"("frame": [0, 0, 2, 1])", R"("frame": null)");
    const std::string infinite = replaced(text, "<map ", "<map infinite='1' ");
    const std::string data = R"(<data encoding=\"csv\" />)";
    for (const std::string& damaged :
         {replaced(infinite, R"(width=\"2\")", "width='99999999999999999999'"),
          replaced(infinite, data, "<data encoding='csv'>]<chunk x='0'>7</chunk></data>"),
          replaced(text, data, "<data encoding='base64' compression='lzma'/>"),
          replaced(text, "<map ", "<map x='5' y='2' ")}) {
        const Document document = opened(folder.write("damaged.hexmap", damaged));
        for (const char* name : {"out.tmx", "out.tmj"}) {
            save(document, path(name));
            EXPECT_EQ(tiles_of(opened(path(name))), tiles_of(document)) << damaged;
        }
    }
}

TEST_F(Formats, WhateverTiledJsonOpensComesBackFromAHexmap) {
    for (const char* members : {R"("chunks": {"a b": 1, "<": {}})", R"("data": {"tile": {"gid": "x"}})",
                                R"("properties": [{"name": "p", "a b": 1, "value": [{"": {}}]}])"}) {
        save(must(open_text(small_tmj(members))).document, path("odd.hexmap"));
        EXPECT_EQ(refusal(io::open_map(path("odd.hexmap"))), "accepted") << members;
    }
    std::string deep;
    for (int level = 0; level < 300; ++level) {
        deep += R"("a": {)";
    }
    EXPECT_THAT(refusal(open_text(small_tmj(deep + std::string(300, '}')))), HasSubstr("nested too deeply"));
}

} // namespace
} // namespace hexscope::test
