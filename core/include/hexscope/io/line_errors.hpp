#pragma once

#include <hexscope/hex/integer.hpp>
#include <hexscope/result.hpp>

#include <string>
#include <string_view>

// How readers say where a text file went wrong. Lines count from 1.

namespace hexscope::io {

inline constexpr int max_nesting = 200;

/// Tells the line of positions that are asked for in rising order.
class LineCounter {
public:
    /// Starts at line 1. The text must outlive it. O(1).
    explicit LineCounter(std::string_view text) : text_(text) {}

    /// The line of the byte at `offset`, which must not be less than the last one asked for. O(bytes since).
    Coord line_at(std::size_t offset);

private:
    std::string_view text_;
    std::size_t counted_ = 0;
    Coord line_ = 1;
};

/// An error whose place is "line N", or none for line 0. The second takes the cause and the code of `error`.
/// O(cause).
Error error_at_line(Coord line, std::string cause, ErrorCode code = ErrorCode::syntax);
Error error_at_line(Coord line, const Error& error);

/// The error for nesting deeper than `max_nesting`. O(1).
Error nesting_error(Coord line);

} // namespace hexscope::io
