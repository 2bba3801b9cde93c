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
    explicit LineCounter(std::string_view text) : text_(text) {}
    Coord line_at(std::size_t offset);

private:
    std::string_view text_;
    std::size_t counted_ = 0;
    Coord line_ = 1;
};

Error error_at_line(Coord line, std::string cause);
Error nesting_error(Coord line);

} // namespace hexscope::io
