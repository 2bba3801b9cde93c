#pragma once

#include <hexscope/hex/integer.hpp>

#include <string>
#include <vector>

namespace hexscope::app {

/// Decides the colour of a piece of text. Each axis has one colour, in labels, arrows and formulas alike.
enum class TextRole { plain, muted, accent, first_axis, second_axis, third_axis, layer_axis };

struct Span {
    std::string text;
    TextRole role = TextRole::plain;
};

/// Text for the window, which colours it, and for the terminal, which does not.
class RichText {
public:
    RichText() = default;
    RichText(std::string_view text) : RichText(Span{std::string(text)}) {}
    RichText(const char* text) : RichText(std::string_view(text)) {}
    RichText(const std::string& text) : RichText(std::string_view(text)) {}
    RichText(Span span) : spans_{std::move(span)} {}

    RichText& operator<<(Coord number);
    RichText& operator<<(Span span);
    RichText& operator<<(const RichText& more);

    [[nodiscard]] const std::vector<Span>& spans() const { return spans_; }
    [[nodiscard]] std::string plain() const;

private:
    std::vector<Span> spans_;
};

Span muted(std::string_view text);

/// With a true minus sign.
Span number_text(Coord value, TextRole role = TextRole::plain);

/// As `number_text`, in brackets if negative: for use after an operator.
Span operand(Coord value, TextRole role = TextRole::plain);

/// A labelled value.
struct Fact {
    std::string name;
    RichText value;
};

/// With `other` for each `part`, which must not be empty.
std::string replaced(std::string_view text, std::string_view part, std::string_view other);

/// At most so many characters, the last an ellipsis if some were cut.
std::string shortened(std::string_view text, std::size_t characters);

/// To five or six figures, so that rounding in a sum does not show.
std::string format_cost(double number);

} // namespace hexscope::app
