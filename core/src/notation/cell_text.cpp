#include <hexscope/notation/cell_text.hpp>

#include <hexscope/text.hpp>

#include <charconv>
#include <cmath>
#include <functional>
#include <iterator>
#include <vector>

namespace hexscope {
namespace {

/// Replaces the dashes and spaces that word processors and web pages put in.
std::string to_plain_signs(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, char>, 7> lookalikes{{{"\u2212", '-'},
                                                                           {"\u2013", '-'},
                                                                           {"\u2011", '-'},
                                                                           {"\u00A0", ' '},
                                                                           {"\u2009", ' '},
                                                                           {"\u202F", ' '},
                                                                           {"\uFEFF", ' '}}};
    std::string plain;
    while (!text.empty()) {
        const auto match = std::find_if(lookalikes.begin(), lookalikes.end(),
                                        [&](const auto& pair) { return text.starts_with(pair.first); });
        const bool found = match != lookalikes.end();
        plain += found ? match->second : text.front();
        text.remove_prefix(found ? match->first.size() : 1);
    }
    return plain;
}

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

bool is_quote(char c) { return c == '"' || c == '\''; }

/// Without the quotes around it, unless the first one closes earlier, as in `"3","-1"`.
std::string_view unquote(std::string_view text) {
    const bool quoted =
        text.size() > 1 && is_quote(text.front()) && text.find(text.front(), 1) == text.size() - 1;
    return quoted ? trim(text.substr(1, text.size() - 2)) : text;
}

/// Strips quotes, trailing commas, brackets and a type name before them.
std::string_view unwrap(std::string_view text) {
    text = unquote(trim(text.substr(0, text.find_last_not_of(",; \t\r\n") + 1)));
    constexpr std::string_view opening = "([{<";
    constexpr std::string_view closing = ")]}>";
    const std::size_t kind = text.empty() ? closing.npos : closing.find(text.back());
    const std::size_t start = kind == closing.npos ? text.npos : text.find(opening[kind]);
    if (start == text.npos || (start > 0 && !is_letter(text.front()))) {
        return text;
    }
    return text.substr(start + 1, text.size() - start - 2);
}

struct Field {
    std::string label; ///< The "q" of "q: 3"; often empty.
    std::string number;
};

/// Removes a leading `q:`, `"q":` or `.q =` from `rest`, and returns the name in it.
std::string take_label(std::string_view& rest) {
    constexpr std::size_t longest = 200; // Or each of many fields would search all that follow.
    const std::size_t colon = rest.substr(0, longest).find_first_of(":=,;");
    if (colon == rest.npos || (rest[colon] != ':' && rest[colon] != '=')) {
        return {};
    }
    std::string_view label = unquote(trim(rest.substr(0, colon)));
    label.remove_prefix(label.starts_with('.') ? 1 : 0);
    if (label.empty() || !is_letter(label.front())) {
        return {};
    }
    rest = trim(rest.substr(colon + 1));
    return fold_name(label);
}

Result<std::vector<Field>> split_fields(std::string_view pasted) {
    const std::string plain = to_plain_signs(pasted);
    std::string_view rest = trim(unwrap(plain));
    const bool has_semicolon = rest.find(';') != rest.npos;
    const bool has_comma = rest.find(',') != rest.npos;
    if (has_semicolon && has_comma) {
        return Error::of(ErrorCode::ambiguous,
                         "both commas and semicolons appear; write decimals with a point");
    }
    std::vector<Field> fields;
    while (!rest.empty()) {
        std::string label = take_label(rest);
        const std::string_view written = rest.substr(0, rest.find_first_of(",; \t"));
        if (written.empty()) {
            return Error::of(ErrorCode::syntax, "a number is missing");
        }
        // Spreadsheets that separate with semicolons also group thousands with a point.
        if (has_semicolon && unquote(written).ends_with(".000")) {
            return Error::of(ErrorCode::ambiguous,
                             quote(written) + " may be thousands or a decimal; leave out the point");
        }
        fields.push_back({std::move(label), std::string(unquote(written))});
        rest = trim(rest.substr(written.size()));
        if (rest.starts_with(',') || rest.starts_with(';')) {
            rest = trim(rest.substr(1));
        } else if (!rest.empty() && (has_comma || has_semicolon)) {
            return Error::of(ErrorCode::syntax, "only a space follows " + quote(written) +
                                                    "; use one kind of separator, and none within a number");
        }
    }
    return fields;
}

using Labels = ShortList<std::string_view, 4>;

/// Empty unless the fields are labelled with the first few of `order`, each once.
std::optional<std::vector<Field>> arrange(const std::vector<Field>& fields, const Labels& order) {
    std::vector<Field> arranged;
    for (std::size_t i = 0; i < std::min(order.size(), fields.size()); ++i) {
        std::copy_if(fields.begin(), fields.end(), std::back_inserter(arranged),
                     [&](const Field& field) { return field.label == fold_name(order[i]); });
        if (arranged.size() != i + 1) {
            return std::nullopt;
        }
    }
    return arranged.size() == fields.size() ? std::optional(arranged) : std::nullopt;
}

bool names_an_axis(const Field& field) {
    const auto matches = [&](std::string_view axis) { return axis == field.label; };
    return matches("col") || matches("column") || matches("row") ||
           std::any_of(conventions().begin(), conventions().end(), [&](const Convention& convention) {
               return std::any_of(convention.axes.begin(), convention.axes.end(), matches);
           });
}

/// Labels decide the order: the convention's own, or those of an engine's vector. Labels of another
/// convention are refused, since the numbers would mean another cell.
Result<std::vector<Field>> order_by_label(const std::vector<Field>& fields, const Convention& convention) {
    if (std::none_of(fields.begin(), fields.end(), names_an_axis)) {
        return fields;
    }
    std::vector<Labels> orders{convention.axes, {"x", "y", "z", "w"}};
    if (convention.axes[0] == "x") {
        orders.insert(orders.end(), {Labels{"col", "row"}, Labels{"column", "row"}});
    }
    for (const Labels& order : orders) {
        if (auto arranged = arrange(fields, order)) {
            return std::move(*arranged);
        }
    }
    const auto label = [](const Field& field) { return field.label.empty() ? "(none)" : field.label; };
    return Error::of(ErrorCode::syntax, "the labels " + join(fields, ", ", label) + " do not fit " +
                                            std::string(convention.name) + " coordinates (" +
                                            join(convention.axes, ",", std::identity{}) + ')');
}

Result<std::vector<Field>> split_cell_fields(std::string_view text) {
    Result<std::vector<Field>> fields = split_fields(text);
    if (fields && fields->size() > 4) {
        return Error::of(ErrorCode::syntax,
                         "a cell has at most 4 numbers, not " + std::to_string(fields->size()));
    }
    return fields;
}

Result<Site> read_fields(std::string_view text, const Convention& convention) {
    if (const std::optional<Coordinates> label =
            convention.axes.size() > 1 ? split_label(unwrap(text)) : std::nullopt) {
        return convention.numbering == Numbering::offset
                   ? convention.read(*label)
                   : Error::of(ErrorCode::syntax, std::string(convention.name) + " coordinates are " +
                                                      count_of(std::ssize(convention.axes), "number") +
                                                      "; a label needs an offset convention, such as even-q");
    }
    HEXSCOPE_TRY(as_written, split_cell_fields(text));
    HEXSCOPE_TRY(fields, order_by_label(as_written, convention));
    Coordinates numbers;
    for (const Field& field : fields) {
        HEXSCOPE_TRY(number, parse_whole(field.number));
        numbers.push_back(number);
    }
    if (convention.allows_zero_z && numbers.size() == 3) {
        if (numbers[2] != 0) {
            return Error::of(ErrorCode::out_of_range,
                             "Unity's third number must be 0 for a cell of a flat map");
        }
        numbers = {numbers[0], numbers[1]};
    }
    return convention.read(convention.completed(numbers));
}

/// `from_chars` takes no plus sign.
std::string bare_number(std::string_view text) {
    std::string number(trim(to_plain_signs(text)));
    if (number.starts_with('+') && !number.starts_with("+-")) {
        number.erase(0, 1);
    }
    return number;
}

} // namespace

std::string format_coordinates(const Coordinates& numbers) {
    return join(numbers, ",", [](Coord number) { return std::to_string(number); });
}

std::string format_cell(Site site, const Convention& convention) {
    return format_label(convention.write(site), convention.labels);
}

Result<Coord> parse_whole(std::string_view text) {
    const std::string number = bare_number(text);
    Coord value = 0;
    const auto [end, failure] = std::from_chars(number.data(), number.data() + number.size(), value);
    const std::string_view tail(end, number.data() + number.size());
    if (failure == std::errc::result_out_of_range) {
        return Error::of(ErrorCode::out_of_range, quote(text) + " is out of range");
    }
    const bool zero_fraction = tail.starts_with('.') && tail.find_first_not_of('0', 1) == tail.npos;
    if (failure == std::errc{} && (tail.empty() || zero_fraction)) {
        return value;
    }
    // NumPy writes 3 as 3.000e+00. Past 2^53 a double no longer tells whole numbers apart.
    if (const Result<double> real = parse_real(number);
        real && tail.find_first_of("eE") != tail.npos && *real == std::floor(*real)) {
        return std::abs(*real) < 0x1p53
                   ? Result<Coord>(static_cast<Coord>(*real))
                   : Error::of(ErrorCode::out_of_range, quote(text) + " is out of range");
    }
    return Error::of(ErrorCode::syntax, quote(text) + " is not a whole number");
}

Result<double> parse_real(std::string_view text) {
    const std::string number = bare_number(text);
    double value = 0;
    const auto [end, failure] = real_from_chars(number.data(), number.data() + number.size(), value);
    if (failure == std::errc::result_out_of_range) {
        return Error::of(ErrorCode::out_of_range, quote(text) + " is out of range");
    }
    const std::string_view tail(end, number.data() + number.size());
    if (failure != std::errc{} || !(tail.empty() || tail == "f") || !std::isfinite(value)) {
        return Error::of(ErrorCode::syntax, quote(text) + " is not a finite number");
    }
    return value;
}

Result<Site> parse_cell(std::string_view text, const Convention& convention) {
    Result<Site> site = read_fields(text, convention);
    return site ? site : site.error().at("cell " + quote(trim(text)));
}

Result<std::vector<LabeledNumber>> split_cell(std::string_view text) {
    HEXSCOPE_TRY(fields, split_cell_fields(text));
    std::vector<LabeledNumber> numbers;
    for (Field& field : fields) {
        HEXSCOPE_TRY(number, parse_whole(field.number));
        numbers.push_back({std::move(field.label), number});
    }
    return numbers;
}

Result<Point> parse_point(std::string_view text) {
    const Result<Point> point = [&]() -> Result<Point> {
        HEXSCOPE_TRY(fields, split_fields(text));
        if (fields.size() != 2) {
            return Error::of(ErrorCode::syntax,
                             "a point is 2 numbers (x,y), not " + std::to_string(fields.size()));
        }
        const std::vector<Field> ordered = arrange(fields, {"x", "y"}).value_or(fields);
        HEXSCOPE_TRY(x, parse_real(ordered[0].number));
        HEXSCOPE_TRY(y, parse_real(ordered[1].number));
        return Point{x, y};
    }();
    return point ? point : point.error().at("point " + quote(trim(text)));
}

} // namespace hexscope
