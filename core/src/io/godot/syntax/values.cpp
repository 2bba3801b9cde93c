#include "values.hpp"

#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <cmath>

namespace hexscope::io::godot {

std::string text_of(std::string_view value) {
    value.remove_prefix(value.starts_with("&\"") ? 1 : 0);
    if (value.size() < 2 || value.front() != '"' || value.back() != '"') {
        return std::string(value);
    }
    value = value.substr(1, value.size() - 2);
    if (value.find('\\') == value.npos) {
        return std::string(value);
    }
    std::string text;
    return icu::UnicodeString::fromUTF8({value.data(), static_cast<std::int32_t>(value.size())})
        .unescape()
        .toUTF8String(text);
}

double number_of(std::string_view value, double fallback) {
    return value.empty() ? fallback : parse_real(value).value_or(fallback);
}

bool flag_of(std::string_view value, bool fallback) {
    return value == "true" || (value != "false" && fallback);
}

std::string_view arguments_of(std::string_view value) {
    const std::size_t open = value.find('(');
    return open == value.npos || !value.ends_with(')')
               ? value.substr(value.size())
               : trim(value.substr(open + 1, value.size() - open - 2));
}

std::vector<double> numbers_of(std::string_view value) {
    std::vector<double> numbers;
    for (std::string_view rest = arguments_of(value); !rest.empty() && numbers.size() < 4;) {
        const std::string_view part = rest.substr(0, rest.find(','));
        numbers.push_back(std::clamp(number_of(part, 0), -1e9, 1e9));
        rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    }
    return numbers;
}

Point point_of(std::string_view value, Point fallback) {
    const std::vector<double> numbers = numbers_of(value);
    return numbers.size() == 2 ? Point{numbers[0], numbers[1]} : fallback;
}

Color color_of(std::string_view value, Color fallback) {
    const std::vector<double> parts = numbers_of(value);
    const auto byte = [&](std::size_t i) {
        return static_cast<std::uint8_t>(std::lround(255 * std::clamp(parts[i], 0.0, 1.0)));
    };
    return parts.size() == 4 ? Color{byte(0), byte(1), byte(2), byte(3)} : fallback;
}

std::string string_literal(std::string_view text) {
    std::string literal = "\"";
    for (const char c : text) {
        if (static_cast<unsigned char>(c) < ' ') {
            literal += c == '\n' ? "\\n" : fmt::format("\\u{:04x}", c == 0 ? 0xFFFD : c);
        } else {
            literal.append(c == '"' || c == '\\' ? "\\" : "").push_back(c);
        }
    }
    return literal + '"';
}

std::string float_literal(double number) {
    const std::string text = fmt::format("{}", number);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string color_literal(Color color) {
    return fmt::format("Color({:.4g}, {:.4g}, {:.4g}, {:.4g})", color.red / 255.0, color.green / 255.0,
                       color.blue / 255.0, color.alpha / 255.0);
}

} // namespace hexscope::io::godot
