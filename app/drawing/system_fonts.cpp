#include "drawing/typeface.hpp"

#include <hexscope/io/file.hpp>

#include <fontconfig/fontconfig.h>

#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <set>

namespace hexscope::app {
namespace {

using FontPattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;

/// The path of the system's choice, and its place in that file. The path is empty if no font has the
/// character.
std::pair<std::string, int> match_font(FcConfig* config, char32_t code) {
    const std::unique_ptr<FcCharSet, decltype(&FcCharSetDestroy)> wanted(FcCharSetCreate(), FcCharSetDestroy);
    FcCharSetAddChar(wanted.get(), code);
    const FontPattern pattern(
        FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:outline=true:color=false")),
        FcPatternDestroy);
    FcPatternAddCharSet(pattern.get(), FC_CHARSET, wanted.get());
    FcConfigSubstitute(config, pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());
    FcResult result{};
    const FontPattern match(FcFontMatch(config, pattern.get(), &result), FcPatternDestroy);
    FcChar8* path = nullptr;
    FcCharSet* characters = nullptr;
    FcBool has_outlines = FcFalse;
    int index = 0;
    if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &path) != FcResultMatch ||
        FcPatternGetCharSet(match.get(), FC_CHARSET, 0, &characters) != FcResultMatch ||
        FcCharSetHasChar(characters, code) == FcFalse ||
        FcPatternGetBool(match.get(), FC_OUTLINE, 0, &has_outlines) != FcResultMatch ||
        has_outlines == FcFalse) {
        return {};
    }
    FcPatternGetInteger(match.get(), FC_INDEX, 0, &index);
    return {reinterpret_cast<const char*>(path),
            index & 0xFFFF}; // The high bits choose among a variable font's styles.
}

struct SystemFonts {
    std::mutex mutex;

    std::set<std::pair<std::string, int>> tried;
    std::deque<std::string> files;
    std::deque<Typeface> faces;
    std::map<char32_t, const Typeface*> by_character;

    const Typeface* find(char32_t code) {
        for (const Typeface& face : faces) {
            if (face.is_open() && face.has(code)) {
                return &face;
            }
        }
        static const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(FcInitLoadConfigAndFonts(),
                                                                                  FcConfigDestroy);
        const auto [path, index] = match_font(config.get(), code);
        Result<std::string> bytes =
            path.empty() || !tried.emplace(path, index).second ? Error{} : io::read_bytes(io::to_path(path));
        const Typeface* face =
            bytes ? &faces.emplace_back(files.emplace_back(std::move(*bytes)), index) : nullptr;
        return face != nullptr && face->is_open() && face->has(code) ? face : nullptr;
    }
};

} // namespace

const Typeface* system_typeface_for(char32_t code) {
    // Never destroyed, as Cairo's caches are not.
    static SystemFonts& fonts = *new SystemFonts;
    const std::scoped_lock lock(fonts.mutex);
    const auto [entry, is_new] = fonts.by_character.try_emplace(code);
    return entry->second = is_new ? fonts.find(code) : entry->second;
}

} // namespace hexscope::app
