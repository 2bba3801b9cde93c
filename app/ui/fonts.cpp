#include "ui/fonts.hpp"

#include "scene/drawing.hpp"
#include "scene/fonts.hpp"
#include "ui/imgui_compat.hpp"

#include <algorithm>
#include <cmath>

namespace hexscope::ui {
namespace {

// Pairs of first and last character. Only the sizes that show users' names need every alphabet.
constexpr std::array<ImWchar, 13> symbol_ranges{0x20,   0xFF,   0x2013, 0x2026, 0x2190, 0x21BB, 0x2212,
                                                0x2264, 0x25B2, 0x25C0, 0x26A0, 0x26A0, 0};
constexpr std::array<ImWchar, 17> text_ranges{0x2713, 0x2713, 0x20,   0x17F,  0x384,  0x45F,
                                              0x2013, 0x2026, 0x2190, 0x21BB, 0x2212, 0x2264,
                                              0x25B2, 0x25C0, 0x26A0, 0x26A0, 0};

/// `detail` is the texels to a pixel across; below 1 it holds for the height too.
Font add_font(std::string_view data, double points, double scale, float detail) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = static_cast<decltype(config.OversampleH)>(std::max(detail, 1.0F));
    config.RasterizerMultiply = scale < 1.5 ? 1.15F : 1;
    const auto size = static_cast<float>(std::round(points * scale));
    const bool shows_names = points >= scene::small_text && points < 20;
    return {ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
                const_cast<char*>(data.data()), static_cast<int>(data.size()),
                std::floor(size * std::min(detail, 1.0F)), &config,
                shows_names ? text_ranges.data() : symbol_ranges.data()),
            size};
}

} // namespace

void Fonts::load(double scale, int texture_limit) {
    float detail = scale < 1.5 ? 3 : 1;
    do {
        ImGui::GetIO().Fonts->Clear();
        regular_.clear();
        for (const double points :
             {scene::smallest_text, 12.0, scene::small_text, scene::body_text, 19.0, 22.0}) {
            regular_.push_back(add_font(embedded::regular_font(), points, scale, detail));
        }
        bold_ = add_font(embedded::bold_font(), scene::body_text, scale, detail);
        detail = detail > 1 ? detail - 1 : detail * 0.8F;
    } while (!compat::fonts_fit(texture_limit));
}

Font Fonts::regular(double pixels) const {
    const auto fitting = std::find_if(regular_.rbegin(), regular_.rend(),
                                      [&](Font font) { return font.size <= pixels + 0.5; });
    return fitting == regular_.rend() ? regular_.front() : *fitting;
}

} // namespace hexscope::ui
