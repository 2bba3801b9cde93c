#include <hexscope/io/losses.hpp>

#include "link_settings.hpp"
#include "rectangles.hpp"

#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace hexscope::io {
namespace {

/// Also for a value that the palette lacks.
Swatch swatch_in_effect(const Channel& channel, Value value) {
    const Swatch* own = channel.swatch(value);
    return own != nullptr
               ? *own
               : Swatch{channel.kind == ChannelKind::tile ? "" : channel.text(value), channel.color(value)};
}

bool is_as_good(const Swatch& before, const Swatch& after) {
    return before == after ||
           ((before.name == after.name || before.name.empty()) && before.is_plain() && after.is_plain());
}

/// Walks over every site of two channels.
class ChannelChange {
public:
    ChannelChange(const Channel& before, const Channel& after) : before_(&before), after_(&after) {
        const Chunk empty;
        for (const auto& [key, chunk] : before.values.chunks()) {
            const SharedChunk other = after.values.chunk(key);
            compare(key, *chunk, other ? *other : empty);
        }
        for (const auto& [key, chunk] : after.values.chunks()) {
            if (!before.values.chunk(key)) {
                compare(key, empty, *chunk);
            }
        }
        if (before.palette && (!row_of(before.kind).entry.empty() || before.kind == ChannelKind::tile)) {
            compare_unused_swatches();
        }
    }

    Coord changed_cells = 0;
    Site first_changed;
    std::set<Value> changed_swatches;

private:
    void compare(ChunkKey key, const Chunk& before, const Chunk& after) {
        for (std::size_t slot = 0; slot < chunk_cells; ++slot) {
            const std::pair values{before.values[slot], after.values[slot]};
            auto& known = recently_equal_[values.first % recently_equal_.size()];
            if (known == values || values == std::pair(no_value, no_value)) {
                continue;
            }
            if (are_equal(values.first, values.second)) {
                known = values;
            } else if (changed_cells++ == 0) {
                first_changed = key.site(slot);
            }
        }
    }

    bool are_equal(Value before, Value after) {
        const bool is_number = before_->kind == ChannelKind::number;
        if (before != no_value && !is_number) {
            used_.insert(before_->palette_key(before));
        }
        if (before == no_value || after == no_value) {
            return false;
        }
        if (is_number && after_->kind == ChannelKind::number) {
            return before_->numbers.number(before) == after_->numbers.number(after);
        }
        const bool is_equal = before_->text(before) == after_->text(after);
        const auto keeps_swatch = [&] {
            const Swatch own = swatch_in_effect(*before_, before);
            return after_->kind == ChannelKind::number
                       ? own.is_plain() && (own.name.empty() || own.name == before_->text(before))
                       : is_as_good(own, swatch_in_effect(*after_, after));
        };
        if (is_equal && !is_number && !keeps_swatch()) {
            changed_swatches.insert(before_->palette_key(before));
        }
        return is_equal;
    }

    void compare_unused_swatches() {
        std::unordered_multimap<std::string_view, const Swatch*> by_name;
        if (after_->palette) {
            for (const auto& [key, swatch] : *after_->palette) {
                by_name.emplace(swatch.name, &swatch);
            }
        }
        for (const auto& entry : *before_->palette) {
            const auto is_kept = [&] {
                if (before_->kind == ChannelKind::tile) {
                    return after_->kind == ChannelKind::tile &&
                           is_as_good(entry.second, swatch_in_effect(*after_, entry.first));
                }
                const auto [first, last] = by_name.equal_range(entry.second.name);
                return std::any_of(
                    first, last, [&](const auto& other) { return is_as_good(entry.second, *other.second); });
            };
            if (!used_.contains(entry.first) && !is_kept()) {
                changed_swatches.insert(entry.first);
            }
        }
    }

