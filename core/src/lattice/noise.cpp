#include <hexscope/lattice/noise.hpp>

#include <array>

namespace hexscope {
namespace {

/// Blends the two grid planes around `point[Axis]`, and so on through the remaining axes.
template <std::size_t Axis>
double blend_from(const std::array<double, 3>& point, std::uint64_t hash) {
    if constexpr (Axis == 3) {
        return static_cast<double>(hash >> 11U) * 0x1p-52 - 1;
    } else {
        const double below = std::floor(point[Axis]);
        const double t = point[Axis] - below;
        const auto plane = hash + static_cast<std::uint64_t>(static_cast<std::int64_t>(below));
        const double low = blend_from<Axis + 1>(point, scramble(plane));
        const double high = blend_from<Axis + 1>(point, scramble(plane + 1));
        return low + (high - low) * t * t * (3 - 2 * t);
    }
}

} // namespace

double noise(Vector point, std::uint64_t seed) {
    return blend_from<0>({point.x, point.y, point.z}, scramble(seed));
}

} // namespace hexscope
