#include <hexscope/io/line_errors.hpp>

#include <hexscope/text.hpp>

#include <algorithm>

namespace hexscope::io {

Coord LineCounter::line_at(std::size_t offset) {
    for (; counted_ < std::min(offset, text_.size()); ++counted_) {
        const char c = text_[counted_];
        line_ += c == '\n' || (c == '\r' && text_.substr(counted_ + 1, 1) != "\n") ? 1 : 0;
    }
    return line_;
}

Error error_at_line(Coord line, std::string cause, ErrorCode code) {
    return Error::of(code, std::move(cause), line > 0 ? "line " + std::to_string(line) : "");
}

Error error_at_line(Coord line, const Error& error) { return error_at_line(line, error.cause, error.code); }

Error nesting_error(Coord line) {
    return error_at_line(line, "nested too deeply: the limit is " + count_of(max_nesting, "level"),
                         ErrorCode::too_large);
}

} // namespace hexscope::io
