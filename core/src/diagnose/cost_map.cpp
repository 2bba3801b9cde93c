#include <hexscope/diagnose/check.hpp>

#include <hexscope/map/terrain.hpp>

namespace hexscope::diagnose {
namespace {

Result<Terrain> terrain_of(const Document& document, std::string_view channel_name) {
    if (channel_name.empty()) {
        return Terrain(document);
    }
    HEXSCOPE_TRY(channel, document.find_channel(channel_name));
    return Terrain(document, static_cast<std::size_t>(channel - document.channels.data()));
}

decltype(CostMap::steps) steps_over_links(const Document& document, const Terrain& costs) {
    decltype(CostMap::steps) steps;
    for (const LinkSet& links : document.links) {
        links.for_each([&](Link link) {
            const auto [a, b] = link.sites();
            for (const auto& [from, to] : {std::pair{a, b}, {b, a}}) {
                if (costs.cost(from, to) != costs.cost(to)) {
                    steps[{from, to}] = costs.cost(from, to);
                }
            }
        });
    }
    return steps;
}

} // namespace

Result<std::shared_ptr<const CostMap>> cost_map_of(const Document& document, std::string_view cost_channel,
                                                   std::string_view wall_channel) {
    HEXSCOPE_TRY(costs, terrain_of(document, cost_channel));
    HEXSCOPE_CHECK(costs.check_costs());
    HEXSCOPE_TRY(walls, wall_channel == cost_channel ? costs : terrain_of(document, wall_channel));
    if (!wall_channel.empty()) {
        HEXSCOPE_CHECK(walls.check_walls());
    }
    return std::make_shared<const CostMap>(CostMap{costs,
                                                   [walls](Site site) { return walls.blocks_sight(site); },
                                                   [costs](Site site) { return costs.contains(site); },
                                                   steps_over_links(document, costs), costs.least_cost()});
}

} // namespace hexscope::diagnose
