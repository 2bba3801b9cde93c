#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/map/samples.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

TEST(Document, ChannelNamesAreMadeUnique) {
    Document document;
    EXPECT_EQ(document.add_channel({"ground"}).name, "ground");
    EXPECT_EQ(document.add_channel({"ground"}).name, "ground (2)");
    EXPECT_EQ(document.add_channel({"ground", ChannelKind::tile, "cave"}).name, "cave/ground");
    EXPECT_EQ(document.add_channel({"ground", ChannelKind::tile, "cave"}).name, "cave/ground (2)");
    EXPECT_EQ(document.add_channel({""}).name, "unnamed");
}

TEST(Document, FindsChannelsByExactNameFirst) {
    Document document;
    document.add_channel({"Top"});
    document.add_channel({"top", ChannelKind::tile, "hill"});
    EXPECT_EQ(*document.find_channel("top"), &document.channels[1]);
    EXPECT_EQ(*document.find_channel("hill/top"), &document.channels[1]);
    EXPECT_EQ(*document.find_channel("TOP"), document.channels.data());
    EXPECT_THAT(refusal(document.find_channel("side")), testing::HasSubstr(R"(the map has "Top", "top")"));
}

TEST(Document, HiddenChannelsAreNeverOnTop) {
    Document document;
    document.add_channel({"low"}).values.set({}, 1);
    Channel& high = document.add_channel({"high"});
    high.values.set({}, 2);
    high.values.set({-1, 0, 0}, 2);
    EXPECT_EQ(document.top_channel({})->name, "high");
    EXPECT_EQ(document.visible_chunks().size(), 2U);
    high.visible = false;
    EXPECT_EQ(document.top_channel({})->name, "low");
    EXPECT_EQ(document.top_channel({-1, 0, 0}), nullptr);
    EXPECT_EQ(document.visible_chunks().size(), 1U);
}

TEST(Channel, TileFlagsAreDescribedAndLeaveTheColorAlone) {
    const Channel tiles{"tiles", ChannelKind::tile};
    EXPECT_EQ(tiles.describe(0xA000'0007), "tile 7, flipped horizontally, turned 60°");
    EXPECT_EQ(tiles.describe(0x7000'0007), "tile 7, flipped vertically, turned 180°");
    EXPECT_EQ(tiles.color(0xF000'0007), tiles.color(7));
    EXPECT_NE(tiles.color(8), tiles.color(7));
}

TEST(Samples, TheIslandHasLayersAboveAndBelowAndEveryValueIsNamed) {
    const Document island = sample_island();
    const Channel& terrain = island.channels.at(0);
    std::map<Coord, int> per_layer;
    terrain.values.for_each([&](Site site, Value value) {
        ++per_layer[site.layer];
        EXPECT_TRUE(terrain.palette->contains(value));
    });
    EXPECT_GT(per_layer[0], per_layer[1]);
    EXPECT_GT(per_layer[0], per_layer[-1]);
    EXPECT_GT(std::min(per_layer[2], per_layer[-2]), 0);
}

TEST(Samples, AShapeBecomesADocumentOrARefusal) {
    const Result<Document> ball = shape_document({ShapeKind::ball, 1}, Stacking::hcp());
    EXPECT_EQ(ball->channels.at(0).values.size(), 13);
    EXPECT_EQ(ball->stacking.name(), "hcp");
    EXPECT_THAT(refusal(shape_document({ShapeKind::box, 5000}, Stacking::hcp())),
                testing::HasSubstr("too large"));
}

} // namespace
} // namespace hexscope::test
