#include "drawing/art/map_art.hpp"
#include "drawing/art/map_names.hpp"
#include "drawing/art/symbols.hpp"
#include "figure/raster.hpp"
#include "support/specimens.hpp"

#include <hexscope/edit/reshape.hpp>
#include <hexscope/map/palettes.hpp>

#include <gmock/gmock.h>

#include <numbers>
#include <set>

namespace hexscope::test {
namespace {

using namespace hexscope::app;

ArtView view_at(double cell_size) {
    return {{}, {500, 400}, glm::dmat2(1, 0, 0.5, std::numbers::sqrt3 / 2) * cell_size, {1000, 800}};
}

TEST(Symbols, AreAllDifferentInGrey) {
    std::set<std::vector<int>> pictures;
    for (const std::string_view name : symbol_names()) {
        const Swatch swatch{.name = "", .color = rgb(0x8CC269), .symbol = std::string(name)};
        const io::Image image = figure::image_of_stamps(
            swatch_sample(swatch, ChannelKind::category, Orientation::pointy, {24, 24}, 40), {48, 48});
        std::vector<int> shades;
        std::ranges::transform(image.pixels, std::back_inserter(shades), [&](Color color) {
            return color.alpha == 255 && std::abs(luma(color) - luma(swatch.color)) > 40 ? 1 : 0;
        });
        EXPECT_GT(std::ranges::count(shades, 1), 5) << name;
        EXPECT_TRUE(pictures.insert(shades).second) << name;
    }
    EXPECT_GE(pictures.size(), 40);
}

TEST(Symbols, ThatThePalettesNameExist) {
    for (const PaletteSet& set : palette_sets()) {
        for (const Palette* palette : {&set.terrains, &set.features}) {
            for (const auto& [value, swatch] : *palette) {
                EXPECT_TRUE(swatch.name == "void" || std::ranges::count(symbol_names(), swatch.symbol) == 1)
                    << swatch.name;
            }
        }
    }
}

TEST(MapArt, ACoastOrABorderGoesRoundItsCell) {
    const Document grass = *new_map({.shape = MapShape::hexagon, .width = 3});
    Document lake = grass;
    lake.channels[0].values.set({}, lake.channels[0].value_named("water"));
    Document county = grass;
    Channel& regions = county.add_channel({"regions", ChannelKind::region});
    regions.values.set({}, regions.value_named("Kent"));
    for (const Document* document : {&lake, &county}) {
        std::set<std::pair<double, double>> corners;
        for (const Stamp& stamp : MapArt().stamps(*document, view_at(12))) {
            EXPECT_NEAR(std::hypot(stamp.at.x - 500, stamp.at.y - 400), 12 / std::numbers::sqrt3, 1e-9);
            corners.emplace(stamp.at.x, stamp.at.y);
        }
        EXPECT_EQ(corners.size(), 6);
    }
    EXPECT_THAT(MapArt().stamps(grass, view_at(12)), testing::IsEmpty());
    EXPECT_THAT(region_names(county), testing::ElementsAre(Marker{Marker::Kind::area_name, {}, "Kent"}));
}

TEST(Names, NeverOverlapAndThinOutWithTheZoom) {
    Dice dice;
    Document document = *new_map({.shape = MapShape::hexagon, .width = 40});
    for (int i = 0; i < 60; ++i) {
        document.markers.push_back({static_cast<Marker::Kind>(2 + i % 4), in_layer(dice.cell(5), 0),
                                    std::string(dice.between(3, 14), i % 2 == 0 ? 'W' : 'n')});
    }
    std::size_t shown_before = document.markers.size() + 1;
    for (const double cell_size : {80, 30, 10, 2}) {
        const Lettering lettering = letter_names(document, {}, view_at(cell_size), false);
        for (std::size_t i = 0; i < lettering.taken.size(); ++i) {
            for (std::size_t k = 0; k < i; ++k) {
                EXPECT_FALSE(lettering.taken[i].meets(lettering.taken[k])) << cell_size;
            }
        }
        EXPECT_GT(lettering.labels.size(), 0);
        EXPECT_LT(lettering.labels.size(), std::exchange(shown_before, lettering.labels.size()));
    }
}

TEST(Names, StepAsideForASign) {
    Document document = *new_map({.shape = MapShape::hexagon, .width = 10});
    document.markers.push_back({Marker::Kind::area_name, {}, "Oakby Range"});
    const std::vector<Area> signs = letter_names(document, {}, view_at(40), false).taken;
    const Lettering moved = letter_names(document, {}, view_at(40), false, signs);
    EXPECT_FALSE(moved.taken.at(0).meets(signs.at(0)));
}

} // namespace
} // namespace hexscope::test
