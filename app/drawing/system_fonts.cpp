#include "drawing/typeface.hpp"
#include "platform/platform.hpp"

#include <hexscope/io/file.hpp>

#include <deque>
#include <map>

#include <mutex>
#include <set>

namespace hexscope::app {
namespace {

struct SystemFonts {
    std::mutex mutex;

    std::set<std::pair<std::size_t, int>> tried;
    std::deque<std::string> files;
    std::deque<Typeface> faces;
    std::map<char32_t, const Typeface*> by_character;

    const Typeface* find(char32_t code) {
        for (const Typeface& face : faces) {
            if (face.is_open() && face.has(code)) {
                return &face;
            }
        }
        std::optional<FontFile> file = system_font_with(code);
        const bool is_new = file && tried.emplace(io::fingerprint(file->bytes), file->index).second;
        const Typeface* face =
            is_new ? &faces.emplace_back(files.emplace_back(std::move(file->bytes)), file->index) : nullptr;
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
