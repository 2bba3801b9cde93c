#pragma once

#include <hexscope/io/text_decoder.hpp>

namespace hexscope::io::table {

/// Gives whole lines of UTF-8 that each end in one LF, whatever the file uses, from bytes that may be cut
/// anywhere. An error's place is the line.
class LineDecoder {
public:
    explicit LineDecoder(std::string encoding = {}) : decoder_(std::move(encoding)) {}

    /// The lines that these bytes complete. Refuses spreadsheets' own formats and other bytes that are not
    /// text.
    Result<std::string> feed(std::string_view bytes);

    /// The last line, if it has no ending.
    Result<std::string> finish();

    /// True if `finish` would give something.
    [[nodiscard]] bool is_within_line() const { return !line_.empty() || decoder_.holds_bytes_back(); }

    [[nodiscard]] const TextDecoder& decoder() const { return decoder_; }

private:
    Result<std::string> take_lines(std::string text, const Status& decoded, bool is_last);

    TextDecoder decoder_;
    std::string line_;
    std::size_t bytes_ = 0;
    std::ptrdiff_t lines_ = 0;
    bool after_return_ = false;
};

} // namespace hexscope::io::table
