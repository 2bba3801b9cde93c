#include <hexscope/io/encoding.hpp>
#include <hexscope/text.hpp>

#include <cstdint>
#include <cstring>
#include <utility>

namespace hexscope::io {
namespace {

void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const unsigned trailing = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
    text += static_cast<char>((0xFF80U >> trailing) | (code >> (6 * trailing)));
    for (unsigned i = trailing; i-- > 0;) {
        text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3FU));
    }
}

/// Eight bytes at a time, and never as far as the end.
std::size_t skip_ascii_words(std::string_view bytes, std::size_t at) {
    for (std::uint64_t word = 0; at + sizeof word < bytes.size(); at += sizeof word) {
        std::memcpy(&word, &bytes[at], sizeof word);
        if ((word & 0x8080'8080'8080'8080U) != 0) {
            break;
        }
    }
    return at;
}

bool is_utf8(std::string_view bytes) {
    for (std::size_t i = 0; i < bytes.size();) {
        i = skip_ascii_words(bytes, i);
        const auto lead = static_cast<unsigned char>(bytes[i++]);
        if (lead < 0x80) {
            continue;
        }
        const std::size_t trailing = 1U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
        if (lead < 0xC2 || lead > 0xF4 || i + trailing > bytes.size()) {
            return false;
        }
        char32_t code = lead & (0x3FU >> trailing);
        for (const char byte : bytes.substr(i, trailing)) {
            if (!continues_character(byte)) {
                return false;
            }
            code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
        }
        const bool overlong = (trailing == 2 && code < 0x800) || (trailing == 3 && code < 0x10000);
        if (overlong || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) {
            return false;
        }
        i += trailing;
    }
    return true;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit_at = [&](std::size_t i) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[i]);
        const auto second = static_cast<unsigned char>(bytes[i + 1]);
        return big_endian ? first * 256U + second : second * 256U + first;
    };
    std::string text;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        char32_t code = unit_at(i);
        if (code >> 10U == 0xD800 >> 10U && i + 3 < bytes.size() && unit_at(i + 2) >> 10U == 0xDC00 >> 10U) {
            i += 2;
            code = 0x10000 + ((code - 0xD800) << 10U) + (unit_at(i) - 0xDC00);
        }
        append_utf8(text, code >= 0xD800 && code < 0xE000 ? U'\uFFFD' : code);
    }
    return text;
}

std::string from_windows_1252(std::string_view bytes) {
    constexpr std::u16string_view from_0x80 = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
    static_assert(from_0x80.size() == 32);
    std::string text;
    for (const char byte : bytes) {
        const char32_t code = static_cast<unsigned char>(byte);
        append_utf8(text, code >= 0x80 && code < 0xA0 ? static_cast<char32_t>(from_0x80[code - 0x80]) : code);
    }
    return text;
}

bool is_utf16(std::string_view bytes) {
    const bool one_zero = bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0');
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") || one_zero;
}

bool is_big_endian(std::string_view utf16) { return utf16[0] == '\xFE' || utf16[0] == '\0'; }

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

std::string_view without_marks(std::string_view text) {
    while (text.starts_with(utf8_mark)) {
        text.remove_prefix(utf8_mark.size());
    }
    return text;
}

/// Files that were joined have byte order marks, and even encodings, that change from line to line.
std::string lines_to_utf8(std::string lines) {
    if (is_utf8(lines) && lines.find(utf8_mark) == lines.npos) {
        return lines;
    }
    std::string text;
    for (std::string_view rest = lines; !rest.empty();) {
        std::string_view line = rest.substr(0, rest.find('\n') + 1);
        rest.remove_prefix(line.size());
        line = without_marks(line);
        text += is_utf8(line) ? std::string(line) : from_windows_1252(line);
    }
    return text;
}

} // namespace

void LineDecoder::append(std::string_view text) {
    while (!text.empty()) {
        if (after_return_ && text.front() == '\n') {
            text.remove_prefix(1);
        }
        const std::size_t end = text.find('\r');
        line_ += text.substr(0, end);
        after_return_ = end != text.npos;
        if (!after_return_) {
            return;
        }
        line_ += '\n';
        text.remove_prefix(end + 1);
    }
}

std::string LineDecoder::feed(std::string_view bytes) {
    const std::size_t known = line_.size();
    if (width_ == Width::bytes) {
        append(bytes);
    } else {
        undecoded_ += bytes;
        if (undecoded_.size() < 2) {
            return {};
        }
        if (width_ == Width::unknown) {
            const Width wide = is_big_endian(undecoded_) ? Width::big_endian : Width::little_endian;
            width_ = is_utf16(undecoded_) ? wide : Width::bytes;
        }
        if (width_ == Width::bytes) {
            append(std::exchange(undecoded_, {}));
        } else {
            const bool big_endian = width_ == Width::big_endian;
            std::size_t whole = undecoded_.size() / 2 * 2;
            const auto last_high_byte = static_cast<unsigned char>(undecoded_[whole - (big_endian ? 2 : 1)]);
            whole -= last_high_byte >> 2U == 0xD8 >> 2U ? 2 : 0; // Half of a surrogate pair.
            append(from_utf16(std::string_view(undecoded_).substr(0, whole), big_endian));
            undecoded_.erase(0, whole);
        }
    }
    const std::size_t last_end = std::string_view(line_).substr(known).rfind('\n');
    if (last_end == std::string_view::npos) {
        return {};
    }
    std::string lines = std::exchange(line_, line_.substr(known + last_end + 1));
    lines.resize(known + last_end + 1);
    return lines_to_utf8(std::move(lines));
}

std::string LineDecoder::finish() {
    if (width_ == Width::unknown) {
        append(undecoded_);
    }
    undecoded_.clear();
    if (!line_.empty() && line_.back() != '\n') {
        line_ += '\n';
    }
    return lines_to_utf8(std::exchange(line_, {}));
}

std::string to_utf8(std::string bytes) {
    if (is_utf16(bytes)) {
        bytes = from_utf16(bytes, is_big_endian(bytes));
    }
    bytes.erase(0, bytes.size() - without_marks(bytes).size());
    if (!is_utf8(bytes)) {
        return from_windows_1252(bytes);
    }
    return bytes;
}

} // namespace hexscope::io
