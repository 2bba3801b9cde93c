#pragma once

#include <string>
#include <string_view>
#include <vector>

struct FT_FaceRec_; // NOLINT(readability-identifier-naming): FreeType's name

namespace hexscope::app::figure {

/// Text that XML and Cairo both take: tabs and line breaks become spaces, and other control characters,
/// non-characters and bytes that are not UTF-8 become U+FFFD.
std::string printable(std::string_view text);

/// One of the fonts that are compiled in. Lengths are in ems, and text must be `printable`.
class Typeface {
public:
    explicit Typeface(std::string_view font_file);

    [[nodiscard]] std::string_view family() const;
    [[nodiscard]] double ascent() const;
    [[nodiscard]] double line_height() const;
    [[nodiscard]] double width(std::string_view text) const;

    /// The first character that has no glyph; empty if all have one.
    [[nodiscard]] std::string_view first_missing(std::string_view text) const;

    /// Breaks at spaces, and within a word that is wider than the line. A line break starts a new line.
    /// This takes any text.
    [[nodiscard]] std::vector<std::string> wrap(std::string_view text, double line_width) const;

    [[nodiscard]] FT_FaceRec_* freetype_face() const { return face_; }

private:
    FT_FaceRec_* face_ = nullptr;
};

/// Lasts as long as the program, since Cairo's caches keep pointers into it. For one thread at a time.
const Typeface& typeface(bool bold);

} // namespace hexscope::app::figure
