#pragma once

#include <hexscope/hex/integer.hpp>
#include <hexscope/io/read_options.hpp>
#include <hexscope/result.hpp>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hexscope::io {

/// Something to say about a line of a file. Lines count from 1.
struct LineNote {
    Coord line = 0;
    std::string reason;

    friend bool operator==(const LineNote&, const LineNote&) = default;
};

struct TextRow {
    Coord line = 0;
    std::vector<std::string> fields; ///< Without quotes or padding; never fewer than the header has.
};

/// A small table of any kind, as text.
struct TextTable {
    std::vector<std::string> header{}; ///< As `column_key` gives them. Empty if there is no header.
    Coord header_line = 0;
    std::vector<TextRow> rows{}; ///< Those below the header that are not empty.
    char delimiter = ',';
    std::vector<char> decimal_marks{}; ///< By column; zero where nothing settles it.

    /// The first column with that key, if there is one. O(columns).
    [[nodiscard]] std::optional<std::size_t> column(std::string_view key) const;

    /// Reads a field with its column's decimal mark. Refuses one such as 1,234 that could be read in two
    /// ways. The caller adds the place to any error. Requires a column that the row has. O(length).
    [[nodiscard]] Result<double> number(const TextRow& row, std::size_t column) const;

    /// As `number`, for a whole one that fits in a `Coord`. O(length).
    [[nodiscard]] Result<Coord> whole(const TextRow& row, std::size_t column) const;

    /// True if the field is a number, even one that could be read in two ways. O(length).
    [[nodiscard]] bool is_number(std::string_view field) const;
};

/// A column's name as it is compared: as `fold_name`, without a leading # or a unit in brackets. O(length).
std::string column_key(std::string_view name);

/// Is given the `column_key` of each field in a row.
using HeaderTest = std::function<bool(const std::vector<std::string>&)>;

/// Reads a table in any encoding, with any line ending, separated by commas, semicolons, tabs, bars or
/// spaces. The header is the first row that passes the test, and rows above it are titles. If none passes,
/// every row is returned. Refuses bytes that are not text. O(bytes).
Result<TextTable> read_text_table(std::string_view bytes, const HeaderTest& is_header,
                                  const ReadOptions& options = {});

} // namespace hexscope::io
