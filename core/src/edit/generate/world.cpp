#include "world.hpp"

#include "edit/symmetric_noise.hpp"

#include <hexscope/map/palettes.hpp>
#include <hexscope/map/visit.hpp>
#include <hexscope/search/regions.hpp>

#include <algorithm>

namespace hexscope::generate {

World::World(const Document& document, const Channel& ground, const WorldPlan& wanted,
             const Symmetry& symmetry)
    : plan(wanted), stacking_(document.stacking) {
    for_each_filled(document, [&](Site site) {
        layer = site.layer;
        plots.push_back({site.cell()});
        places_[as_site(site.cell())] = static_cast<std::uint32_t>(plots.size());
    });
    motions = symmetry.motions(stacking_, layer);
    for (Plot& plot : plots) {
        plot.is_lone = std::ranges::any_of(
            motions, [&](const Isometry& motion) { return at(motion.apply(plot.cell)) == nullptr; });
    }
    for (const Palette* palette : {ground.palette.get(), &palette_sets().front().terrains}) {
        for (const auto& [value, swatch] : palette != nullptr ? *palette : Palette{}) {
            terrains_.emplace(swatch.name, swatch);
        }
    }
}

const Plot* World::at(Hex cell) const {
    const std::uint32_t place = in_range(cell) ? places_.get(as_site(cell)) : 0;
    return place != 0 ? &plots[place - 1] : nullptr;
}

Plot* World::at(Hex cell) { return const_cast<Plot*>(std::as_const(*this).at(cell)); }

std::vector<Hex> World::images(Hex cell) const {
    std::vector<Hex> all;
    for (const Isometry& motion : motions) {
        if (std::ranges::count(all, motion.apply(cell)) == 0) {
            all.push_back(motion.apply(cell));
        }
    }
    return all;
}

double World::field(Hex cell, std::uint64_t purpose, double size) const {
    return symmetric_noise(stacking_, in_layer(cell, layer), motions,
                           {scramble(plan.seed) + purpose, std::max(size, 1.0)});
}

double World::chance(Hex cell, std::uint64_t purpose) const {
    Hex least = cell;
    for (const Isometry& motion : motions) {
        least = std::min(least, motion.apply(cell));
    }
    const std::uint64_t hash =
        scramble(scramble(scramble(scramble(plan.seed) + purpose) + static_cast<std::uint64_t>(least.q)) +
                 static_cast<std::uint64_t>(least.r));
    return static_cast<double>(hash >> 11U) * 0x1p-53;
}

std::vector<int> World::steps_from(const std::function<bool(const Plot&)>& is_source) const {
    const auto unreached = static_cast<int>(plots.size());
    std::vector<int> steps(plots.size(), unreached);
    std::vector<const Plot*> queue;
    for (const Plot& plot : plots) {
        if (!plot.is_lone && is_source(plot)) {
            steps[place_of(*queue.emplace_back(&plot))] = 0;
        }
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Hex cell : neighbors(queue[next]->cell)) {
            if (const Plot* plot = at(cell); plot != nullptr && steps[place_of(*plot)] == unreached) {
                steps[place_of(*plot)] = steps[place_of(*queue[next])] + 1;
                // A way through lone cells would have no image.
                queue.insert(queue.end(), plot->is_lone ? 0 : 1, plot);
            }
        }
    }
    return steps;
}

std::vector<std::size_t> World::parts(const std::function<bool(const Plot&)>& belongs) const {
    std::vector<Hex> cells;
    for (const Plot& plot : plots) {
        if (belongs(plot)) {
            cells.push_back(plot.cell);
        }
    }
    std::vector<std::size_t> numbers(plots.size());
    std::size_t number = 0;
    for (const std::vector<Hex>& part : components(Plane{}, cells)) {
        ++number;
        for (const Hex cell : part) {
            numbers[place_of(*at(cell))] = number;
        }
    }
    return numbers;
}

void World::add_with_images(LinkSet& links, Edge edge) const {
    for (const Isometry& motion : motions) {
        links.set({moved(edge, motion), layer});
    }
}

} // namespace hexscope::generate
