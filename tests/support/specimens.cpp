#include "support/specimens.hpp"

#include <queue>

namespace hexscope::test {

Coord Dice::between(Coord low, Coord high) {
    return low + static_cast<Coord>(engine_() % static_cast<std::uint64_t>(high - low + 1));
}

double Dice::real(double low, double high) {
    return low + (high - low) * static_cast<double>(engine_() >> 11U) * 0x1p-53;
}

Hex Dice::cell(Coord radius) {
    while (true) {
        const Hex drawn{between(-radius, radius), between(-radius, radius)};
        if (std::abs(drawn.q + drawn.r) <= radius) {
            return drawn;
        }
    }
}

Site Dice::site(Coord radius) {
    const Hex drawn = cell(radius);
    return in_layer(drawn, between(-radius, radius));
}

Vector Dice::point(double half_width) {
    return {real(-half_width, half_width), real(-half_width, half_width), real(-half_width, half_width)};
}

Vector Dice::direction() { return unit(point(1)); }

std::vector<Hex> cells_within(Coord radius) {
    std::vector<Hex> cells;
    for (Coord r = -radius; r <= radius; ++r) {
        for (Coord q = -radius; q <= radius; ++q) {
            if (std::abs(q + r) <= radius) {
                cells.push_back({q, r});
            }
        }
    }
    return cells;
}

std::vector<Hex> cells_at_the_limit() {
    std::vector<Hex> cells;
    for (const Hex half_way : cells_within(2)) {
        for (const Hex nudge : cells_within(2)) {
            const Hex cell = half_way * (max_coordinate / 2) + nudge;
            if (std::max({std::abs(cell.q), std::abs(cell.r), std::abs(cell.s())}) <= max_coordinate) {
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

std::vector<Site> sites_around(Site center, Coord half_width) {
    std::vector<Site> sites;
    for (Coord layer = -half_width; layer <= half_width; ++layer) {
        for (Coord r = -half_width; r <= half_width; ++r) {
            for (Coord q = -half_width; q <= half_width; ++q) {
                sites.push_back({center.q + q, center.r + r, center.layer + layer});
            }
        }
    }
    return sites;
}

std::vector<Stacking> assorted_stackings() {
    std::vector<Stacking> stackings;
    for (const char* word : {"fcc", "hcp", "prism", "ABCB", "ACB", "CB", "C", "ABCAC", "BABCACBC"}) {
        stackings.push_back(*Stacking::parse(word));
    }
    return stackings;
}

Vector plain_position(const Stacking& stacking, Site site) {
    const std::string& word = stacking.word();
    const Coord period = std::ssize(word);
    const double shift = (word[(site.layer % period + period) % period] - 'A') / 3.0;
    const double q = static_cast<double>(site.q) + shift;
    const double r = static_cast<double>(site.r) + shift;
    return {q + r / 2, r * std::sqrt(0.75),
            static_cast<double>(site.layer) * (period == 1 ? 1 : std::sqrt(2.0 / 3))};
}

std::vector<Site> touching_sites(const Stacking& stacking, Site site) {
    std::vector<Site> sites = sites_around(site, 2);
    const Vector center = plain_position(stacking, site);
    std::erase_if(sites, [&](Site other) {
        return std::abs(length(plain_position(stacking, other) - center) - 1) > 1e-5;
    });
    return sites;
}

std::map<Site, Coord> search_steps(const Stacking& stacking, Site start, Coord limit) {
    std::map<Site, Coord> steps{{start, 0}};
    std::queue<Site> frontier({start});
    for (; !frontier.empty() && steps[frontier.front()] < limit; frontier.pop()) {
        const Coord further = steps[frontier.front()] + 1;
        for (const Site next : touching_sites(stacking, frontier.front())) {
            if (steps.emplace(next, further).second) {
                frontier.push(next);
            }
        }
    }
    return steps;
}

} // namespace hexscope::test
