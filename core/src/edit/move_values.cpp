#include <hexscope/edit/move_values.hpp>

#include <hexscope/edit/channels.hpp>
#include <hexscope/edit/links.hpp>
#include <hexscope/edit/markers.hpp>
#include <hexscope/map/tile_flags.hpp>

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace hexscope {
namespace {

Channel& matching_channel(const Channel& original, Document& target) {
    for (Channel& channel : target.channels) {
        if (channel.name == original.name && channel.kind == original.kind) {
            return channel;
        }
    }
    Channel copy = original;
    copy.values = {};
    return target.add_channel(std::move(copy));
}

/// The value in `target` that means what `value` means in `source`.
Value translate(const Channel& source, Value value, Channel& target) {
    if (source.kind == ChannelKind::number) {
        return source.numbers == target.numbers ? value : target.numbers.add(source.numbers.number(value));
    }
    const Swatch* swatch = source.swatch(value);
    const Swatch* twin = target.swatch(value);
    if (swatch == nullptr || (twin != nullptr && twin->name == swatch->name)) {
        return value;
    }
    return value_for(target, *swatch);
}

void copy_channel(const Channel& source, std::span<const SiteMove> moves, const Isometry& turn,
                  Orientation orientation, Channel& target) {
    std::unordered_map<Value, Value> translated;
    ValueGrid::Reader reader(source.values);
    ValueGrid::Writer writer(target.values);
    for (const auto& [from, to] : moves) {
        const Value value = reader.get(from);
        if (value == no_value) {
            continue;
        }
        const auto [entry, is_new] = translated.try_emplace(value);
        if (is_new) {
            entry->second = source.kind == ChannelKind::tile ? turn_tile(value, turn, orientation)
                                                             : translate(source, value, target);
        }
        writer.set(to, entry->second);
    }
}

void copy_channels(const Document& source, std::span<const SiteMove> moves, const Isometry& turn,
                   Document& target) {
    for (const Channel& channel : source.channels) {
        const auto is_filled = [&](const SiteMove& move) {
            return channel.values.get(move.from) != no_value;
        };
        if (channel.visible && std::any_of(moves.begin(), moves.end(), is_filled)) {
            copy_channel(channel, moves, turn, target.orientation(), matching_channel(channel, target));
        }
    }
}

template <typename Items, typename SiteOf>
void erase_visible(Document& document, const Items& items, SiteOf site_of) {
    for (Channel& channel : document.channels) {
        if (!channel.visible) {
            continue;
        }
        ValueGrid::Writer writer(channel.values);
        for (const auto& item : items) {
            writer.set(site_of(item), no_value);
        }
    }
}

/// A side has one start, so that is copied only if it was cut, or comes from another map.
void copy_markers(const Document& source, std::span<const SiteMove> moves, Document& target) {
    std::multimap<Site, Marker> by_site;
    for (const Marker& marker : source.markers) {
        by_site.emplace(marker.site, marker);
    }
    for (const SiteMove& move : by_site.empty() ? moves.first(0) : moves) {
        for (auto [each, last] = by_site.equal_range(move.from); each != last; ++each) {
            const Marker copy{each->second.kind, move.to, each->second.text};
            const auto is_same_start = [&](const Marker& own) {
                return own.kind == copy.kind && (own.text == copy.text || own.site == copy.site);
            };
            if (copy.is_name()) {
                set_name(target, copy.site, copy.kind, copy.text);
            } else if (copy.kind == Marker::Kind::start
                           ? std::ranges::none_of(target.markers, is_same_start)
                           : find_marker(target, copy.kind, copy.site) == nullptr) {
                target.markers.push_back(copy);
            }
        }
    }
}

} // namespace

Result<std::vector<SiteMove>> plan_rigid_move(const Stacking& stacking, std::span<const Site> sites,
                                              Site from, Site to, const Isometry& turn) {
    std::vector<SiteMove> moves;
    moves.reserve(sites.size());
    for (const Site site : sites) {
        const Coord layer = site.layer - from.layer + to.layer;
        const Hex thirds = turn.apply_to_step(stacking.thirds(site) - stacking.thirds(from)) +
                           stacking.thirds(to) - stacking.thirds({0, 0, layer});
        if (thirds.q % 3 != 0 || thirds.r % 3 != 0) {
            return Error::of(
                ErrorCode::invalid_argument,
                "the layers of " + stacking.name() +
                    " are shifted so that this shape would land between sites; try another layer or turn");
        }
        moves.push_back({site, {thirds.q / 3, thirds.r / 3, layer}});
        if (!in_range(moves.back().to)) {
            return Error::of(ErrorCode::out_of_range, "the result is " + out_of_range_error().cause);
        }
    }
    return moves;
}

Result<std::vector<SiteMove>> plan_mirror_in_place(const Stacking& stacking, std::span<const Site> sites,
                                                   const Isometry& mirror) {
    // Mirror lines that fit the grid lie half a step of `across` apart.
    const Hex across = direction(0) - mirror.apply_to_step(direction(0)) == Hex{}
                           ? direction(1) - mirror.apply_to_step(direction(1))
                           : direction(0) - mirror.apply_to_step(direction(0));
    const Coord common = std::gcd(across.q, across.r);
    const Hex step{across.q / common, across.r / common};
    const auto along = [&](Hex v) { return v.q * step.q + v.r * step.r + v.s() * step.s(); };
    const Site anchor = sites.front();
    Coord low = 0;
    Coord high = 0;
    for (const Site site : sites) {
        const Coord at = along(stacking.thirds(site) - stacking.thirds(anchor));
        low = std::min(low, at);
        high = std::max(high, at);
    }
    // A shape whose own middle line does not fit the grid has to shift a little. Halves go to the even line,
    // counted from the origin, so that the second mirroring finds the same one.
    const Coord unit = 3 * along(step);
    const Coord anchor_line = along(stacking.thirds(anchor) - stacking.thirds({0, 0, anchor.layer})) * 2;
    Coord steps = floor_div(2 * (low + high) + unit, 2 * unit);
    if (floor_mod(2 * (low + high) + unit, 2 * unit) == 0 && !is_even(steps + floor_div(anchor_line, unit))) {
        --steps;
    }
    return plan_rigid_move(stacking, sites, anchor, in_layer(anchor.cell() + step * steps, anchor.layer),
                           mirror);
}

std::vector<Site> destinations(std::span<const SiteMove> moves) {
    std::vector<Site> sites(moves.size());
    std::transform(moves.begin(), moves.end(), sites.begin(), [](const SiteMove& move) { return move.to; });
    return sites;
}

void move_values(Document& document, std::span<const SiteMove> moves, const Isometry& turn) {
    const Document before = document;
    erase_visible(document, moves, [](const SiteMove& move) { return move.from; });
    copy_channels(before, moves, turn, document);
    move_links(document, moves, turn);
    for (Marker& marker : document.markers) {
        const auto moved = std::find_if(moves.begin(), moves.end(),
                                        [&](const SiteMove& move) { return move.from == marker.site; });
        marker.site = moved == moves.end() ? marker.site : moved->to;
    }
}

void copy_values(const Document& source, std::span<const SiteMove> moves, const Isometry& turn,
                 Document& target) {
    copy_channels(source, moves, turn, target);
    copy_links(source, moves, turn, target);
    copy_markers(source, moves, target);
}

void erase_values(Document& document, std::span<const Site> sites) {
    erase_visible(document, sites, [](Site site) { return site; });
    erase_links(document, sites);
    std::erase_if(document.markers, [&](const Marker& marker) {
        return std::find(sites.begin(), sites.end(), marker.site) != sites.end();
    });
}

Site middle_site(const Stacking& stacking, std::span<const Site> sites) {
    assert(!sites.empty());
    Vector sum;
    for (const Site site : sites) {
        sum = sum + stacking.offset(sites.front(), site);
    }
    return stacking.nearest_site(sum * (1 / static_cast<double>(sites.size())), sites.front());
}

} // namespace hexscope
