#include "features/lessons/arithmetic.hpp"

#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <cctype>

namespace hexscope::app::lessons {
namespace {

Result<Coord> within_limit(Coord number) {
    return magnitude(number) <= max_coordinate ? Result(number)
                                               : Error{"a number in the sum is out of range"};
}

Result<Coord> combined(Coord a, char sign, Coord b) {
    if (b == 0 && (sign == '/' || sign == '%')) {
        return Error{"the sum divides by 0"};
    }
    switch (sign) {
    case '<': return a < b ? 1 : 0;
    case '>': return a > b ? 1 : 0;
    case '+': return within_limit(a + b);
    case '-': return within_limit(a - b);
    case '*': return within_limit(a * b);
    case '/': return floor_div(b < 0 ? -a : a, magnitude(b));
    default: return floor_mod(a, magnitude(b));
    }
}

// NOLINTBEGIN(misc-no-recursion): a sum's length limits its depth.
class SumReader {
public:
    SumReader(std::string_view text, const Variables& variables) : rest_(text), variables_(&variables) {}

    Result<Coord> read_all() {
        HEXSCOPE_TRY(value, read(0));
        return trim(rest_).empty() ? Result(value) : Error{"expected a sign before " + quote(trim(rest_))};
    }

private:
    /// The next character if it is one of those, and otherwise 0.
    char take(std::string_view any_of) {
        rest_ = trim(rest_);
        const char taken =
            !rest_.empty() && any_of.find(rest_[0]) != std::string_view::npos ? rest_[0] : '\0';
        rest_.remove_prefix(taken != 0 ? 1 : 0);
        return taken;
    }

    Result<Coord> read(std::size_t level) {
        constexpr std::array<std::string_view, 3> signs{"<>", "+-", "*/%"};
        if (level == signs.size()) {
            return read_operand();
        }
        Result<Coord> value = read(level + 1);
        for (char sign = take(signs[level]); value && sign != 0; sign = take(signs[level])) {
            HEXSCOPE_TRY(other, read(level + 1));
            value = combined(*value, sign, other);
        }
        return value;
    }

    /// After its opening bracket. A plain bracket has no name.
    Result<Coord> read_call(std::string_view name) {
        std::vector<Coord> values;
        do {
            HEXSCOPE_TRY(value, read(0));
            values.push_back(value);
        } while (take(",") != 0);
        if (take(")") == 0) {
            return Error{"a bracket is not closed"};
        }
        if (name == "max" || name == "min") {
            return name == "max" ? std::ranges::max(values) : std::ranges::min(values);
        }
        if (values.size() > 1 || (!name.empty() && name != "abs")) {
            return Error{"the functions are abs(a), max(a, b, …) and min(a, b, …)"};
        }
        return name.empty() ? values[0] : magnitude(values[0]);
    }

    Result<Coord> read_operand() {
        if (take("-") != 0) {
            HEXSCOPE_TRY(value, read_operand());
            return -value;
        }
        const auto is_in_word = [](unsigned char c) { return std::isalnum(c) != 0 || c == '.'; };
        const std::string_view word(rest_.begin(), std::ranges::find_if_not(rest_, is_in_word));
        rest_.remove_prefix(word.size());
        if (take("(") != 0) {
            return read_call(word);
        }
        HEXSCOPE_TRY(value, value_of(word));
        return within_limit(value);
    }

    [[nodiscard]] Result<Coord> value_of(std::string_view word) const {
        if (const auto number = variables_->numbers.find(word); number != variables_->numbers.end()) {
            return number->second;
        }
        const std::size_t point = word.find('.');
        const auto cell = variables_->cells.find(word.substr(0, point == std::string_view::npos ? 0 : point));
        const auto [convention, axis] = variables_->find_axis(word.substr(point + 1));
        if (cell != variables_->cells.end() && convention != nullptr && in_range(cell->second)) {
            return convention->write(cell->second)[axis];
        }
        const Result<Coord> number = parse_whole(word);
        return number ? number
                      : Error{word.empty() ? "the sum lacks a number"
                                           : "there is no number named " + quote(word)};
    }

    std::string_view rest_;
    const Variables* variables_;
};
// NOLINTEND(misc-no-recursion)

} // namespace

std::pair<const Convention*, std::size_t> Variables::find_axis(std::string_view name) const {
    for (const Convention* owner : {convention, &hexscope::convention("cube"), &hexscope::convention("ring"),
                                    &hexscope::convention("site")}) {
        if (const auto axis = std::ranges::find(owner->axes, name); axis != owner->axes.end()) {
            return {owner, axis - owner->axes.begin()};
        }
    }
    return {nullptr, 0};
}

Result<Coord> evaluate(std::string_view sum, const Variables& variables) {
    constexpr std::size_t longest_sum = 300;
    return sum.size() > longest_sum ? Error{"a sum may have " + count_of(longest_sum, "character")}
                                    : SumReader(sum, variables).read_all();
}

} // namespace hexscope::app::lessons
