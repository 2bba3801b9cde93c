#pragma once

#include <hexscope/io/read_options.hpp>
#include <hexscope/io/table_text.hpp>
#include <hexscope/io/things.hpp>
#include <hexscope/lattice/stacking.hpp>
#include <hexscope/map/document.hpp>
#include <hexscope/notation/convention.hpp>
#include <hexscope/progress.hpp>

#include <filesystem>

namespace hexscope::io {

inline constexpr std::size_t max_table_rows = 10'000'000;
inline constexpr std::size_t max_table_columns = 256;
inline constexpr std::size_t max_table_values = 100'000'000; ///< Rows times columns.

/// A column with more distinct names than this is text rather than categories.
inline constexpr std::size_t max_categories = 64;

/// The extensions that file browsers should offer. The readers go by content.
inline constexpr std::array<std::string_view, 7> table_extensions{".csv",    ".tsv", ".json", ".jsonl",
                                                                  ".ndjson", ".log", ".txt"};

/// The error of work that its `KeepGoing` stopped. O(1).
Error cancelled_error();

/// The first thousand notes of one kind, and how many there were.
struct LineNotes {
    static constexpr std::size_t most_kept = 1000;

    std::vector<LineNote> first{};
    Coord count = 0;

    /// Counts a note, and calls `reason()` only for one that is kept. O(1).
    template <typename Reason>
    void add(Coord line, const Reason& reason) {
        ++count;
        if (first.size() < most_kept) {
            first.push_back({line, reason()});
        }
    }
};

enum class TableFormat { delimited, json, json_lines, log };

/// "table", "JSON", "JSON Lines" or "log". O(1).
std::string_view name(TableFormat format);

/// Something that a file leaves open, and that one of the `ReadOptions` settles.
struct Guess {
    enum class Of { convention, decimal_mark, grid, encoding };

    Of what;
    Coord line = 0;       ///< 0 if it is about the whole file.
    std::string reason;   ///< It names the command-line option.
    bool refuses = false; ///< The file is refused for it, unless `may_guess`.
};

struct TableColumn {
    Channel channel;                  ///< Its name, kind, palette, numbers and range, but no values.
    BlockList<Value> values{};        ///< By row; it ends with the last row that has one.
    BlockList<std::uint32_t> nulls{}; ///< The rows of JSON that say that they have none, rising.

    /// The value in any row, or `no_value`. O(1).
    [[nodiscard]] Value at(std::size_t row) const { return row < values.size() ? values[row] : no_value; }
};

/// A link as exported JSON gives it, before any convention is applied.
struct TableLink {
    std::size_t kind; ///< Its place among the table's `declared` links.
    Coordinates from;
    Coordinates to;
    Coord line;
};

/// Rows of raw coordinates and values, in the order of the file, before any convention is applied.
/// Copies share the rows. `PlacedTable` turns them into cells.
struct Table {
    std::string name{}; ///< The file's path, or whatever stands for it in messages.
    TableFormat format = TableFormat::delimited;

    /// A name for each of a row's coordinates. A convention that takes fewer makes channels of the rest.
    std::vector<std::string> axes{};
    bool axes_are_named = false; ///< By the file.
    LabelStyle labels =
        LabelStyle::none; ///< How the file writes its cells. Labels need an offset convention.

    const Convention* convention = nullptr; ///< Null unless the file settles it.
    std::optional<Stacking> stacking{};
    std::optional<Orientation> top{};

    BlockList<Coord> numbers{}; ///< `axes.size()` for each row.
    BlockList<RowSource> sources{};
    BlockList<Coord> frames{}; ///< One for each row, or empty.
    std::vector<TableColumn> columns{};
    std::vector<std::shared_ptr<const std::string>> pieces{}; ///< The file as UTF-8.
    std::vector<Coord> piece_lines{};                         ///< The number of each one's first line.
    Things things{};                                          ///< What a trace has beside its rows.

    LineNotes skipped{};            ///< Lines that are neither empty nor read.
    std::vector<LineNote> doubts{}; ///< Values that were not read as they might seem.
    std::vector<Guess> guesses{};
    std::string guessed_encoding{}; ///< Empty for Unicode, and if it was given.

    Document declared{}; ///< The markers, kinds of link and size that exported JSON gives.
    BlockList<TableLink> links{};
    std::optional<std::size_t> frame_column{}; ///< The one of the `columns` that also gave the `frames`.

    /// How many rows it has. O(1).
    [[nodiscard]] std::size_t size() const { return sources.size(); }

    /// The line on which a row begins. This and the next two require `row < size()`, and are O(1).
    [[nodiscard]] Coord line(std::size_t row) const { return sources[row].line; }

    /// The row's line or JSON record. It lasts as long as the table.
    [[nodiscard]] std::string_view text(std::size_t row) const { return text(sources[row]); }
    [[nodiscard]] std::string_view text(const RowSource& source) const;

    /// The row as that convention takes it. Requires `suits(wanted)`.
    [[nodiscard]] Coordinates coordinates(std::size_t row, const Convention& wanted) const;

    /// True if the rows have enough coordinates for it, and it can have their labels. O(1).
    [[nodiscard]] bool suits(const Convention& wanted) const;

    /// Refuses a convention that does not suit the rows, or the stacking. O(1).
    [[nodiscard]] Status check_suits(const Convention& wanted, const Stacking& lattice) const;

    /// Why the convention must be chosen. Empty if the file settles it. O(1).
    [[nodiscard]] std::string ambiguity() const;
};

/// Reads CSV, TSV, JSON, JSON Lines or a log, as docs/tables.md describes, in O(bytes). Refuses text that has
/// neither a cell nor a header. An error's place begins with `name`.
Result<Table> read_table(std::string_view bytes, std::string name, const KeepGoing& progress = {},
                         const ReadOptions& options = {});

/// `read_table` of a file, which is read in parts. O(bytes).
Result<Table> open_table(const std::filesystem::path& path, const KeepGoing& progress = {},
                         const ReadOptions& options = {});

} // namespace hexscope::io
