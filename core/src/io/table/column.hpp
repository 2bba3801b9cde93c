#pragma once

#include "names.hpp"
#include "numbers.hpp"

#include <hexscope/io/table.hpp>

namespace hexscope::io::table {

/// Turns a column's fields into values, and works out what kind of channel they make.
class ColumnBuilder {
public:
    /// A column holds numbers until a field shows otherwise, unless `is_text` or its name says so.
    ColumnBuilder(std::string name, bool is_text);

    /// Requires rising rows; a row's second value is ignored. A `literal` field is never a number.
    void set(std::size_t row, std::string_view field, bool literal, Coord line, NumberReader& reader);

    /// True if text followed numbers. The column must then be read again.
    [[nodiscard]] bool has_late_text() const { return has_late_text_; }

    [[nodiscard]] const std::string& name() const { return column_.channel.name; }
    [[nodiscard]] TableColumn column() const;
    [[nodiscard]] std::optional<LineNote> doubt() const;

private:
    Value number_value(double number);
    Value text_value(std::string_view text, Coord line);
    Value word_value(std::string_view field, bool literal, Coord line);

    TableColumn column_;
    bool is_named_direction_;
    bool is_text_;
    std::optional<NumberRange> range_;
    bool has_late_text_ = false;
    std::optional<LineNote> first_gap_;

    NameIndex names_;
    bool all_are_headings_ = true;
    std::size_t numerals_ = 0; ///< How many of the distinct texts are numbers, with or without a unit.
    std::optional<LineNote> first_word_;
};

} // namespace hexscope::io::table
