#include "core/search/plain_search.hpp"
#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/edit/links.hpp>
#include <hexscope/map/balance.hpp>
#include <hexscope/map/terrain.hpp>
#include <hexscope/search.hpp>

#include <gmock/gmock.h>

#include <set>

namespace hexscope::test {
namespace {

using testing::HasSubstr;

LinkKind usual_kind(std::string_view name) {
    const std::vector<LinkKind> kinds = usual_link_kinds();
    return *std::ranges::find(kinds, name, &LinkKind::name);
}

/// A map and, kept apart from it, what its steps should cost.
struct LinkedLand {
    Document document;
    std::map<Hex, double> costs;
    std::multimap<std::pair<Hex, Hex>, LinkKind> links;

    /// `unit` scales all costs, since whole, halved and awkward ones are each kept in their own way.
    LinkedLand(Dice& dice, Hex middle, double unit) {
        Channel& ground = document.add_channel({.name = "cost", .kind = ChannelKind::number});
        for (const Hex cell : hexagon(middle, 9)) {
            if (cell == middle || dice.between(0, 6) > 0) {
                costs[cell] = unit * static_cast<double>(dice.between(1, 4));
                ground.values.set(in_layer(cell, 0), ground.numbers.add(costs[cell]));
            }
        }
        const std::vector<LinkKind> kinds{{"river", LinkRun::along, 2 * unit},
                                          {"ditch", LinkRun::along, unit / 4},
                                          {"cliff", LinkRun::along, 0, true},
                                          {"road", LinkRun::across, 0, false, unit / 2},
                                          {"toll", LinkRun::across, 0, false, 9 * unit},
                                          {"wire", LinkRun::across}};
        for (int count = 0; count < 450; ++count) {
            const Hex cell = middle + dice.cell(9);
            const Hex next = cell + direction(dice.between(0, 5));
            const LinkKind& kind = kinds[dice.between(0, 5)];
            const auto [first, last] = links.equal_range(std::minmax(cell, next));
            if (std::none_of(first, last, [&](const auto& entry) { return entry.second == kind; })) {
                links.emplace(std::minmax(cell, next), kind);
            }
            EXPECT_TRUE(
                set_links(document, kind, links_through(std::array{in_layer(cell, 0), in_layer(next, 0)})));
        }
    }

