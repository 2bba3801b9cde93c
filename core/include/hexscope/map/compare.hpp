#pragma once

#include <hexscope/map/document.hpp>

namespace hexscope {

struct Comparison {
    /// The channel's values.
    enum Outcome : Value { only_in_a = 1, only_in_b, different, same };

    Channel channel{};             ///< Categories, with a value wherever either side has one.
    std::array<Coord, 5> counts{}; ///< Of sites, by `Outcome`.

    /// True if every site is the same in both. O(1).
    [[nodiscard]] bool is_equal() const { return counts[same] == channel.values.size(); }
};

/// Marks each site that either channel fills with its `Outcome`. Numbers are compared as numbers, and all
/// else by its text, so the two need not share a palette. The categories carry the channels' names.
/// O(chunks).
Comparison compare_channels(const Channel& a, const Channel& b);

/// The same for two frames or maps, whose channels are paired by name. A site is in a document if any channel
/// has a value there, and is different if any pair is. O(chunks × channels).
Comparison compare_documents(const Document& a, const Document& b, std::string_view name_of_a,
                             std::string_view name_of_b);

} // namespace hexscope
