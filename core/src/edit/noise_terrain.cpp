#include <hexscope/edit/noise_terrain.hpp>

#include "symmetric_noise.hpp"

#include <hexscope/edit/painter.hpp>
#include <hexscope/lattice/noise.hpp>
#include <hexscope/map/visit.hpp>

#include <algorithm>
#include <cmath>

namespace hexscope {
namespace {

std::vector<Value> values_by_height(Channel& channel) {
    std::vector<Value> values;
    if (channel.kind == ChannelKind::number) {
        channel.range = {1, 9};
        for (int number = 1; number <= 9; ++number) {
            values.push_back(channel.numbers.add(number));
        }
    } else if (channel.palette &&
               (channel.kind == ChannelKind::category || channel.kind == ChannelKind::tile)) {
        for (const auto& entry : *channel.palette) {
            values.push_back(entry.first);
        }
    }
    return values;
}

double noise_at(Vector position, const NoisePlan& plan) {
    // Off the noise's own grid planes, on which it has less detail.
    const Vector point = position * (1 / plan.feature_size) + Vector{0.37, 0.61, 0.43};
    return 0.75 * noise(point, 2 * plan.seed) + 0.4 * noise(point * 2.3, 2 * plan.seed + 1);
}

/// From 0 to 1.
double height_at(const Stacking& stacking, Site site, const ShortList<Isometry, 6>& motions,
                 const NoisePlan& plan) {
    return std::clamp(0.5 + 0.65 * symmetric_noise(stacking, site, motions, plan) + plan.level / 2, 0.0,
                      0.999999);
}

} // namespace

double symmetric_noise(const Stacking& stacking, Site site, const ShortList<Isometry, 6>& motions,
                       const NoisePlan& plan) {
    // Adding up the noise at a site's images leaves no seam where they meet. In whole numbers, the order of
    // the images cannot change the sum.
    constexpr double unit = 1 << 20;
    Coord sum = 0;
    for (const Isometry& motion : motions) {
        sum += std::llround(
            unit * noise_at(stacking.position(in_layer(motion.apply(site.cell()), site.layer)), plan));
    }
    return static_cast<double>(sum) / (unit * std::sqrt(static_cast<double>(motions.size())));
}

Status paint_noise(Document& document, std::size_t channel, const NoisePlan& plan, const Symmetry& symmetry,
                   std::span<const Site> sites, const std::function<bool(double)>& report) {
    const Document before = document;
    const std::vector<Value> values = values_by_height(document.channels[channel]);
    if (values.empty()) {
        return Error::of(ErrorCode::invalid_argument,
                         "noise needs a channel of numbers, or one of terrain or tiles with a palette");
    }
    const auto value_at = [&](Site site, const ShortList<Isometry, 6>& motions) {
        const double height = height_at(before.stacking, site, motions, plan);
        return values[static_cast<std::size_t>(height * static_cast<double>(values.size()))];
    };
    // A selection is painted with its images. The whole map holds its own, and must not grow.
    Painter painter(document, channel, sites.empty() ? Symmetry{} : symmetry);
    for (const Site site : sites) {
        painter.paint(site, value_at(site, symmetry.motions(before.stacking, site.layer)));
    }
    const std::vector<ChunkKey> keys = sites.empty() ? before.visible_chunks() : std::vector<ChunkKey>();
    for (std::size_t i = 0;
         i < keys.size() && (!report || report(static_cast<double>(i) / static_cast<double>(keys.size())));
         ++i) {
        const auto motions = symmetry.motions(before.stacking, keys[i].layer);
        for_each_filled(before, keys[i], [&](Site site) { painter.paint(site, value_at(site, motions)); });
    }
    return Success{};
}

} // namespace hexscope
