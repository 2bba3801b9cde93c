#pragma once

#include "formats.hpp"

#include <hexscope/io/encoding.hpp>

namespace hexscope::io::table {

/// How many bytes are read between two reports of progress.
inline constexpr std::size_t feed_bytes = std::size_t{256} * 1024;

/// Reads a table from bytes that arrive in parts, each only once unless a late row changes what earlier ones
/// mean. A copy shares the rows. After an error it is of no further use.
class TableReader {
public:
    explicit TableReader(std::string name) : name_(std::move(name)) {}

    Status feed(std::string_view bytes, const TableProgress& progress = {});

    /// The table of the lines that have ended. If `is_finished`, a last line without an ending counts too.
    /// Unlike `finish`, it leaves the reader ready for more, also after an error, and allows an empty table.
    Result<Table> snapshot(bool is_finished, const TableProgress& progress = {});

    Result<Table> finish(const TableProgress& progress = {}) &&;

    /// True if the last line has no ending, or the last unfinished snapshot stopped at an open quote.
    [[nodiscard]] bool is_within_row() const { return decoder_.is_within_line() || is_within_quote_; }

private:
    Status read_unread(bool more_may_come, const TableProgress& progress);

    Status reconsider(const TableProgress& progress);
    Result<Table> conclude(bool is_finished, const TableProgress& progress);

    std::string name_;
    LineDecoder decoder_;
    std::uintmax_t bytes_ = 0;
    std::string unread_;
    std::vector<std::shared_ptr<const std::string>> pieces_;
    std::optional<Reading> reading_;
    bool is_within_quote_ = false;
};

} // namespace hexscope::io::table
