#include "keys.hpp"

#include "id_channels.hpp"
#include "table/text/fields.hpp"

#include <hexscope/io/csv.hpp>
#include <hexscope/io/table.hpp>
#include <hexscope/io/text_codecs.hpp>
#include <hexscope/text.hpp>

#include <algorithm>
#include <unordered_set>

namespace hexscope::io::table {
namespace {

/// Spreadsheets drop the zeros before a number, and people change the case of a name.
std::string match_key(std::string_view id) {
    id = trim(without_formula_guard(id));
    if (id.find_first_not_of("0123456789") == id.npos && !id.empty()) {
        id.remove_prefix(std::min(id.find_first_not_of('0'), id.size() - 1));
    }
    return fold_case(id);
}

struct Match : KeyColumn {
    std::unordered_set<std::string> ids{};
    bool is_named_alike = false;

    /// A row's number may pass for an id, so of two that match alike, the one that is called an id wins.
    [[nodiscard]] auto rank() const {
        return std::tuple(ids.size(), width > 1, keys->name == id_channel, is_named_alike);
    }
};

void add_matches(std::string_view sample, char delimiter, const KeyIndex& keys, std::vector<Match>& matches) {
    std::vector<Match> columns;
    for (RowCursor rows(sample, delimiter); rows.next();) {
        const std::size_t width = std::min(rows.fields().size(), max_table_columns + 1);
        while (columns.size() < width) {
            columns.push_back({{&keys, delimiter, columns.size()}});
        }
        for (Match& match : std::span(columns).first(width)) {
            if (std::string key = match_key(rows.fields()[match.column]); keys.places.contains(key)) {
                match.first_line = match.ids.empty() ? rows.line() : match.first_line;
                match.width = std::max(match.width, rows.fields().size());
                match.ids.insert(std::move(key));
            } else if (match.ids.empty()) {
                match.is_named_alike = match.is_named_alike || key.ends_with("id") || key.ends_with("code") ||
                                       key == fold_case(keys.name);
            }
        }
    }
    std::ranges::move(columns, std::back_inserter(matches));
}

} // namespace

KeyIndex::KeyIndex(const Document& document, const Channel& first) : name(first.name) {
    for (Coord rank = 1; rank <= std::max<Coord>(std::ssize(id_channels(document)), 1); ++rank) {
        const auto channel = std::ranges::find(document.channels, ranked_name(name, rank), &Channel::name);
        if (channel != document.channels.end()) {
            channel->values.for_each([&](Site site, Value value) {
                places[match_key(channel->text(value))].push_back({site, rank, channel->text(value)});
            });
        }
    }
}

std::vector<const KeyIndex::Place*> KeyIndex::find(std::string_view id) const {
    std::vector<const Place*> found;
    const auto alike = places.find(match_key(id));
    if (alike != places.end()) {
        const bool has_exact = std::ranges::count(alike->second, id, &Place::id) > 0;
        for (const Place& place : alike->second) {
            if (!has_exact || place.id == id) {
                found.push_back(&place);
            }
        }
    }
    return found;
}

std::vector<KeyIndex> key_indexes(const Document& document) {
    constexpr std::size_t most = 16;
    std::vector<KeyIndex> indexes;
    const Coord ranks = std::ssize(id_channels(document));
    for (const Channel& channel : document.channels) {
        const bool is_id = channel.name == id_channel;
        const bool may_name_cells = channel.palette && channel.kind != ChannelKind::tile &&
                                    indexes.size() < most &&
                                    split_ranked_name(channel.name, ranks).second == 1;
        if (is_id || may_name_cells) {
            indexes.emplace_back(document, channel);
        }
    }
    return indexes;
}

Result<KeyColumn> find_key_column(std::string_view text, const std::vector<KeyIndex>& indexes) {
    if (indexes.empty()) {
        return Error::of(ErrorCode::invalid_argument, "the map has no channel of ids or names to join it by");
    }
    std::vector<Match> matches;
    for (const char delimiter : possible_delimiters(text)) {
        for (const KeyIndex& keys : indexes) {
            if (delimiter != ' ') {
                add_matches(sample_of(text), delimiter, keys, matches);
            }
        }
    }
    const auto best = std::ranges::max_element(matches, {}, &Match::rank);
    if (best == matches.end() || best->ids.empty()) {
        const auto ids = std::ranges::find(indexes, id_channel, &KeyIndex::name);
        const KeyIndex& keys = ids != indexes.end() ? *ids : indexes.front();
        const std::string example =
            keys.places.empty() ? "" : ", such as " + quote(keys.places.begin()->second.front().id);
        return Error::of(ErrorCode::invalid_argument,
                         "no column has the values of the map's channel " + quote(keys.name) + example);
    }
    return static_cast<const KeyColumn&>(*best);
}

} // namespace hexscope::io::table
