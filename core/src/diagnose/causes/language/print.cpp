#include "program.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::diagnose {
namespace {

constexpr int tightest = 9;

const Operator* operator_of(const Expression& expression) {
    const auto found = std::ranges::find(operators, expression.does, &Operator::does);
    return found == operators.end() ? nullptr : &*found;
}

/// Languages disagree on how tightly `&` and `>>` bind, so they and their operands always get brackets.
bool is_on_bits(const Expression& expression) {
    return expression.does == Does::shift || expression.does == Does::bit_and;
}

std::string bracketed(const Expression& expression, int least_binding) {
    const Operator* sign = operator_of(expression);
    const int binding = is_on_bits(expression)                 ? 0
                        : sign != nullptr                      ? sign->binding
                        : expression.does == Does::logical_not ? 3
                                                               : tightest;
    return binding < least_binding ? fmt::format("({})", text_of(expression)) : text_of(expression);
}

} // namespace

std::string text_of(const Expression& expression) {
    const auto& parts = expression.parts;
    if (const Operator* sign = operator_of(expression)) {
        const int binding = is_on_bits(expression) ? tightest : sign->binding;
        return fmt::format("{} {} {}", bracketed(*parts[0], binding), sign->sign,
                           bracketed(*parts[1], std::min(binding + 1, tightest)));
    }
    std::string_view name = expression.name;
    switch (expression.does) {
    case Does::number:
        return name.empty() ? fmt::format("{:.6g}", expression.number + 0.0) : std::string(name);
    case Does::variable: return std::string(name);
    case Does::field: return fmt::format("{}.{}", parts[0]->name, (*parts[0]->fields)[expression.index]);
    case Does::negate: return '-' + bracketed(*parts[0], tightest);
    case Does::logical_not: return "not " + bracketed(*parts[0], tightest);
    case Does::call: name = expression.step->name; break;
    default: break;
    }
    for (const auto& [does, function] : functions) {
        name = does == expression.does ? function : name;
    }
    return fmt::format("{}({})", name,
                       join(parts, ", ", [](const Expression* part) { return text_of(*part); }));
}

std::string text_of(const Line& line) {
    const std::string target = line.target != nullptr ? text_of(*line.target) : "";
    const std::string value = line.value != nullptr ? text_of(*line.value) : "";
    const std::string then = line.then != nullptr ? "; " + text_of(*line.then) : "";
    switch (line.kind) {
    case Line::Kind::assign: return fmt::format("{} = {}{}", target, value, then);
    case Line::Kind::evaluate: return value + then;
    case Line::Kind::give: return "return " + value;
    case Line::Kind::give_none: return "return none";
    case Line::Kind::next_round: return "continue";
    case Line::Kind::leave_loop: return "break";
    case Line::Kind::when: return fmt::format("if {}:", value);
    case Line::Kind::or_when: return fmt::format("elif {}:", value);
    case Line::Kind::otherwise: return "else:";
    case Line::Kind::repeat: return fmt::format("while {}:", value);
    case Line::Kind::count:
        return fmt::format("for ({0} = {1}; {2}; {0}++)", target, value, text_of(*line.until));
    case Line::Kind::each: return fmt::format("for {} in {}:", target, value);
    case Line::Kind::choose: return fmt::format("table[{}]", value);
    case Line::Kind::pass:
    case Line::Kind::tie: break;
    }
    return "";
}

} // namespace hexscope::diagnose
