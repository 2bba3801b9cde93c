#include "id_channels.hpp"

#include "palette_colors.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace hexscope::io {
namespace {

constexpr std::string_view own_id_channel = "id_value";

int worth_at_a_glance(const Channel& channel) {
    constexpr std::size_t most_kinds = 24;
    const std::size_t names = channel.palette ? channel.palette->size() : 0;
    if (channel.kind == ChannelKind::number) {
        const auto is_in_name = [name = fold_name(channel.name)](std::string_view word) {
            return name.starts_with(word) || name.ends_with(word);
        };
        const bool only_counts =
            std::ranges::any_of(std::array{"id", "code", "index", "rank", "column"}, is_in_name);
        return channel.range.low != channel.range.high && !only_counts ? 4 : 0;
    }
    if (names < 2) {
        return 0;
    }
    std::map<Value, Coord> counts;
    if (names <= most_kinds) {
        channel.values.for_each([&](Site, Value value) { ++counts[value]; });
    }
    // One kind that nearly all cells have tells nothing.
    const bool are_kinds = names <= most_kinds && 3 * static_cast<Coord>(names) <= channel.values.size() &&
                           std::ranges::none_of(counts, [&](const auto& entry) {
                               return 10 * entry.second > 9 * channel.values.size();
                           });
    const bool are_abbreviations = std::ranges::all_of(*channel.palette, [](const auto& entry) {
        return entry.second.name.size() <= 3 && entry.second.name[0] > '9';
    });
    const int as_names = are_abbreviations ? 3 : channel.name == "n" || channel.name == "name" ? 2 : 1;
    return holds_colors(channel) ? 6 : are_kinds ? 5 : as_names;
}

} // namespace

std::string ranked_name(std::string_view name, Coord rank) {
    return rank == 1 ? std::string(name) : fmt::format("{} ({})", name, rank);
}

std::pair<std::string_view, Coord> split_ranked_name(std::string_view name, Coord ranks) {
    for (Coord rank = 2; rank <= ranks; ++rank) {
        if (const std::string ending = ranked_name("", rank); name.ends_with(ending) && name != ending) {
            return {name.substr(0, name.size() - ending.size()), rank};
        }
    }
    return {name, 1};
}

std::vector<const Channel*> id_channels(const Document& document) {
    std::vector<const Channel*> found;
    for (int rank = 1; rank <= max_ids_on_cell; ++rank) {
        const auto channel =
            std::ranges::find(document.channels, ranked_name(id_channel, rank), &Channel::name);
        if (channel == document.channels.end()) {
            break;
        }
        found.push_back(&*channel);
    }
    return found;
}

std::string channel_name_of(std::string_view key) {
    return std::string(key == id_channel ? own_id_channel : key);
}

std::string key_of_channel(std::string_view name) {
    return name == own_id_channel ? std::string(id_channel)
                                  : std::string(name) + (name == "q" || name == "r" ? "_value" : "");
}

void raise_best_channel(Document& document, std::size_t first) {
    const std::span<Channel> channels = std::span(document.channels).subspan(first);
    Coord most_cells = 0;
    for (const Channel& channel : channels) {
        most_cells = std::max(most_cells, channel.values.size());
    }
    const auto best = std::ranges::max_element(channels, {}, [&](const Channel& channel) {
        return 10 * channel.values.size() >= 9 * most_cells ? worth_at_a_glance(channel) : -1;
    });
    if (best != channels.end()) {
        std::rotate(best, best + 1, channels.end());
    }
}

} // namespace hexscope::io
