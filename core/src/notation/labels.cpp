#include <hexscope/notation/cell_text.hpp>

#include <algorithm>
#include <charconv>

namespace hexscope {
namespace {

constexpr Coord letters_in_alphabet = 26;
constexpr std::size_t longest_number = 11;

std::string padded(Coord number) {
    return (number < 0 ? "-" : "") + std::string(magnitude(number) < 10 ? "0" : "") +
           std::to_string(magnitude(number));
}

/// Digits, with a minus before them or not, and nothing else.
std::optional<Coord> number_of_digits(std::string_view text, std::size_t least_digits) {
    Coord number = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool fits =
        text.size() >= least_digits + (text.starts_with('-') ? 1 : 0) && text.size() <= longest_number;
    return fits && failure == std::errc{} && end == text.data() + text.size() ? std::optional(number)
                                                                              : std::nullopt;
}

std::optional<Coordinates> both(std::optional<Coord> column, std::optional<Coord> row) {
    return column && row ? std::optional(Coordinates{*column, *row}) : std::nullopt;
}

} // namespace

std::string format_label(const Coordinates& numbers, LabelStyle style) {
    if (style == LabelStyle::digits) {
        const bool are_short =
            std::ranges::all_of(numbers, [](Coord number) { return number >= 0 && number < 100; });
        return padded(numbers[0]) + (are_short ? "" : ".") + padded(numbers[1]);
    }
    if (style == LabelStyle::none || numbers[0] < 1 || numbers[1] < 0) {
        return format_coordinates(numbers);
    }
    std::string letters;
    for (Coord column = numbers[0]; column > 0; column = (column - 1) / letters_in_alphabet) {
        letters.insert(letters.begin(), static_cast<char>('A' + (column - 1) % letters_in_alphabet));
    }
    return letters + std::to_string(numbers[1]);
}

std::optional<Coordinates> split_label(std::string_view text) {
    constexpr std::size_t most_letters = 7;
    if (text.size() > 2 * longest_number + 1) {
        return std::nullopt;
    }
    Coord column = 0;
    std::size_t letters = 0;
    for (; letters < std::min(text.size(), most_letters) && (text[letters] | 0x20) >= 'a' &&
           (text[letters] | 0x20) <= 'z';
         ++letters) {
        column = column * letters_in_alphabet + (text[letters] | 0x20) - 'a' + 1;
    }
    if (letters > 0) {
        return text.find('-') == text.npos ? both(column, number_of_digits(text.substr(letters), 1))
                                           : std::nullopt;
    }
    if (const std::size_t point = text.find('.'); point != text.npos) {
        return both(number_of_digits(text.substr(0, point), 2), number_of_digits(text.substr(point + 1), 2));
    }
    return text.size() == 4
               ? both(number_of_digits(text.substr(0, 2), 2), number_of_digits(text.substr(2), 2))
               : std::nullopt;
}

} // namespace hexscope
