#include "holdings.hpp"

#include "name_words.hpp"

#include <hexscope/map/palettes.hpp>

#include <algorithm>

namespace hexscope {
namespace {

std::string holding_name(const Channel& channel, Value value) {
    const Swatch* own = channel.swatch(value);
    if (own != nullptr && !own->name.empty()) {
        return own->name;
    }
    return channel.kind == ChannelKind::tile ? channel.describe(tile_id(value)) : channel.text(value);
}

bool holds_kinds(const Channel& channel) {
    return channel.kind == ChannelKind::category || channel.kind == ChannelKind::tile ||
           channel.kind == ChannelKind::feature;
}

struct Usage {
    double cells = 0;
    double cost = 0; ///< Of all of them.
};

} // namespace

bool has_holding(const Document& document, const Balance::Holding& holding, Site site) {
    return std::ranges::any_of(document.channels, [&](const Channel& channel) {
        const Value value = channel.visible ? channel.values.get(site) : no_value;
        if (value == no_value || !holding.is_number) {
            return value != no_value && holds_kinds(channel) && holding_name(channel, value) == holding.name;
        }
        return channel.kind == ChannelKind::number && channel.name == holding.name &&
               channel.numbers.number(value) != 0;
    });
}

HoldingIndex::HoldingIndex(const Document& document, const Terrain& terrain,
                           std::optional<std::size_t> cost_channel) {
    for (const Channel& channel : document.channels) {
        const bool gives_costs = cost_channel && &channel == &document.channels[*cost_channel];
        if (channel.visible && holds_kinds(channel)) {
            add_palette(sources_.emplace_back(Source{&channel, ValueGrid::Reader(channel.values)}), terrain);
        } else if (channel.visible && channel.kind == ChannelKind::number && !gives_costs &&
                   channel.values.size() > 0) {
            sources_.push_back({&channel, ValueGrid::Reader(channel.values), {{0, holdings_.size()}}});
            holdings_.push_back(
                {channel.name, true,
                 !NameWords(channel.name).has_one_of(" cost height elevation depth danger damage ")});
        }
    }
    // A terrain and a channel of numbers may share a name, and the two counts must not.
    for (Balance::Holding& holding : holdings_) {
        const auto is_rival = [&](const Balance::Holding& other) {
            return !other.is_number && other.name == holding.name;
        };
        holding.label =
            holding.name + (holding.is_number && std::ranges::any_of(holdings_, is_rival) ? " (sum)" : "");
    }
}

void HoldingIndex::add_palette(Source& source, const Terrain& terrain) {
    const Channel& channel = *source.channel;
    std::map<Value, Usage> used;
    Usage all;
    channel.values.for_each([&](Site site, Value value) {
        if (const std::optional<double> cost = terrain.cost(site);
            cost && used.size() <= Balance::max_kinds) {
            for (Usage* usage : {&used[channel.palette_key(value)], &all}) {
                *usage = {usage->cells + 1, usage->cost + *cost};
            }
        }
    });
    if (used.size() > Balance::max_kinds) {
        return;
    }
    for (const auto& [key, usage] : used) {
        const std::string name = holding_name(channel, key);
        const auto is_same = [&](const Balance::Holding& known) {
            return !known.is_number && known.name == name;
        };
        const std::size_t place = source.holdings[key] =
            std::ranges::find_if(holdings_, is_same) - holdings_.begin();
        if (place == holdings_.size()) {
            // What has the symbol of plain ground is scenery, however rare.
            const std::string_view symbol = symbol_for_name(name);
            const bool is_rare =
                4 * usage.cells < all.cells && usage.cost / usage.cells <= all.cost / all.cells;
            holdings_.push_back({name, false,
                                 channel.kind == ChannelKind::feature || is_feature_symbol(symbol) ||
                                     (is_rare && symbol.empty())});
        }
    }
}

const std::vector<HoldingIndex::Share>& HoldingIndex::at(Site site) {
    shares_.clear();
    for (Source& source : sources_) {
        const Value value = source.values.get(site);
        const bool is_number = source.channel->kind == ChannelKind::number;
        const auto found = value != no_value
                               ? source.holdings.find(is_number ? 0 : source.channel->palette_key(value))
                               : source.holdings.end();
        if (found == source.holdings.end() ||
            std::ranges::count(shares_, found->second, &Share::holding) > 0) {
            continue;
        }
        if (const double amount = is_number ? source.channel->numbers.number(value) : 1; amount != 0) {
            shares_.push_back({found->second, amount});
        }
    }
    return shares_;
}

} // namespace hexscope
