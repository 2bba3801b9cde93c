#include "platform/platform.hpp"

#include <windows.h>

#include <vector>

namespace hexscope::app {
namespace {

/// Those of the system's own interface come first.
std::vector<std::wstring> font_families(HDC device) {
    std::vector<std::wstring> families{L"Segoe UI",      L"Microsoft YaHei", L"Yu Gothic",
                                       L"Malgun Gothic", L"Nirmala UI",      L"Segoe UI Symbol"};
    const auto add = [](const LOGFONTW* font, const TEXTMETRICW*, DWORD kind, LPARAM list) {
        if ((kind & RASTER_FONTTYPE) == 0 && font->lfFaceName[0] != L'@') {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows passes it as a number.
            reinterpret_cast<std::vector<std::wstring>*>(list)->emplace_back(font->lfFaceName);
        }
        return 1;
    };
    LOGFONTW any{};
    any.lfCharSet = DEFAULT_CHARSET;
    EnumFontFamiliesExW(device, &any, add, reinterpret_cast<LPARAM>(&families), 0);
    return families;
}

/// Of the selected font's file. A member of a collection is of no use without the rest.
std::string font_bytes(HDC device) {
    constexpr DWORD whole_collection = 0x66637474; // "ttcf"
    for (const DWORD part : {whole_collection, DWORD{0}}) {
        if (const DWORD size = GetFontData(device, part, 0, nullptr, 0); size != GDI_ERROR) {
            std::string bytes(size, '\0');
            GetFontData(device, part, 0, bytes.data(), size);
            return bytes;
        }
    }
    return {};
}

} // namespace

std::optional<FontFile> system_font_with(char32_t code) {
    static HDC device = CreateCompatibleDC(nullptr);
    static const std::vector<std::wstring> families = font_families(device);
    const auto unit = static_cast<wchar_t>(code);
    std::string bytes;
    for (auto family = families.begin(); bytes.empty() && unit == code && family != families.end();
         ++family) {
        LOGFONTW wanted{};
        wanted.lfCharSet = DEFAULT_CHARSET;
        family->copy(wanted.lfFaceName, LF_FACESIZE - 1);
        HGDIOBJ before = SelectObject(device, CreateFontIndirectW(&wanted));
        WORD glyph = 0xFFFF;
        GetGlyphIndicesW(device, &unit, 1, &glyph, GGI_MARK_NONEXISTING_GLYPHS);
        bytes = glyph != 0xFFFF && glyph != 0 ? font_bytes(device) : "";
        DeleteObject(SelectObject(device, before));
    }
    return bytes.empty() ? std::nullopt : std::optional(FontFile{std::move(bytes)});
}

} // namespace hexscope::app
