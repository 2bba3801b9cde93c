#pragma once

#include <hexscope/hex/shapes.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace hexscope::test {

/// SplitMix64 of the cell's two coordinates.
constexpr std::uint64_t cell_hash(Hex cell) {
    std::uint64_t z =
        std::uint64_t{static_cast<std::uint32_t>(cell.q)} << 32 | static_cast<std::uint32_t>(cell.r);
    z += 0x9E37'79B9'7F4A'7C15U;
    z = (z ^ z >> 30) * 0xBF58'476D'1CE4'E5B9U;
    z = (z ^ z >> 27) * 0x94D0'49BB'1331'11EBU;
    return z ^ z >> 31;
}

/// The map on which searches are timed: a hexagon, a quarter of it walls and the rest costing 1 to 4.
class TrialMap {
public:
    explicit TrialMap(Coord radius) : radius_(radius), side_(2 * radius + 3), costs_(side_ * side_) {
        for (const Hex cell : hexagon({}, radius)) {
            const std::uint64_t z = cell_hash(cell);
            costs_[index(cell)] = static_cast<std::uint8_t>((z & 3) == 0 ? 0 : 1 + (z >> 2 & 3));
        }
        for (const Coord q : {-radius, Coord{0}, radius}) {
            costs_[index({q, 0})] = 1;
        }
    }

    [[nodiscard]] Coord radius() const { return radius_; }

    /// Requires a cell on the map or beside it.
    [[nodiscard]] std::size_t index(Hex cell) const {
        return (cell.r + radius_ + 1) * side_ + cell.q + radius_ + 1;
    }

    /// A cost callback, good for as long as the map is.
    template <typename Cost = int>
    [[nodiscard]] auto costs() const {
        return [middle = &costs_[index({})], side = side_](Hex cell) {
            const std::uint8_t cost = middle[cell.r * side + cell.q];
            return cost != 0 ? std::optional<Cost>(cost) : std::nullopt;
        };
    }

private:
    Coord radius_;
    Coord side_;
    std::vector<std::uint8_t> costs_;
};

} // namespace hexscope::test