    const Channel* before_;
    const Channel* after_;
    std::array<std::pair<Value, Value>, 1021> recently_equal_{};
    std::unordered_set<Value> used_;
};

std::vector<std::string_view> lost_settings(const Channel& before, const Channel& after) {
    std::vector<std::string_view> lost;
    if (before.group != after.group) {
        lost.emplace_back("its group");
    }
    if (before.visible != after.visible) {
        lost.emplace_back("its being hidden");
    }
    // A range that only spans the numbers was not chosen by anyone.
    if (before.kind == ChannelKind::number && before.range != after.range &&
        before.range != before.number_extent()) {
        lost.emplace_back("the range of its colours");
    }
    if (before.doubt != after.doubt && !before.doubt.empty()) {
        lost.emplace_back("the doubt about its values, so a path would no longer be refused");
    }
    return lost;
}

void add_channel_losses(const Channel& before, const Channel& after, const Convention& convention,
                        std::vector<Loss>& losses) {
    const auto add = [&](Loss::Of what, const std::string& text) {
        losses.push_back({what, fmt::format("Channel {} {}.", quote(before.name), text), before.name});
    };
    if (before.name != after.name) {
        add(Loss::Of::name, "comes back as " + quote(after.name));
    }
    if (before.kind != after.kind) {
        add(Loss::Of::kind, fmt::format("comes back as {}, not {}", name(after.kind), name(before.kind)));
    }
    const ChannelChange change(before, after);
    if (const Site site = change.first_changed; change.changed_cells > 0) {
        const auto shown = [&](const Channel& channel) {
            const Value value = channel.values.get(site);
            return value == no_value ? "nothing" : quote(channel.describe(value));
        };
        add(Loss::Of::values,
            fmt::format("changes in {}: at {}, {} becomes {}", count_of(change.changed_cells, "cell"),
                        format_cell(site, site.layer == 0 || convention.has_layer()
                                              ? convention
                                              : hexscope::convention("site")),
                        shown(before), shown(after)));
    }
    if (const Coord count = std::ssize(change.changed_swatches); count > 0) {
        add(Loss::Of::palette,
            fmt::format("loses the name, colour, cost, sight or symbol of {}{}",
                        quote(before.describe(*change.changed_swatches.begin())),
                        count > 1 ? fmt::format(" and {} more in its palette", with_commas(count - 1)) : ""));
    }
    if (const auto lost = lost_settings(before, after); !lost.empty()) {
        add(Loss::Of::settings, "loses " + join(lost, " and ", std::identity{}));
    }
}

void add_marker_losses(const Document& before, const Document& after, std::vector<Loss>& losses) {
    std::multiset<std::tuple<Marker::Kind, Site, std::string_view>> kept;
    for (const Marker& marker : after.markers) {
        kept.emplace(marker.kind, marker.site, marker.text);
    }
    std::vector<const Marker*> lost;
    for (const Marker& marker : before.markers) {
        if (!kept.extract({marker.kind, marker.site, marker.text})) {
            lost.push_back(&marker);
        }
    }
    if (!lost.empty()) {
        losses.push_back(
            {Loss::Of::markers,
             fmt::format("Start positions, notes and names are {}: {}, such as the {} {}.",
                         after.markers.empty() ? "left out" : "left out, moved or changed",
                         count_of(std::ssize(lost), "marker"), name(lost[0]->kind), quote(lost[0]->text))});
    }
}

void add_link_losses(const Document& before, const Document& after, std::vector<Loss>& losses) {
    std::vector<std::string> gone;
    std::vector<std::string> changed;
    for (const LinkSet& links : before.links) {
        const LinkSet* other = after.find_links(links.kind.name);
        // One of the usual kinds with no links is offered again anyway.
        if (other == nullptr && (!links.empty() || std::ranges::count(usual_link_kinds(), links.kind) == 0)) {
            gone.push_back(fmt::format("{} ({})", quote(links.kind.name), with_commas(links.count())));
        } else if (other != nullptr && (links.kind != other->kind || !have_same_edges(links, other))) {
            changed.push_back(quote(links.kind.name));
        }
    }
    for (const auto& [names, fate] :
         {std::pair{&gone, "are left out"}, {&changed, "come back with other costs, looks or edges"}}) {
        if (!names->empty()) {
            losses.push_back({Loss::Of::links, fmt::format("These kinds of link {}: {}.", fate,
                                                           join(*names, ", ", std::identity{}))});
        }
    }
}

void add_grid_losses(const Document& before, const Document& after, std::vector<Loss>& losses) {
    const bool keeps_numbers = same_numbers(*before.convention, *after.convention);
    if (before.orientation() != after.orientation()) {
        losses.push_back(
            {Loss::Of::coordinates,
             fmt::format("The map is turned by 30°, to {} tops, and its cells are numbered in {}.",
                         top_name(after.orientation()), after.convention->name)});
    } else if (!keeps_numbers) {
        losses.push_back(
            {Loss::Of::coordinates, fmt::format("The cells are numbered in {}, not {}.",
                                                after.convention->name, before.convention->name)});
    }
    if (before.stacking != after.stacking) {
        losses.push_back(
            {Loss::Of::stacking, fmt::format("The stacking, {}, is left out.", before.stacking.name())});
    }
    if (before.rectangle && (before.rectangle != after.rectangle || !keeps_numbers)) {
        losses.push_back(
            {Loss::Of::rectangle, fmt::format("The map's size, {} × {}, is not kept.",
                                              before.rectangle->width, before.rectangle->height)});
    }
}

} // namespace

std::vector<Loss> losses_between(const Document& before, const Document& after,
                                 const std::map<std::string, std::string>& renamed) {
    std::vector<Loss> losses;
    std::vector<const Channel*> order;
    for (const Channel& channel : before.channels) {
        const auto new_name = renamed.find(channel.name);
        const auto other = std::find_if(after.channels.begin(), after.channels.end(), [&](const Channel& c) {
            return c.name == (new_name != renamed.end() ? new_name->second : channel.name);
        });
        if (other == after.channels.end()) {
            losses.push_back({Loss::Of::channel, fmt::format("Channel {} is left out.", quote(channel.name)),
                              channel.name});
        } else {
            order.push_back(&*other);
            add_channel_losses(channel, *other, *before.convention, losses);
        }
    }
    if (!std::is_sorted(order.begin(), order.end())) {
        losses.push_back({Loss::Of::channel_order, "The channels come back in another order."});
    }
    add_marker_losses(before, after, losses);
    add_link_losses(before, after, losses);
    add_grid_losses(before, after, losses);
    return losses;
}

} // namespace hexscope::io
