#include "platform/platform.hpp"

#include <hexscope/io/file.hpp>

#include <fontconfig/fontconfig.h>

namespace hexscope::app {

using FontPattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;

std::optional<FontFile> system_font_with(char32_t code) {
    static const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(FcInitLoadConfigAndFonts(),
                                                                              FcConfigDestroy);
    const std::unique_ptr<FcCharSet, decltype(&FcCharSetDestroy)> wanted(FcCharSetCreate(), FcCharSetDestroy);
    FcCharSetAddChar(wanted.get(), code);
    const FontPattern pattern(
        FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:outline=true:color=false")),
        FcPatternDestroy);
    FcPatternAddCharSet(pattern.get(), FC_CHARSET, wanted.get());
    FcConfigSubstitute(config.get(), pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());
    FcResult result{};
    const FontPattern match(FcFontMatch(config.get(), pattern.get(), &result), FcPatternDestroy);
    FcChar8* path = nullptr;
    FcCharSet* characters = nullptr;
    FcBool has_outlines = FcFalse;
    int index = 0;
    if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &path) != FcResultMatch ||
        FcPatternGetCharSet(match.get(), FC_CHARSET, 0, &characters) != FcResultMatch ||
        FcCharSetHasChar(characters, code) == FcFalse ||
        FcPatternGetBool(match.get(), FC_OUTLINE, 0, &has_outlines) != FcResultMatch ||
        has_outlines == FcFalse) {
        return std::nullopt;
    }
    FcPatternGetInteger(match.get(), FC_INDEX, 0, &index);
    Result<std::string> bytes = io::read_bytes(reinterpret_cast<const char*>(path));
    // The high bits choose among a variable font's styles.
    return bytes ? std::optional(FontFile{std::move(*bytes), index & 0xFFFF}) : std::nullopt;
}

} // namespace hexscope::app
