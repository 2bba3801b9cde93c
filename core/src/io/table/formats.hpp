#pragma once

#include "builder.hpp"
#include "fields.hpp"

namespace hexscope::io::table {

/// How a file is written, as its first `sample_bytes` show.
struct Layout {
    TableFormat format = TableFormat::log;
    char delimiter = 0;
    Coord first_line = 1;              ///< Of the header, or the first row. Those above are titles.
    std::vector<std::string> header{}; ///< Empty if there is none.
    std::size_t width = 0;             ///< How many fields a row without a header may have.
    std::optional<Axes> axes{};        ///< How most of a log's cells are written.
};

/// One pass through a file.
struct Reading {
    Reading(Layout found, const Hindsight& hindsight);

    Layout layout;
    TableBuilder builder;
    Coord line = 1; ///< The next to read.
    std::optional<RecordShape> table_shape;
    std::map<std::vector<std::string>, std::optional<RecordShape>> shapes; ///< By the names in a record.
};

/// Some whole lines of a file.
struct Piece {
    std::string_view text;
    std::uint32_t number = 0;
    bool more_may_come = false;

    /// For a piece so long that it must be interrupted: is told how many bytes are done.
    std::function<bool(std::size_t)> go_on{};

    [[nodiscard]] RowSource source(Coord line, std::string_view part) const {
        return {static_cast<std::uint32_t>(line), number,
                static_cast<std::uint32_t>(part.data() - text.data()),
                static_cast<std::uint32_t>(part.size())};
    }
};

/// Empty if the sample is not a table. Refuses a table whose header names no coordinates.
Result<std::optional<Layout>> detect_delimited(std::string_view sample);

/// Returns how many bytes it used, which is all but a row whose quotes are still open.
std::size_t read_delimited(const Piece& piece, Reading& reading);

/// Takes a line such as "# coords: odd-r" or "--- frame 12 ---". False if it says nothing of the kind.
bool read_settings(std::string_view text, Coord line, TableBuilder& builder);

} // namespace hexscope::io::table
