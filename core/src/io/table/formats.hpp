#pragma once

#include "builder.hpp"
#include "fields.hpp"
#include "log_line.hpp"

namespace hexscope::io::table {

/// How a file is written, as its first `sample_bytes` show.
struct Layout {
    TableFormat format = TableFormat::log;
    char delimiter = 0;
    Coord first_line = 1;              ///< Of the header, or the first row. Those above are titles.
    std::vector<std::string> header{}; ///< Empty if there is none.
    std::size_t width = 0;             ///< How many fields a row without a header may have.
    std::optional<Axes> axes{};        ///< How most of a log's cells are written.
    bool allows_bare_cells = true;
};

/// One pass through a file.
struct Reading {
    Reading(Layout found, const Hindsight& hindsight);

    /// Null if `find_roles`, which is given the keys and asked only about new names, finds no cell.
    template <typename FindRoles>
    RecordShape* shape_of(const std::vector<std::string>& names, const FindRoles& find_roles,
                          bool in_log = false) {
        constexpr std::size_t most_remembered = 256;
        auto& shapes = in_log ? log_shapes : json_shapes;
        if (const auto known = shapes.find(names); known != shapes.end()) {
            return &known->second;
        }
        if (shapes.size() == most_remembered) {
            shapes.clear();
        }
        const std::optional<Roles> roles = find_roles(keys_of(names));
        return roles ? &shapes.emplace(names, RecordShape{names, *roles}).first->second : nullptr;
    }

    Layout layout;
    TableBuilder builder;
    Coord line = 1; ///< The next to read.
    std::optional<RecordShape> table_shape;
    std::map<std::vector<std::string>, RecordShape> json_shapes;
    std::map<std::vector<std::string>, RecordShape> log_shapes;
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

/// JSON or JSON Lines; empty for anything else.
std::optional<Layout> detect_json(std::string_view text);

/// Requires the whole file.
void read_json(const Piece& piece, Reading& reading);
void read_json_line(const Piece& piece, std::string_view line, Reading& reading);

Layout log_layout(std::string_view sample);

/// Reads JSON Lines or a log, which may have JSON among its lines.
void read_lines(const Piece& piece, Reading& reading);

/// Takes a line such as "# coords: odd-r" or "--- frame 12 ---". False if it says nothing of the kind.
bool read_settings(std::string_view text, Coord line, TableBuilder& builder);

} // namespace hexscope::io::table
