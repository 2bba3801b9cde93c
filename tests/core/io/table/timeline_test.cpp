#include "support/process.hpp"
#include "support/specimens.hpp"
#include "traces.hpp"

#include <hexscope/io/watch.hpp>

#include <fstream>

namespace hexscope::test {
namespace {

TEST(Timelines, EachKindOfThingLastsAsItShould) {
    EXPECT_THAT(
        frames_of(R"({"cell":[0,0],"terrain":"wall"}
        {"goals":[[9,9]]}
        {"frame":1,"cell":[1,1],"unit":"knight","hp":7,"calm":true}
        {"frame":1,"unit":"knight","path":[[1,1],[2,1]],"cost":2}
        {"frame":1,"open":[[5,5],[6,5]],"escape_route":[[4,5],[4,4]]}
        {"frame":1,"note":"AI picks FLEE"}
        {"frame":1,"from":[1,1],"to":[4,4],"event":"attack"}
        {"frame":2,"actor":"orc","q":3,"r":1}
        {"unit":"knight","hp":5}
        {"frame":3,"cell":[0,0],"terrain":"rubble"}
        {"unit":"knight","gone":true}
        {"frame":4,"unit":"knight","cell":[2,2]})"),
        ElementsAre(
            "1: knight 1,1 hp=7 calm=true; path knight 1,1 2,1; path escape_route 4,5 4,4; set goals 9,9; "
            "set open 5,5 6,5; arrow attack 1,1 4,4; 'AI picks FLEE'; terrain 0,0=wall",
            "2: knight 1,1 hp=5 calm=true; orc 3,1; set goals 9,9; terrain 0,0=wall",
            "3: orc 3,1; set goals 9,9; terrain 0,0=rubble",
            "4: knight 2,2; orc 3,1; set goals 9,9; terrain 0,0=rubble"));
}

TEST(Timelines, EveryWayToWriteAnEntityGivesTheSame) {
    for (
        const std::string_view text :
        {"frame,q,r,unit,hp\n1,1,2,orc,7\n2,2,2,orc,\n", "turn;x;y;Entity;hp\n1;1;2;orc;7\n2;2;2;orc;7\n",
         R"([{"tick":1,"unit":"orc","pos":{"x":1,"y":2},"hp":7},{"tick":2,"unit":"orc","pos":{"x":2,"y":2}}])",
         "{\"round\":1,\"unit\":{\"name\":\"orc\"},\"hex\":\"(1, "
         "2)\",\"hp\":7}\n{\"round\":2,\"unit_name\":\"orc\",\"at\":[2,2]}",
         "{\"tick\":1,\"ships\":[{\"name\":\"orc\",\"q\":1,\"r\":2,\"hp\":7}]}\n{\"tick\":2,\"units\":{"
         "\"orc\":{\"q\":2,\"r\":2},\"x\":{\"q\":0,\"r\":0,\"gone\":true}}}",
         "{\"step\":1,\"agent\":\"orc\",\"at\":[1,2],\"hp\":7}\n{\"step\":2,\"agent\":\"orc\",\"at\":[2,2]}",
         "{\"frame\":2,\"unit\":\"orc\",\"cell\":[2,2]}\n{\"frame\":1,\"unit\":\"orc\",\"cell\":[1,2],\"hp\":"
         "7}"}) {
        EXPECT_THAT(frames_of(text), ElementsAre("1: orc 1,2 hp=7", "2: orc 2,2 hp=7")) << text;
    }
}

TEST(Timelines, TurnsCountFramesOnlyIfNothingElseDoesAndTheyNeverGoDown) {
    EXPECT_THAT(frames_of("turn,q,r,v\n1,0,0,5\n2,1,0,6\n"), ElementsAre("1: v 0,0=5", "2: v 0,0=5 1,0=6"));
    EXPECT_THAT(frames_of("turn,q,r\n2,0,0\n1,1,0\n"), ElementsAre("0: turn 0,0=2 1,0=1"));
    EXPECT_THAT(frames_of("turn,tick,q,r,v\n1,7,0,0,5\n1,8,1,0,6\n"),
                ElementsAre("7: v 0,0=5", "8: v 0,0=5 1,0=6"));
    EXPECT_THAT(frames_of("{\"step\":1,\"cell\":[0,0]}\n{\"step\":2,\"cell\":[1,0]}"),
                ElementsAre("0: step 0,0=1 1,0=2"));
    EXPECT_EQ(contents("turn,q,r,unit\n1,0,0,orc\n2,1,0,orc\n"), "turn 0,0=1 1,0=2; unit 0,0=orc 1,0=orc");
}

TEST(Timelines, AKindOfTroopStaysAChannelButOneThatStepsTwiceIsAnEntity) {
    EXPECT_THAT(frames_of("frame,q,r,unit\n1,0,0,spear\n1,1,0,spear\n2,0,1,spear\n2,1,1,spear\n"),
                testing::Each(HasSubstr(": unit 0,0=spear")));
    EXPECT_THAT(frames_of("frame,q,r,unit\n1,0,0,orc\n1,1,0,orc\n2,2,0,orc\n2,3,0,orc\n"),
                ElementsAre("1: orc 1,0", "2: orc 3,0"));
    EXPECT_THAT(frames_of("frame,q,r,unit,id\n1,0,0,spear,4\n1,5,0,spear,6\n"),
                ElementsAre("1: spear 4 0,0 id=4; spear 6 5,0 id=6"));
    EXPECT_THAT(frames_of("q,r,terrain,unit,hp\n0,0,grass,,\n1,0,sand,orc,3\n"),
                ElementsAre("0: orc 1,0 hp=3; terrain 0,0=grass 1,0=sand"));
}

TEST(Timelines, AChannelThatIsRewrittenAndOneThatAccumulatesShareATrace) {
    std::string text;
    for (int frame = 0; frame < 6; ++frame) {
        for (int q = frame; q < frame + 5; ++q) {
            text += fmt::format("{{\"frame\":{},\"cell\":[{},0],\"heat\":{}}}\n", frame, q, q - frame);
        }
        text += fmt::format("{{\"cell\":[{0},1],\"cost\":{0},\"state\":\"closed\"}}\n", frame);
        text += fmt::format("{{\"cell\":[{0},1],\"cost\":{0},\"state\":\"open\"}}\n", frame + 1);
        text += frame == 4 ? "{\"cell\":[0,2],\"note\":\"look\"}\n" : "";
    }
    const io::Timeline timeline = timeline_of(text);
    const auto sizes = [&](std::size_t frame, const io::LastingChoices& choices) {
        return join(timeline.moment(frame, choices).document.channels, " ",
                    [](const Channel& channel) { return std::to_string(channel.values.size()); });
    };
    EXPECT_EQ(sizes(4, {}), "5 6 6 1");
    EXPECT_EQ(sizes(5, {}), "5 7 7 0");
    EXPECT_EQ(sizes(5, {{"heat", io::Lasting::accumulates},
                        {"cost", io::Lasting::one_frame},
                        {"note", io::Lasting::rewritten}}),
              "10 2 7 1");
    EXPECT_EQ(timeline.moment(0).document.channels[1].range, (NumberRange{0, 6}));
}

std::vector<std::string> alerts_of(const io::Timeline& timeline, std::size_t frame) {
    std::vector<std::string> texts;
    for (const io::Alert& alert : timeline.moment(frame).alerts) {
        texts.push_back(fmt::format("{}: {}", alert.line, alert.text));
    }
    return texts;
}

TEST(Alerts, NameEachFaultOnItsLineForAsLongAsItHolds) {
    const std::string text =
        R"({"cells":[{"cell":[0,0],"terrain":"grass"},{"cell":[1,0],"terrain":"Stone_Wall"},{"cell":[2,0],"terrain":"rock"},{"cell":[3,0],"terrain":"grass"}]}
        {"frame":0,"unit":"a","cell":[0,0]}
        {"unit":"b","cell":[3,0],"path":[[3,0],[2,0],[1,0],[5,0]]}
        {"frame":1,"unit":"a","cell":[3,0]}
        {"frame":2,"unit":"b","cell":[2,0]}
        {"unit":"a","cell":[4,0]}
        {"frame":3,"cell":[2,0],"terrain":"wall"}
        {"frame":4,"unit":"a","gone":true})";
    const io::Timeline timeline = timeline_of(text);
    EXPECT_THAT(alerts_of(timeline, 0), ElementsAre("3: the path of b has a gap from 1,0 to 5,0",
                                                    "3: the path of b goes through a wall at 1,0"));
    EXPECT_THAT(alerts_of(timeline, 1),
                ElementsAre("4: a moved 3 cells in one frame", "4: b and a are in one cell, 3,0"));
    EXPECT_THAT(alerts_of(timeline, 2), ElementsAre("6: a is off the ground at 4,0"));
    EXPECT_THAT(alerts_of(timeline, 4), ElementsAre("5: b stands in a wall at 2,0"));
    EXPECT_EQ(timeline.alert_count(io::AlertKind::in_wall), 1U);
    EXPECT_EQ(timeline.alert(io::AlertKind::in_wall, 0).frame, 3U);
    EXPECT_THAT(alerts_of(timeline_of(text, {}, {{"rock", true}}), 2),
                testing::Contains("5: b stands in a wall at 2,0"));
}

TEST(Alerts, AFewWallsAreNoBoardAndSwappingPlacesIsNoCrowd) {
    const io::Timeline timeline = timeline_of(R"({"cell":[9,9],"terrain":"wall"}
        {"frame":0,"unit":"a","cell":[0,0]}
        {"unit":"b","cell":[1,0]}
        {"frame":1,"unit":"a","cell":[1,0]}
        {"unit":"b","cell":[0,0]})");
    EXPECT_THAT(alerts_of(timeline, 0), IsEmpty());
    EXPECT_THAT(alerts_of(timeline, 1), IsEmpty());
}

TEST(Alerts, LongMovesThatAreUsualDoNotBuryATeleport) {
    std::string text;
    for (int turn = 0, q = 0; turn < 30; ++turn) {
        text += fmt::format("{{\"turn\":{},\"unit\":\"a\",\"cell\":[{},0]}}\n", turn,
                            q += turn == 20 ? 9 : 1 + turn % 3);
    }
    const io::Timeline timeline = timeline_of(text);
    EXPECT_TRUE(timeline.is_normal(io::AlertKind::stride));
    EXPECT_FALSE(timeline.is_normal(io::AlertKind::jump));
    ASSERT_EQ(timeline.alert_count(io::AlertKind::jump), 1U);
    EXPECT_EQ(timeline.alert(io::AlertKind::jump, 0).line, 21);
}

TEST(Alerts, AWalkerThatOftenTeleportsJumpsButAFlierStrides) {
    const auto alerts = [](const std::vector<int>& moves) {
        std::string text;
        for (int turn = 0, q = 0; turn < 41; ++turn) {
            text += fmt::format("{{\"turn\":{},\"unit\":\"a\",\"cell\":[{},0]}}\n", turn, q);
            q += moves[turn % moves.size()];
        }
        const io::Timeline timeline = timeline_of(text);
        return std::pair(timeline.alert_count(io::AlertKind::jump),
                         timeline.alert_count(io::AlertKind::stride));
    };
    EXPECT_THAT(alerts({1, 1, 1, 10}), testing::Pair(10, 0));
    EXPECT_THAT(alerts({1, 1, 1, 1, 1, 2, 9, 9}), testing::Pair(10, 5));
    EXPECT_THAT(alerts({5, 5, 1, 5}), testing::Pair(0, 30));
}

TEST(Alerts, TheMapUnderneathGivesTheWallsAndTheEdge) {
    Document map;
    Channel& ground = map.add_channel(
        {.name = "ground",
         .palette = std::make_shared<Palette>(Palette{{1, {"open", {}}}, {2, {"cliff", {}, std::nullopt}}})});
    ground.values.set({0, 0, 0}, 1);
    ground.values.set({1, 0, 0}, 2);
    const io::Timeline timeline = timeline_of("frame,q,r,unit\n0,0,0,a\n1,1,0,a\n2,2,0,a\n", map);
    EXPECT_THAT(alerts_of(timeline, 1), ElementsAre("3: a stands in a wall at 1,0"));
    EXPECT_THAT(alerts_of(timeline, 2), ElementsAre("4: a is off the ground at 2,0"));
}

TEST(Alerts, AMapThatWasATableHasWallsToo) {
    const Document map =
        placed("q,r,wall,terrain\n0,0,0,sand\n1,0,1,sand\n2,0,0,wall\n3,0,0,rock\n").document();
    const std::string text = "frame,q,r,unit\n0,0,0,a\n1,1,0,a\n2,2,0,a\n3,3,0,a\n";
    EXPECT_EQ(timeline_of(text, map).alert_count(io::AlertKind::in_wall), 2U);
    EXPECT_EQ(timeline_of(text, map, {{"rock", true}}).alert_count(io::AlertKind::in_wall), 3U);
}

TEST(Timelines, OfAGameThatAppendsTheLastRunIsShownButUnitsInTurnAreOneRun) {
    const std::string run =
        "{{\"cell\":[0,0],\"terrain\":\"{}\"}}\n{{\"frame\":1,\"unit\":\"a\",\"cell\":[{},0]}}\n"
        "{{\"frame\":2,\"unit\":\"a\",\"cell\":[{},0]}}\n";
    const io::Timeline twice = timeline_of(fmt::format(fmt::runtime(run), "sand", 0, 1) +
                                           fmt::format(fmt::runtime(run), "mud", 5, 6));
    EXPECT_THAT(frames_of(twice), ElementsAre("1: a 5,0; terrain 0,0=mud", "2: a 6,0; terrain 0,0=mud"));
    EXPECT_EQ(twice.alert_count(io::AlertKind::jump), 0U);
    EXPECT_EQ(twice.rerun().value().line, 5);
    EXPECT_THAT(frames_of("frame,q,r,unit\n1,0,0,a\n2,1,0,a\n1,5,0,b\n2,6,0,b\n"),
                ElementsAre("1: a 0,0; b 5,0", "2: a 1,0; b 6,0"));
}

TEST(Timelines, TablesHaveArrowsAndDeathsAndNullClearsAField) {
    EXPECT_THAT(
        frames_of(
            "tick,unit,from,to,action\n1,orc,\"(0,0)\",\"(1,0)\",move\n2,orc,\"(1,0)\",\"(4,0)\",shoot\n"),
        ElementsAre("1: orc 1,0; arrow move 0,0 1,0", "2: orc 1,0; arrow shoot 1,0 4,0"));
    EXPECT_THAT(frames_of("tick,unit,q,r,event\n1,orc,0,0,spawn\n2,orc,0,0,died\n"),
                ElementsAre("1: orc 0,0 event=spawn", "2: "));
    EXPECT_THAT(frames_of(R"({"frame":1,"unit":"a","cell":[0,0],"target":"orc","seed":9007199254740993}
        {"frame":2,"unit":"a","target":null})"),
                ElementsAre("1: a 0,0 target=orc seed=9007199254740993", "2: a 0,0 seed=9007199254740993"));
    EXPECT_EQ(timeline_of(R"({"turn":1,"ships":[{"id":1,"pos":[0,0]},{"id":2,"pos":[3,0]}]})")
                  .table()
                  .things.unread.size(),
              0U);
}

TEST(Timelines, ScatteredGroundIsNoBoardToLeave) {
    for (const int spacing : {1, 3}) {
        std::string text;
        for (int at = 0; at < 12; ++at) {
            text += fmt::format("tile ({}, {}) = Terrain::Island\n", at % 4 * spacing, at / 4 * spacing);
        }
        const io::Timeline timeline = timeline_of(text + "turn 1\nship moved to (20, 20)\n");
        EXPECT_THAT(summary(timeline.moment(0)), HasSubstr("tile 0,0=Island"));
        EXPECT_EQ(timeline.alert_count(io::AlertKind::off_ground), spacing == 1 ? 1U : 0U);
    }
}

TEST(Timelines, AnEntityThatAListOfEveryoneLacksIsGone) {
    const std::string start = R"({"tick":1,"state":{"units":[{"id":"a","pos":[0,0]},{"id":"b","pos":[3,0]}]}}
        {"tick":2,"state":{"units":[{"id":"a","pos":[0,0]}]},"log":["a ate b","burp"]}
        )";
    EXPECT_THAT(frames_of(start + R"({"tick":3,"state":{"units":[]}})"),
                ElementsAre("1: a 0,0; b 3,0", "2: a 0,0; 'a ate b'; 'burp'", "3: "));
    EXPECT_EQ(timeline_of(start).table().things.unread.size(), 0U);

