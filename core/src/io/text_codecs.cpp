#include <hexscope/io/text_codecs.hpp>

#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <unicode/unistr.h>

#include <array>
#include <charconv>

namespace hexscope::io {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

} // namespace

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    assert(!from.empty());
    std::string changed;
    for (std::size_t at = text.find(from); at != text.npos; at = text.find(from)) {
        changed.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    changed += text;
    return changed;
}

std::string encode_base64(std::string_view bytes) {
    std::string text((bytes.size() + 2) / 3 * 4, '=');
    std::size_t written = 0;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char byte : bytes) {
        bits = bits << 8U | static_cast<unsigned char>(byte);
        for (count += 8; count >= 6; count -= 6) {
            text[written++] = base64_digits[bits >> (count - 6) & 63U];
        }
    }
    if (count > 0) {
        text[written] = base64_digits[bits << (6 - count) & 63U];
    }
    return text;
}

Result<std::string> decode_base64(std::string_view text) {
    static constexpr auto digit_values = [] {
        std::array<int, 256> values{};
        for (std::size_t c = 0; c < values.size(); ++c) {
            values[c] = static_cast<int>(base64_digits.find(static_cast<char>(c)));
        }
        return values;
    }();
    text = text.substr(0, text.find_last_not_of("= \t\r\n") + 1);
    std::string bytes(text.size() / 4 * 3 + 2, '\0');
    char* next = bytes.data();
    unsigned bits = 0;
    unsigned count = 0;
    const auto value_at = [&](std::size_t i) { return digit_values[static_cast<unsigned char>(text[i])]; };
    for (std::size_t i = 0; i < text.size(); ++i) {
        // Nearly all of it is whole groups of four digits.
        for (; count == 0 && i + 4 < text.size(); i += 4) {
            // Any character that is no digit makes it negative.
            const int group =
                value_at(i) << 18 | value_at(i + 1) << 12 | value_at(i + 2) << 6 | value_at(i + 3);
            if (group < 0) {
                break;
            }
            *next++ = static_cast<char>(group >> 16);
            *next++ = static_cast<char>(group >> 8);
            *next++ = static_cast<char>(group);
        }
        const char c = text[i];
        if (const int digit = digit_values[static_cast<unsigned char>(c)]; digit >= 0) {
            bits = bits << 6U | static_cast<unsigned>(digit);
            count += 6;
        } else if (!trim({&c, 1}).empty()) {
            const bool is_ascii = static_cast<unsigned char>(c) < 0x80;
            const std::string shown = is_ascii ? quote({&c, 1}) : "a character that is not ASCII";
            return Error::of(ErrorCode::syntax, "the data is not base64: it contains " + shown);
        }
        if (count >= 8) {
            count -= 8;
            *next++ = static_cast<char>(bits >> count);
        }
    }
    bytes.resize(next - bytes.data());
    return bytes;
}

std::string format_color(Color color) {
    const std::string opaque = fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
    return color.alpha == 255 ? opaque : fmt::format("{}{:02x}", opaque, color.alpha);
}

std::optional<Color> parse_color(std::string_view text) {
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    std::uint32_t hex = 0;
    const char* end = text.data() + text.size();
    if ((text.size() != 6 && text.size() != 8) || std::from_chars(text.data(), end, hex, 16).ptr != end) {
        return std::nullopt;
    }
    if (text.size() == 6) {
        return rgb(hex);
    }
    Color color = rgb(hex >> 8U);
    color.alpha = static_cast<std::uint8_t>(hex);
    return color;
}

std::string fold_case(std::string_view text) {
    std::string folded;
    return icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())})
        .foldCase()
        .toUTF8String(folded);
}

} // namespace hexscope::io
