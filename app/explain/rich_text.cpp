#include "explain/rich_text.hpp"

#include <hexscope/text.hpp>

#include <functional>

namespace hexscope::explain {

RichText& RichText::operator<<(Coord number) { return *this << explain::number(number); }

RichText& RichText::operator<<(Span span) {
    spans_.push_back(std::move(span));
    return *this;
}

RichText& RichText::operator<<(const RichText& more) {
    spans_.insert(spans_.end(), more.spans_.begin(), more.spans_.end());
    return *this;
}

std::string RichText::plain() const { return join(spans_, "", std::mem_fn(&Span::text)); }

Span muted(std::string_view text) { return {std::string(text), Ink::muted}; }

Span number(Coord value, Ink ink) { return {(value < 0 ? "−" : "") + std::to_string(magnitude(value)), ink}; }

Span operand(Coord value, Ink ink) {
    Span span = number(value, ink);
    if (value < 0) {
        span.text.insert(0, 1, '(').push_back(')');
    }
    return span;
}

} // namespace hexscope::explain
