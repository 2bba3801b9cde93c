#include "program.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <cmath>
#include <numbers>
#include <stdexcept>

namespace hexscope::diagnose {
namespace {

struct AskRow {
    Ask ask;
    std::string_view name;
    std::string_view gives; ///< A variable with the fields of its result.
};

// clang-format off
constexpr auto asks = std::to_array<AskRow>({
    {Ask::emit, "add", ""}, {Ask::reverse, "reverse_cells", ""}, {Ask::emit_noted, "add_noted_cells", ""},
    {Ask::stop, "stop", ""}, {Ask::read, "read", "h"}, {Ask::write, "write", "cell"},
    {Ask::read_other, "read_other", "h"}, {Ask::write_other, "write_other", "other"},
    {Ask::nearest_copy, "nearest_copy", "cell"}, {Ask::is_on_board, "is_on_board", ""},
    {Ask::nearest_center, "nearest_center", "h"}, {Ask::cost, "cost", ""}, {Ask::step_cost, "step_cost", ""},
    {Ask::is_wall, "is_wall", ""}, {Ask::is_forbidden, "is_forbidden", ""}, {Ask::blocks, "blocks_sight", ""},
    {Ask::is_hidden, "is_hidden", ""}, {Ask::note, "note", ""}, {Ask::push, "push", ""}, {Ask::pop, "pop", "cell"},
    {Ask::is_open, "has_open_cells", ""}, {Ask::is_closed, "is_closed", ""}, {Ask::spent, "spent", ""},
    {Ask::best, "best", ""}, {Ask::came_from, "came_from", "cell"}, {Ask::steps_to, "steps_to", ""},
    {Ask::was_pushed, "was_pushed", ""}});
// clang-format on

bool is_word_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

class LineParser {
public:
    LineParser(Program& program, Step& step, std::string_view text)
        : program_(program), step_(step), text_(text), rest_(text) {}

    const Line* whole_line() {
        const Line* parsed = line();
        require(trim(rest_).empty());
        return parsed;
    }

private:
    void require(bool holds) const {
        if (!holds) {
            throw std::logic_error(
                fmt::format("in step {}, cannot read '{}' at '{}'", step_.name, text_, rest_));
        }
    }

    bool take(std::string_view token) {
        rest_ = trim(rest_);
        const bool is_there =
            rest_.starts_with(token) && !(is_word_letter(token.back()) && rest_.size() > token.size() &&
                                          is_word_letter(rest_[token.size()]));
        rest_.remove_prefix(is_there ? token.size() : 0);
        return is_there;
    }

    std::string_view word() {
        rest_ = trim(rest_);
        const std::string_view taken(rest_.begin(), std::ranges::find_if_not(rest_, is_word_letter));
        require(!taken.empty());
        rest_.remove_prefix(taken.size());
        return taken;
    }

    const Line* line() {
        constexpr auto bare =
            std::to_array<std::pair<std::string_view, Line::Kind>>({{"pass", Line::Kind::pass},
                                                                    {"continue", Line::Kind::next_round},
                                                                    {"break", Line::Kind::leave_loop},
                                                                    {"else", Line::Kind::otherwise},
                                                                    {"tie", Line::Kind::tie},
                                                                    {"return none", Line::Kind::give_none}});
        constexpr auto with_value =
            std::to_array<std::pair<std::string_view, Line::Kind>>({{"return", Line::Kind::give},
                                                                    {"if", Line::Kind::when},
                                                                    {"elif", Line::Kind::or_when},
                                                                    {"while", Line::Kind::repeat},
                                                                    {"choose", Line::Kind::choose}});
        const auto starts = [&](const auto& row) { return take(row.first); };
        Line parsed;
        if (const auto row = std::ranges::find_if(bare, starts); row != bare.end()) {
            parsed.kind = row->second;
        } else if (const auto other = std::ranges::find_if(with_value, starts); other != with_value.end()) {
            parsed = {.kind = other->second, .value = expression()};
        } else if (take("for")) {
            parsed.target = primary();
            parsed.kind = take("in") ? Line::Kind::each : Line::Kind::count;
            require(parsed.kind == Line::Kind::each || take("="));
            parsed.value = expression();
            parsed.until = parsed.kind == Line::Kind::count && take(";") ? expression() : nullptr;
        } else {
            parsed = {.kind = Line::Kind::evaluate, .value = expression()};
            if (take("=")) {
                parsed = {Line::Kind::assign, parsed.value, expression()};
                require(parsed.target->width == parsed.value->width || parsed.value->width == 1);
            }
        }
        parsed.then = take(";") ? line() : nullptr;
        return program_.make(parsed);
    }

