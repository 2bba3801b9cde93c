#pragma once

#include <hexscope/lattice/fcc.hpp>

#include <optional>
#include <string_view>

namespace hexscope {

/// A symmetry of FCC that fixes the origin: a permutation of a, b, c, d, with or without negation.
struct FccSymmetry {
    std::array<std::size_t, 4> source{0, 1, 2, 3}; ///< Which coordinate each one is taken from.
    bool negated = false;

    /// Where a site in range goes. O(1).
    [[nodiscard]] constexpr Fcc apply(Fcc site) const {
        const auto values = site.values();
        return Fcc{values[source[0]], values[source[1]], values[source[2]], values[source[3]]} *
               (negated ? -1 : 1);
    }

    /// False for the 24 that mirror. O(1).
    [[nodiscard]] constexpr bool is_rotation() const {
        bool mirrors = negated;
        for (std::size_t i = 0; i < 4; ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                mirrors = mirrors != (source[j] > source[i]);
            }
        }
        return !mirrors;
    }

    friend constexpr bool operator==(const FccSymmetry&, const FccSymmetry&) = default;
};

/// All 48, the identity first. O(1).
constexpr std::array<FccSymmetry, 48> fcc_symmetries() {
    std::array<FccSymmetry, 48> all{};
    std::array<std::size_t, 4> source{0, 1, 2, 3};
    for (std::size_t i = 0; i < all.size(); i += 2) {
        all[i] = {source, false};
        all[i + 1] = {source, true};
        std::next_permutation(source.begin(), source.end());
    }
    return all;
}

/// A family of straight rows of touching spheres, named after the two coordinates that change along it.
struct RowFamily {
    std::string_view name;
    Fcc step;
};

inline constexpr std::array<RowFamily, 6> row_families{{{"ab", {1, -1, 0, 0}},
                                                        {"ac", {1, 0, -1, 0}},
                                                        {"ad", {1, 0, 0, -1}},
                                                        {"bc", {0, 1, -1, 0}},
                                                        {"bd", {0, 1, 0, -1}},
                                                        {"cd", {0, 0, 1, -1}}}};

/// The straight row through two different sites, if there is one: they then share two coordinates. Requires
/// sites in range. O(1).
constexpr std::optional<RowFamily> shared_row(Fcc from, Fcc to) {
    const Coord steps = distance(from, to);
    for (const RowFamily& row : row_families) {
        if (steps > 0 && (from + row.step * steps == to || to + row.step * steps == from)) {
            return row;
        }
    }
    return std::nullopt;
}

} // namespace hexscope
