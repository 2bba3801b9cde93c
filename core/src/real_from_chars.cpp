#include <hexscope/text.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>

namespace hexscope {

#ifdef __cpp_lib_to_chars

std::from_chars_result real_from_chars(const char* first, const char* last, double& number) {
    return std::from_chars(first, last, number);
}

#else

namespace {

std::string_view take_digits(std::string_view& rest) {
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
    rest.remove_prefix(digits.size());
    return digits;
}

/// Takes nothing, and gives 0, unless a whole exponent follows.
Coord take_exponent(std::string_view& rest) {
    if (!rest.starts_with('e') && !rest.starts_with('E')) {
        return 0;
    }
    std::string_view after = rest.substr(1);
    const bool is_negative = after.starts_with('-');
    after.remove_prefix(is_negative || after.starts_with('+') ? 1 : 0);
    Coord exponent = 0;
    for (const char digit : take_digits(after)) {
        exponent = std::min(10 * exponent + (digit - '0'), Coord{1} << 40);
        rest = after;
    }
    return is_negative ? -exponent : exponent;
}

} // namespace

std::from_chars_result real_from_chars(const char* first, const char* last, double& number) {
    std::string_view rest(first, last - first);
    const double sign = rest.starts_with('-') ? -1 : 1;
    rest.remove_prefix(sign < 0 ? 1 : 0);
    for (const std::string_view word : {"infinity", "inf", "nan"}) {
        if (fold_name(rest.substr(0, word.size())) == word) {
            using Limits = std::numeric_limits<double>;
            number = sign * (word == "nan" ? Limits::quiet_NaN() : Limits::infinity());
            return {rest.data() + word.size(), {}};
        }
    }
    const std::string_view whole = take_digits(rest);
    rest.remove_prefix(rest.starts_with('.') ? 1 : 0);
    const std::string_view fraction = take_digits(rest);
    const std::string digits = std::string(whole).append(fraction);
    if (digits.empty()) {
        return {first, std::errc::invalid_argument};
    }
    // Without a decimal point, the locale has no say.
    const std::string plain = digits + 'e' + std::to_string(take_exponent(rest) - std::ssize(fraction));
    const double size = std::strtod(plain.c_str(), nullptr);
    if (std::isinf(size) || (size == 0 && digits.find_first_not_of('0') != digits.npos)) {
        return {rest.data(), std::errc::result_out_of_range};
    }
    number = sign * size;
    return {rest.data(), {}};
}

#endif

} // namespace hexscope
