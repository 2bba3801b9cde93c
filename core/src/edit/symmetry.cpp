#include <hexscope/edit/symmetry.hpp>

#include <hexscope/edit/channels.hpp>
#include <hexscope/edit/move_values.hpp>
#include <hexscope/hex/ring.hpp>
#include <hexscope/map/visit.hpp>

#include <algorithm>
#include <cmath>

namespace hexscope {
namespace {

ShortList<Isometry, 6> motions_about_origin(SymmetryKind kind, Coord axis) {
    using I = Isometry;
    switch (kind) {
    case SymmetryKind::none: break;
    case SymmetryKind::two_turns: return {I{}, I::turn(3)};
    case SymmetryKind::three_turns: return {I{}, I::turn(2), I::turn(4)};
    case SymmetryKind::six_turns: return {I{}, I::turn(1), I::turn(2), I::turn(3), I::turn(4), I::turn(5)};
    case SymmetryKind::mirror: return {I{}, I::mirror(axis)};
    case SymmetryKind::two_mirrors: return {I{}, I::mirror(axis), I::mirror(axis + 3), I::turn(3)};
    }
    return {I{}};
}

bool is_multiple(Hex step, Coord factor) { return step.q % factor == 0 && step.r % factor == 0; }

/// Every centre, edge and corner within two cells of `cell`, in sixths.
std::vector<Hex> centers_around(Hex cell) {
    std::vector<Hex> centers;
    for (Coord index = 0; index < board_size(12); ++index) {
        const Hex step = from_spiral(index);
        const bool is_corner = is_multiple(step, 2) && (step.q - step.r) % 6 == 0;
        if (is_multiple(step, 3) || is_corner) {
            centers.push_back(cell * 6 + step);
        }
    }
    return centers;
}

/// A set of sides, as `linked_sides` gives it.
unsigned moved_sides(unsigned sides, const Isometry& motion) {
    unsigned result = 0;
    for (Coord side = 0; sides >> side != 0; ++side) {
        const auto image =
            std::ranges::find(directions, motion.apply_to_step(direction(side))) - directions.begin();
        result |= (sides >> side & 1U) << image;
    }
    return result;
}

/// Compares sites across the visible channels.
class SiteComparer {
public:
    explicit SiteComparer(const Document& document) {
        for (const Channel& channel : document.channels) {
            if (channel.visible) {
                channels_.emplace(channels_.begin(), &channel, ValueGrid::Reader(channel.values));
            }
        }
        std::stable_partition(channels_.begin(), channels_.end(),
                              [](const auto& entry) { return row_of(entry.first->kind).colors_cells; });
        for (const LinkSet& links : document.links) {
            links_.emplace_back(links.grid);
        }
    }

    /// Empty sites too are closed.
    bool is_closed(Site site) {
        for (auto& [channel, reader] : channels_) {
            if (const Value value = reader.get(site); value != no_value) {
                const Swatch* swatch = channel->swatch(value);
                return swatch != nullptr && !swatch->cost;
            }
        }
        return true;
    }

    bool is_empty(Site site) {
        return std::all_of(channels_.begin(), channels_.end(),
                           [&](auto& entry) { return entry.second.get(site) == no_value; });
    }

    bool keeps(Site a, const Isometry& motion) {
        const Site b = in_layer(motion.apply(a.cell()), a.layer);
        // The sides of a symmetric map have regions of their own.
        const bool equal = std::ranges::all_of(channels_, [&](auto& entry) {
            return entry.first->kind == ChannelKind::region ||
                   means_the_same(*entry.first, entry.second.get(a), entry.second.get(b));
        });
        const auto are_linked_alike = [&](ValueGrid::Reader& links) {
            return moved_sides(linked_sides(links, a), motion) == linked_sides(links, b);
        };
        return (equal && std::ranges::all_of(links_, are_linked_alike)) || (is_empty(b) && is_closed(a));
    }

