#pragma once

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cstdint>

// Everything that differs between Dear ImGui 1.86 and 1.92.

namespace hexscope::app::compat {

/// From 1.92 on, the back end builds and uploads glyphs by itself.
#define HEXSCOPE_IMGUI_UPLOADS_FONTS (IMGUI_VERSION_NUM >= 19200)

inline ImTextureID texture_id(unsigned gl_name) {
#if IMGUI_VERSION_NUM >= 19140
    return gl_name;
#else
    return reinterpret_cast<ImTextureID>(std::uintptr_t{gl_name}); // NOLINT(performance-no-int-to-ptr)
#endif
}

/// Builds the font atlas, where that is not done glyph by glyph. False if it is too large for a texture.
inline bool fonts_fit(int texture_limit) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
#if HEXSCOPE_IMGUI_UPLOADS_FONTS
    atlas.TexMaxWidth = atlas.TexMaxHeight = texture_limit;
    return true;
#else
    atlas.TexDesiredWidth = texture_limit <= 4096 ? texture_limit : 0;
    atlas.Build();
    return atlas.TexHeight <= texture_limit;
#endif
}

inline void push_font(ImFont* font, float size) {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::PushFont(font, size);
#else
    font->Scale = size / font->FontSize;
    ImGui::PushFont(font);
#endif
}

inline bool begin_padded_child(const char* id, ImVec2 size) {
#if IMGUI_VERSION_NUM >= 19000
    return ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding);
#else
    return ImGui::BeginChild(id, size, false, ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

struct PointerState {
    ImVec2 position{-FLT_MAX, -FLT_MAX};
    std::array<bool, 3> buttons{};
    bool shift = false;
    bool control = false;
};

/// Overrides what the back end polled. Call it between the back end's new frame and Dear ImGui's.
inline void feed_pointer(const PointerState& pointer) {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18900
    io.ConfigInputTrickleEventQueue = false;
    io.AddMousePosEvent(pointer.position.x, pointer.position.y);
    for (int button = 0; button < 3; ++button) {
        io.AddMouseButtonEvent(button, pointer.buttons[button]);
    }
    io.AddKeyEvent(ImGuiMod_Shift, pointer.shift);
    io.AddKeyEvent(ImGuiMod_Ctrl, pointer.control);
#else
    io.MousePos = pointer.position;
    std::ranges::copy(pointer.buttons, io.MouseDown);
    io.KeyShift = pointer.shift;
    io.KeyCtrl = pointer.control;
#endif
}

inline void feed_wheel(ImVec2 notches) {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18900
    io.AddMouseWheelEvent(notches.x, notches.y);
#else
    io.MouseWheelH += notches.x;
    io.MouseWheel += notches.y;
#endif
}

/// Takes the keyboard from whichever field has it. No version has a public way.
inline void end_typing() { ImGui::ClearActiveID(); }

} // namespace hexscope::app::compat
