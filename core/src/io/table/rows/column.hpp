#pragma once

#include "names.hpp"
#include "table/text/numbers.hpp"

#include <hexscope/io/table.hpp>

namespace hexscope::io::table {

/// How to read a column, as an earlier reading found.
struct ColumnPlan {
    bool has_text = false;
    bool is_ambiguous = false; ///< Its numbers are then kept as they are written.
    bool is_declared = false;  ///< The file says what it holds, so its name says nothing.
    char decimal_mark = 0;
    bool is_mark_given = false; ///< By the user, whom the column's numbers do not overrule.
};

/// Turns a column's fields into values, and works out what kind of channel they make.
class ColumnBuilder {
public:
    /// A column holds numbers until a field shows otherwise, unless the plan or its name says so.
    ColumnBuilder(std::string name, char delimiter, ColumnPlan plan);

    /// Requires rising rows. A `literal` field is never a number.
    void set(std::size_t row, std::string_view field, bool literal, Coord line);

    /// Set if the column must be read again, with this.
    [[nodiscard]] std::optional<ColumnPlan> better_plan() const;

    [[nodiscard]] const std::string& name() const { return column_.channel.name; }
    [[nodiscard]] bool has_value(std::size_t row) const { return column_.at(row) != no_value; }

    /// Adds the column, with whatever there is to say about it.
    void add_to(Table& table) const;

private:
    Value number_value(double number, std::string_view field);
    Value text_value(std::string_view text, Coord line);
    Value word_value(std::string_view field, bool literal, Coord line);
    [[nodiscard]] std::optional<LineNote> remark() const;
    [[nodiscard]] std::optional<LineNote> ambiguity() const;

    TableColumn column_;
    ColumnPlan plan_;
    NumberReader reader_;
    bool is_named_direction_;
    bool is_text_;
    std::optional<NumberRange> range_;
    bool has_late_text_ = false;
    bool has_dialling_code_ = false; ///< Such as +4420.
    bool has_measure_ = false; ///< A negative number or a signed fraction, which shows that a plus is a sign.
    std::optional<LineNote> first_gap_;
    std::optional<LineNote> first_error_;
    std::optional<Coord> first_repeat_; ///< The line of a record that has this column twice.
    NameIndex names_;
    bool all_are_headings_ = true;
    std::size_t numerals_ = 0; ///< How many of the distinct texts are numbers, with or without a unit.
    std::optional<LineNote> first_word_;
};

/// As `Channel::doubt` words it.
std::string doubt_at(const Table& table, const LineNote& note);

/// True for a field that leaves a column of a CSV file one of numbers: 1e5, yes or NA, but not 007.
bool passes_for_number(std::string_view field);

} // namespace hexscope::io::table
