#pragma once

#include "drawing/theme.hpp"
#include "drawing/typeface.hpp"

#include <glm/vec2.hpp>
#include <imgui.h>

#include <map>
#include <set>

namespace hexscope::app {

inline ImU32 to_imgui(Color color) { return IM_COL32(color.red, color.green, color.blue, color.alpha); }
inline ImVec2 to_imgui(glm::dvec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}
inline glm::dvec2 to_glm(ImVec2 point) { return {point.x, point.y}; }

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
    [[nodiscard]] Font bold(double pixels) const;
    [[nodiscard]] Font code() const { return code_; }

    /// Notes the characters that the atlas lacks and that some font has. They are drawn after the next
    /// `load`.
    void learn(std::string_view text);
    void learn(char32_t code);
    [[nodiscard]] bool has_news() const { return has_news_; }

private:
    Font add(const Typeface& face, double pixels, float detail);

    std::vector<Font> regular_;
    std::vector<Font> bold_;
    Font code_{};
    std::set<char32_t> seen_;
    std::map<const Typeface*, std::vector<ImWchar>> learnt_; ///< Pairs of first and last character.
    std::map<const Typeface*, std::vector<ImWchar>> loaded_; ///< A copy, which Dear ImGui keeps pointers to.
    bool has_news_ = false;
};

void apply_style(const Theme& theme, double scale);

} // namespace hexscope::app
