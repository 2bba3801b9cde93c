#include "world.hpp"

#include <hexscope/edit/channels.hpp>
#include <hexscope/edit/links.hpp>
#include <hexscope/edit/markers.hpp>
#include <hexscope/text.hpp>

#include <algorithm>

namespace hexscope {
namespace {

Status check_canvas(const Document& document) {
    const std::vector<ChunkKey> keys = document.visible_chunks();
    if (keys.empty() || keys.front().layer != keys.back().layer) {
        return Error::of(ErrorCode::invalid_argument,
                         "it needs a flat map with some cells; make a new map first");
    }
    if (std::ranges::any_of(document.channels, [](const Channel& channel) {
            return channel.values.size() > WorldPlan::max_cells;
        })) {
        return Error::of(ErrorCode::too_large, "the limit is " + count_of(WorldPlan::max_cells, "cell"));
    }
    return Success{};
}

/// The place of the terrain that decides the costs. It is added on top unless it lies there.
std::size_t ground_channel(Document& document) {
    for (std::size_t at = document.channels.size(); at-- > 0;) {
        const Channel& channel = document.channels[at];
        if (channel.visible && channel.kind == ChannelKind::category) {
            return at;
        }
        if (channel.visible && channel.kind == ChannelKind::tile) {
            break;
        }
    }
    add_empty_channel(document, ChannelKind::category);
    return document.channels.size() - 1;
}

void write_swatches(const generate::World& world, const Swatch* generate::Plot::*member, Channel& channel) {
    std::map<const Swatch*, Value> values{{nullptr, no_value}};
    channel.values = {};
    channel.visible = true;
    ValueGrid::Writer writer(channel.values);
    for (const generate::Plot& plot : world.plots) {
        const auto [known, is_new] = values.try_emplace(plot.*member);
        known->second = is_new ? value_for(channel, *known->first) : known->second;
        writer.set(in_layer(plot.cell, world.layer), known->second);
    }
}

void write_heights(const generate::World& world, Document& document) {
    const auto old = std::ranges::find_if(document.channels, [](const Channel& channel) {
        return channel.name == "height" && channel.kind == ChannelKind::number;
    });
    Channel& heights =
        old != document.channels.end() ? *old : document.add_channel({"height", ChannelKind::number});
    heights.visible = false;
    heights.values = {};
    ValueGrid::Writer writer(heights.values);
    for (const generate::Plot& plot : world.plots) {
        writer.set(in_layer(plot.cell, world.layer), heights.numbers.add(plot.height));
    }
    heights.range = heights.number_extent();
}

Status write_links(const generate::World& world, Document& document) {
    for (LinkSet& links : document.links) {
        links.grid = {};
    }
    for (const LinkKind& kind : link_kinds_on_offer(document)) {
        if (kind.name == "river" || kind.name == "road") {
            HEXSCOPE_CHECK(edit_link_kind(document, kind.name, kind));
            document.find_links(kind.name)->grid = (kind.name == "river" ? world.rivers : world.roads).grid;
        }
    }
    return Success{};
}

} // namespace

Status generate_world(Document& document, const WorldPlan& plan, const Symmetry& symmetry,
                      const std::function<bool(double)>& report) {
    HEXSCOPE_CHECK(check_canvas(document));
    const auto goes_on = [&](double done) { return !report || report(done); };
    Document made = document;
    const std::size_t ground = ground_channel(made);
    generate::World world(made, made.channels[ground], plan, symmetry);
    double done = 0;
    for (const auto stage : {generate::raise_land, generate::choose_terrain, generate::run_rivers}) {
        stage(world);
        done += 0.2;
        if (!goes_on(done)) {
            return Error::of(ErrorCode::cancelled, "cancelled");
        }
    }
    HEXSCOPE_CHECK(generate::place_starts(world));
    generate::found_towns(world);
    HEXSCOPE_CHECK(generate::lay_roads(world, [&](double share) { return goes_on(0.7 + 0.3 * share); }));

    write_swatches(world, &generate::Plot::terrain, made.channels[ground]);
    write_heights(world, made);
    const std::size_t features = channel_of_kind(made, ChannelKind::feature);
    write_swatches(world, &generate::Plot::feature, made.channels[features]);
    HEXSCOPE_CHECK(write_links(world, made));
    std::erase_if(made.markers, [](const Marker& marker) { return marker.kind != Marker::Kind::note; });
    for (const Hex start : world.starts) {
        toggle_starts(made, std::array{in_layer(start, world.layer)});
    }
    std::ranges::move(generate::name_places(world), std::back_inserter(made.markers));
    document = std::move(made);
    return Success{};
}

} // namespace hexscope
