#include <hexscope/map/number_table.hpp>

#include <charconv>
#include <cmath>

namespace hexscope {
namespace {

// A short decimal is three bits of places and 28 of biased digits; a set top bit marks a place in the list.
constexpr Value long_number_bit = 0x8000'0000U;
constexpr unsigned digit_bits = 28;
constexpr Coord digit_bias = Coord{1} << (digit_bits - 1);
constexpr std::array<double, 8> powers_of_ten{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7};

} // namespace

std::optional<Value> NumberTable::short_value(double number) {
    for (Value places = 0; places < powers_of_ten.size(); ++places) {
        const double scaled = number * powers_of_ten[places];
        if (!(std::abs(scaled) < digit_bias - 1)) {
            break;
        }
        const auto digits = static_cast<Coord>(scaled + (scaled < 0 ? -0.5 : 0.5));
        if (static_cast<double>(digits) / powers_of_ten[places] == number) {
            return places << digit_bits | static_cast<Value>(digits + digit_bias);
        }
    }
    return std::nullopt;
}

Value NumberTable::add(double number) {
    assert(std::isfinite(number));
    if (const std::optional<Value> value = short_value(number)) {
        return *value;
    }
    if (long_numbers_.use_count() != 1) {
        long_numbers_ =
            std::make_shared<std::vector<double>>(long_numbers_ ? *long_numbers_ : std::vector<double>());
    }
    long_numbers_->push_back(number);
    return long_number_bit | static_cast<Value>(long_numbers_->size() - 1);
}

double NumberTable::number(Value value) const {
    if ((value & long_number_bit) != 0) {
        return long_numbers_->at(value & ~long_number_bit);
    }
    const Coord digits = Coord{value & ((1U << digit_bits) - 1)} - digit_bias;
    return static_cast<double>(digits) / powers_of_ten[value >> digit_bits];
}

std::string format_number(double number) {
    // Left to itself, the shortest form of 1000000 would be 1e+06.
    const bool is_plain = number == 0 || (std::abs(number) >= 1e-5 && std::abs(number) < 1e16);
    std::array<char, 48> text{};
    char* end = std::to_chars(text.data(), text.data() + text.size(), number + 0.0,
                              is_plain ? std::chars_format::fixed : std::chars_format::scientific)
                    .ptr;
    return {text.data(), end};
}

} // namespace hexscope