    const Expression* expression(int least_binding = 0) {
        constexpr int not_binding = 3;
        const Expression* left =
            take("not") ? program_.make(Does::logical_not, {expression(not_binding)}) : signed_value();
        for (;;) {
            const std::string_view before = rest_;
            const auto found =
                std::ranges::find_if(operators, [&](const Operator& row) { return take(row.sign); });
            if (found == operators.end() || found->binding <= least_binding) {
                rest_ = before;
                return left;
            }
            left = program_.make(found->does, {left, expression(found->binding)});
        }
    }

    const Expression* signed_value() {
        if (!take("-")) {
            return primary();
        }
        const Expression* value = signed_value();
        return value->does == Does::number && value->name.empty() ? program_.make(-value->number)
                                                                  : program_.make(Does::negate, {value});
    }

    ShortList<const Expression*, 4> arguments() {
        ShortList<const Expression*, 4> parts;
        while (!take(")")) {
            require(parts.size() < 4 && (parts.empty() || take(",")));
            parts.push_back(expression());
        }
        return parts;
    }

    const Expression* call(std::string_view name) {
        Expression called{
            .does = Does::call, .name = name, .step = program_.find(name), .parts = arguments()};
        if (called.step != nullptr) {
            require(called.parts.size() == called.step->parameters.size());
        } else if (const auto row = std::ranges::find(asks, name, &AskRow::name); row != asks.end()) {
            called.does = Does::ask;
            called.ask = row->ask;
            called.width = row->gives.empty() ? 1 : program_.variable(step_, row->gives)->width;
        } else {
            const auto function =
                std::ranges::find(functions, name, [](const auto& known) { return known.second; });
            require(function != functions.end());
            return program_.make(function->first, called.parts);
        }
        return program_.make(called);
    }

    const Expression* primary() {
        if (take("(")) {
            const auto parts = arguments();
            return parts.size() == 1 ? parts[0] : program_.make(Does::tuple, parts);
        }
        if (double number = 0; !rest_.empty() && rest_.front() >= '0' && rest_.front() <= '9') {
            rest_ = {real_from_chars(rest_.data(), rest_.data() + rest_.size(), number).ptr,
                     rest_.data() + rest_.size()};
            return program_.make(number);
        }
        const std::string_view name = word();
        if (name == "sqrt3" || name == "infinity") {
            return program_.make({.number = name == "sqrt3" ? std::numbers::sqrt3 : HUGE_VAL, .name = name});
        }
        if (take("(")) {
            return call(name);
        }
        const Expression* variable = program_.variable(step_, name);
        if (!take(".")) {
            return variable;
        }
        require(variable->fields != nullptr);
        const auto field = std::ranges::find(*variable->fields, word());
        require(field != variable->fields->end());
        return program_.make({.does = Does::field,
                              .index = static_cast<std::uint16_t>(field - variable->fields->begin()),
                              .parts = {variable}});
    }

    Program& program_;
    Step& step_;
    std::string_view text_;
    std::string_view rest_;
};

} // namespace

const Line* Program::parse_line(Step& step, std::string text) {
    return LineParser(*this, step, keep(std::move(text))).whole_line();
}

} // namespace hexscope::diagnose
