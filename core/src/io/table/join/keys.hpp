#pragma once

#include <hexscope/map/document.hpp>

#include <unordered_map>

// Which column of a table names the cells of a map.
namespace hexscope::io::table {

/// The cells of each name in a channel, and in those of the further hexes on a cell.
class KeyIndex {
public:
    struct Place {
        Site site;
        Coord rank;
        std::string id;
    };

    KeyIndex(const Document& document, const Channel& first);

    /// Those with exactly that id, or else all that are like it.
    [[nodiscard]] std::vector<const Place*> find(std::string_view id) const;

    std::string name;
    std::unordered_map<std::string, std::vector<Place>> places;
};

/// For each channel that may name cells.
std::vector<KeyIndex> key_indexes(const Document& document);

struct KeyColumn {
    const KeyIndex* keys = nullptr;
    char delimiter = ',';
    std::size_t column = 0;
    Coord first_line = 0;  ///< Of a row that matches.
    std::size_t width = 0; ///< Of the widest such row.
};

/// The one that has the most different ids, among the table's first rows.
Result<KeyColumn> find_key_column(std::string_view text, const std::vector<KeyIndex>& indexes);

} // namespace hexscope::io::table