    EXPECT_THAT(frames_of(R"({"tick":1,"unit":"a","pos":[0,0],"hp":2,"notes":["x"],"log":["y"]})"),
                ElementsAre("1: a 0,0 hp=2; 'x'; 'y'"));

    // These list only what has changed: one comes back, or none stands still.
    EXPECT_THAT(frames_of(start + R"({"tick":3,"state":{"units":[{"id":"b","pos":[4,0]}]}})").back(),
                "3: a 0,0; b 4,0");
    EXPECT_THAT(frames_of(R"({"tick":1,"units":[{"id":"a","pos":[0,0]},{"id":"b","pos":[3,0]}]}
        {"tick":2,"units":[{"id":"a","pos":[1,0]}]})")
                    .back(),
                "2: a 1,0; b 3,0");
}

TEST(Timelines, ANameThatSpawnsMovesOrDiesInAFrameIsAnEntity) {
    for (const std::string_view text :
         {"round,type,name,q,r\n1,spawn,Amir,0,0\n2,move,Amir,1,0\n3,died,Amir,1,0\n",
          "frame,type,name,q,r\n1,spawn,Amir,0,0\n2,move,Amir,1,0\n3,died,Amir,1,0\n",
          R"({"turn":1,"type":"spawn","name":"Amir","pos":[0,0]}
             {"turn":2,"type":"move","name":"Amir","pos":[1,0]}
             {"turn":3,"type":"died","name":"Amir"})"}) {
        EXPECT_THAT(frames_of(text), ElementsAre("1: Amir 0,0 type=spawn", "2: Amir 1,0 type=move", "3: "))
            << text;
    }
    for (const std::string_view text :
         {"turn,unit,type,q,r\n1,z,drowned,0,0\n", R"({"turn":1,"unit":"z","type":"drowned","pos":[0,0]})"}) {
        EXPECT_THAT(frames_of(text), ElementsAre("1: z 0,0 type=drowned")) << text;
    }
    EXPECT_THAT(frames_of("type,name,q,r\nplace,Bath,0,0\n"),
                ElementsAre("0: type 0,0=place; name 0,0=Bath"));
}

