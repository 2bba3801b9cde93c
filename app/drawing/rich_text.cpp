#include "drawing/rich_text.hpp"

#include <hexscope/map/number_table.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <cmath>
#include <functional>

namespace hexscope::app {

RichText& RichText::operator<<(Coord number) { return *this << number_text(number); }

RichText& RichText::operator<<(Span span) {
    spans_.push_back(std::move(span));
    return *this;
}

RichText& RichText::operator<<(const RichText& more) {
    spans_.insert(spans_.end(), more.spans_.begin(), more.spans_.end());
    return *this;
}

std::string RichText::plain() const { return join(spans_, "", std::mem_fn(&Span::text)); }

Span muted(std::string_view text) { return {std::string(text), TextRole::muted}; }

Span number_text(Coord value, TextRole role) {
    return {(value < 0 ? "−" : "") + std::to_string(magnitude(value)), role};
}

Span operand(Coord value, TextRole role) {
    const Span number = number_text(value, role);
    return value < 0 ? Span{'(' + number.text + ')', role} : number;
}

std::string replaced(std::string_view text, std::string_view part, std::string_view other) {
    std::string result;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part)) {
        result.append(text.substr(0, at)).append(other);
        text.remove_prefix(at + part.size());
    }
    return result.append(text);
}

std::string shortened(std::string_view text, std::size_t characters) {
    std::size_t count = 0;
    std::size_t cut = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool starts_character = !continues_character(text[i]);
        count += starts_character ? 1 : 0;
        cut = starts_character && count == characters ? i : cut;
        if (count > characters || text[i] == '\n') {
            return std::string(text.substr(0, count > characters ? cut : i)) + "…";
        }
    }
    return std::string(text);
}

std::string format_cost(double number) {
    return number == std::round(number) ? format_number(number) : fmt::format("{:.5g}", number);
}

} // namespace hexscope::app
