#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/map/visit.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

TEST(Visiting, ReadingOrderRunsAlongTheRowsOfTheFile) {
    Dice dice;
    for (const char* name : {"odd-r", "even-r", "odd-q", "even-q"}) {
        const Convention& convention = hexscope::convention(name);
        ValueGrid grid;
        std::vector<Site> expected;
        for (Coord i = 0; i < Coord{2} * 100 * 100; ++i) {
            const Site site =
                in_layer(convention.read({i % 100 - 70, i / 100 % 100 - 35})->cell(), i / 10'000 - 1);
            if (dice.between(0, 3) > 0) {
                grid.set(site, 1);
                expected.push_back(site);
            }
        }
        std::vector<Site> visited;
        for_each_in_reading_order(grid, convention, [&](Site site, Value) { visited.push_back(site); });
        EXPECT_EQ(visited, expected) << name;
    }
}

} // namespace
} // namespace hexscope::test
