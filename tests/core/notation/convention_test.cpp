#include "support/printers.hpp"
#include "support/property.hpp"
#include "support/specimens.hpp"

#include <hexscope/notation/cell_text.hpp>

#include <gmock/gmock.h>

#include <limits>
#include <set>

namespace hexscope::test {
namespace {

using testing::HasSubstr;

Coord fl(Coord n) { return static_cast<Coord>(std::floor(static_cast<double>(n) / 2)); }
Coord ce(Coord n) { return static_cast<Coord>(std::ceil(static_cast<double>(n) / 2)); }

struct Definition {
    std::string_view name;
    Orientation top;
    Hex (*axial)(Coord x, Coord y);
    bool needs_even_sum = false;
};

constexpr Orientation pointy_top = Orientation::pointy;
constexpr Orientation flat_top = Orientation::flat;

// clang-format off
constexpr std::array<Definition, 23> definitions{{
    {"axial", pointy_top, [](Coord x, Coord y) { return Hex{x, y}; }},
    {"odd-r", pointy_top, [](Coord x, Coord y) { return Hex{x - fl(y), y}; }},
    {"even-r", pointy_top, [](Coord x, Coord y) { return Hex{x - ce(y), y}; }},
    {"odd-q", flat_top, [](Coord x, Coord y) { return Hex{x, y - fl(x)}; }},
    {"even-q", flat_top, [](Coord x, Coord y) { return Hex{x, y - ce(x)}; }},
    {"doubled-width", pointy_top, [](Coord x, Coord y) { return Hex{(x - y) / 2, y}; }, true},
    {"doubled-height", flat_top, [](Coord x, Coord y) { return Hex{x, (y - x) / 2}; }, true},
    {"triplex", pointy_top, [](Coord x, Coord y) { return Hex{(x + y) / 2, -y}; }, true},
    {"unity-point", pointy_top, [](Coord x, Coord y) { return Hex{x + ce(y), -y}; }},
    {"unity-flat", flat_top, [](Coord x, Coord y) { return Hex{y, -x - ce(y)}; }},
    {"wesnoth", flat_top, [](Coord x, Coord y) { return Hex{x, y - ce(x)}; }},
    {"godot-h-stacked", pointy_top, [](Coord x, Coord y) { return Hex{x - fl(y), y}; }},
    {"godot-h-stacked-offset", pointy_top, [](Coord x, Coord y) { return Hex{x - ce(y), y}; }},
    {"godot-h-stairs-right", pointy_top, [](Coord x, Coord y) { return Hex{x, y}; }},
    {"godot-h-stairs-down", pointy_top, [](Coord x, Coord y) { return Hex{-y, x + 2 * y}; }},
    {"godot-h-diamond-right", pointy_top, [](Coord x, Coord y) { return Hex{x, y - x}; }},
    {"godot-h-diamond-down", pointy_top, [](Coord x, Coord y) { return Hex{-y, x + y}; }},
    {"godot-v-stacked", flat_top, [](Coord x, Coord y) { return Hex{x, y - fl(x)}; }},
    {"godot-v-stacked-offset", flat_top, [](Coord x, Coord y) { return Hex{x, y - ce(x)}; }},
    {"godot-v-stairs-right", flat_top, [](Coord x, Coord y) { return Hex{2 * x + y, -x}; }},
    {"godot-v-stairs-down", flat_top, [](Coord x, Coord y) { return Hex{x, y}; }},
    {"godot-v-diamond-right", flat_top, [](Coord x, Coord y) { return Hex{x + y, -x}; }},
    {"godot-v-diamond-down", flat_top, [](Coord x, Coord y) { return Hex{x - y, y}; }},
}};
// clang-format on

std::optional<Site> read_or_none(std::string_view name, const Coordinates& numbers) {
    const Result<Site> site = convention(name).read(numbers);
    return site ? std::optional(*site) : std::nullopt;
}

std::optional<Site> flat_site_if(bool valid, Hex cell) {
    return valid ? std::optional(in_layer(cell, 0)) : std::nullopt;
}

bool survives_as_text(Site site, const Convention& convention) {
    const Result<Site> back = parse_cell(format_cell(site, convention), convention);
    return back && *back == site;
}

TEST(Convention, TwoNumberFormsMatchTheirDefinitions) {
    for (const Definition& definition : definitions) {
        EXPECT_EQ(convention(definition.name).orientation(), definition.top) << definition.name;
        for (const auto [x, y] : cells_within(12)) {
            const bool valid = !definition.needs_even_sum || (x + y) % 2 == 0;
            ASSERT_EQ(read_or_none(definition.name, {x, y}), flat_site_if(valid, definition.axial(x, y)))
                << definition.name;
        }
    }
}

TEST(Convention, LongerFormsMatchTheirDefinitions) {
    for (const auto [x, y, z] : sites_around({}, 7)) {
        const bool is_half = z == 0 || z == 1;
        const bool even = (y + z) % 2 == 0;
        ASSERT_EQ(read_or_none("cube", {x, y, z}), flat_site_if(x + y + z == 0, {x, y}));
        ASSERT_EQ(read_or_none("wobble", {x, y, z}),
                  flat_site_if(is_half && even, {(2 * x + z + y) / 2, -y}));
        ASSERT_EQ(read_or_none("wobble-odd", {x, y, z}),
                  flat_site_if(is_half && !even, {(2 * x + z - 1 + y) / 2, -y}));

        const Site site{x, y, z};
        const auto periods = static_cast<Coord>(std::floor(static_cast<double>(z) / 3));
        const Coord b = x - periods;
        const Coord c = y - periods;
        ASSERT_EQ(read_or_none("site", {x, y, z}), site);
        ASSERT_EQ(read_or_none("fcc", {z, b, c, -z - b - c}), site);
        ASSERT_EQ(read_or_none("fcc-cubic", {z + b, z + c, -b - c}), site);
    }
}

TEST(Convention, RoundTripsNearTheOriginAndAtTheLimit) {
    for (const Convention& convention : conventions()) {
        const std::vector<Coord> layers =
            convention.has_layer() ? std::vector<Coord>{-max_coordinate, -4, -3, -2, 0, 1, 2, max_coordinate}
                                   : std::vector<Coord>{0};
        for (const auto& cells : {cells_within(20), cells_at_the_limit()}) {
            for (const Hex cell : cells) {
                for (const Coord layer : layers) {
                    ASSERT_TRUE(survives_as_text(in_layer(cell, layer), convention))
                        << convention.name << ' ' << in_layer(cell, layer);
                }
            }
        }
    }
}

TEST(Convention, RoundTripsAnywhereInRange) {
    for (const Convention& convention : conventions()) {
        EXPECT_TRUE(for_any_cell([&](Hex cell) {
            const Coord layer = (cell.q * 7919 + cell.r * 104'729) % max_coordinate;
            return survives_as_text(in_layer(cell, convention.has_layer() ? layer : 0), convention);
        })) << convention.name;
    }
}

TEST(Convention, RefusesOneStepPastTheLimit) {
    for (const Convention& convention : conventions()) {
        for (const Hex step : directions) {
            EXPECT_THAT(refusal(convention.read(convention.write(in_layer(step * (max_coordinate + 1), 0)))),
                        HasSubstr("out of range"))
                << convention.name;
        }
        for (const Coord extreme : {std::numeric_limits<Coord>::min(), std::numeric_limits<Coord>::max()}) {
            Coordinates numbers;
            while (numbers.size() < convention.axes.size()) {
                numbers.push_back(extreme);
            }
            EXPECT_THAT(refusal(convention.read(numbers)), HasSubstr("out of range")) << convention.name;
        }
    }
    EXPECT_THAT(refusal(hexscope::convention("site").read({0, 0, -max_coordinate - 1})),
                HasSubstr("out of range"));
}

TEST(Convention, RefusalsNameTheBrokenRule) {
    const auto why = [](std::string_view name, const Coordinates& numbers) {
        return refusal(convention(name).read(numbers));
    };
    EXPECT_THAT(why("cube", {1, 1, 1}), HasSubstr("q + r + s must be 0, but it is 3"));
    EXPECT_THAT(why("doubled-width", {-1, 0}), HasSubstr("x + y must be even"));
    EXPECT_THAT(why("wobble-odd", {0, 1, 1}), HasSubstr("y + w must be odd"));
    EXPECT_THAT(why("wobble", {0, 0, 2}), HasSubstr("w must be 0 or 1"));
    EXPECT_THAT(why("ring", {2, 12}), HasSubstr("positions 0 to 11"));
    EXPECT_THAT(why("ring", {-1, 0}), HasSubstr("rings count up from 0"));
    EXPECT_THAT(why("spiral", {-1}), HasSubstr("run from 0"));
    EXPECT_THAT(why("fcc", {1, 0, 0, 0}), HasSubstr("a + b + c + d must be 0"));
    EXPECT_THAT(why("fcc-cubic", {1, 0, 0}), HasSubstr("x + y + z must be even"));
    EXPECT_THAT(why("axial", {1, 2, 3}), HasSubstr("2 numbers (q,r), not 3"));
}

TEST(Convention, NamesAreUniqueAndIgnoreCaseAndUnderscores) {
    std::set<std::string_view> names;
    for (const Convention& convention : conventions()) {
        names.insert(convention.name);
    }
    EXPECT_EQ(names.size(), conventions().size());
    EXPECT_EQ((*find_convention(" Godot_H_Stacked "))->name, "godot-h-stacked");
    EXPECT_THAT(refusal(find_convention("odd")), HasSubstr("choose from axial, cube, odd-r"));
}

} // namespace
} // namespace hexscope::test
