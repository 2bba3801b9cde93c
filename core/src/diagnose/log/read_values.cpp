#include "read_values.hpp"

#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::diagnose {
namespace {

using Kind = json::Kind;
using Parts = ShortList<const json::Node*, 4>;
using Labels = ShortList<std::string_view, 4>;

/// The members named by the first few of `labels`.
Parts labelled(const json::Node& object, const Labels& labels) {
    Parts parts;
    for (const std::string_view label : labels) {
        const json::Node* part = object.find(fold_name(label));
        if (part == nullptr) {
            break;
        }
        parts.push_back(part);
    }
    return parts;
}

Parts parts_of_object(const json::Node& object, const Convention& convention) {
    Labels own = convention.axes;
    if (convention.numbering == Numbering::axial) {
        own.push_back("s");
    }
    Parts parts = labelled(object, own);
    const auto consider = [&](const Labels& labels) {
        if (const Parts other = labelled(object, labels); other.size() > parts.size()) {
            parts = other;
        }
    };
    consider({"x", "y", "z", "w"});
    if (convention.axes[0] == "x") {
        consider({"col", "row"});
        consider({"column", "row"});
    }
    return parts;
}

/// Adds or drops the last number where the others imply it.
Coordinates fit_count(Coordinates numbers, const Convention& convention) {
    Coord sum = 0;
    for (const Coord number : numbers) {
        sum += number;
    }
    if (convention.rule.total == SumRule::Total::zero && numbers.size() + 1 == convention.axes.size()) {
        numbers.push_back(-sum);
    }
    const bool third_is_implied =
        numbers.size() == 3 && ((convention.numbering == Numbering::axial && sum == 0) ||
                                (convention.allows_zero_z && numbers[2] == 0));
    return third_is_implied ? Coordinates{numbers[0], numbers[1]} : numbers;
}

Result<Coordinates> numbers_of_parts(const Parts& parts, const Convention& convention) {
    constexpr Coord absurd = Coord{1} << 40U; // Keeps sums and products from overflowing.
    Coordinates numbers;
    for (const json::Node* part : parts) {
        HEXSCOPE_TRY(number, whole_in(*part));
        if ((number > absurd || number < -absurd) && (convention.axes.size() > 1 || parts.size() > 1)) {
            return out_of_range_error();
        }
        numbers.push_back(number);
    }
    numbers = numbers.size() == convention.axes.size() ? numbers : fit_count(numbers, convention);
    if (numbers.size() != convention.axes.size()) {
        return Error::of(ErrorCode::syntax, fmt::format("{} coordinates are {} ({})", convention.name,
                                                        count_of(std::ssize(convention.axes), "number"),
                                                        join(convention.axes, ",", std::identity{})));
    }
    return numbers;
}

Parts first_children(const json::Node& array, std::size_t count) {
    Parts parts;
    for (std::size_t i = 0; i < count && count <= 4; ++i) {
        parts.push_back(&array.at(i));
    }
    return parts;
}

Status set_number(const json::Node& node, Answer& answer) {
    HEXSCOPE_TRY(number, real_in(node));
    answer.number = number;
    if (const Result<Coord> whole = whole_in(node)) {
        answer.whole = *whole;
    }
    return Success{};
}

Status set_path(const json::Node& node, const Convention& convention, Answer& answer) {
    if (!node.is(Kind::object)) {
        return node.is(Kind::array) ? add_cells(node, convention, answer.cells) : set_number(node, answer);
    }
    const json::Node* cost = node.find("cost");
    const json::Node* cells = node.find("cells") != nullptr ? node.find("cells") : node.find("path");
    if (cost != nullptr && !cost->is(Kind::null)) {
        HEXSCOPE_CHECK(set_number(*cost, answer));
    }
    return cells == nullptr || cells->is(Kind::null) ? Success{}
                                                     : add_cells(*cells, convention, answer.cells);
}

Status set_answer(const json::Node& node, const Question& question, Answer& answer) {
    const Op op = question.op;
    const Convention& convention = *question.answer_convention;
    if (op == Op::path) {
        return set_path(node, convention, answer);
    }
    if (op == Op::neighbors || op == Op::line || op == Op::ring || op == Op::fov) {
        return add_cells(node, convention, answer.cells);
    }
    const json::Node& only = node.is(Kind::array) && node.size() == 1 ? node.at(0) : node;
    if (op == Op::distance || (op == Op::index && !question.slot)) {
        return set_number(only, answer);
    }
    if (op == Op::center) {
        HEXSCOPE_TRY(pixel, point_in(only));
        answer.pixel = pixel;
        return Success{};
    }
    HEXSCOPE_TRY(numbers, numbers_in(only, convention));
    answer.cells.push_back(numbers);
    return Success{};
}

} // namespace