    [[nodiscard]] std::optional<double> price(Hex from, Hex to) const {
        if (!costs.contains(to)) {
            return std::nullopt;
        }
        double walked = costs.at(to);
        double ridden = HUGE_VAL;
        for (auto [each, last] = links.equal_range(std::minmax(from, to)); each != last; ++each) {
            walked += each->second.blocks ? HUGE_VAL : each->second.adds;
            ridden = std::min(ridden, each->second.cost.value_or(HUGE_VAL));
        }
        const double step = ridden < HUGE_VAL ? ridden : walked;
        return step < HUGE_VAL ? std::optional(step) : std::nullopt;
    }
};

void expect_plain_costs(const LinkedLand& land, Hex middle, double unit) {
    const Terrain terrain(land.document, 0);
    const auto outward =
        plain_costs<Hex>({middle}, beside, [&](Hex from, Hex to) { return land.price(from, to); });
    const auto inward = plain_costs<Hex>({middle}, beside, [&](Hex to, Hex from) {
        return land.costs.contains(from) ? land.price(from, to) : std::nullopt;
    });
    const Site start = in_layer(middle, 0);
    const auto field = distance_field(Stacked::flat(), {start}, terrain);
    const auto flow = flow_field(Stacked::flat(), {start}, terrain);
    const auto range = movement_range(Stacked::flat(), start, 5.1 * unit, terrain);
    for (const auto& entry : land.costs) {
        const Hex cell = entry.first;
        const Site site = in_layer(cell, 0);
        const double expected = outward.contains(cell) ? outward.at(cell) : -1;
        const auto path = a_star(Stacked::flat(), start, site, terrain, terrain.least_cost());
        ASSERT_NEAR(path ? path->cost : -1, expected, 1e-9 * unit) << cell;
        ASSERT_NEAR(field->cost(site).value_or(-1), expected, 1e-9 * unit) << cell;
        ASSERT_NEAR(flow->cost(site).value_or(-1), inward.contains(cell) ? inward.at(cell) : -1, 1e-9 * unit)
            << cell;
        ASSERT_EQ(range->cost(site).has_value(), expected >= 0 && expected < 5.1 * unit) << cell;
        for (const Hex next : neighbors(cell)) {
            ASSERT_NEAR(terrain(cell, next).value_or(-1), land.price(cell, next).value_or(-1), 1e-9 * unit);
        }
    }
}

TEST(Links, EverySearchObeysThemAsAPlainOneDoes) {
    Dice dice;
    for (const double unit : {4.0, 1.0, 0.3, 1e9}) {
        for (const Hex middle : {Hex{}, Hex{16, 16}, dice.cell(max_coordinate - 20)}) {
            expect_plain_costs(LinkedLand(dice, middle, unit), middle, unit);
        }
    }
}

TEST(Links, MayHaveMoreCostsThanFitAByte) {
    Document document;
    Channel& ground = document.add_channel({"ground"});
    double expected = 0;
    for (Coord q = 0; q < 300; ++q) {
        ground.values.set({q + 1, 0}, ground.value_named("grass"));
        const LinkKind ditch{std::to_string(q), LinkRun::along, static_cast<double>(q) / 2};
        ASSERT_TRUE(set_links(document, ditch, std::array{Link{Edge::of({q, 0}, 0)}}));
        expected += 1 + ditch.adds;
    }
    EXPECT_EQ(a_star(Stacked::flat(), {}, {300, 0}, Terrain(document), 1)->cost, expected);
}

TEST(Links, JoinOnlyNeighboursOfOneLayer) {
    EXPECT_EQ(Link::between({0, 0, 2}, {1, 0, 2}), Link::between({1, 0, 2}, {0, 0, 2}));
    EXPECT_TRUE(Link::between({0, 0, 2}, {1, 0, 2}));
    for (const Site other : {Site{0, 0, 0}, Site{1, 1, 0}, Site{0, 0, 1}, Site{1, 0, 1}}) {
        EXPECT_FALSE(Link::between({}, other)) << other;
    }
}

TEST(Links, RefuseAKindThatMakesNoSense) {
    Document document;
    ASSERT_TRUE(document.add_link_kind(usual_kind("river")));
    for (const LinkKind& kind :
         {usual_kind("river"), LinkKind{""}, LinkKind{"a", LinkRun::along, -1},
          LinkKind{"a", LinkRun::along, NAN}, LinkKind{"a", LinkRun::along, 0, false, 1},
          LinkKind{"a", LinkRun::across, 1}, LinkKind{"a", LinkRun::across, 0, false, -1}}) {
        EXPECT_FALSE(document.add_link_kind(kind)) << kind.name;
    }
    EXPECT_EQ(document.links.size(), 1);
}

TEST(Links, ChainsHoldEachLinkOnce) {
    Dice dice;
    for (const LinkSet& links : LinkedLand(dice, {}, 1).document.links) {
        LinkSet walked{links.kind};
        Coord steps = 0;
        for (const LinkChain& chain : chains_of(links)) {
            for (std::size_t i = 1; i < chain.thirds.size(); ++i, ++steps) {
                const Link link{edge_between(chain.thirds[i - 1], chain.thirds[i], links.kind.runs).value()};
                EXPECT_TRUE(links.has(link));
                walked.set(link);
            }
        }
        EXPECT_EQ(steps, links.count());
        EXPECT_EQ(walked.count(), links.count());
    }
}

/// Two sides on a row of 21 cells, mirror images in all but their towns.
Document strip_with_towns(Coord left, Coord right) {
    Document document;
    Channel& ground = document.add_channel({"terrain"});
    for (Coord q = -10; q <= 10; ++q) {
        ground.values.set({q, 0}, ground.value_named("grass"));
    }
    Channel& features = document.add_channel({"features", ChannelKind::feature});
    for (Coord i = 0; i < std::max(left, right); ++i) {
        features.values.set({-9 + i, 0}, i < left ? features.value_named("town") : no_value);
        features.values.set({9 - i, 0}, i < right ? features.value_named("town") : no_value);
    }
    document.markers = {{Marker::Kind::start, {-10, 0}, "1"}, {Marker::Kind::start, {10, 0}, "2"}};
    return document;
}

TEST(Holdings, SevenTownsAgainstTwoIsNotFair) {
    const Document document = strip_with_towns(2, 7);
    const Balance balance = *measure_balance(document);
    const std::size_t town =
        std::ranges::find(balance.holdings, "town", &Balance::Holding::name) - balance.holdings.begin();
    EXPECT_EQ(balance.sides[0].territory, balance.sides[1].territory);
    EXPECT_EQ(balance.sides[0].counts.at(town), 2);
    EXPECT_EQ(balance.sides[1].counts.at(town), 7);
    EXPECT_EQ(balance.sides[0].nearest.at(town), 1);
    const Verdict verdict = judge_balance(balance);
    EXPECT_FALSE(verdict.is_fair);
    EXPECT_EQ(verdict.favoured, 1);
    EXPECT_EQ(verdict.holding, town);
    EXPECT_EQ(verdict.sentence, R"(Side 2 is favoured over side 1: it holds more "town" (7 against 2).)");
    EXPECT_TRUE(has_holding(document, balance.holdings[town], {9, 0}));
    EXPECT_FALSE(has_holding(document, balance.holdings[town], {0, 0}));
    EXPECT_TRUE(judge_balance(*measure_balance(strip_with_towns(3, 3))).is_fair);
}

TEST(Holdings, ARiverOrARoadMovesTheFrontier) {
    Document document = strip_with_towns(0, 0);
    const std::vector<Link> first_step = links_through(std::array{Site{-10, 0}, Site{-9, 0}});
    ASSERT_TRUE(set_links(document, usual_kind("river"), first_step));
    Balance balance = *measure_balance(document);
    EXPECT_EQ(balance.sides[0].territory, 9);
    EXPECT_EQ(balance.sides[1].territory, 11);
    EXPECT_THAT(judge_balance(balance).sentence,
                HasSubstr("Side 2 is favoured over side 1: it has more territory"));

    ASSERT_TRUE(set_links(document, usual_kind("road"), first_step));
    balance = *measure_balance(document);
    EXPECT_EQ(balance.sides[0].territory, 11);
    EXPECT_EQ(balance.sides[0].costs[1], 19.5);
}

TEST(Holdings, NumbersAreSummedAndHiddenChannelsLeftOut) {
    Document document = strip_with_towns(2, 7);
    document.channels[1].visible = false;
    Channel& gold = document.add_channel({"gold", ChannelKind::number});
    for (const auto& [q, amount] : {std::pair{-7, 2.5}, {-3, 4.0}, {8, 1.0}, {9, 0.0}}) {
        gold.values.set({q, 0}, gold.numbers.add(amount));
    }
    const Balance balance = *measure_balance(document);
    ASSERT_EQ(balance.holdings.size(), 2);
    EXPECT_THAT(balance.sides[0].counts, testing::ElementsAre(10, 6.5));
    EXPECT_THAT(balance.sides[1].nearest, testing::ElementsAre(0, 2));
    EXPECT_EQ(judge_balance(balance).favoured, 0);
}

} // namespace
} // namespace hexscope::test
