#include "ui/style.hpp"

#include "scene/drawing.hpp"

namespace hexscope::ui {
void apply_style(const scene::Theme& theme, double scale) {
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

} // namespace hexscope::ui
