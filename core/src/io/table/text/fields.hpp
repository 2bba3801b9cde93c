#pragma once

#include <hexscope/io/table_text.hpp>

#include <array>
#include <list>

// Text here is as `LineDecoder` gives it: UTF-8, with an LF after every line.

namespace hexscope::io::table {

/// In the order in which they are tried. A space stands for any run of spaces and tabs.
inline constexpr std::array<char, 5> delimiters{'\t', ';', ',', '|', ' '};

/// How much of a file's start is searched for a header before any row is read.
inline constexpr std::size_t sample_bytes = std::size_t{64} * 1024;

/// Walks through the rows of delimited text. A quote that is not closed where a field ends is plain text.
class RowCursor {
public:
    /// If `more_may_come`, it stops before a row whose quotes are still open.
    RowCursor(std::string_view text, char delimiter, Coord first_line = 1, bool more_may_come = false)
        : text_(text), delimiter_(delimiter), more_may_come_(more_may_come), next_line_(first_line) {}

    /// Moves to the next row that is not empty. False at the end.
    bool next();
    bool next_of_any_kind(); ///< Also to an empty one.

    /// Without empty ones at the end. They last until the next move.
    [[nodiscard]] const std::vector<std::string_view>& fields() const { return fields_; }
    [[nodiscard]] std::vector<std::string> keys() const;

    [[nodiscard]] Coord line() const { return line_; }
    [[nodiscard]] Coord next_line() const { return next_line_; }
    [[nodiscard]] std::size_t start() const { return start_; }
    [[nodiscard]] std::size_t end() const { return end_; }

private:
    enum class Quoted { no, yes, unfinished };

    bool split_row();
    Quoted take_quoted(std::size_t& at, Coord& lines);
    [[nodiscard]] bool ends_field(char c) const;
    [[nodiscard]] std::size_t skip_padding(std::size_t at) const;

    std::string_view text_;
    char delimiter_;
    bool more_may_come_;
    Coord line_ = 0;
    Coord next_line_;
    std::size_t start_ = 0;
    std::size_t end_ = 0;
    std::vector<std::string_view> fields_;
    std::list<std::string> unescaped_;
};

/// The whole lines within the first `sample_bytes`, or else the first line.
std::string_view sample_of(std::string_view text);

/// The delimiter that a first line such as `sep=;` names.
std::optional<char> declared_delimiter(std::string_view text);

/// The declared one, or else all.
std::vector<char> possible_delimiters(std::string_view text);

} // namespace hexscope::io::table
