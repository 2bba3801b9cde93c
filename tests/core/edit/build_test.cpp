#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/edit/build.hpp>
#include <hexscope/edit/fill.hpp>
#include <hexscope/edit/generate.hpp>
#include <hexscope/edit/raise_land.hpp>
#include <hexscope/edit/reshape.hpp>
#include <hexscope/hex/shapes.hpp>
#include <hexscope/map/balance.hpp>
#include <hexscope/map/extent.hpp>
#include <hexscope/map/samples.hpp>

#include <gmock/gmock.h>

#include <set>

namespace hexscope::test {
namespace {

std::set<Site> as_set(const SiteSet& sites) {
    std::set<Site> all;
    sites.for_each([&](Site site) { all.insert(site); });
    EXPECT_EQ(std::ssize(all), sites.size());
    return all;
}

std::set<Site> filled_in(const Document& map) {
    std::set<Site> all;
    for_each_filled(map, [&](Site site) { all.insert(site); });
    return all;
}

Document built(const Stacking& stacking, const Solid& solid) {
    Document map{stacking};
    map.add_channel({"rock"});
    EXPECT_TRUE(Mason(map, BuildMode::build, 0, 1).work(solid));
    return map;
}

/// Those whose cells share a face or an edge with the site's.
std::vector<Site> cells_touching(const Stacking& stacking, Site site) {
    std::vector<Site> sites = sites_around(site, 1);
    std::erase_if(sites, [&](Site other) {
        return length(stacking.offset(site, other)) > (stacking.is_prism() ? 1.42 : 1.01);
    });
    return sites;
}

TEST(SiteSets, AFillByRunsFindsWhatAFillByCellsDoes) {
    Dice dice;
    for (const Stacking& stacking : assorted_stackings()) {
        for (int trial = 0; trial < 8; ++trial) {
            const Site middle = trial % 2 == 0 ? Site{} : dice.site(max_coordinate / 2);
            Document map{stacking};
            ValueGrid& values = map.add_channel({"noise"}).values;
            for (const Site site : sites_around(middle, 6)) {
                values.set(site, dice.between(0, 9) < 2 + trial ? 1 : 2);
            }
            const auto family =
                stacking.is_fcc() && trial < 7 ? std::optional(families[trial]) : std::nullopt;
            const std::vector<Site> plain = *matching_region(map, 0, middle, family);
            const SiteSet region = *matching_set(map, 0, middle, family);
            ASSERT_EQ(as_set(region), std::set(plain.begin(), plain.end()));

            std::set<Site> wider(plain.begin(), plain.end());
            for (const Site site : plain) {

                std::ranges::copy(cells_touching(stacking, site), std::inserter(wider, wider.end()));
            }
            ASSERT_EQ(as_set(region.grown(stacking)), wider);
        }
    }
    EXPECT_EQ(flood(
                  Stacking::fcc(), {}, [](Site) { return true; }, 1000)
                  .error()
                  .code,
              ErrorCode::too_large);
}

TEST(Masons, BuildOnlyOnEmptySitesAndDigOrRepaintOnlyFilledOnes) {
    Document map = sample_settled_island();
    const Document before = map;
    const Solid ball{SolidKind::ball, {3, -2, 0}, {5, -2, 0}};
    for (const BuildMode mode : {BuildMode::build, BuildMode::dig, BuildMode::repaint}) {
        map = before;
        ASSERT_TRUE(Mason(map, mode, 0, 77).work(ball));
        const ValueGrid changed = changed_sites(before, map);
        Coord count = 0;
        for_each_site(ball, map.stacking, [&](Site site) {
            const bool is_meant = (before.top_channel(site) == nullptr) == (mode == BuildMode::build);
            count += is_meant ? 1 : 0;
            EXPECT_EQ(changed.get(site) != no_value, is_meant);
            EXPECT_EQ(map.channels[0].values.get(site) == 77, is_meant && mode != BuildMode::dig);
            EXPECT_TRUE(mode != BuildMode::dig || map.top_channel(site) == nullptr);
        });
        EXPECT_EQ(changed.size(), count);
    }
}

TEST(Masons, AFootingLeavesNoWayUnderAWallOnRoughGround) {
    Dice dice;
    for (const Stacking& stacking : assorted_stackings()) {
        Document map{stacking};
        ValueGrid& ground = map.add_channel({"ground"}).values;
        for (const Hex cell : cells_within(14)) {
            for (Coord layer = dice.between(0, 5); layer >= 0; --layer) {
                ground.set(plumb(stacking, in_layer(cell, 0), layer), 1);
            }
        }
        const Site inside = plumb(stacking, {}, 8);
        const auto leaks = [&](bool has_footing) {
            Document keep = map;
            EXPECT_TRUE(Mason(keep, BuildMode::build, 0, 2)
                            .work({SolidKind::column, inside, inside, 3, 6, 1, true}, has_footing));
            const auto is_air = [&](Site site) {
                return site.layer >= 0 && site.layer <= 10 && length(site.cell()) < 12 &&
                       keep.top_channel(site) == nullptr;
            };
            return flood(stacking, inside, is_air)->contains({10, 0, 9});
        };
        EXPECT_TRUE(leaks(false));
        EXPECT_FALSE(leaks(true)) << stacking.name();
    }
}

TEST(Masons, EachFaceOfABoxIsFoundAndPushedBackAsItWasPulled) {
    for (const Stacking& stacking : assorted_stackings()) {
        const Document box = built(stacking, {SolidKind::box, {-3, -6, -6}, {3, 6, -6}, 13});
        for (const Way way : {Way{1}, Way{-1}, Way{0, 0}, Way{0, 3}, Way{0, 6}, Way{0, 9}}) {
            Site site{};
            while (box.top_channel(slide(stacking, site, way, 1)) != nullptr) {
                site = slide(stacking, site, way, 1);
            }
            SCOPED_TRACE(stacking.name() + ", way " + std::to_string(way.twelfth) + ' ' +
                         std::to_string(way.rise));
            ASSERT_EQ(facing_way(box, site, way.vector()), way);
            const SiteSet face = *face_at(box, site, way);
            ASSERT_GT(face.size(), 140);
            Document map = box;
            ASSERT_TRUE(Mason(map, BuildMode::build).sweep(face, way, 7));
            EXPECT_EQ(map.channels[0].values.size(), box.channels[0].values.size() + 7 * face.size());
            ASSERT_TRUE(
                Mason(map, BuildMode::dig).sweep(*face_at(map, slide(stacking, site, way, 7), way), way, -7));
            EXPECT_EQ(changed_sites(box, map).size(), 0);
        }
    }
}

TEST(Masons, HollowingLeavesAClosedShellWhichBuildingFillsAgain) {
    for (const Stacking& stacking : assorted_stackings()) {
        for (const Coord thickness : {1, 2}) {
            const Document ball = built(stacking, {SolidKind::ball, {}, {6, 0, 0}});
            std::set<Site> deep = filled_in(ball);
            for (Coord peeled = 0; peeled < thickness; ++peeled) {
                std::erase_if(deep, [&, whole = deep](Site site) {
                    return !std::ranges::all_of(cells_touching(stacking, site),
                                                [&](Site other) { return whole.contains(other); });
                });
            }
            const SiteSet core = *core_of(stacking, *piece_at(ball, {}), thickness);
            ASSERT_EQ(as_set(core), deep);
            Document shell = ball;
            Mason digger(shell, BuildMode::dig);
            core.for_each([&](Site site) { digger.work(site); });
            EXPECT_EQ(as_set(*core_of(stacking, *piece_at(shell, {6, 0, 0}), thickness)), deep);
        }
    }
}

TEST(Masons, AMirrorImageIsExactWhereTheStackingHasOneAndElseWithinAStep) {
    Dice dice;
    for (const Stacking& stacking : assorted_stackings()) {
        std::vector<Site> sites = sites_around({0, 0, 4}, 3);
        std::erase_if(sites, [&](Site) { return dice.between(0, 1) == 0; });
        Document map{stacking};
        map.add_channel({"rock"});
        for (const Site site : sites) {
            map.channels[0].values.set(site, static_cast<Value>(map.channels[0].values.size() + 1));
        }
        Mason(map, BuildMode::build).mirror(SiteSet(sites), {}, Way{});
        const bool is_exact = stacking.word().size() <= 2;
        std::set<Value> mirrored;
        map.channels[0].values.for_each([&](Site site, Value value) {
            Vector source = stacking.position(sites[value - 1]);
            source.z = site.layer < 0 ? -source.z : source.z;
            const double error = length(stacking.position(site) - source);
            EXPECT_LT(error, is_exact ? 1e-9 : 1.58); // A site that fills a hole is a step further.
            if (site.layer < 0 && error < 0.58) {
                mirrored.insert(value);
            }
        });
        EXPECT_EQ(mirrored.size(), sites.size());
        EXPECT_LE(map.channels[0].values.size(), std::ssize(sites) * (is_exact ? 20 : 21) / 10);
        EXPECT_EQ(destinations(plan_flip(stacking, destinations(plan_flip(stacking, sites)))), sites);
    }
}

TEST(Masons, AnUprightMirrorTakesEachSiteToItsOwnImage) {
    for (const Stacking& stacking : assorted_stackings()) {
        for (Coord twelfth = 0; twelfth < 12; ++twelfth) {
            const Way way{0, twelfth};
            const Site center{3, -2, 1};
            const Site middle = slide(stacking, center, way, -9);
            Document map = built(stacking, {SolidKind::ball, middle, middle + Hex{3, 0}});
            const std::set<Site> sites = filled_in(map);
            Mason(map, BuildMode::build).mirror(*piece_at(map, middle), center, way);
            ASSERT_EQ(filled_in(map).size(), 2 * sites.size());
            for (const Site site : filled_in(map)) {
                const Vector at = stacking.offset(center, site);
                const Vector image = at - way.vector() * (2 * dot(at, way.vector()));
                const auto is_there = [&](Site other) {
                    return length(stacking.offset(center, other) - image) <
                           (is_even(twelfth) || stacking.is_prism() ? 1e-9 : 0.58);
                };
                ASSERT_TRUE(sites.contains(site) || std::ranges::any_of(sites, is_there))
                    << stacking.name() << twelfth;
            }
        }
    }
}

struct Room {
    Document map;
    std::vector<Site> shell;
    Coord space;
};

/// A ball of air within the thinnest wall that closes it.
Room room_about(const Stacking& stacking, Site middle) {
    const std::set<Site> air = filled_in(built(stacking, {SolidKind::ball, middle, middle + Hex{4, 0}}));
    Document map{stacking};
    map.add_channel({"rock"});
    for (const Site site : air) {
        for (const Site next : stacking.neighbors(site)) {
            map.channels[0].values.set(next, air.contains(next) ? no_value : 1);
        }
    }
    const std::set<Site> shell = filled_in(map);
    return {map, {shell.begin(), shell.end()}, std::ssize(air)};
}

void expect_closed(const Room& room, Site inside) {
    const Stacking& stacking = room.map.stacking;
    const auto is_open = [&](Site site) {
        return room.map.channels[0].values.get(site) == no_value && length(stacking.offset(inside, site)) < 9;
    };
    const Coord reached = flood(stacking, inside, is_open)->size();
    EXPECT_LE(reached, room.space) << stacking.name();
    EXPECT_GT(reached, room.space * 3 / 4) << stacking.name();
}

TEST(Masons, AClosedRoomStaysClosedInEveryMirror) {
    for (const Stacking& stacking : assorted_stackings()) {
        for (Coord twelfth = -1; twelfth < 12; ++twelfth) {
            SCOPED_TRACE(twelfth);
            const Way way = twelfth < 0 ? Way{} : Way{0, twelfth};
            Room room = room_about(stacking, slide(stacking, {}, way, -12));
            Mason(room.map, BuildMode::build).mirror(SiteSet(room.shell), {}, way);
            expect_closed(room, slide(stacking, {}, way, 12));
        }
    }
}

TEST(Masons, AClosedRoomStaysClosedAndInItsLayersWhenFlipped) {
    for (const Stacking& stacking : assorted_stackings()) {
        for (Coord layer = 0; layer < 4; ++layer) {
            const Site middle{2, -1, layer};
            Room room = room_about(stacking, middle);
            const std::vector<Site> flipped = flip_values(room.map, room.shell);
            expect_closed(room, middle);
            EXPECT_EQ(std::set(flipped.begin(), flipped.end()), filled_in(room.map));
            EXPECT_EQ(bounding_box(flipped)->low.layer, bounding_box(room.shell)->low.layer);
            EXPECT_EQ(bounding_box(flipped)->high.layer, bounding_box(room.shell)->high.layer);
        }
    }
}

Document generated_island() {
    Document map = *new_map({.shape = MapShape::hexagon, .width = 9});
    EXPECT_TRUE(generate_world(map, {}));
    return map;
}

TEST(Land, IsUprightStacksWithEachCellsTerrainOnTopInTheOrderOfItsHeights) {
    const Document flat = generated_island();
    const Channel& heights = *flat.channel_with_id(height_channel(flat));
    for (const Stacking& stacking : assorted_stackings()) {
        Document land = flat;
        land.channels[&heights - flat.channels.data()].visible = true;
        ASSERT_TRUE(raise_land(land, {heights.id, 20, 2, 1, false, stacking}));
        EXPECT_FALSE(land.channel_with_id(heights.id)->visible);
        std::map<double, Coord> tops;
        Coord stacked = 0;
        flat.channels[0].values.for_each([&](Site cell, Value terrain) {
            Coord top = -3;
            while (land.top_channel(plumb(stacking, cell, top + 1)) != nullptr) {
                ++top;
            }
            stacked += top + 3;
            EXPECT_EQ(land.channels[0].values.get(plumb(stacking, cell, top)), terrain);
            EXPECT_EQ(top == 0, flat.channels[0].swatch(terrain)->is_water);
            tops[heights.numbers.number(heights.values.get(cell))] = top;
        });
        EXPECT_EQ(std::ssize(filled_in(land)), stacked);
        EXPECT_TRUE(std::ranges::is_sorted(tops, {}, [](const auto& entry) { return entry.second; }));
        EXPECT_EQ(tops.rbegin()->second, 20);
        ASSERT_EQ(land.markers.size(), flat.markers.size());
        for (const Marker& marker : land.markers) {
            EXPECT_NE(land.top_channel(marker.site), nullptr);
            EXPECT_EQ(land.top_channel(plumb(stacking, marker.site, marker.site.layer + 1)), nullptr);
        }
    }
}

TEST(Land, GrowsByItsScaleWithoutHolesAndShowsRiversAndRoads) {
    const Document flat = generated_island();
    for (Coord scale = 1; scale <= 7; ++scale) {
        Document land = flat;
        ASSERT_TRUE(raise_land(land, {.depth = 1, .scale = scale}));
        const std::set<Site> sites = filled_in(land);
        EXPECT_EQ(std::ranges::count(sites, -1, &Site::layer),
                  flat.channels[0].values.size() * scale * scale);
        EXPECT_EQ(piece_at(land, {})->size(), std::ssize(sites));
        EXPECT_EQ((*land.find_channel("features"))->values.size(),
                  (*flat.find_channel("features"))->values.size());
        std::set<std::string> names;
        land.channels[0].values.for_each(
            [&](Site, Value value) { names.insert(land.channels[0].text(value)); });
        EXPECT_THAT(names, testing::IsSupersetOf({"river", "road", "soil", "stone"}));
    }
}

TEST(Land, HasTheBalanceOfItsSurface) {
    for (const Stacking& stacking : assorted_stackings()) {
        Document map;
        map.add_channel({"terrain"});
        map.add_channel({"height", ChannelKind::number});
        map.channels[0].palette = std::make_shared<Palette>(
            Palette{{1, Swatch{"grass", {}, 1}}, {2, Swatch{"hedge", {}, std::nullopt}}});
        for (const Hex cell : rhombus({}, {19, 5})) {
            map.channels[0].values.set(in_layer(cell, 0), cell.q == 7 || cell.q == 8 ? 2 : 1);
            map.channels[1].values.set(in_layer(cell, 0), map.channels[1].numbers.add(cell.q > 14 ? 1 : 0));
        }
        map.markers = {{Marker::Kind::start, {2, 2, 0}, "1"}, {Marker::Kind::start, {17, 2, 0}, "2"}};
        ASSERT_TRUE(raise_land(map, {height_channel(map), 2, 2, 1, false, stacking}));
        const Balance balance = *measure_balance(map);
        EXPECT_EQ(balance.sides[0].territory, 7 * 6) << stacking.name();
        EXPECT_EQ(balance.sides[1].territory, 11 * 6) << stacking.name();
        EXPECT_EQ(balance.contested + balance.unreachable, 0) << stacking.name();
    }
}

TEST(Land, IsGuessedFromNamesOrWesnothsCodes) {
    for (const auto& [name, terrains] : std::map<std::string, std::vector<std::string>>{
             {"axial", {"Ocean", "meadow", "green hills", "Mountains"}},
             {"wesnoth", {"Ww", "Gg", "Hh^Fp", "Mm"}}}) {
        Document land{Stacking::prism(), &convention(name)};
        Channel& channel = land.add_channel({"terrain"});
        for (Coord q = 0; q < 20; ++q) {
            channel.values.set({q, 0, 0}, channel.value_named(terrains[q / 5]));
        }
        ASSERT_TRUE(raise_land(land, {.depth = 0, .stacking = Stacking::prism()}));
        std::map<Coord, Coord> tops;
        for (const Site site : filled_in(land)) {
            tops[site.q] = site.layer;
        }
        EXPECT_THAT((std::array{tops[2], tops[7], tops[12], tops[17]}), testing::ElementsAre(0, 1, 6, 12))
            << name;
    }
}

TEST(Land, ComesFromATableOfNumbersAloneAndRefusesWhatItCannotRaise) {
    Document table;
    Channel& elevation = table.add_channel({"Elevation (m)", ChannelKind::number});
    for (Coord q = 0; q < 5; ++q) {
        elevation.values.set({q, 0, 0}, elevation.numbers.add(static_cast<double>(q - 2) * 1e300));
    }
    Document land = table;
    ASSERT_TRUE(raise_land(land, {height_channel(table), 4, 0}));
    EXPECT_EQ(filled_in(land).size(), 1 + 2 + 3 + 4 + 5);
    EXPECT_EQ((*land.find_channel("Elevation (m)"))->values.size(), 5);

    EXPECT_THAT(refusal(raise_land(land, {})), testing::HasSubstr("flat map"));
    EXPECT_FALSE(raise_land(table, {.heights = 99}));
    EXPECT_EQ(raise_land(table, {}, [](double) { return false; }).error().code, ErrorCode::cancelled);
    EXPECT_EQ(filled_in(table).size(), 5);
    Document large = *new_map({.width = 500, .height = 500});
    EXPECT_THAT(refusal(raise_land(large, {.scale = 16})), testing::HasSubstr("too large"));
}

} // namespace
} // namespace hexscope::test
