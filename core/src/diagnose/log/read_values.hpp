#pragma once

#include "record.hpp"

// The values in a record, in each of the forms that programs print them.

namespace hexscope::diagnose {

Result<Coord> whole_in(const json::Node& node);
Result<double> real_in(const json::Node& node);
Result<bool> flag_in(const json::Node& node);
Result<Point> point_in(const json::Node& node);

/// A cell's numbers, which need not be valid in the convention.
Result<Coordinates> numbers_in(const json::Node& node, const Convention& convention);

/// As `numbers_in`, from an array's first `count` items.
Result<Coordinates> leading_numbers(const json::Node& array, std::size_t count, const Convention& convention);

/// Appends the `numbers_in` each item of a list.
Status add_cells(const json::Node& list, const Convention& convention, Cells& cells);

/// As `numbers_in`, for a cell that must be valid.
Result<Coordinates> cell_in(const json::Node& node, const Convention& convention);

/// Never fails: what cannot be read as an answer to the question is malformed.
Answer answer_in(const json::Node& node, const Question& question);

/// Requires an object with an `op`, and a record that has the log's convention, stacking and map.
Status read_record(const json::Node& object, Record& record);

/// From a record's `costs`, `walls` and `cells`. Null if it has none of them.
Result<std::shared_ptr<const CostMap>> cost_map_in(const json::Node& record, const Convention& convention);

} // namespace hexscope::diagnose
