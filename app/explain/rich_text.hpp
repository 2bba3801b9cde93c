#pragma once

#include <hexscope/hex/integer.hpp>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hexscope::explain {

/// The part that a piece of text plays. Each axis has one ink, in labels, arrows and formulas alike.
enum class Ink { plain, muted, accent, first_axis, second_axis, third_axis, layer_axis };

struct Span {
    std::string text;
    Ink ink = Ink::plain;
};

/// Text for the window, which colours it, and for the terminal, which does not.
class RichText {
public:
    RichText() = default;
    RichText(std::string_view text) { *this << text; }
    RichText(const char* text) : RichText(std::string_view(text)) {}
    RichText(const std::string& text) : RichText(std::string_view(text)) {}
    RichText(Span span) : spans_{std::move(span)} {}

    RichText& operator<<(const char* text) { return *this << std::string_view(text); }
    RichText& operator<<(const std::string& text) { return *this << std::string_view(text); }
    RichText& operator<<(std::string_view text) { return *this << Span{std::string(text)}; }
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
Span number(Coord value, Ink ink = Ink::plain);

/// As `number`, in brackets if negative: for use after an operator.
Span operand(Coord value, Ink ink = Ink::plain);

} // namespace hexscope::explain
