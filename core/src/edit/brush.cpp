#include <hexscope/edit/brush.hpp>

#include <hexscope/hex.hpp>
#include <hexscope/lattice/line.hpp>
#include <hexscope/lattice/shell.hpp>

#include <algorithm>
#include <cmath>

namespace hexscope {
namespace {

/// The cells `steps` moves along a row or a column from the origin of a square grid.
std::vector<Hex> diamond(Coord steps) {
    std::vector<Hex> cells(steps == 0 ? 1 : 0);
    for (Coord i = 0; i < steps; ++i) {
        cells.insert(cells.end(), {{steps - i, i}, {-i, steps - i}, {i - steps, -i}, {i, i - steps}});
    }
    return cells;
}

/// From the origin to `end` on a square grid, by rows and columns alone.
std::vector<Hex> staircase(Hex end) {
    const Hex size{magnitude(end.q), magnitude(end.r)};
    std::vector<Hex> cells(1);
    for (Hex done; done != size;) {
        const bool across = (2 * done.q + 1) * size.r < (2 * done.r + 1) * size.q;
        done = done + (across ? Hex{1, 0} : Hex{0, 1});
        cells.push_back({end.q < 0 ? -done.q : done.q, end.r < 0 ? -done.r : done.r});
    }
    return cells;
}

void add_in_slice(Site origin, Family family, const std::vector<Hex>& steps, std::vector<Site>& sites) {
    const Site start = to_slice(origin, family);
    for (const Hex step : steps) {
        sites.push_back(from_slice(in_layer(start.cell() + step, start.layer), family));
    }
}

std::vector<Site> band(const Brush& brush, Site center, Coord inner, Coord outer) {
    std::vector<Site> sites;
    for (Coord steps = std::max<Coord>(inner, 0); steps <= outer; ++steps) {
        if (brush.family) {
            add_in_slice(center, *brush.family, is_square(*brush.family) ? diamond(steps) : ring({}, steps),
                         sites);
        } else {
            const std::vector<Site> around = shell(brush.stacking, center, steps);
            sites.insert(sites.end(), around.begin(), around.end());
        }
    }
    return sites;
}

double rim_size(const Brush& brush, Coord radius) {
    const auto steps = static_cast<double>(radius);
    return 1 + (brush.family ? 6 * steps : 11 * steps * steps);
}

} // namespace

std::vector<Site> Brush::dab(Site center) const { return band(*this, center, 0, radius); }

std::vector<Site> Brush::stroke(Site from, Site to) const {
    std::vector<Site> spine;
    if (family) {
        const Hex end = to_slice(to, *family).cell() - to_slice(from, *family).cell();
        add_in_slice(from, *family, is_square(*family) ? staircase(end) : line(Hex{}, end), spine);
    } else {
        spine = line(stacking, from, to);
    }
    // A step along the spine can only add sites on the brush's rim.
    std::vector<Site> sites = dab(from);
    for (const Site center : spine) {
        const std::vector<Site> rim = band(*this, center, radius, radius);
        sites.insert(sites.end(), rim.begin(), rim.end());
    }
    std::sort(sites.begin(), sites.end());
    sites.erase(std::unique(sites.begin(), sites.end()), sites.end());
    return sites;
}

std::vector<Site> Brush::ring(Site center, Site through) const {
    const Coord steps = stacking.distance(center, through);
    return band(*this, center, steps - radius, steps + radius);
}

double Brush::stroke_work(Site from, Site to) const {
    return static_cast<double>(stacking.distance(from, to) + radius + 1) * rim_size(*this, radius);
}

double Brush::ring_work(Site center, Site through) const {
    return static_cast<double>(2 * radius + 1) * rim_size(*this, stacking.distance(center, through));
}

} // namespace hexscope
