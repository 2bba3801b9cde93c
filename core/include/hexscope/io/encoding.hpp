#pragma once

#include <string>
#include <string_view>

namespace hexscope::io {

/// Turns a text file's bytes into UTF-8 without a byte order mark. It recognises UTF-16 in both byte
/// orders, with or without a mark, and takes anything else that is not UTF-8 for Windows-1252.
std::string to_utf8(std::string bytes);

/// As `to_utf8`, for bytes that arrive in parts, which may be cut anywhere. Every line that it gives ends in
/// one LF, whatever the file uses. Windows-1252 is recognised line by line.
class LineDecoder {
public:
    /// The lines that these bytes complete.
    std::string feed(std::string_view bytes);

    /// The last line, if it has no ending.
    std::string finish();

    /// True if `finish` would give something.
    [[nodiscard]] bool is_within_line() const { return !line_.empty() || !undecoded_.empty(); }

private:
    enum class Width { unknown, bytes, little_endian, big_endian };

    void append(std::string_view text);

    Width width_ = Width::unknown;
    std::string undecoded_;
    std::string line_;
    bool after_return_ = false;
};

} // namespace hexscope::io
