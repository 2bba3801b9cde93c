#include "drawing/typeface.hpp"

#include "drawing/drawing.hpp"

#include <hexscope/io/text_codecs.hpp>
#include <hexscope/text.hpp>

#include <freetype/ftadvanc.h>

#include <algorithm>
#include <array>
#include <bit>
#include <mutex>

namespace hexscope::app {
namespace {

/// FreeType's faces are not safe to share.
std::mutex face_mutex;

bool is_printable(char32_t code) {
    const auto between = [&](char32_t low, char32_t high) { return low <= code && code <= high; };
    return between(0x20, 0x10FFFF) && !between(0x7F, 0x9F) && !between(0xD800, 0xDFFF) &&
           !between(0xFDD0, 0xFDEF) && (code & 0xFFFEU) != 0xFFFEU;
}

} // namespace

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

Typeface::Typeface(std::string_view font_file, int index) : file_(font_file), index_(index) {}

FT_FaceRec_* Typeface::open_face() const {
    const std::scoped_lock lock(face_mutex);
    static FT_Library library = nullptr;
    if (library == nullptr) {
        FT_Init_FreeType(&library);
    }
    FT_Face face = nullptr;
    FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(file_.data()),
                       static_cast<FT_Long>(file_.size()), index_, &face);
    return face;
}

std::string_view Typeface::family() const { return face_->family_name; }
double Typeface::ascent() const { return 1.0 * face_->ascender / face_->units_per_EM; }
double Typeface::line_height() const {
    return 1.0 * (face_->ascender - face_->descender) / face_->units_per_EM;
}

bool Typeface::has(char32_t code) const {
    const std::scoped_lock lock(face_mutex);
    return FT_Get_Char_Index(face_, code) != 0;
}

const Typeface* Typeface::face_for(char32_t code) const {
    return has(code) ? this : system_typeface_for(code);
}

double Typeface::width(std::string_view text) const {
    const std::string drawn = io::in_drawing_order(text);
    double total = 0;
    for (text = drawn; !text.empty();) {
        const char32_t code = take_character(text).code;
        const Typeface* owner = face_for(code);
        FT_Face face = (owner != nullptr ? owner : this)->face_;
        const std::scoped_lock lock(face_mutex);
        FT_Fixed advance = 0;
        FT_Get_Advance(face, FT_Get_Char_Index(face, code), FT_LOAD_NO_SCALE, &advance);
        total += static_cast<double>(advance) / face->units_per_EM;
    }
    return total;
}

std::string_view Typeface::first_missing(std::string_view text) const {
    while (!text.empty()) {
        if (const Character character = take_character(text); face_for(character.code) == nullptr) {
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

const Typeface& code_typeface() {
    static const Typeface face(embedded::code_font());
    return face;
}

const Typeface& typeface(bool bold) {
    static const std::array faces{Typeface(embedded::regular_font()), Typeface(embedded::bold_font())};
    return faces[bold ? 1 : 0];
}

} // namespace hexscope::app
