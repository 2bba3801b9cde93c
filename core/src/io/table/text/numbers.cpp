#include "numbers.hpp"

#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <charconv>
#include <cmath>

namespace hexscope::io::table {
namespace {

/// Up to this many digits, and their power of ten, are exact in a double, so one division rounds rightly.
constexpr std::size_t exact_digits = 15;
constexpr std::array<double, exact_digits + 1> tens{1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                    1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};

/// Adds the digits from `at` on to `digits`, which may wrap, and returns how many there were.
std::size_t take_digits(std::string_view text, std::size_t& at, std::uint64_t& digits) {
    const std::size_t first = at;
    for (; at < text.size() && text[at] >= '0' && text[at] <= '9'; ++at) {
        digits = digits * 10 + static_cast<std::uint64_t>(text[at] - '0');
    }
    return at - first;
}

/// Takes out a mark wherever it stands between a digit and exactly three more. False if it stands elsewhere.
bool remove_grouping(std::string& number, std::string_view mark) {
    for (std::size_t at = number.find(mark); at != number.npos; at = number.find(mark, at)) {
        std::size_t after = at + mark.size();
        std::uint64_t ignored = 0;
        if (at == 0 || number[at - 1] < '0' || number[at - 1] > '9' ||
            take_digits(number, after, ignored) != 3) {
            return false;
        }
        number.erase(at, mark.size());
    }
    return true;
}

/// Without blanks around it or a plus sign, and with an ASCII minus.
std::string with_plain_ends(std::string_view text) {
    for (const std::string_view blank : {" ", "\u00A0", "\u202F"}) {
        text.remove_prefix(text.starts_with(blank) ? blank.size() : 0);
        text.remove_suffix(text.ends_with(blank) ? blank.size() : 0);
    }
    for (const std::string_view sign : {"+", "\u2212", "\u2013"}) {
        if (text.starts_with(sign) && text.find_first_of("0123456789.") == sign.size()) {
            return std::string(sign == "+" ? "" : "-").append(text.substr(sign.size()));
        }
    }
    return std::string(text);
}

char other_mark(char mark) { return mark == '.' ? ',' : '.'; }

} // namespace

void NumberReader::note(char mark, bool is_doubtful, std::string_view text, Coord line) {
    MarkEvidence& seen = mark == '.' ? point_ : comma_;
    if (std::optional<LineNote>& first = is_doubtful ? seen.doubtful : seen.as_decimal; !first) {
        first = LineNote{line, std::string(text)};
    }
}

std::optional<double> NumberReader::real(std::string_view text, Coord line) {
    const std::size_t first = text.starts_with('-') ? 1 : 0;
    const double sign = first == 1 ? -1 : 1;
    std::size_t at = first;
    std::uint64_t digits = 0;
    const std::size_t before = take_digits(text, at, digits);
    if (before > 0 && at == text.size()) {
        const bool is_exact = before <= exact_digits + 1 && digits <= std::uint64_t{1} << 53U;
        const bool is_as_we_write =
            before == exact_digits + 1 && digits == static_cast<std::uint64_t>(static_cast<double>(digits));
        return is_exact || is_as_we_write ? std::optional(sign * static_cast<double>(digits)) : std::nullopt;
    }
    const char mark = at < text.size() ? text[at++] : '\0';
    const std::size_t after = take_digits(text, at, digits);
    if (before == 0 || at != text.size() || (mark != '.' && (mark != ',' || delimiter_ == 0))) {
        return unusual(text, line);
    }
    const bool is_doubtful = after == 3 && before <= 3 && text[first] != '0';
    note(mark, is_doubtful, text, line);
    if (before + after <= exact_digits) {
        return sign * static_cast<double>(digits) /
               tens[is_doubtful && decimal_mark_ == other_mark(mark) ? 0 : after];
    }
    double number = 0;
    const auto [end, failure] = real_from_chars(text.data(), text.data() + text.size(), number);
    return failure == std::errc{} && end == text.data() + text.size() ? number : unusual(text, line);
}

std::optional<double> NumberReader::unusual(std::string_view text, Coord line) {
    constexpr std::size_t longest = 400;
    if (text.size() > longest || text.find_first_of("0123456789") == text.npos) {
        return std::nullopt;
    }
    if (const std::string plain = with_plain_ends(text); plain != text) {
        return real(plain, line);
    }
    std::string number(text);
    char decimal_mark = 0;
    if (delimiter_ != 0) {
        const std::size_t last = number.find_last_of(".,");
        decimal_mark = last != number.npos && number.find(number[last]) == last ? number[last] : '\0';
        for (const std::string_view mark : {".", ",", " ", "'", "\u2019", "\u00A0", "\u202F", "\u2009"}) {
            if (mark.front() != decimal_mark && !remove_grouping(number, mark)) {
                return std::nullopt;
            }
        }
        std::replace(number.begin(), number.end(), ',', '.');
    }
    const Result<double> parsed = parse_real(number);
    if (const std::size_t grouping = text.find_first_of(".,");
        parsed && delimiter_ != 0 && grouping != text.npos) {
        // The points of 1.250.000 show that a comma would mark its decimals.
        note(decimal_mark != 0 ? decimal_mark : other_mark(text[grouping]), false, text, line);
    }
    // "1f" is more likely a floor or a hexadecimal id than C's float.
    const bool is_word = number.ends_with('f') && number.find('.') == number.npos;
    return parsed && !is_word ? std::optional(*parsed) : std::nullopt;
}

std::optional<Coord> NumberReader::whole(std::string_view text, Coord line) {
    Coord number = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (failure == std::errc{} && end == text.data() + text.size()) {
        return number;
    }
    const std::optional<double> written = real(text, line);
    if (!written || *written != std::floor(*written) || std::abs(*written) >= 0x1p53) {
        return std::nullopt;
    }
    return static_cast<Coord>(*written);
}

char NumberReader::shown_mark() const {
    if (point_.as_decimal.has_value() == comma_.as_decimal.has_value()) {
        return 0;
    }
    return point_.as_decimal ? '.' : ',';
}

char NumberReader::better_mark() const {
    const char shown = shown_mark();
    const bool matters = delimiter_ != 0 && (decimal_mark_ != 0 || (shown == '.' ? comma_ : point_).doubtful);
    return shown != decimal_mark_ && matters ? shown : '\0';
}

std::optional<LineNote> NumberReader::ambiguity() const {
    if (decimal_mark_ != 0 || shown_mark() != 0) {
        return std::nullopt;
    }
    return (delimiter_ == ';' ? point_ : comma_).doubtful;
}

std::optional<LineNote> NumberReader::grouped_by_point() const {
    return (decimal_mark_ != 0 ? decimal_mark_ : shown_mark()) == ',' ? point_.doubtful : std::nullopt;
}

std::optional<LineNote> NumberReader::decimal_comma_among_commas() const {
    return delimiter_ == ',' && decimal_mark_ != ',' ? comma_.as_decimal : std::nullopt;
}

std::string ambiguous_number(std::string_view text) {
    return quote(text) + " could be thousands or a decimal; say which mark is the decimal one with --decimal "
                         "point or --decimal comma";
}

} // namespace hexscope::io::table
