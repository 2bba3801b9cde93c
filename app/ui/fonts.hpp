#pragma once

#include <imgui.h>

#include <string_view>
#include <vector>

namespace hexscope::ui {

struct Font {
    ImFont* face;
    float size;

    [[nodiscard]] float width(std::string_view text) const {
        return face->CalcTextSizeA(size, FLT_MAX, 0, text.data(), text.data() + text.size()).x;
    }
};

/// The embedded font at a few sizes, each rasterised for the display's scale.
class Fonts {
public:
    /// Replaces the fonts in Dear ImGui's atlas. Call it between frames. Where the atlas would pass
    /// `texture_limit`, the glyphs are rasterised more coarsely.
    void load(double scale, int texture_limit);

    /// The largest that is no taller than `pixels`, or else the smallest.
    [[nodiscard]] Font regular(double pixels) const;
    [[nodiscard]] Font bold() const { return bold_; }

private:
    std::vector<Font> regular_;
    Font bold_{};
};

} // namespace hexscope::ui
