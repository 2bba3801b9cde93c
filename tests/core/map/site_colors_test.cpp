#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/map/extent.hpp>
#include <hexscope/map/samples.hpp>
#include <hexscope/map/site_colors.hpp>

#include <gmock/gmock.h>

#include <limits>

namespace hexscope::test {
namespace {

SiteColors colored_by(std::string_view name, const Document& document) {
    return {document, *find_coloring(name, document), hull_sites(document)};
}

Document island_with_marks() {
    Document document = sample_island();
    ValueGrid& marks = document.add_channel({"marks"}).values;
    marks.set({1, 0, 0}, 1);
    marks.set({2, 0, 0}, 65);
    document.add_channel({.name = "hidden", .visible = false}).values.set({9, 9, 0}, 1);
    return document;
}

TEST(SiteColors, PaintingAChunkAgreesWithAskingForEachSite) {
    const Document document = island_with_marks();
    for (const char* name : {"channels", "marks", "hidden", "letter", "distance", "q", "layer", "d", "z"}) {
        const SiteColors colors = colored_by(name, document);
        for (const ChunkKey key : document.visible_chunks()) {
            const ChunkColors painted = colors.paint(key);
            for (std::size_t slot = 0; slot < chunk_cells; ++slot) {
                ASSERT_EQ(painted[slot], colors.color(key.site(slot))) << name;
                ASSERT_EQ(painted[slot].alpha == 0, document.top_channel(key.site(slot)) == nullptr);
            }
        }
    }
}

TEST(SiteColors, TheRampSpansTheMap) {
    const Document ball = *shape_document({ShapeKind::ball, 4}, Stacking::fcc());
    EXPECT_EQ(colored_by("layer", ball).color({-1, -1, 4}), ramp_color(1));
    EXPECT_EQ(colored_by("distance", ball).color({}), ramp_color(0));
    EXPECT_EQ(colored_by("letter", ball).color({0, 0, -1}), letter_color(2));
    for (const NamedCoordinate& coordinate : coloring_coordinates()) {
        std::pair<Coord, Coord> range;
        ball.channels[0].values.for_each([&](Site site, Value) {
            range = {std::min(range.first, coordinate.of(site)), std::max(range.second, coordinate.of(site))};
        });
        EXPECT_EQ(colored_by(coordinate.name, ball).range(), range) << coordinate.name;
    }
}

TEST(SiteColors, OneEditRepaintsOneChunkAndANewLookRepaintsAll) {
    Document document = island_with_marks();
    const SiteColors before = colored_by("channels", document);
    document.channels[0].values.set({-1, 0, 0}, 7);
    EXPECT_EQ(colored_by("channels", document).changes_since(before), std::vector{chunk_of({-1, 0, 0})});
    EXPECT_EQ(colored_by("letter", document).changes_since(before), std::nullopt);
    document.channels[1].visible = false;
    EXPECT_EQ(colored_by("channels", document).changes_since(before), std::nullopt);
}

TEST(SiteColors, FccCoordinatesNeedTheFccStacking) {
    EXPECT_TRUE(find_coloring("X", {Stacking::fcc()}));
    EXPECT_THAT(refusal(find_coloring("x", {Stacking::hcp()})), testing::HasSubstr("cannot colour by"));
}

TEST(Colors, AnAmountThatIsNoNumberCountsAsZero) {
    const double nan = std::numeric_limits<double>::quiet_NaN();
    EXPECT_EQ(ramp_color(nan), ramp_color(0));
    EXPECT_EQ(mix(rgb(0x102030), rgb(0xFFFFFF), nan), rgb(0x102030));
}

} // namespace
} // namespace hexscope::test
