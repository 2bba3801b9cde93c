#pragma once

#include "column.hpp"
#include "roles.hpp"
#include "table/things/collector.hpp"
#include "table/things/words.hpp"

#include <map>
#include <set>
#include <span>

namespace hexscope::io::table {

/// What one reading of a file found out too late, for the next to start with.
struct RereadHints {
    RoleLimits limits{};
    std::optional<Axes> axes{}; ///< How most of the cells are written.
    std::map<std::string, ColumnPlan, std::less<>> columns{};
    std::array<char, 4> axis_marks{}; ///< The decimal mark of each coordinate.

    /// Lists of cells, each with a column that it must not share because it overlaps another list.
    std::set<std::pair<std::string, std::string>> own_columns{};

    std::vector<LineNote> doubts{};
    bool is_trace = false; ///< Cells with labels and cells without are then the same kind.
};

/// The names of a record's fields, with what they are for. Records with the same names share one.
struct RecordShape {
    std::vector<std::string> names{};
    Roles roles{};
    std::vector<std::optional<std::size_t>> columns{}; ///< By field, once the builder has found them.
    std::size_t list = 0;                              ///< The one that it found them for.
    std::vector<KeyRole> key_roles{}; ///< By field, for a table with a column that is a trace's.
};

/// Collects the records of any format into a table.
class TableBuilder {
public:
    using Fields = std::span<const std::string_view>;

    /// `delimiter` is zero for JSON and logs.
    TableBuilder(TableFormat format, char delimiter, ReadOptions options, RereadHints hints);

    [[nodiscard]] RoleLimits limits() const { return hints_.limits; }
    [[nodiscard]] std::size_t size() const { return table_.size(); }

    /// Takes the first axes that it is given. False for later ones that mean something else.
    bool agree_on(const Axes& axes);

    /// Counts a cell that is not added, toward the commonest way to write them.
    void count_cell(const Axes& axes);

    /// Makes a column of each value that has a name, even if it stays empty or another has that name.
    void add_header(RecordShape& shape);

    /// Our own export lists its channels, which keeps their order and kinds.
    void declare_channel(Channel channel, bool has_range);
    [[nodiscard]] const Channel* declared_channel(std::string_view name) const;
    Document& declared() { return table_.declared; }
    void add_link(const TableLink& link) { table_.links.push_back(link); }
    [[nodiscard]] bool declares_convention() const {
        return declared_ != nullptr || options_.read_as != nullptr;
    }

    /// Names the list of a JSON value that the next rows are from.
    void enter_list(std::string_view name);

    /// Adds a row, or notes why not. There may be fewer fields than names.
    void add_record(RecordShape& shape, Fields fields, RowSource source);

    /// As `add_record`, for a cell that was found apart from the fields.
    void add_cell(const WrittenCell& cell, RecordShape& shape, Fields fields, RowSource source);

    /// Adds a row for each field that is not empty, from that x and y on.
    void add_picture_row(std::string_view column, std::pair<Coord, Coord> first, Fields fields,
                         RowSource source);

    /// To the last row.
    void add_value(std::string_view column, std::string_view field, Coord line);

    /// Takes "coords", "lattice", "orientation" and "frame" for the rows to come. False for anything else.
    bool apply_setting(std::string_view key, std::string_view value, Coord line);

    [[nodiscard]] ThingCollector& things() { return things_; }

    /// For the rows and things to come, if the text is a whole number.
    void start_frame(Clock clock, std::string_view number, Coord line);

    /// While it is not empty, the record that is being read is a thing, even if it gives no row.
    void give_rows(std::optional<RowOwner> owner) { owner_ = owner; }
    [[nodiscard]] bool is_in_thing() const { return owner_.has_value(); }

    /// Requires a row.
    [[nodiscard]] WrittenCell last_cell() const;

    /// The file names a convention in a way that is not ours, which may be at odds with its coordinates'
    /// names.
    void mention(const Convention& convention, std::string_view key, Coord line);

    /// The rows from this line on may be a picture of the map.
    void note_picture(Coord line) { picture_line_ = picture_line_.value_or(line); }
    [[nodiscard]] std::optional<Coord> picture_line() const { return picture_line_; }

    /// A list of JSON has a position of its own, as a chunk has, from which its cells may count.
    void note_placed_list(Coord line) { placed_list_line_ = placed_list_line_.value_or(line); }

    void remark(Coord line, std::string text) { table_.doubts.push_back({line, std::move(text)}); }
    void skip(Coord line, std::string_view reason);
    void give_up(const Error& error) { failure_ = failure_.value_or(error); }

    /// Whether these are the last row's numbers.
    [[nodiscard]] bool ends_at(const Coordinates& numbers) const;

    /// The most fields in a record without names; 0 if there was none.
    [[nodiscard]] std::size_t unnamed_width() const { return unnamed_width_; }

    /// Set once a limit is passed. Nothing more is added then.
    [[nodiscard]] const std::optional<Error>& failure() const { return failure_; }

    /// Set if the rows so far must be read again, with this.
    [[nodiscard]] std::optional<RereadHints> reread_hints() const;

    /// Without its text.
    [[nodiscard]] Table table(std::string name) const;

private:
    struct Tally {
        Axes axes;
        Coord votes = 0;
    };

    /// A trace whose units have a q and an r may still key its fields by "3,-1".
    WrittenCell in_own_axes(WrittenCell cell);
    bool read_coordinates(const RecordShape& shape, Fields fields, Coord line, Coordinates& numbers);
    bool add_row(const Coordinates& numbers, RowSource source);
    void add_values(RecordShape& shape, Fields fields, Coord line);
    void note_frames();
    void set_frame(std::string_view text, std::size_t first_row, Coord line);

    template <typename Reason>
    void skip_for(Coord line, const Reason& reason) {
        table_.skipped.add(line, reason);
        if (!owner_) {
            things_.note_unread(line, things_.wants_reasons() ? reason() : "");
        }
    }
    void set_value(std::size_t column, std::string_view field, Coord line);
    std::size_t add_column(std::string name);
    std::size_t column_named(std::string_view name);
    void fail(Coord line, std::string_view what, std::size_t limit);
    /// JSON's numbers have points, whatever the user says of a table's.
    [[nodiscard]] char given_mark() const { return delimiter_ != 0 ? options_.decimal : '\0'; }
    [[nodiscard]] const Axes* commonest_axes() const;
    /// Its frame and its numbers.
    [[nodiscard]] std::array<Coord, 5> place_of(std::size_t row) const;
    [[nodiscard]] bool repeats_a_cell() const;
    void find_overlaps(RereadHints& next) const;

    Table table_;
    char delimiter_;
    ReadOptions options_;
    RereadHints hints_;
    bool roles_changed_ = false;
    bool mixes_labels_ = false;
    std::array<NumberReader, 4> axis_readers_;
    std::vector<ColumnBuilder> columns_;
    Axes axes_;
    std::vector<Tally> tallies_;
    std::size_t unnamed_width_ = 0;
    const Convention* declared_ = nullptr;
    std::optional<std::pair<const Convention*, LineNote>> mentioned_;
    std::vector<std::string> list_names_{""};
    std::vector<std::pair<std::size_t, std::size_t>> list_starts_{{0, 0}}; ///< A first row, and its list.
    std::map<std::string, BlockList<std::uint32_t>, std::less<>> nulls_;   ///< By column.
    std::optional<Coord> picture_line_;
    std::optional<Coord> placed_list_line_;
    std::optional<Coord> frame_;
    ThingCollector things_;
    std::optional<RowOwner> owner_;
    std::optional<Error> failure_;
};

} // namespace hexscope::io::table
