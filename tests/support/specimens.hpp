#pragma once

#include <hexscope/lattice/stacking.hpp>

#include <map>
#include <random>
#include <vector>

// Inputs for tests, and slow but plainly right answers to compare with.

namespace hexscope::test {

/// The same numbers on every run and with every standard library.
class Dice {
public:
    /// Both ends are included.
    Coord between(Coord low, Coord high);
    double real(double low, double high);

    Hex cell(Coord radius = max_coordinate);
    Site site(Coord radius = max_coordinate);
    Vector point(double half_width);
    Vector direction();

private:
    std::mt19937_64 engine_{20240607};
};

/// The cells within `radius` of the origin, by r, then q.
std::vector<Hex> cells_within(Coord radius);

/// Valid cells at and beside the corners and edges of the range.
std::vector<Hex> cells_at_the_limit();

/// Every site with q, r and layer within `half_width` of `center`'s, by layer, then r, then q.
std::vector<Site> sites_around(Site center, Coord half_width);

/// The named stackings, mirrored and shifted ones, and longer words.
std::vector<Stacking> assorted_stackings();

/// A site's centre, straight from the definition of a stacking word.
Vector plain_position(const Stacking& stacking, Site site);

/// The sites whose centres are 1 away, found by measuring.
std::vector<Site> touching_sites(const Stacking& stacking, Site site);

/// Steps to every site within `limit` of `start`, by breadth-first search over `touching_sites`.
std::map<Site, Coord> search_steps(const Stacking& stacking, Site start, Coord limit);

} // namespace hexscope::test
