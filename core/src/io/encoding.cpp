#include <hexscope/io/encoding.hpp>

#include <string_view>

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

bool is_utf8(std::string_view bytes) {
    for (std::size_t i = 0; i < bytes.size();) {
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
            if ((static_cast<unsigned char>(byte) & 0xC0U) != 0x80U) {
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
        append_utf8(text, code >= 0x80 && code < 0xA0 ? from_0x80[code - 0x80] : code);
    }
    return text;
}

} // namespace

std::string to_utf8(std::string bytes) {
    const bool one_zero = bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0');
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") || one_zero) {
        bytes = from_utf16(bytes, bytes[0] == '\xFE' || bytes[0] == '\0');
    }
    while (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.erase(0, 3);
    }
    if (!is_utf8(bytes)) {
        return from_windows_1252(bytes);
    }
    return bytes;
}

} // namespace hexscope::io
