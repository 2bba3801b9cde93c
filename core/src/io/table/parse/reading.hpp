#pragma once

#include "log_line.hpp"
#include "table/rows/builder.hpp"
#include "table/text/fields.hpp"
#include "table/text/text_kind.hpp"

#include <hexscope/io/json_reader.hpp>

namespace hexscope::io::table {

/// How many rows may stand above a header.
inline constexpr int most_title_rows = 200;

/// Of a table that is a picture of the map.
struct GridLabels {
    Coord first_x = 0;
    bool has_side_labels = false; ///< Each row begins with its y.

    friend bool operator==(const GridLabels&, const GridLabels&) = default;
};

/// How a file is written.
struct Dialect {
    TableFormat format = TableFormat::log; ///< A log may have JSON among its lines.
    char delimiter = 0;
    Coord first_line = 1;              ///< Of the header, or the first row. Those above are titles.
    std::vector<std::string> header{}; ///< Empty if there is none.
    std::size_t width = 0;             ///< How many fields a row without a header may have.
    std::optional<GridLabels> picture{};
    bool allows_bare_cells = true;
    std::optional<std::size_t> label_column{}; ///< It has the cells, as 0304 or C4.
    char label_mark = '.';
    std::vector<std::size_t> column_starts{}; ///< In letters, where no delimiter parts the fields.

    friend bool operator==(const Dialect&, const Dialect&) = default;
};

/// What all the lines of a log show of its form.
struct LineStats {
    Coord json_lines = 0;
    Coord json_rows = 0;
    Coord clear_cells = 0; ///< In brackets, or with names.
    Coord bare_cells = 0;
    bool has_text_settings = false;
    bool has_unread_words = false;
    bool is_one_value = false; ///< The file is one line of JSON.
    std::optional<Dialect> late_table{};
    TextKind kind{};

    [[nodiscard]] TableFormat format() const;

    /// If it differs, the file must be read again.
    [[nodiscard]] Dialect better_dialect(Dialect dialect) const;
};

/// One pass through a file.
struct Reading {
    Reading(Dialect found, ReadOptions chosen, const RereadHints& hints)
        : dialect(std::move(found)), options(std::move(chosen)),
          builder(dialect.format, dialect.delimiter, options, hints) {}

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

    /// It lasts until the next record.
    const KeyMeaning& meaning_of(std::string_view name);

    Dialect dialect;
    ReadOptions options;
    TableBuilder builder;
    LineStats stats;
    Coord picture_rows = 0;
    std::shared_ptr<json::Tree> tree = std::make_shared<json::Tree>(); ///< Of the latest line.
    Coord line = 1;                                                    ///< The next to read.
    std::optional<RecordShape> table_shape;
    std::map<std::vector<std::string>, RecordShape> json_shapes;
    std::map<std::vector<std::string>, RecordShape> log_shapes;
    std::map<std::string, KeyMeaning, std::less<>> key_meanings;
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
Result<std::optional<Dialect>> detect_delimited(std::string_view sample, bool takes_any_header = false);

/// Returns how many bytes it used, which is all but a row whose quotes are still open.
std::size_t read_delimited(const Piece& piece, Reading& reading);

/// If the text begins with a header, which is on that line, and a row that fits it.
std::optional<Dialect> table_under_header(std::string_view text, Coord line);

/// True if its first value spans lines.
bool is_json_document(std::string_view text);

/// Requires the whole file.
void read_json(const Piece& piece, Reading& reading);

/// False if the line is not meant as JSON.
bool read_json_line(const Piece& piece, std::string_view line, Reading& reading);

/// Takes from `unread` the members that our own export has beside its cells, if the object is one.
void read_export_header(const json::Node& object, std::vector<const json::Node*>& unread,
                        TableBuilder& builder, const std::function<Coord(std::size_t)>& line_at);

/// Reads JSON Lines or a log. Returns how many bytes it used, which is all but a block that is still open.
std::size_t read_lines(const Piece& piece, Reading& reading);

/// Takes a line such as "# coords: odd-r" or "--- frame 12 ---". False if it says nothing of the kind.
bool read_settings(std::string_view text, Coord line, TableBuilder& builder);

} // namespace hexscope::io::table
