#include <hexscope/text.hpp>

#include <cctype>

namespace hexscope {

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n\f\v";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string fold_name(std::string_view name) {
    std::string folded(trim(name));
    for (char& c : folded) {
        if (c == '_') {
            c = '-';
        } else if (c >= 'A' && c <= 'Z') {
            c = static_cast<char>(c - 'A' + 'a');
        }
    }
    return folded;
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::string quoted = "\"";
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if (quoted.size() > longest + (continues_character(c) ? 3 : 0)) {
            return quoted + "...\"";
        }
        quoted += byte < 0x20 || byte == 0x7F ? '?' : c;
    }
    return quoted + '"';
}

std::string with_commas(Coord number) {
    std::string digits = std::to_string(number);
    const std::size_t sign = number < 0 ? 1 : 0;
    for (std::size_t end = digits.size(); end > sign + 3; end -= 3) {
        digits.insert(end - 3, 1, ',');
    }
    return digits;
}

std::string count_of(Coord number, std::string_view noun) {
    return with_commas(number) + ' ' + std::string(noun) + (number == 1 ? "" : "s");
}

std::string capitalized(std::string_view name) {
    std::string text(name);
    text.front() = static_cast<char>(std::toupper(text.front()));
    return text;
}

} // namespace hexscope
