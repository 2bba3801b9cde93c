#include "figure/typeface.hpp"

#include "drawing/drawing.hpp"

#include <hexscope/text.hpp>

#include <freetype/ftadvanc.h>

#include <algorithm>
#include <array>
#include <bit>

namespace hexscope::app::figure {
namespace {

struct Character {
    std::string_view bytes;
    char32_t code; ///< 0 if the bytes are not UTF-8.
};

/// Removes it from the text, which must not be empty.
Character take_character(std::string_view& text) {
    constexpr std::array<char32_t, 5> least_code{0, 0x110000, 0x80, 0x800, 0x10000};
    const auto first = static_cast<unsigned char>(text.front());
    const auto ones = static_cast<std::size_t>(std::countl_one(first));
    char32_t code = first & (0x7FU >> ones);
    std::size_t size = 1;
    for (; size < std::min(ones, text.size()) && continues_character(text[size]); ++size) {
        code = (code << 6U) | (static_cast<unsigned char>(text[size]) & 0x3FU);
    }
    const bool is_valid = ones == 0 || (size == ones && ones < least_code.size() && code >= least_code[ones]);
    const Character taken{text.substr(0, size), is_valid ? code : 0};
    text.remove_prefix(size);
    return taken;
}

bool is_printable(char32_t code) {
    const auto between = [&](char32_t low, char32_t high) { return low <= code && code <= high; };
    return between(0x20, 0x10FFFF) && !between(0x7F, 0x9F) && !between(0xD800, 0xDFFF) &&
           !between(0xFDD0, 0xFDEF) && (code & 0xFFFEU) != 0xFFFEU;
}

} // namespace

std::string printable(std::string_view text) {
    std::string clean;
    while (!text.empty()) {
        const auto [bytes, code] = take_character(text);
        if (code == '\t' || code == '\n' || code == '\r') {
            clean += ' ';
        } else {
            clean += is_printable(code) ? bytes : "\uFFFD";
        }
    }
    return clean;
}

Typeface::Typeface(std::string_view font_file) {
    FT_Library library = nullptr;
    FT_Init_FreeType(&library);
    FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(font_file.data()),
                       static_cast<FT_Long>(font_file.size()), 0, &face_);
}

std::string_view Typeface::family() const { return face_->family_name; }
double Typeface::ascent() const { return 1.0 * face_->ascender / face_->units_per_EM; }
double Typeface::line_height() const {
    return 1.0 * (face_->ascender - face_->descender) / face_->units_per_EM;
}

double Typeface::width(std::string_view text) const {
    FT_Fixed total = 0;
    while (!text.empty()) {
        FT_Fixed advance = 0;
        FT_Get_Advance(face_, FT_Get_Char_Index(face_, take_character(text).code), FT_LOAD_NO_SCALE,
                       &advance);
        total += advance;
    }
    return static_cast<double>(total) / face_->units_per_EM;
}

std::string_view Typeface::first_missing(std::string_view text) const {
    while (!text.empty()) {
        if (const Character character = take_character(text); FT_Get_Char_Index(face_, character.code) == 0) {
            return character.bytes;
        }
    }
    return {};
}

std::vector<std::string> Typeface::wrap(std::string_view text, double line_width) const {
    std::vector<std::string> lines(text.empty() ? 0 : 1);
    double used = 0;
    while (!text.empty()) {
        const Character character = take_character(text);
        const std::string bytes = printable(character.bytes);
        used += width(bytes);
        if (character.code == '\n' || (used > line_width && bytes == " ")) {
            lines.emplace_back();
            used = 0;
        } else if (used > line_width) {
            const std::size_t space = lines.back().rfind(' ');
            std::string word = space == std::string::npos ? "" : lines.back().substr(space + 1);
            lines.back().resize(std::min(space, lines.back().size()));
            used = width(lines.emplace_back(std::move(word) + bytes));
        } else {
            lines.back() += bytes;
        }
    }
    return lines;
}

const Typeface& typeface(bool bold) {
    static const std::array faces{Typeface(embedded::regular_font()), Typeface(embedded::bold_font())};
    return faces[bold ? 1 : 0];
}

} // namespace hexscope::app::figure