    bool is_lone(Site site, const ShortList<Isometry, 6>& motions) {
        return !is_closed(site) && std::any_of(motions.begin(), motions.end(), [&](const Isometry& motion) {
            return is_empty(in_layer(motion.apply(site.cell()), site.layer));
        });
    }

private:
    std::vector<std::pair<const Channel*, ValueGrid::Reader>> channels_; ///< From the top down.
    std::vector<ValueGrid::Reader> links_;
};

SymmetryCheck check_chunks(const Document& document, const Symmetry& symmetry,
                           std::span<const ChunkKey> keys) {
    SiteComparer sites(document);
    SymmetryCheck check;
    for (const ChunkKey key : keys) {
        const auto motions = symmetry.motions(document.stacking, key.layer);
        for_each_filled(document, key, [&](Site site) {
            const bool breaks = std::any_of(motions.begin() + 1, motions.end(), [&](const Isometry& motion) {
                return !sites.keeps(site, motion);
            });
            check.playable += breaks || !sites.is_closed(site) ? 1 : 0;
            check.lone += breaks && sites.is_lone(site, motions) ? 1 : 0;
            if (breaks && check.broken++ < Coord{SymmetryCheck::max_listed}) {
                check.breaks.push_back(site);
            }
        });
    }
    return check;
}

/// The mean of the filled cells, as a cell and an offset from it. `first` is any cell near them.
std::pair<Hex, Point> middle_of(const Document& document, Hex first) {
    Point sum;
    double count = 0;
    for_each_filled(document, [&](Site site) {
        sum = {sum.x + static_cast<double>(site.q - first.q), sum.y + static_cast<double>(site.r - first.r)};
        ++count;
    });
    const Point mean{sum.x / count, sum.y / count};
    return {first + Hex{std::llround(mean.x), std::llround(mean.y)},
            {mean.x - std::round(mean.x), mean.y - std::round(mean.y)}};
}

double squared_distance(Hex sixths, Hex cell, Point offset) {
    const double q = static_cast<double>(sixths.q - 6 * cell.q) / 6 - offset.x;
    const double r = static_cast<double>(sixths.r - 6 * cell.r) / 6 - offset.y;
    return q * q + q * r + r * r;
}

} // namespace

bool Symmetry::fits_grid() const {
    const auto linear = motions_about_origin(kind, axis);
    return std::all_of(linear.begin(), linear.end(),
                       [&](const Isometry& motion) { return is_multiple(sixths - motion.apply(sixths), 6); });
}

ShortList<Isometry, 6> Symmetry::motions(const Stacking& stacking, Coord layer) const {
    assert(fits_grid());
    const Coord shift = 2 * (stacking.shift(layer) - stacking.shift(0));
    const Symmetry above{kind, sixths - Hex{shift, shift}, axis};
    const Hex center = above.fits_grid() ? above.sixths : sixths;
    ShortList<Isometry, 6> result;
    for (const Isometry& motion : motions_about_origin(kind, axis)) {
        const Hex moved = center - motion.apply(center);
        result.push_back({motion.mirrors, motion.turns, {moved.q / 6, moved.r / 6}});
    }
    return result;
}

Symmetry Symmetry::centered_near(Hex cell, Point offset) const {
    Symmetry best{kind, cell * 6, axis};
    for (const Hex center : centers_around(cell)) {
        if (const Symmetry moved{kind, center, axis};
            moved.fits_grid() &&
            squared_distance(center, cell, offset) < squared_distance(best.sixths, cell, offset)) {
            best = moved;
        }
    }
    return best;
}

Symmetry best_fit(const Document& document, Symmetry symmetry) {
    const std::vector<ChunkKey> keys = document.visible_chunks();
    if (keys.empty()) {
        return symmetry.centered_near({});
    }
    // An even sample of chunks tells the candidates apart as well as all of them would.
    constexpr std::size_t most_chunks = 12;
    std::vector<ChunkKey> sample;
    for (std::size_t i = 0; i < keys.size(); i += keys.size() / most_chunks + 1) {
        sample.push_back(keys[i]);
    }
    const auto [cell, offset] = middle_of(document, keys.front().site().cell());
    std::optional<std::tuple<Coord, Coord, double>> best_rank;
    Symmetry best = symmetry;
    for (Coord turns = 0; turns < (mirror_count(symmetry.kind) > 0 ? 6 : 1); ++turns) {
        for (const Hex center : centers_around(cell)) {
            const Symmetry candidate{symmetry.kind, center, (symmetry.axis + turns) % 6};
            const double away = squared_distance(center, cell, offset);
            if (away > 2.3 || !candidate.fits_grid()) {
                continue;
            }
            // Where most cells break it, the count is chance, and the middle is the better centre.
            const SymmetryCheck check = check_chunks(document, candidate, sample);
            const std::tuple rank{2 * check.broken > check.playable ? max_coordinate : check.broken, turns,
                                  away};
            if (!best_rank || rank < *best_rank) {
                best_rank = rank;
                best = candidate;
            }
        }
    }
    return best;
}

SymmetryCheck check_symmetry(const Document& document, const Symmetry& symmetry) {
    return check_chunks(document, symmetry, document.visible_chunks());
}

void erase_lone_cells(Document& document, const Symmetry& symmetry) {
    const Document before = document;
    SiteComparer sites(before);
    std::vector<Site> lone;
    for (const ChunkKey key : before.visible_chunks()) {
        const auto motions = symmetry.motions(before.stacking, key.layer);
        for_each_filled(before, key, [&](Site site) {
            if (sites.is_lone(site, motions)) {
                lone.push_back(site);
            }
        });
        erase_values(document, lone);
        lone.clear();
    }
}

} // namespace hexscope
