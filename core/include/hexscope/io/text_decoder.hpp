#pragma once

#include <hexscope/result.hpp>

#include <memory>
#include <string>
#include <string_view>

struct UConverter;

namespace hexscope::io {

/// Turns a text file's bytes into UTF-8 without a byte order mark. They may come in parts, cut anywhere.
class TextDecoder {
public:
    /// `encoding` is a name as iconv has it. With none, ICU detects it at the first line that is not ASCII.
    /// O(1).
    explicit TextDecoder(std::string encoding = {}) : encoding_(std::move(encoding)) {}

    /// Adds the decoded bytes to `text`, which on an error ends where the bad bytes begin. O(bytes).
    Status feed(std::string_view bytes, std::string& text);

    /// Adds what `feed` held back. Copies share their state, and this is all that a second one may do.
    /// O(bytes held back).
    Status finish(std::string& text);

    /// True if `finish` has bytes left to decode. O(1).
    [[nodiscard]] bool holds_bytes_back() const;

    /// True if it was given no encoding. O(1).
    [[nodiscard]] bool detects() const { return is_detected_; }

    /// The encoding, if it was detected and is not Unicode. It may then be the wrong one. O(1).
    [[nodiscard]] std::string_view guess() const;

    /// The error, with the guess and how to override it, if there is one. O(1).
    [[nodiscard]] Error with_advice(Error error) const;

private:
    Status release(std::size_t count, std::string& text);
    Status convert(std::string_view bytes, std::string& text);

    std::string encoding_;
    bool is_detected_ = encoding_.empty();
    std::shared_ptr<UConverter> converter_;
    std::string held_;
    bool is_at_start_ = true;
};

/// What to tell the user of a `guess`. O(1).
std::string guessed_encoding_note(std::string_view encoding);

/// Decodes a whole text, with that decoder or a new one. The error's place is the line. O(bytes).
Result<std::string> to_utf8(std::string_view bytes, TextDecoder& decoder);
Result<std::string> to_utf8(std::string_view bytes, std::string encoding = {});

/// As `to_utf8`, but ASCII is not copied. O(bytes).
Result<std::string> into_utf8(std::string bytes, TextDecoder& decoder);
Result<std::string> into_utf8(std::string bytes, std::string encoding = {});

/// As much of a file's start as can be decoded, to tell what kind of file it is. O(`most_bytes`).
std::string decoded_start(std::string_view bytes, std::size_t most_bytes, std::string encoding = {});

/// The text, with U+FFFD for any bytes that are not UTF-8. O(length).
std::string valid_utf8(std::string_view text);

} // namespace hexscope::io
