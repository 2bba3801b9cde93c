#pragma once

#include "column.hpp"
#include "roles.hpp"

#include <set>

namespace hexscope::io::table {

/// What one reading of a file found out too late, for the next to start with.
struct Hindsight {
    RoleLimits limits{};
    std::set<std::string, std::less<>> text_columns{};
    std::optional<char> thousands_mark{};
    int mark_changes = 0;
    std::vector<LineNote> doubts{};
};

/// The names of a record's fields, with what they are for. Records with the same names share one.
struct RecordShape {
    std::vector<std::string> names{};
    Roles roles{};
    std::vector<std::optional<std::size_t>> columns{}; ///< By field, once the builder has found them.
};

/// Collects the records of any format into a table.
class TableBuilder {
public:
    /// `delimiter` is zero for JSON and logs.
    TableBuilder(TableFormat format, char delimiter, Hindsight hindsight);

    [[nodiscard]] RoleLimits limits() const { return hindsight_.limits; }

    /// Takes the first axes that it is given. False for later ones that mean something else.
    bool agree_on(const Axes& axes);

    /// Makes a column of each value that has a name, even if it stays empty or another has that name.
    void add_header(RecordShape& shape);

    void declare_column(const std::string& name, bool is_text);

    /// Adds a row, or notes why not. There may be fewer fields than names.
    void add_record(RecordShape& shape, std::span<const std::string_view> fields, RowSource source);

    /// As `add_record`, for a cell that was found apart from the fields.
    void add_cell(const WrittenCell& cell, RecordShape& shape, std::span<const std::string_view> fields,
                  RowSource source);

    /// Takes "coords", "lattice", "orientation" and "frame" for the rows to come. False for anything else.
    bool apply_setting(std::string_view key, std::string_view value, Coord line);

    void skip(Coord line, std::string_view reason);

    void give_up(const Error& error) { failure_ = failure_.value_or(error); }

    /// Whether these are the last row's numbers.
    [[nodiscard]] bool ends_at(const Coordinates& numbers) const;

    /// Set once a limit is passed. Nothing more is added then.
    [[nodiscard]] const std::optional<Error>& failure() const { return failure_; }

    /// Set if the rows so far must be read again, with this.
    [[nodiscard]] std::optional<Hindsight> second_thoughts() const;

    /// Without its name and text.
    [[nodiscard]] Table table() const;

private:
    using Fields = std::span<const std::string_view>;

    bool read_coordinates(const RecordShape& shape, Fields fields, Coord line, Coordinates& numbers);
    void add_row(const Coordinates& numbers, RecordShape& shape, Fields fields, RowSource source);
    void add_values(RecordShape& shape, Fields fields, Coord line);
    void set_frame(std::string_view text, Coord line);
    void set_value(std::size_t column, std::string_view field, Coord line);
    std::size_t add_column(std::string name);
    std::size_t column_named(std::string_view name);
    void fail(Coord line, std::string_view what, std::size_t limit);

    Table table_;
    Hindsight hindsight_;
    bool roles_changed_ = false;
    NumberReader numbers_;
    std::vector<ColumnBuilder> columns_;
    Axes axes_;
    const Convention* declared_ = nullptr;
    std::optional<Coord> frame_;
    std::optional<Error> failure_;
};

} // namespace hexscope::io::table
