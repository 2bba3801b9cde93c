#include <hexscope/notation/cell_text.hpp>

#include <hexscope/text.hpp>

#include <charconv>
#include <cmath>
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
        const auto* match = std::find_if(lookalikes.begin(), lookalikes.end(),
                                         [&](const auto& pair) { return text.starts_with(pair.first); });
        const bool found = match != lookalikes.end();
        plain += found ? match->second : text.front();
        text.remove_prefix(found ? match->first.size() : 1);
    }
    return plain;
}

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/// Strips quotes, a trailing comma, brackets and a type name before them.
std::string_view unwrap(std::string_view text) {
    text = trim(text);
    if (text.size() > 1 && (text.back() == ',' || text.back() == ';')) {
        text = trim(text.substr(0, text.size() - 1));
    }
    if (text.size() > 1 && text.front() == '"' && text.back() == '"' && text.find(':') == text.npos) {
        text = trim(text.substr(1, text.size() - 2));
    }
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

Result<std::vector<Field>> split_fields(std::string_view pasted) {
    const std::string plain = to_plain_signs(pasted);
    std::string_view rest = trim(unwrap(plain));
    if (rest.find(';') != rest.npos && rest.find(',') != rest.npos) {
        return Error{"both commas and semicolons appear; write decimals with a point"};
    }
    std::vector<Field> fields;
    while (!rest.empty()) {
        Field field;
        const std::size_t colon = rest.find_first_of(":=,;");
        if (colon != rest.npos && (rest[colon] == ':' || rest[colon] == '=') &&
            (is_letter(rest.front()) || rest.front() == '"')) {
            field.label = fold_name(rest.substr(0, colon));
            std::erase(field.label, '"');
            rest = trim(rest.substr(colon + 1));
        }
        field.number = rest.substr(0, rest.find_first_of(",; \t"));
        if (field.number.empty()) {
            return Error{"a number is missing"};
        }
        rest = trim(rest.substr(field.number.size()));
        if (rest.starts_with(',') || rest.starts_with(';')) {
            rest = trim(rest.substr(1));
        }
        fields.push_back(std::move(field));
    }
    return fields;
}

/// Labels that name the convention's own axes decide the order; others, such as an engine's x and y, do not.
void order_by_label(std::vector<Field>& fields, const Convention& form) {
    const auto axis_of = [&](const Field& field) {
        return std::find_if(form.axes.begin(), form.axes.end(),
                            [&](std::string_view axis) { return fold_name(axis) == field.label; });
    };
    if (std::all_of(fields.begin(), fields.end(), [&](auto& f) { return axis_of(f) != form.axes.end(); })) {
        std::stable_sort(fields.begin(), fields.end(),
                         [&](const Field& a, const Field& b) { return axis_of(a) < axis_of(b); });
    }
}

Result<Site> read_fields(std::string_view text, const Convention& form) {
    HEXSCOPE_TRY(fields, split_fields(text));
    if (fields.size() > 4) {
        return Error{"a cell has at most 4 numbers, not " + std::to_string(fields.size())};
    }
    order_by_label(fields, form);
    Coordinates numbers;
    for (const Field& field : fields) {
        HEXSCOPE_TRY(number, parse_whole(field.number));
        numbers.push_back(number);
    }
    if (form.name.starts_with("unity") && numbers.size() == 3) {
        if (numbers[2] != 0) {
            return Error{"Unity's third number must be 0 for a cell of a flat map"};
        }
        numbers = {numbers[0], numbers[1]};
    }
    if (form.name == "fcc" && numbers.size() == 3) {
        const auto bounded = [](Coord n) { return std::clamp(n, -9 * max_coordinate, 9 * max_coordinate); };
        numbers.push_back(-bounded(numbers[0]) - bounded(numbers[1]) - bounded(numbers[2]));
    }
    return form.read(numbers);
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

std::string format_cell(Site site, const Convention& form) { return format_coordinates(form.write(site)); }

Result<Coord> parse_whole(std::string_view text) {
    const std::string number = bare_number(text);
    Coord value = 0;
    const auto [end, failure] = std::from_chars(number.data(), number.data() + number.size(), value);
    const std::string_view tail(end, number.data() + number.size());
    if (failure == std::errc::result_out_of_range) {
        return Error{quote(text) + " is out of range"};
    }
    const bool zero_fraction = tail.starts_with('.') && tail.find_first_not_of('0', 1) == tail.npos;
    if (failure != std::errc{} || !(tail.empty() || zero_fraction)) {
        return Error{quote(text) + " is not a whole number"};
    }
    return value;
}

Result<double> parse_real(std::string_view text) {
    const std::string number = bare_number(text);
    double value = 0;
    const auto [end, failure] = std::from_chars(number.data(), number.data() + number.size(), value);
    if (failure == std::errc::result_out_of_range) {
        return Error{quote(text) + " is out of range"};
    }
    if (failure != std::errc{} || end != number.data() + number.size() || !std::isfinite(value)) {
        return Error{quote(text) + " is not a finite number"};
    }
    return value;
}

Result<Site> parse_cell(std::string_view text, const Convention& form) {
    Result<Site> site = read_fields(text, form);
    return site ? site : site.error().at("cell " + quote(trim(text)));
}

Result<Point> parse_point(std::string_view text) {
    const Result<Point> point = [&]() -> Result<Point> {
        HEXSCOPE_TRY(fields, split_fields(text));
        if (fields.size() != 2) {
            return Error{"a point is 2 numbers (x,y), not " + std::to_string(fields.size())};
        }
        order_by_label(fields, convention("odd-r"));
        HEXSCOPE_TRY(x, parse_real(fields[0].number));
        HEXSCOPE_TRY(y, parse_real(fields[1].number));
        return Point{x, y};
    }();
    return point ? point : point.error().at("point " + quote(trim(text)));
}

} // namespace hexscope
