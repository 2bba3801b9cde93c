#pragma once

#include <cstdint>
#include <initializer_list>
#include <iosfwd>
#include <string>

namespace hexscope::detail {

/// Writes "3,-1" as one field, so that `std::setw` pads all of it and no locale adds commas of its own.
/// A template, so that only those who print need `<ostream>`.
template <typename Char>
std::basic_ostream<Char>& print_numbers(std::basic_ostream<Char>& out,
                                        std::initializer_list<std::int64_t> numbers) {
    std::string text;
    for (const std::int64_t number : numbers) {
        text += text.empty() ? "" : ",";
        text += std::to_string(number);
    }
    return out << std::basic_string<Char>(text.begin(), text.end());
}

} // namespace hexscope::detail
