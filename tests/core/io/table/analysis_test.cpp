#include "support/specimens.hpp"
#include "tables.hpp"

#include <hexscope/map/compare.hpp>
#include <hexscope/map/heading.hpp>

#include <numbers>

namespace hexscope::test {
namespace {

constexpr std::string_view three_frames =
    "frame,q,r,v\n5,0,0,c\n1,0,0,a\n1,1,0,a\n3,1,0,b\n3,2,0,b\n3,0,0,a\n";

TEST(Frames, AccumulateOrReplaceInTheOrderOfTheirNumbers) {
    const io::PlacedTable table = placed(three_frames);
    EXPECT_THAT(table.frames(), ElementsAre(1, 3, 5));
    EXPECT_THAT(table.warnings(), IsEmpty());
    EXPECT_EQ(contents(table.document()), "v 0,0=c 1,0=b 2,0=b");
    EXPECT_EQ(contents(table.document(io::FrameChoice{4, true})), "v 0,0=a 1,0=b 2,0=b");
    EXPECT_EQ(contents(table.document(io::FrameChoice{5, false})), "v 0,0=c");
    EXPECT_EQ(contents(table.document(io::FrameChoice{4, false})), "v");
    EXPECT_TRUE(same_settings(table.document(), table.document(io::FrameChoice{1, false})));
    EXPECT_EQ(contents("q,r,frame\n0,0,1\n1,0,idle"), "frame 0,0=1 1,0=idle");
}

TEST(Frames, ACellKnowsItsSourceLines) {
    const io::PlacedTable table = placed(three_frames);
    const auto lines = [&](std::optional<io::FrameChoice> choice, std::size_t most) {
        std::string text;
        for (const io::SourceLine& source : table.sources({0, 0}, choice, most)) {
            text.append(std::to_string(source.line)).append(":").append(source.text).append(" ");
        }
        return text;
    };
    EXPECT_EQ(lines({}, 9), "3:1,0,0,a 7:3,0,0,a 2:5,0,0,c ");
    EXPECT_EQ(lines({}, 1), "2:5,0,0,c ");
    EXPECT_EQ(lines(io::FrameChoice{3, true}, 9), "3:1,0,0,a 7:3,0,0,a ");
    EXPECT_EQ(lines(io::FrameChoice{3, false}, 9), "7:3,0,0,a ");
    EXPECT_THAT(table.sources({5, 5}), IsEmpty());
    EXPECT_THAT(table.sources({500, 5}), IsEmpty());
}

TEST(Trails, MarkJumpsRepeatsAndBlockedSteps) {
    const Trail trail =
        placed("q,r\n0,0\n1,0\n4,0\n4,0\n3,0\n1,0").trail({}, [](Site site) { return site.q == 3; });
    std::string marks;
    for (const TrailStep& step : trail.steps) {
        marks.append(step.is_jump() ? "j" : "")
            .append(step.is_repeat ? "r" : "")
            .append(step.is_blocked ? "b." : ".");
    }
    EXPECT_EQ(marks, "..j.r.b.jr.");
    EXPECT_EQ(std::tuple(trail.jumps, trail.repeats, trail.blocked), std::tuple(2, 2, 1));
    EXPECT_EQ(trail.steps[2].distance, 3);
}

std::vector<std::string_view> best_conventions(std::string_view text) {
    std::vector<std::string_view> names;
    for (const io::ConventionFit& fit : io::rank_conventions(*io::read_table(text, "t"), Stacking::fcc())) {
        if (fit.rank == 1) {
            names.push_back(fit.convention->name);
        }
    }
    return names;
}

TEST(Ranking, PutsTheTrueConventionFirstAndAdmitsTies) {
    Dice dice;
    for (const Convention& convention : game_conventions()) {
        std::string text;
        Site at{-4, -7};
        for (int step = 0; step < 80; ++step) {
            at = Stacking::fcc().neighbors(at)[dice.between(0, convention.has_layer() ? 11 : 5)];
            text += format_cell(at, convention) + '\n';
        }
        EXPECT_THAT(best_conventions(text), testing::Contains(convention.name));
        if (convention.name == "odd-r") {
            // Mirror images and swapped axes connect equally well.
            EXPECT_THAT(best_conventions(text),
                        ElementsAre("odd-r", "unity-point", "unity-flat", "godot-h-stacked"));
        }
    }
    EXPECT_THAT(best_conventions("x,y\n0,0\n1,0\n2,0"), testing::IsSupersetOf({"axial", "odd-r", "even-q"}));
    const io::ConventionFit best =
        io::rank_conventions(*io::read_table("q,r\n0,0\n0,0\n1,0\n90,0", "t"), Stacking::fcc())[0];
    EXPECT_EQ(std::tuple(best.convention->name, best.steps, best.connected), std::tuple("axial", 2, 1));
}

std::vector<double> arrows(const std::vector<std::string>& texts, Orientation top) {
    Channel channel{.name = "dir", .kind = ChannelKind::direction};
    std::vector<double> degrees;
    for (const std::string& text : texts) {
        channel.value_named(text);
    }
    for (const auto& [value, angle] : arrow_degrees(channel, top)) {
        degrees.push_back(std::round(angle * 1e6) / 1e6);
    }
    return degrees;
}

TEST(Headings, PointAtTheNeighboursOnScreen) {
    for (const Orientation top : {Orientation::pointy, Orientation::flat}) {
        std::vector<double> expected;
        std::vector<std::string> steps;
        for (const Hex step : directions) {
            const Point to = center(step, {top});
            expected.push_back(
                std::fmod(std::round(std::atan2(to.y, to.x) * 180 / std::numbers::pi) + 360, 360));
            steps.push_back(format_coordinates({step.q, step.r}));
        }
        EXPECT_EQ(arrows(steps, top), expected);
        EXPECT_EQ(arrows({"0", "1", "2", "3", "4", "5.0"}, top), expected);
        EXPECT_EQ(top == Orientation::pointy
                      ? arrows({"E", "se", "South-West", "left", "NORTH_WEST", "north east"}, top)
                      : arrows({"SE", "S", "SW", "NW", "up", "NE"}, top),
                  expected);
    }
    EXPECT_THAT(arrows({"3", "90", "-45", "400°", "10 deg", "(0, 1, -1)"}, Orientation::pointy),
                ElementsAre(3, 90, 315, 40, 10, 60));
    EXPECT_THAT(arrows({"none", "0,0", "sideways"}, Orientation::pointy), IsEmpty());
}

TEST(Comparing, SortsSitesByWhatTheirValuesMean) {
    const Document document = placed("q,r,a,b,c,d\n0,0,1,,x,y\n1,0,,2,y,y\n2,0,3,4,y,x\n"
                                     "3,0,0.12345678901,0.12345678901\n99,0,5,5.0")
                                  .document();
    const Comparison numbers = compare_channels(document.channels[0], document.channels[1]);
    EXPECT_EQ(contents(Document{.channels = {numbers.channel}}),
              "a against b 0,0=only in a 1,0=only in b 2,0=different 3,0=same 99,0=same");
    EXPECT_THAT(numbers.counts, ElementsAre(0, 1, 1, 1, 2));
    EXPECT_THAT(compare_channels(document.channels[2], document.channels[3]).counts,
                ElementsAre(0, 0, 0, 2, 1));
    EXPECT_FALSE(numbers.is_equal());
    EXPECT_TRUE(compare_documents(document, document, "A", "B").is_equal());
}

TEST(Comparing, TakesTwoFramesOverAllTheirChannels) {
    const io::PlacedTable table = placed("frame,q,r,u,v\n1,0,0,1,1\n1,1,0,1,1\n1,2,0,1,\n1,3,0,1,\n"
                                         "2,1,0,1,1\n2,2,0,1,1\n2,3,0,,1\n2,4,0,1,");
    const Comparison frames = compare_documents(table.document(io::FrameChoice{1, false}),
                                                table.document(io::FrameChoice{2, false}), "1", "2");
    EXPECT_EQ(contents(Document{.channels = {frames.channel}}),
              "1 against 2 0,0=only in 1 1,0=same 2,0=different 3,0=different 4,0=only in 2");
}

} // namespace
} // namespace hexscope::test
