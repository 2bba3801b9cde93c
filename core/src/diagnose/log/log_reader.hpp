#pragma once

#include "record.hpp"

#include <variant>

namespace hexscope::diagnose {

/// A line that gives the map for the records after it.
struct MapLine {
    std::shared_ptr<const CostMap> cost_map;
};

/// Reads a log's lines, one at a time.
class LogReader {
public:
    /// Records point into `options`.
    explicit LogReader(const CheckOptions& options) : options_(options) {}

    /// `map` is for a record that has none. The skipped line's number is left at 0.
    std::variant<Record, MapLine, SkippedLine> read(std::string_view line,
                                                    const std::shared_ptr<const CostMap>& map);

    /// The object with an `op` in the line, or null. It lasts until the next line is read.
    const json::Node* find_record(std::string_view line);

private:
    const CheckOptions& options_;
    json::Tree tree_;
};

/// Removes the first line from `rest`, with its LF, CRLF or CR.
std::string_view take_line(std::string_view& rest);

} // namespace hexscope::diagnose
