#include "widgets/style.hpp"

#include "drawing/drawing.hpp"
#include "widgets/imgui_compat.hpp"

#include <algorithm>
#include <cmath>

namespace hexscope::app {
namespace {

// Pairs of first and last character.
constexpr std::array<ImWchar, 17> text_ranges{0x20,   0x17F,  0x384,  0x45F,  0x2013, 0x2026,
                                              0x2190, 0x21BB, 0x2212, 0x2264, 0x25B2, 0x25C0,
                                              0x26A0, 0x26A0, 0x2713, 0x2713, 0};

Font fitting_font(const std::vector<Font>& fonts, double pixels) {
    const auto fitting =
        std::find_if(fonts.rbegin(), fonts.rend(), [&](Font font) { return font.size <= pixels + 0.5; });
    return fitting == fonts.rend() ? fonts.front() : *fitting;
}

ImFont* add_to_atlas(const Typeface& face, double pixels, ImFontConfig config, const ImWchar* ranges) {
    config.FontDataOwnedByAtlas = false;
    config.FontNo = static_cast<decltype(config.FontNo)>(face.index());
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(face.file().data()),
                                                      static_cast<int>(face.file().size()),
                                                      static_cast<float>(pixels), &config, ranges);
}

} // namespace

/// `detail` is the texels to a pixel across; below 1 it holds for the height too.
Font Fonts::add(const Typeface& face, double pixels, float detail) {
    ImFontConfig config;
    config.OversampleH = static_cast<decltype(config.OversampleH)>(std::max(detail, 1.0F));
    config.RasterizerMultiply = pixels < 24 ? 1.15F : 1;
    const double height = std::floor(std::round(pixels) * std::min(detail, 1.0F));
    ImFont* font = add_to_atlas(face, height, config, text_ranges.data());
    config.MergeMode = true;
    config.OversampleH = 1;
    for (const auto& [other, ranges] : loaded_) {
        // Dear ImGui sizes a font by its line, and the letters must have the same em.
        add_to_atlas(*other, height * other->line_height() / face.line_height(), config, ranges.data());
    }
    return {font, static_cast<float>(std::round(pixels))};
}

void Fonts::load(double scale, int texture_limit) {
    has_news_ = false;
    float detail = scale < 1.5 ? 3 : 1;
    do {
        ImGui::GetIO().Fonts->Clear();
        loaded_ = learnt_;
        for (auto& [face, ranges] : loaded_) {
            ranges.push_back(0);
        }
        regular_.clear();
        bold_.clear();
        for (const double points : {smallest_text, 12.0, small_text, body_text, 19.0, 22.0}) {
            regular_.push_back(add(typeface(false), points * scale, detail));
        }
        for (const double points : {small_text, body_text, 19.0, 22.0}) {
            // In a tight atlas, sharp text matters more than the sizes of names.
            if (points == body_text || detail >= 1) {
                bold_.push_back(
                    add(typeface(true), points * scale, points == body_text || points == 22 ? detail : 1));
            }
        }
        code_ = add(code_typeface(), 15 * scale, detail);
        detail = detail > 1 ? detail - 1 : detail * 0.8F;
    } while (!compat::fonts_fit(texture_limit));
}

Font Fonts::regular(double pixels) const { return fitting_font(regular_, pixels); }

Font Fonts::bold(double pixels) const { return fitting_font(bold_, pixels); }

void Fonts::learn(std::string_view text) {
    while (!text.empty()) {
        learn(take_character(text).code);
    }
}

void Fonts::learn(char32_t code) {
    constexpr std::size_t most_characters = 4000; // Each takes room in the atlas at every size.
    if (code < 0x180 || code > IM_UNICODE_CODEPOINT_MAX || seen_.size() == most_characters ||
        !seen_.insert(code).second) {
        return;
    }
    const bool is_loaded =
        (std::upper_bound(text_ranges.begin(), text_ranges.end() - 1, code) - text_ranges.begin()) % 2 == 1 ||
        std::ranges::count(text_ranges, code) > 0;
    if (const Typeface* face =
            is_loaded && typeface(false).has(code) ? nullptr : typeface(false).face_for(code)) {
        learnt_[face].insert(learnt_[face].end(), 2, static_cast<ImWchar>(code));
        has_news_ = true;
    }
}

void apply_style(const Theme& theme, double scale) {
    ImGuiStyle style;
    style.WindowPadding = {12, 10};
    style.FramePadding = {7, 4};
    style.ItemSpacing = {6, 5};
    style.ItemInnerSpacing = {6, 4};
    style.CellPadding = {3, 1};
    style.ScrollbarSize = 10;
    style.GrabMinSize = 10;
    style.WindowRounding = style.PopupRounding = 6;
    style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = 4;
    style.ChildBorderSize = 0;
    style.ScaleAllSizes(static_cast<float>(scale));

    const auto paint = [&](std::initializer_list<ImGuiCol> parts, Color color) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(to_imgui(color));
        }
    };
    paint({ImGuiCol_Text}, theme.text);
    paint({ImGuiCol_TextDisabled}, theme.muted);
    paint({ImGuiCol_WindowBg, ImGuiCol_PopupBg}, theme.panel);
    paint({ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive}, theme.bar);
    paint({ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_TableRowBg, ImGuiCol_TableHeaderBg}, {});
    paint({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab, ImGuiCol_TableBorderLight},
          theme.border);
    paint({ImGuiCol_FrameBg, ImGuiCol_Button}, theme.control);
    paint({ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
           ImGuiCol_ScrollbarGrabHovered},
          mix(theme.control, theme.accent, 0.2));
    paint({ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabActive,
           ImGuiCol_TextSelectedBg},
          mix(theme.control, theme.accent, 0.4));
    paint({ImGuiCol_Header}, mix(theme.control, theme.accent, 0.12));
    paint({ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive}, theme.accent);
    paint({ImGuiCol_SliderGrab}, faded(theme.accent, 0.3));
    paint({ImGuiCol_TableRowBgAlt}, faded(theme.control, 0.35));
    paint({ImGuiCol_ModalWindowDimBg}, faded(rgb(0), 0.45));
    ImGui::GetStyle() = style;
}

} // namespace hexscope::app
