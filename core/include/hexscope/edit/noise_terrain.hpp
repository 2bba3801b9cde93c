#pragma once

#include <hexscope/edit/symmetry.hpp>

#include <functional>

namespace hexscope {

struct NoisePlan {
    std::uint64_t seed = 1;
    double feature_size = 6; ///< In cells; at least 1.
    double level = 0;        ///< From -1 to 1: raises the ground, so that later palette entries gain.

    friend bool operator==(const NoisePlan&, const NoisePlan&) = default;
};

/// Paints smooth seeded terrain into a channel: the palette's entries in their order from low ground to high,
/// or the numbers 1 to 9. It covers `sites`, or with none every site that a visible channel fills, and it has
/// the symmetry. Refused for a channel of text or an empty palette. `report` gets the fraction done, and ends
/// the work early by returning false. Requires a channel that exists. O(sites).
Status paint_noise(Document& document, std::size_t channel, const NoisePlan& plan, const Symmetry& symmetry,
                   std::span<const Site> sites = {}, const std::function<bool(double)>& report = {});

} // namespace hexscope