Result<Coord> whole_in(const json::Node& node) {
    if (const std::optional<Coord> whole = node.whole()) {
        return *whole;
    }
    return node.is(Kind::string) ? parse_whole(node.text())
                                 : Error::of(ErrorCode::syntax, "expected a whole number");
}

Result<double> real_in(const json::Node& node) {
    if (const std::optional<double> number = node.number()) {
        return *number;
    }
    return node.is(Kind::string) ? parse_real(node.text())
                                 : Error::of(ErrorCode::syntax, "expected a number");
}

Result<bool> flag_in(const json::Node& node) {
    if (node.whole() == 0 || node.whole() == 1) {
        return node.whole() == 1;
    }
    const std::string word = fold_name(node.text());
    return word == "true" || word == "false" ? Result<bool>(word == "true")
                                             : Error::of(ErrorCode::syntax, "expected true or false");
}

Result<Point> point_in(const json::Node& node) {
    if (node.is(Kind::string)) {
        return parse_point(node.text());
    }
    const Parts parts =
        node.is(Kind::object) ? labelled(node, {"x", "y"}) : first_children(node, node.size());
    if (parts.size() != 2 && !(parts.size() == 3 && parts[2]->whole() == 0)) {
        return Error::of(ErrorCode::syntax, "a point is 2 numbers (x,y)");
    }
    HEXSCOPE_TRY(x, real_in(*parts[0]));
    HEXSCOPE_TRY(y, real_in(*parts[1]));
    return Point{x, y};
}

Result<Coordinates> leading_numbers(const json::Node& array, std::size_t count,
                                    const Convention& convention) {
    return numbers_of_parts(first_children(array, count), convention);
}

Result<Coordinates> numbers_in(const json::Node& node, const Convention& convention) {
    switch (node.kind()) {
    case Kind::array: return leading_numbers(node, node.size(), convention);
    case Kind::object: return numbers_of_parts(parts_of_object(node, convention), convention);
    case Kind::string: break;
    default: return numbers_of_parts({&node}, convention);
    }
    HEXSCOPE_TRY(site, parse_cell(node.text(), convention));
    return convention.write(site);
}

Status add_cells(const json::Node& list, const Convention& convention, Cells& cells) {
    if (!list.is(Kind::array)) {
        return Error::of(ErrorCode::syntax, "expected a list of cells");
    }
    cells.reserve(list.size());
    for (const json::Node& item : list) {
        HEXSCOPE_TRY(numbers, numbers_in(item, convention));
        cells.push_back(numbers);
    }
    return Success{};
}

Result<Coordinates> cell_in(const json::Node& node, const Convention& convention) {
    HEXSCOPE_TRY(numbers, numbers_in(node, convention));
    if (const Result<Site> site = convention.read(numbers); !site) {
        return site.error().at("cell " + format_coordinates(numbers));
    }
    return numbers;
}

Answer answer_in(const json::Node& node, const Question& question) {
    Answer answer;
    answer.is_malformed = !node.is(Kind::null) && !set_answer(node, question, answer);
    if (answer.whole == -1 && question.op == Op::path && answer.cells.empty()) {
        answer.number.reset();
        answer.whole.reset();
    }
    return answer;
}

} // namespace hexscope::diagnose
