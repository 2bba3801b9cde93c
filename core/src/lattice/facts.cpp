#include <hexscope/lattice/facts.hpp>

#include <hexscope/lattice/shell.hpp>

#include <functional>
#include <numbers>

namespace hexscope {
namespace {

using std::numbers::pi;
using Stretch = std::function<double(Vector direction)>;

constexpr double sphere_volume = pi / 6;

/// Evenly spread over the sphere, on a Fibonacci spiral.
Vector sample_direction(int index, int count) {
    const double z = 1 - (2.0 * index + 1) / count;
    const double angle = 2 * pi * std::numbers::phi * index;
    const double across = std::sqrt(1 - z * z);
    return {across * std::cos(angle), across * std::sin(angle), z};
}

double climb_to_peak(const Stretch& stretch, Vector direction) {
    constexpr int tries = 32;
    double best = stretch(direction);
    for (int halvings = 0; halvings < 12; ++halvings) {
        for (int i = 0; i < tries; ++i) {
            const Vector nudged = unit(direction + sample_direction(i, tries) * std::ldexp(0.05, -halvings));
            if (const double value = stretch(nudged); value > best) {
                best = value;
                direction = nudged;
            }
        }
    }
    return best;
}

void measure_stretch(const Stretch& stretch, LatticeFacts& facts) {
    constexpr int samples = 4000;
    Vector worst;
    for (int i = 0; i < samples; ++i) {
        const Vector direction = sample_direction(i, samples);
        const double value = stretch(direction);
        facts.mean_stretch += value / samples;
        if (value > facts.worst_stretch) {
            facts.worst_stretch = value;
            worst = direction;
        }
    }
    facts.worst_stretch = climb_to_peak(stretch, worst);
}

} // namespace

LatticeFacts measure_lattice(const Stacking& stacking) {
    LatticeFacts facts;
    for (Coord radius = 1; radius <= std::ssize(facts.shells); ++radius) {
        facts.shells[radius - 1] = std::ssize(shell(stacking, {}, radius));
    }
    measure_stretch(
        [&](Vector direction) {
            const Site far = stacking.nearest_site(direction * 1e8, {});
            return static_cast<double>(stacking.distance({}, far)) / length(stacking.offset({}, far));
        },
        facts);
    facts.density = sphere_volume / (std::numbers::sqrt3 / 2 * stacking.layer_spacing());
    return facts;
}

LatticeFacts measure_cubes() {
    LatticeFacts facts;
    const Coord reach = std::ssize(facts.shells);
    for (Coord x = -reach; x <= reach; ++x) {
        for (Coord y = -reach; y <= reach; ++y) {
            for (Coord z = -reach; z <= reach; ++z) {
                const Coord steps = magnitude(x) + magnitude(y) + magnitude(z);
                if (steps >= 1 && steps <= reach) {
                    ++facts.shells[steps - 1];
                }
            }
        }
    }
    measure_stretch([](Vector v) { return std::abs(v.x) + std::abs(v.y) + std::abs(v.z); }, facts);
    facts.density = sphere_volume;
    return facts;
}

} // namespace hexscope
