#include "support/specimens.hpp"

#include <hexscope/hex.hpp>
#include <hexscope/lattice.hpp>
#include <hexscope/notation/cell_text.hpp>

#include <gmock/gmock.h>

#include <cmath>
#include <iomanip>
#include <set>
#include <sstream>
#include <unordered_map>
#include <unordered_set>

namespace hexscope::test {
namespace {

template <typename Cell, typename Factor>
concept ScalesBy = requires(Cell cell, Factor factor) {
    cell* factor;
}
|| requires(Cell cell, Factor factor) { factor* cell; }
|| requires(Cell cell, Factor factor) { cell *= factor; };

static_assert(ScalesBy<Hex, int> && ScalesBy<Site, std::size_t> && ScalesBy<Fcc, short>);
static_assert(!ScalesBy<Hex, double> && !ScalesBy<Site, float> && !ScalesBy<Fcc, double>);
static_assert(std::totally_ordered<Hex> && std::totally_ordered<Site> && std::is_aggregate_v<Hex>);

template <typename Value>
std::string streamed(const Value& value) {
    std::ostringstream out;
    out << value;
    return out.str();
}

TEST(ValueTypes, OperatorsWorkOnEachNumber) {
    Dice dice;
    for (int i = 0; i < 1000; ++i) {
        const Site a = dice.site();
        const Site b = dice.site();
        const Coord k = dice.between(-1000, 1000);
        const Site sum{a.q + b.q, a.r + b.r, a.layer + b.layer};
        const Site scaled{k * a.q, k * a.r, k * a.layer};
        ASSERT_THAT((std::array{a + b, b - -a}), testing::Each(sum));
        ASSERT_THAT((std::array{k * a, a * k}), testing::Each(scaled));
        ASSERT_EQ(k * a.cell(), scaled.cell());
        ASSERT_EQ(a + b.cell(), in_layer(sum.cell(), a.layer));
        ASSERT_EQ(sum - b.cell(), in_layer(a.cell(), sum.layer));

        Site site = a;
        Hex cell = a.cell();
        ASSERT_EQ(site += b, sum);
        ASSERT_EQ(cell += b.cell(), sum.cell());
        ASSERT_EQ((site -= b) *= k, scaled);
        ASSERT_EQ((cell -= b.cell()) *= k, scaled.cell());
        ASSERT_EQ(site += b.cell(), in_layer(cell + b.cell(), scaled.layer));
        ASSERT_EQ(site -= b.cell(), scaled);
    }
}

TEST(ValueTypes, AssignmentsTakeBracesAndThemselves) {
    Site site{1, 2, 3};
    site += {1, 0};
    site -= {0, 1, 1};
    site += site;
    EXPECT_EQ(site, (Site{4, 2, 4}));

    Fcc step{1, -1, 0, 0};
    step += {0, 0, 1, -1};
    step *= 3;
    step -= -Fcc{1, 0, -1, 0};
    EXPECT_EQ(2 * step, (Fcc{8, -6, 4, -6}));

    Point point = 2 * Point{1, 2} - -Point{1, 1} / 2;
    point += {1, 0};
    point -= {0, 1};
    EXPECT_EQ(point, (Point{3.5, 3.5}));
}

TEST(ValueTypes, AreKeys) {
    EXPECT_THAT((std::set<Site>{{1, 0, 0}, {0, 2, -1}, {0, 1, 5}, {0, 2, -3}}),
                testing::ElementsAre(Site{0, 1, 5}, Site{0, 2, -3}, Site{0, 2, -1}, Site{1, 0, 0}));

    std::unordered_map<Hex, int> touches;
    std::unordered_set<Edge> roads;
    std::unordered_set<Corner> towns;
    std::unordered_set<Fcc> two_steps;
    for (const Hex cell : hexagon({}, 2)) {
        for (Coord side = 0; side < 6; ++side) {
            ++touches[cell + direction(side)];
            roads.insert(Edge::of(cell, side));
            towns.insert(Corner::of(cell, side));
        }
    }
    for (const Fcc first : fcc_directions) {
        for (const Fcc second : neighbors(first)) {
            two_steps.insert(second);
        }
    }
    EXPECT_EQ(touches.size(), 37U);
    EXPECT_EQ(touches.at({}), 6);
    EXPECT_EQ(roads.size(), 72U);
    EXPECT_EQ(towns.size(), 54U);
    EXPECT_EQ(two_steps.size(), 1U + 12 + 42);
}

/// No two hashes may be equal, and any 12 of their bits, or a prime, must spread them as chance would.
template <typename Cells>
void expect_even_hashes(const Cells& cells) {
    std::vector<std::size_t> hashes;
    hashes.reserve(cells.size());
    for (const auto cell : cells) {
        hashes.push_back(std::hash<std::remove_const_t<decltype(cell)>>{}(cell));
    }
    const auto expect_even = [&](int shift, std::size_t buckets) {
        std::vector<double> counts(buckets);
        for (const std::size_t hash : hashes) {
            ++counts[(hash >> shift) % buckets];
        }
        const auto size = static_cast<double>(buckets);
        const double mean = static_cast<double>(hashes.size()) / size;
        double chi_squared = 0;
        for (const double count : counts) {
            chi_squared += (count - mean) * (count - mean) / mean;
        }
        EXPECT_LT(chi_squared, size + 5 * std::sqrt(2 * size))
            << "shift " << shift << ", buckets " << buckets;
    };
    expect_even(0, 4093);
    for (int shift = 0; shift <= 52; shift += 13) {
        expect_even(shift, 4096);
    }
    std::sort(hashes.begin(), hashes.end());
    EXPECT_EQ(std::adjacent_find(hashes.begin(), hashes.end()), hashes.end());
}

TEST(ValueTypes, HashesOfDenseRegionsNeitherCollideNorCrowd) {
    for (const Hex middle : {Hex{0, 0}, Hex{max_coordinate - 300, 300 - max_coordinate}}) {
        expect_even_hashes(hexagon(middle, 300));
        expect_even_hashes(sites_around(in_layer(middle, -middle.q), 30));
    }
    std::vector<Hex> chunk_corners;
    for (const Hex cell : hexagon({}, 200)) {
        chunk_corners.push_back(65'536 * cell);
    }
    expect_even_hashes(chunk_corners);
    expect_even_hashes(line_cells({-100'000, 100'000}, {100'000, -100'000}));
}

TEST(ValueTypes, Print) {
    EXPECT_EQ(streamed(Hex{3, -1}), "3,-1");
    EXPECT_EQ(streamed(Site{3, -1, 2}), "3,-1,2");
    EXPECT_EQ(streamed(Fcc{1, -1, 0, 0}), "1,-1,0,0");
    EXPECT_EQ(streamed(ColumnRow{4, -7}), "4,-7");
    EXPECT_EQ(streamed(Point{16, -14.5}), "16,-14.5");
    for (const Hex cell : cells_at_the_limit()) {
        EXPECT_EQ(parse_cell(streamed(cell), convention("axial"))->cell(), cell);
    }
    std::wostringstream wide;
    wide << Hex{3, -1};
    EXPECT_EQ(wide.str(), L"3,-1");
}

TEST(ValueTypes, ACellIsOneFieldInAnyLocale) {
    struct Thousands : std::numpunct<char> {
        std::string do_grouping() const override { return "\3"; }
    };
    std::ostringstream out;
    out.imbue(std::locale(out.getloc(), new Thousands));
    out << std::setw(9) << Hex{1000, 2} << '|' << 1000;
    EXPECT_EQ(out.str(), "   1000,2|1,000");
}

} // namespace
} // namespace hexscope::test
