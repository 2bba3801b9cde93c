#pragma once

#include "reading.hpp"

#include <hexscope/io/json_reader.hpp>

namespace hexscope::io::table {

/// Tells which parts of a JSON value are cells, which hold some, and which are something else.
class JsonCells {
public:
    explicit JsonCells(Reading& reading) : reading_(&reading) {}

    /// The fields that `shape_of` found last. Nested keys are joined with a point.
    NamedFields fields;

    /// Makes the fields of an object, of a cell, or of a pair of a cell and its values. Null if they give no
    /// cell.
    RecordShape* shape_of(const json::Node& record);

    /// For a member of a dictionary whose keys are cells or ids. A plain value gets `value_name`.
    RecordShape* shape_of_member(const json::Node& member, bool key_is_cell, std::string_view value_name);

    /// After `fields` has been changed.
    RecordShape* shape_of_fields();

    /// True for a list or a dictionary of cells, and for whatever has one within it.
    bool holds_cells(const json::Node& node, int depth = 0);

    /// True if the object is no cell itself, or only the place of the cells that it lists.
    bool is_holder(const json::Node& object, bool is_at_top);

    /// True for `{"knight": {"q": 1, "r": 0}, …}`.
    bool is_keyed_by_ids(const json::Node& object);

    /// True for `{"3,-1": …}`.
    static bool is_keyed_by_cells(const json::Node& object);

    /// An array of records, rather than one cell's numbers or one cell with its values.
    static bool is_list(const json::Node& node);

    /// True if the fields name their cell, rather than have something such as a spawn point that looks like
    /// one.
    [[nodiscard]] bool names_own_cell(const RecordShape& shape) const;

    /// For `--grid`: a list of lists of plain values, but for pairs of numbers under a name.
    static bool is_matrix(const json::Node& node);

    /// Without it: a matrix of numbers that would make odd cells.
    static bool may_be_picture(const json::Node& node);

private:
    void flatten(const json::Node& object, const std::string& prefix, int depth);
    void add_values_of(const json::Node& node, std::string_view name = "value");
    bool is_cell(const json::Node& node);
    [[nodiscard]] std::optional<Roles> roles_of(std::vector<std::string> keys) const;

    Reading* reading_;
};

/// Nothing for null.
std::string_view field_text(const json::Node& node);

} // namespace hexscope::io::table
