#pragma once

#include <hexscope/io/table_text.hpp>

#include <optional>
#include <string_view>

namespace hexscope::io::table {

/// Reads one column's numbers, and learns from them whether a point or a comma marks its decimals.
/// 1,5 and 1.234,5 are unambiguous; only numbers such as 1,234 depend on the `decimal_mark`.
class NumberReader {
public:
    /// `delimiter` is zero for JSON and logs, where a comma is never part of a number. With no
    /// `decimal_mark`, both 1,234 and 1.234 are read as decimals for now.
    explicit NumberReader(char delimiter = 0, char decimal_mark = 0)
        : delimiter_(delimiter), decimal_mark_(decimal_mark) {}

    /// Finite, or empty. So is a whole number too long for a double to hold, which is an id.
    std::optional<double> real(std::string_view text, Coord line);
    std::optional<Coord> whole(std::string_view text, Coord line);

    [[nodiscard]] bool expects_decimal_commas() const { return delimiter_ == ';'; }

    /// What the numbers so far show: a point, a comma, or zero for neither or both.
    [[nodiscard]] char shown_mark() const;

    /// The mark to read them again with, if the one that they show would change any.
    [[nodiscard]] char better_mark() const;

    /// The first number that nothing settles: 1.125 between semicolons, or 1,125 elsewhere.
    [[nodiscard]] std::optional<LineNote> ambiguity() const;

    /// The first number whose point separates thousands.
    [[nodiscard]] std::optional<LineNote> grouped_by_point() const;

    /// The first such as "3,1" between commas, which may as well be a cell.
    [[nodiscard]] std::optional<LineNote> decimal_comma_among_commas() const;

private:
    /// The first numbers that showed a mark to be the decimal one, and that left it open.
    struct MarkEvidence {
        std::optional<LineNote> as_decimal;
        std::optional<LineNote> doubtful;
    };

    std::optional<double> unusual(std::string_view text, Coord line);
    void note(char mark, bool is_doubtful, std::string_view text, Coord line);

    char delimiter_;
    char decimal_mark_;
    MarkEvidence point_;
    MarkEvidence comma_;
};

/// What to say of a number that `ambiguity` gave.
std::string ambiguous_number(std::string_view text);

} // namespace hexscope::io::table