TEST(Timelines, ABadCellIsNamedAndLosesNothingElse) {
    const io::Timeline timeline = timeline_of(R"({"frame":1,"unit":"a","cell":[0,0]}
        {"frame":2,"unit":"a","cell":[NaN,0],"hp":3}
        {"unit":"b","cell":[2,0],"path":[[2,0],[2.5,0]]}
        {"unit":"c","cell":[9999999999,0]}
        {"unit":"d","ce)");
    EXPECT_EQ(summary(timeline.moment(1)), "a 0,0 hp=3; b 2,0");
    EXPECT_THAT(timeline.reading_of(2), HasSubstr(R"(not read: "cell" gives no cell)"));
    EXPECT_THAT(timeline.reading_of(3), HasSubstr(R"(not read: "path" lists something)"));
    EXPECT_THAT(lines_of(timeline.refused()), ElementsAre(4));
    EXPECT_THAT(timeline.reading_of(5), HasSubstr("not read: broken JSON"));
}

TEST(Timelines, TellAnEntitysTrailAndNumbersAndACellsHistory) {
    const io::Timeline timeline = timeline_of(R"({"cell":[1,0],"terrain":"sand"}
        {"frame":1,"unit":"a","cell":[0,0],"hp":9}
        {"frame":2,"unit":"a","cell":[1,0],"message":"unread"}
        {"cell":[1,0],"heat":2}
        {"frame":3,"unit":"a","cell":[2,0],"hp":4}
        {"text":"A Hit"}
        {"frame":4,"unit":"a","gone":true}
        {"note":"no hit, Жук"})");
    EXPECT_THAT(timeline.find_messages("жУК"), ElementsAre(1));
    EXPECT_THAT(timeline.trail(0, 2, 2), ElementsAre(Site{1, 0, 0}, Site{2, 0, 0}));
    EXPECT_EQ(join(timeline.plot(0, "hp"), " ",
                   [](const io::PlotPoint& point) {
                       return fmt::format("{}:{}", point.frame, point.number.value_or(-1));
                   }),
              "0:9 2:4 3:-1");
    EXPECT_EQ(join(timeline.history({1, 0, 0}, 3, 9), "; ",
                   [](const io::CellEvent& event) { return fmt::format("{} {}", event.line, event.text); }),
              "5 a leaves for 2,0; 3 a comes from 0,0; 4 heat 2; 1 terrain sand");
    EXPECT_THAT(timeline.find_messages("HIT"), ElementsAre(0, 1));
    EXPECT_THAT(timeline.find_messages("a h"), ElementsAre(0));
    EXPECT_EQ(timeline.message(1).frame, 3U);
}

/// A random game, and what each of its frames should hold.
struct RandomGame {
    explicit RandomGame(int frame_count) {
        Dice dice;
        std::map<Coord, std::pair<Hex, Coord>> units;
        std::map<Hex, Coord> marks;
        for (Coord id = 0; id < 10; ++id) {
            text += fmt::format("{{\"unit\":\"u{}\",\"cell\":[0,0],\"hp\":1}}\n", id);
            units[id] = {{}, 1};
        }
        for (int frame = 0; frame < frame_count; ++frame) {
            const Coord id = dice.between(0, 9);
            const Coord q = dice.between(-40, 40);
            const Hex cell{q, dice.between(-3, 3)};
            text += fmt::format("{{\"frame\":{},\"cell\":[{},{}],\"mark\":{}}}\n", frame, cell.q, cell.r,
                                marks[cell] = frame);
            if (dice.between(0, 5) == 0) {
                text += fmt::format("{{\"unit\":\"u{}\",\"gone\":true}}\n", id);
                units.erase(id);
            } else {
                text += fmt::format("{{\"unit\":\"u{}\",\"cell\":[{},{}],\"hp\":{}}}\n", id, cell.q, cell.r,
                                    frame);
                units[id] = {cell, frame};
            }
            text += frame % 97 == 0 ? "{\"unit\":\"u1\",\"cell\":[7\n" : "";
            Document document;
            Channel& channel = document.add_channel({.name = "mark", .kind = ChannelKind::number});
            for (const auto& [at, number] : marks) {
                channel.values.set(in_layer(at, 0), channel.numbers.add(static_cast<double>(number)));
            }
            std::string& expected = frames.emplace_back(fmt::format("{}: ", frame));
            for (const auto& [name, unit] : units) {
                expected += fmt::format("u{} {},{} hp={}; ", name, unit.first.q, unit.first.r, unit.second);
            }
            expected += contents(document);
        }
    }

    std::string text;
    std::vector<std::string> frames;
};

TEST(Timelines, AnyFrameIsWhatPlayingFromTheStartGives) {
    const RandomGame game(900);
    EXPECT_EQ(frames_of(game.text), game.frames);
}

TEST(Timelines, OneThatGrowsInPiecesEndsAsOneReadWhole) {
    const RandomGame game(1500);
    ScratchFolder folder;
    const std::filesystem::path path = folder.write("live", "");
    io::TableWatch watch(path);
    io::TimelineBuilder builder(convention("axial"), {});
    std::vector<io::Timeline> seen;
    Dice dice;
    for (std::string_view rest = game.text; !rest.empty();) {
        const std::string_view part = rest.substr(0, dice.between(1, 9000));
        rest.remove_prefix(part.size());
        std::ofstream(path, std::ios::app | std::ios::binary) << part;
        if (const std::optional<io::WatchUpdate> update = watch.poll({}, {})) {
            seen.push_back(*builder.build(*update->table));
        }
    }
    EXPECT_EQ(frames_of(seen.back()), game.frames);
    const io::Timeline& earlier = seen[seen.size() - 3];
    EXPECT_EQ(earlier.table().things.lineage, seen.back().table().things.lineage);
    EXPECT_EQ(frames_of(earlier)[earlier.frame_count() - 2], game.frames[earlier.frame_count() - 2]);
    for (const io::AlertKindRow& row : io::alert_kinds) {
        EXPECT_EQ(seen.back().alert_count(row.kind), timeline_of(game.text).alert_count(row.kind)) << row.id;
    }
}

TEST(Timelines, PastALimitWhatCameBeforeIsKeptAndTheTableGoesOn) {
    std::string text = "q,r,unit\n";
    for (std::size_t id = 0; id < io::max_thing_names + 5; ++id) {
        text += fmt::format("{},{},u{}\n", id % 300, id / 300, id);
    }
    const io::Timeline timeline = timeline_of(text);
    EXPECT_THAT(timeline.cut_short().value().message(),
                HasSubstr("line 100002: too large for a trace: the limit is 100,000 names"));
    EXPECT_EQ(timeline.moment(0).entities.size(), io::max_thing_names);
    EXPECT_EQ(timeline.table().size(), io::max_thing_names + 5);

    for (std::size_t more = 0; more < 10 * io::max_thing_names; ++more) {
        text += "0,0,u1\n";
    }
    double farthest = 0;
    const auto note = [&](double done) { return (farthest = std::max(farthest, done)) <= 1; };
    EXPECT_THAT(io::read_table(text, "t", note, {.needs_whole_trace = true}).error().message(),
                HasSubstr("t: line 100002: too large for a trace"));
    EXPECT_LT(farthest, 0.5);
}

TEST(Timelines, OnlyAGamesOutputLooksLikeATrace) {
    const auto looks = [](std::string_view text, bool is_walk = false) {
        return io::looks_like_trace(*io::read_table(text, "t"), convention("axial"), is_walk);
    };
    EXPECT_TRUE(looks("q,r,unit\n0,0,orc\n"));
    EXPECT_TRUE(looks("frame,q,r,heat\n1,0,0,5\n2,0,0,6\n"));
    EXPECT_TRUE(looks("a moved to (0, 0)\nb moved to (5, 5)\na moved to (1, 0)\n"));
    EXPECT_FALSE(looks("a moved to (0, 0)\na moved to (1, 0)\n", true));
    EXPECT_FALSE(looks("q,r,length,unit\n0,0,3,km\n1,0,4,km\n"));
    EXPECT_FALSE(looks("frame,q,r\n1,0,0\n2,5,0\n"));
    EXPECT_FALSE(looks("{\n\"walls\":[[0,0],[3,3]],\"spawns\":[[1,1]]}"));
}

} // namespace
} // namespace hexscope::test
