#pragma once

#include <hexscope/hex/integer.hpp>

#include <charconv>
#include <string>
#include <string_view>

namespace hexscope {

/// Without ASCII white space at either end. It points into `text`. O(text).
std::string_view trim(std::string_view text);

/// A name as it is compared: trimmed, lower case, with `_` as `-`. O(text).
std::string fold_name(std::string_view name);

/// True for each byte of a UTF-8 character but its first. O(1).
constexpr bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

/// In quotes for a message: cut after about 60 bytes, with control characters as `?`. O(1).
std::string quote(std::string_view text);

/// `std::from_chars` for a double, which libc++ lacked before version 20. O(text).
std::from_chars_result real_from_chars(const char* first, const char* last, double& number);

/// Any number, with a comma between thousands: "-2,500". O(1).
std::string with_commas(Coord number);

/// "1 cell", "2,500 cells", for a noun whose plural adds an s. O(noun).
std::string count_of(Coord number, std::string_view noun);

/// `name(item)` for each item, with `separator` between them. O(the result).
template <typename Range, typename Name>
std::string join(const Range& items, std::string_view separator, Name name) {
    std::string text;
    std::string_view before;
    for (const auto& item : items) {
        text += before;
        text += name(item);
        before = separator;
    }
    return text;
}

/// With an ASCII first letter as a capital. Requires a name that is not empty. O(name).
std::string capitalized(std::string_view name);

} // namespace hexscope
