#include "read_values.hpp"

#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <map>
#include <set>

namespace hexscope::diagnose {
namespace {

using Kind = JsonNode::Kind;
using Parts = ShortList<const JsonNode*, 4>;
using Labels = ShortList<std::string_view, 4>;

/// The members named by the first few of `labels`.
Parts labelled(const JsonNode& object, const Labels& labels) {
    Parts parts;
    for (const std::string_view label : labels) {
        const JsonNode* part = object.find(fold_name(label));
        if (part == nullptr) {
            break;
        }
        parts.push_back(part);
    }
    return parts;
}

Parts parts_of_object(const JsonNode& object, const Convention& form) {
    Parts parts = labelled(object, form.name == "axial" ? Labels{"q", "r", "s"} : form.axes);
    const auto consider = [&](const Labels& labels) {
        if (const Parts other = labelled(object, labels); other.size() > parts.size()) {
            parts = other;
        }
    };
    consider({"x", "y", "z", "w"});
    if (form.axes[0] == "x") {
        consider({"col", "row"});
        consider({"column", "row"});
    }
    return parts;
}

/// Adds or drops the last number where the others imply it.
Coordinates fit_count(Coordinates numbers, const Convention& form) {
    Coord sum = 0;
    for (const Coord number : numbers) {
        sum += number;
    }
    if (form.rule.total == SumRule::Total::zero && numbers.size() + 1 == form.axes.size()) {
        numbers.push_back(-sum);
    }
    const bool third_is_implied =
        numbers.size() == 3 &&
        ((form.name == "axial" && sum == 0) || (form.name.starts_with("unity") && numbers[2] == 0));
    return third_is_implied ? Coordinates{numbers[0], numbers[1]} : numbers;
}

Result<Coordinates> numbers_of_parts(const Parts& parts, const Convention& form) {
    constexpr Coord absurd = Coord{1} << 40U; // Keeps sums and products from overflowing.
    Coordinates numbers;
    for (const JsonNode* part : parts) {
        HEXSCOPE_TRY(number, whole_in(*part));
        if ((number > absurd || number < -absurd) && (form.axes.size() > 1 || parts.size() > 1)) {
            return out_of_range_error();
        }
        numbers.push_back(number);
    }
    numbers = numbers.size() == form.axes.size() ? numbers : fit_count(numbers, form);
    if (numbers.size() != form.axes.size()) {
        return Error{fmt::format("{} coordinates are {} ({})", form.name,
                                 count_of(std::ssize(form.axes), "number"),
                                 join(form.axes, ",", std::identity{}))};
    }
    return numbers;
}

Parts first_children(const JsonNode& array, std::size_t count) {
    Parts parts;
    for (std::size_t i = 0; i < count && count <= 4; ++i) {
        parts.push_back(&array.at(i));
    }
    return parts;
}

Status add_cells(const JsonNode& list, const Convention& form, Cells& cells) {
    if (!list.is(Kind::array)) {
        return Error{"expected a list of cells"};
    }
    cells.reserve(list.count);
    for (const JsonNode& item : list) {
        HEXSCOPE_TRY(numbers, numbers_in(item, form));
        cells.push_back(numbers);
    }
    return Success{};
}

Status set_number(const JsonNode& node, Answer& answer) {
    HEXSCOPE_TRY(number, real_in(node));
    answer.number = number;
    if (const Result<Coord> whole = whole_in(node)) {
        answer.whole = *whole;
    }
    return Success{};
}

Status set_path(const JsonNode& node, const Convention& form, Answer& answer) {
    if (!node.is(Kind::object)) {
        return node.is(Kind::array) ? add_cells(node, form, answer.cells) : set_number(node, answer);
    }
    const JsonNode* cost = node.find("cost");
    const JsonNode* cells = node.find("cells") != nullptr ? node.find("cells") : node.find("path");
    if (cost != nullptr && !cost->is(Kind::null)) {
        HEXSCOPE_CHECK(set_number(*cost, answer));
    }
    return cells == nullptr || cells->is(Kind::null) ? Success{} : add_cells(*cells, form, answer.cells);
}

Status set_answer(const JsonNode& node, const Question& question, Answer& answer) {
    const Op op = question.op;
    const Convention& form = *question.answer_form;
    if (op == Op::path) {
        return set_path(node, form, answer);
    }
    if (op == Op::neighbors || op == Op::line || op == Op::ring || op == Op::fov) {
        return add_cells(node, form, answer.cells);
    }
    const JsonNode& only = node.is(Kind::array) && node.count == 1 ? node.at(0) : node;
    if (op == Op::distance || (op == Op::index && !question.slot)) {
        return set_number(only, answer);
    }
    if (op == Op::center) {
        HEXSCOPE_TRY(pixel, point_in(only));
        answer.pixel = pixel;
        return Success{};
    }
    HEXSCOPE_TRY(numbers, numbers_in(only, form));
    answer.cells.push_back(numbers);
    return Success{};
}

Result<std::set<Site>> sites_in(const JsonNode* list, const Convention& form) {
    std::set<Site> sites;
    if (list == nullptr) {
        return sites;
    }
    Cells cells;
    HEXSCOPE_CHECK(add_cells(*list, form, cells));
    for (const Coordinates& cell : cells) {
        HEXSCOPE_TRY(site, form.read(cell));
        sites.insert(site);
    }
    return sites;
}

/// The cell and the cost in `"3,-1": 2`, `[[3,-1], 2]`, `[3,-1,2]` or `{"x":3,"y":-1,"cost":2}`.
Result<std::pair<Site, const JsonNode*>> priced_site(const JsonNode& entry, const Convention& form) {
    const JsonNode* cost = nullptr;
    Result<Coordinates> numbers = Coordinates{};
    if (!entry.is_nested()) {
        HEXSCOPE_TRY(site, parse_cell(entry.key, form));
        return std::pair{site, &entry};
    }
    if (entry.is(Kind::object)) {
        cost = entry.find("cost");
        numbers = numbers_in(entry.find("cell") != nullptr ? *entry.find("cell") : entry, form);
    } else if (entry.count >= 2) {
        cost = &entry.at(entry.count - 1);
        numbers = entry.count == 2 ? numbers_in(entry.at(0), form)
                                   : numbers_of_parts(first_children(entry, entry.count - 1), form);
    }
    if (cost == nullptr || !numbers) {
        return numbers ? Error{"expected a cell and its cost"} : numbers.error();
    }
    HEXSCOPE_TRY(site, form.read(*numbers));
    return std::pair{site, cost};
}

using Costs = std::map<Site, std::optional<double>>;

Result<Costs> costs_in(const JsonNode* list, const Convention& form) {
    Costs costs;
    if (list == nullptr) {
        return costs;
    }
    if (!list->is_nested()) {
        return Error{"expected a list of cells, each with its cost"};
    }
    for (const JsonNode& entry : *list) {
        HEXSCOPE_TRY(priced, priced_site(entry, form));
        std::optional<double>& cost = costs[priced.first];
        if (!priced.second->is(Kind::null)) {
            HEXSCOPE_TRY(number, real_in(*priced.second));
            if (number < 0 || number > 1e100) {
                return Error{"a cost must be from 0 to 1e100; give a wall null, or leave it out"};
            }
            cost = number;
        }
    }
    return costs;
}

template <typename T>
Result<T> within(const char* field, Result<T> value) {
    return value ? std::move(value) : value.error().at(field);
}

} // namespace

Result<Coord> whole_in(const JsonNode& node) {
    if (node.whole) {
        return *node.whole;
    }
    return node.is(Kind::string) ? parse_whole(node.text) : Error{"expected a whole number"};
}

Result<double> real_in(const JsonNode& node) {
    if (node.is(Kind::number)) {
        return node.number;
    }
    return node.is(Kind::string) ? parse_real(node.text) : Error{"expected a number"};
}

Result<bool> flag_in(const JsonNode& node) {
    if (node.is(Kind::boolean) || node.whole == 0 || node.whole == 1) {
        return node.number != 0;
    }
    const std::string word = fold_name(node.text);
    return word == "true" || word == "false" ? Result<bool>(word == "true") : Error{"expected true or false"};
}

Result<Point> point_in(const JsonNode& node) {
    if (node.is(Kind::string)) {
        return parse_point(node.text);
    }
    const Parts parts = node.is(Kind::object) ? labelled(node, {"x", "y"}) : first_children(node, node.count);
    if (parts.size() != 2 && !(parts.size() == 3 && parts[2]->whole == 0)) {
        return Error{"a point is 2 numbers (x,y)"};
    }
    HEXSCOPE_TRY(x, real_in(*parts[0]));
    HEXSCOPE_TRY(y, real_in(*parts[1]));
    return Point{x, y};
}

Result<Coordinates> numbers_in(const JsonNode& node, const Convention& form) {
    switch (node.kind) {
    case Kind::array: return numbers_of_parts(first_children(node, node.count), form);
    case Kind::object: return numbers_of_parts(parts_of_object(node, form), form);
    case Kind::string: break;
    default: return numbers_of_parts({&node}, form);
    }
    HEXSCOPE_TRY(site, parse_cell(node.text, form));
    return form.write(site);
}

Result<Coordinates> cell_in(const JsonNode& node, const Convention& form) {
    HEXSCOPE_TRY(numbers, numbers_in(node, form));
    if (const Result<Site> site = form.read(numbers); !site) {
        return site.error().at("cell " + format_coordinates(numbers));
    }
    return numbers;
}

Answer answer_in(const JsonNode& node, const Question& question) {
    Answer answer;
    answer.is_malformed = !node.is(Kind::null) && !set_answer(node, question, answer);
    if (answer.whole == -1 && question.op == Op::path && answer.cells.empty()) {
        answer.number.reset();
        answer.whole.reset();
    }
    return answer;
}

Result<std::shared_ptr<const Ground>> ground_in(const JsonNode& record, const Convention& form) {
    const JsonNode* priced = record.find("costs") != nullptr ? record.find("costs") : record.find("cost");
    priced = priced != nullptr && priced->is(Kind::number) ? nullptr : priced;
    const JsonNode* walled = record.find("walls");
    const JsonNode* listed = record.find("cells");
    if (priced == nullptr && walled == nullptr && listed == nullptr) {
        return std::shared_ptr<const Ground>();
    }
    HEXSCOPE_TRY(costs, within("costs", costs_in(priced, form)));
    HEXSCOPE_TRY(walls, within("walls", sites_in(walled, form)));
    HEXSCOPE_TRY(cells, within("cells", sites_in(listed, form)));
    for (const Site site : cells) {
        costs.try_emplace(site, priced == nullptr ? std::optional(1.0) : std::nullopt);
    }
    for (const Site site : walls) {
        costs[site] = std::nullopt;
    }
    const bool has_edge = priced != nullptr || listed != nullptr;
    const auto known = std::make_shared<const Costs>(std::move(costs));
    Ground ground;
    ground.cost = [known, has_edge](Site site) {
        const auto found = known->find(site);
        return found != known->end() ? found->second : has_edge ? std::nullopt : std::optional(1.0);
    };
    ground.is_wall = [opaque = std::move(walls)](Site site) { return opaque.contains(site); };
    if (has_edge) {
        ground.contains = [known](Site site) { return known->contains(site); };
    }
    return std::make_shared<const Ground>(std::move(ground));
}

} // namespace hexscope::diagnose
