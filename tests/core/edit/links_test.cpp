#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/edit/links.hpp>
#include <hexscope/edit/move_values.hpp>
#include <hexscope/edit/patch.hpp>
#include <hexscope/edit/reshape.hpp>
#include <hexscope/hex.hpp>

#include <gmock/gmock.h>

#include <set>

namespace hexscope::test {
namespace {

using LinkList = std::set<std::tuple<std::string, Hex, Hex>>;

LinkList listed_links(const Document& document, const Isometry& motion = {}) {
    LinkList list;
    for (const LinkSet& links : document.links) {
        links.for_each([&](Link link) {
            const Hex a = motion.apply(link.sites()[0].cell());
            const Hex b = motion.apply(link.sites()[1].cell());
            list.emplace(links.kind.name, std::min(a, b), std::max(a, b));
        });
    }
    return list;
}

void scatter_links(Document& document, Dice& dice, Coord radius, const Symmetry& symmetry = {}) {
    for (const LinkKind& kind : usual_link_kinds()) {
        for (int count = 0; count < 6; ++count) {
            const Link link{Edge::of(dice.cell(radius), dice.between(0, 5))};
            ASSERT_TRUE(set_links(document, kind, std::span(&link, 1), symmetry));
        }
    }
}

Document hexagon_map(Coord radius) { return *new_map({.shape = MapShape::hexagon, .width = radius}); }

std::vector<Site> sites_within(Coord radius) {
    std::vector<Site> sites;
    std::ranges::transform(cells_within(radius), std::back_inserter(sites),
                           [](Hex cell) { return in_layer(cell, 0); });
    return sites;
}

TEST(EditingLinks, EveryTurnAndMirrorCarriesThemAndIsUndone) {
    Dice dice;
    Document before = hexagon_map(5);
    scatter_links(before, dice, 3);
    for (Coord i = 0; i < 12; ++i) {
        const Isometry turn{i >= 6, i % 6};
        const Hex step = i % 2 == 0 ? Hex{2, -1} : Hex{-700, 31};
        const auto moves = *plan_rigid_move(before.stacking, sites_within(5), {}, in_layer(step, 0), turn);
        const LinkList expected = listed_links(before, {turn.mirrors, turn.turns, step});
        Document moved = before;
        move_values(moved, moves, turn);
        EXPECT_EQ(listed_links(moved), expected) << i;
        Document other = hexagon_map(1);
        copy_values(before, moves, turn, other);
        EXPECT_EQ(listed_links(other), expected) << i;

        const Patch patch(before, moved);
        patch.revert(moved);
        EXPECT_EQ(listed_links(moved), listed_links(before));
        patch.apply(moved);
        EXPECT_EQ(listed_links(moved), expected);
    }
}

TEST(EditingLinks, AKindIsAddedRenamedAndUndone) {
    Dice dice;
    const Document bare = hexagon_map(5);
    Document linked = bare;
    scatter_links(linked, dice, 3);
    Document renamed = linked;
    ASSERT_TRUE(edit_link_kind(renamed, "river", {"brook", LinkRun::along, 1}));
    EXPECT_FALSE(edit_link_kind(renamed, "brook", {"road", LinkRun::along}));
    EXPECT_EQ(renamed.find_links("brook")->count(), linked.find_links("river")->count());
    Patch(linked, renamed).revert(renamed);
    EXPECT_EQ(listed_links(renamed), listed_links(linked));
    Patch(bare, linked).revert(renamed);
    EXPECT_TRUE(renamed.links.empty());
}

TEST(EditingLinks, TheyKeepAndBreakASymmetry) {
    using enum SymmetryKind;
    Dice dice;
    for (const SymmetryKind kind : {two_turns, three_turns, six_turns, mirror, two_mirrors}) {
        const Symmetry symmetry{kind};
        Document document = hexagon_map(6);
        scatter_links(document, dice, 4, symmetry);
        for (const Isometry& motion : symmetry.motions()) {
            EXPECT_EQ(listed_links(document, motion), listed_links(document));
        }
        EXPECT_EQ(check_symmetry(document, symmetry).broken, 0);
        ASSERT_TRUE(set_links(document, {"lone"}, std::array{Link{Edge::of({2, 1}, 0)}}));
        EXPECT_GT(check_symmetry(document, symmetry).broken, 0);
    }
}

TEST(EditingLinks, ASmallerMapKeepsThoseOfItsCells) {
    Dice dice;
    Document document = hexagon_map(5);
    scatter_links(document, dice, 4);
    LinkList expected = listed_links(document);
    std::erase_if(expected, [&](const auto& link) {
        const auto& [kind, a, b] = link;
        const int inside = (length(a) <= 3 ? 1 : 0) + (length(b) <= 3 ? 1 : 0);
        return inside < (document.find_links(kind)->kind.runs == LinkRun::along ? 1 : 2);
    });
    Document cropped = document;
    ASSERT_TRUE(resize_map(document, {.shape = MapShape::hexagon, .width = 3}));
    ASSERT_TRUE(crop_map(cropped, sites_within(3)));
    EXPECT_EQ(listed_links(document), expected);
    EXPECT_EQ(listed_links(cropped), expected);
    erase_values(document, sites_within(3));
    EXPECT_THAT(listed_links(document), testing::IsEmpty());
}

TEST(EditingLinks, AStrokeHasNoGapsAndShortensWhenItGoesBack) {
    Dice dice;
    for (const LinkRun runs : {LinkRun::along, LinkRun::across}) {
        for (int trial = 0; trial < 100; ++trial) {
            const Hex from = dice.cell(max_coordinate - 40);
            const Hex to = from + Hex{20, 0} + dice.cell(9);
            const Point within{dice.real(-0.3, 0.3), dice.real(-0.3, 0.3)};
            LinkStroke stroke(runs, 0);
            stroke.reach(from, within);
            stroke.reach(to, within);
            LinkSet links{{"any", runs}};
            for (const Link link : stroke.links()) {
                links.set(link);
            }
            const std::vector<LinkChain> chains = chains_of(links);
            ASSERT_EQ(chains.size(), 1);
            EXPECT_THAT((std::array{chains[0].thirds.front(), chains[0].thirds.back()}),
                        testing::UnorderedElementsAre(link_point_near(from, within, runs),
                                                      link_point_near(to, within, runs)));
        }
    }
    LinkStroke road(LinkRun::across, 0);
    for (const Coord q : {0, 5, 2}) {
        road.reach({q, 0});
    }
    EXPECT_EQ(road.links(), links_through(std::array{Site{0, 0}, Site{1, 0}, Site{2, 0}}));
}

} // namespace
} // namespace hexscope::test
