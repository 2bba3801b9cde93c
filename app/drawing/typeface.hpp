#pragma once

#include <string>
#include <string_view>
#include <vector>

struct FT_FaceRec_; // NOLINT(readability-identifier-naming): FreeType's name

namespace hexscope::app {

/// Text that XML and Cairo both take: tabs and line breaks become spaces, and other control characters,
/// non-characters and bytes that are not UTF-8 become U+FFFD.
std::string printable(std::string_view text);

struct Character {
    std::string_view bytes;
    char32_t code; ///< 0 if the bytes are not UTF-8.
};

/// Removes it from the text, which must not be empty.
Character take_character(std::string_view& text);

/// A font that is compiled in, or one of the system's. Lengths are in ems, and text must be `printable`. Any
/// thread may use one. Each lasts as long as the program, since Cairo's caches keep pointers into it.
class Typeface {
public:
    /// The bytes must outlive it. `index` is its place in a collection.
    explicit Typeface(std::string_view font_file, int index = 0);

    [[nodiscard]] bool is_open() const { return face_ != nullptr; }
    [[nodiscard]] std::string_view file() const { return file_; }
    [[nodiscard]] int index() const { return index_; }
    [[nodiscard]] std::string_view family() const;
    [[nodiscard]] double ascent() const;
    [[nodiscard]] double line_height() const;
    [[nodiscard]] bool has(char32_t code) const;

    /// This one if it has the character, or else one of the system's that does; null if none does.
    [[nodiscard]] const Typeface* face_for(char32_t code) const;

    /// With each character in its `face_for`.
    [[nodiscard]] double width(std::string_view text) const;

    /// The first character that no font has; empty if there is none.
    [[nodiscard]] std::string_view first_missing(std::string_view text) const;

    /// Breaks at spaces, and within a word that is wider than the line. A line break starts a new line.
    /// This takes any text.
    [[nodiscard]] std::vector<std::string> wrap(std::string_view text, double line_width) const;

    /// Another FreeType face of the same font, for the caller to keep.
    [[nodiscard]] FT_FaceRec_* open_face() const;

private:
    std::string_view file_;
    int index_;
    FT_FaceRec_* face_ = open_face();
};

const Typeface& typeface(bool bold);

/// Its letters are all as wide.
const Typeface& code_typeface();

/// A font of the system's that has the character, or null. One that was found before is preferred.
const Typeface* system_typeface_for(char32_t code);

} // namespace hexscope::app
