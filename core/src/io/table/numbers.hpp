#pragma once

#include <hexscope/io/table_text.hpp>

namespace hexscope::io::table {

/// Reads a table's numbers, and learns from them whether a point or a comma marks its decimals.
/// 1,5 and 1.234,5 speak for themselves; only the likes of 1,234 depend on the `thousands_mark`.
class NumberReader {
public:
    /// For JSON and logs, where a comma is never part of a number.
    NumberReader() = default;

    /// Without a mark, it takes the one that is usual with that delimiter.
    NumberReader(char delimiter, std::optional<char> thousands_mark);

    /// Finite, or empty. So is a whole number too long for a double to hold exactly, which is an id.
    std::optional<double> real(std::string_view text, Coord line);
    std::optional<Coord> whole(std::string_view text, Coord line);

    [[nodiscard]] bool expects_decimal_commas() const { return delimiter_ == ';'; }

    /// What the numbers so far suggest: a point, a comma, or zero for neither.
    [[nodiscard]] char likely_thousands_mark() const;

    /// True if some number would have been read otherwise with the likely mark.
    [[nodiscard]] bool has_misread() const;

    [[nodiscard]] std::vector<LineNote> doubts() const;

private:
    /// The first numbers in which a mark was seen.
    struct Sightings {
        std::optional<LineNote> as_decimal;
        std::optional<LineNote> doubtful;
    };

    std::optional<double> unusual(std::string_view text, Coord line);
    void note(char mark, bool is_doubtful, std::string_view text, Coord line);

    char delimiter_ = 0;
    char thousands_mark_ = 0;
    Sightings point_;
    Sightings comma_;
};

} // namespace hexscope::io::table
