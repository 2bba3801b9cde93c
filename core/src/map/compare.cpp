#include <hexscope/map/compare.hpp>

#include <set>

namespace hexscope {
namespace {

using ChannelPair = std::pair<const Channel*, const Channel*>;

bool mean_the_same(const Channel& a, Value in_a, const Channel& b, Value in_b) {
    if (a.kind == ChannelKind::number && b.kind == ChannelKind::number) {
        return a.numbers.number(in_a) == b.numbers.number(in_b);
    }
    return (in_a == in_b && a.kind == b.kind && a.palette == b.palette) || a.text(in_a) == b.text(in_b);
}

/// Adds one pair's outcomes to those of the pairs before it.
void compare_chunk(const Channel& a, const Channel& b, ChunkKey key, Chunk& outcomes) {
    const SharedChunk of_a = a.values.chunk(key);
    const SharedChunk of_b = b.values.chunk(key);
    for (std::size_t slot = 0; slot < chunk_cells && (of_a || of_b); ++slot) {
        const Value in_a = of_a ? of_a->values[slot] : no_value;
        const Value in_b = of_b ? of_b->values[slot] : no_value;
        if (in_a == no_value && in_b == no_value) {
            continue;
        }
        Value outcome = in_a == no_value ? Comparison::only_in_b : Comparison::only_in_a;
        if (in_a != no_value && in_b != no_value) {
            outcome = mean_the_same(a, in_a, b, in_b) ? Comparison::same : Comparison::different;
        }
        Value& so_far = outcomes.values[slot];
        so_far = so_far == no_value || so_far == outcome ? outcome : Value{Comparison::different};
    }
}

Comparison compare_pairs(const std::vector<ChannelPair>& pairs, std::string_view name_of_a,
                         std::string_view name_of_b) {
    Comparison result{{.name = std::string(name_of_a).append(" against ").append(name_of_b)}};
    result.channel.palette = std::make_shared<Palette>(
        Palette{{Comparison::only_in_a, {std::string("only in ").append(name_of_a), rgb(0x0072B2)}},
                {Comparison::only_in_b, {std::string("only in ").append(name_of_b), rgb(0xF0E442)}},
                {Comparison::different, {"different", rgb(0xD55E00)}},
                {Comparison::same, {"same", rgb(0x7A808A)}}});
    std::set<ChunkKey> keys;
    for (const auto& [a, b] : pairs) {
        for (const Channel* channel : {a, b}) {
            for (const auto& [key, chunk] : channel->values.chunks()) {
                keys.insert(key);
            }
        }
    }
    for (const ChunkKey key : keys) {
        auto outcomes = std::make_shared<Chunk>();
        for (const auto& [a, b] : pairs) {
            compare_chunk(*a, *b, key, *outcomes);
        }
        for (const Value outcome : outcomes->values) {
            const Coord present = outcome != no_value ? 1 : 0;
            result.counts[outcome] += present;
            outcomes->filled += present;
        }
        result.channel.values.replace_chunk(key, std::move(outcomes));
    }
    return result;
}

} // namespace

Comparison compare_channels(const Channel& a, const Channel& b) {
    return a.name == b.name ? compare_pairs({{&a, &b}}, "A", "B") : compare_pairs({{&a, &b}}, a.name, b.name);
}

Comparison compare_documents(const Document& a, const Document& b, std::string_view name_of_a,
                             std::string_view name_of_b) {
    const Channel absent;
    std::map<std::string_view, ChannelPair> by_name;
    for (const Channel& channel : a.channels) {
        by_name[channel.name] = {&channel, &absent};
    }
    for (const Channel& channel : b.channels) {
        by_name.try_emplace(channel.name, &absent, &absent).first->second.second = &channel;
    }
    std::vector<ChannelPair> pairs;
    pairs.reserve(by_name.size());
    for (const auto& [name, pair] : by_name) {
        pairs.push_back(pair);
    }
    return compare_pairs(pairs, name_of_a, name_of_b);
}

} // namespace hexscope
