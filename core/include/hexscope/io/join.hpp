#pragma once

#include <hexscope/io/read_options.hpp>
#include <hexscope/map/document.hpp>

namespace hexscope::io {

struct JoinedMap {
    Document document;
    std::string summary;               ///< A sentence: which column matched which channel, and how many rows.
    std::vector<std::string> warnings; ///< Each names its place.
};

/// Adds the columns of a CSV or TSV file to the map as channels. A row goes to the cell whose id, or name,
/// is in one of its columns; the column and the channel that match most rows are taken. `name` is the file's.
/// The one that should colour the map comes last. Refuses a table that adds nothing. It has the limits of a
/// table. O(bytes + cells).
Result<JoinedMap> join_table(Document document, std::string_view bytes, const std::string& name,
                             const ReadOptions& options = {});

} // namespace hexscope::io
