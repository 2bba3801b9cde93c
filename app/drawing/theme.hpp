#pragma once

#include "drawing/rich_text.hpp"

#include <hexscope/map/color.hpp>

#include <array>

namespace hexscope::app {

struct Theme {
    Color canvas; ///< Behind the views.
    Color grid;
    Color panel;
    Color bar;
    Color control;
    Color border;
    Color text;
    Color muted;
    Color accent;
    Color selection;
    Color ghost; ///< Where a turn will take the selection.
    Color warning;
    Color error;
    std::array<Color, 4> axes;      ///< In the order of `TextRole`.
    std::array<Color, 3> neighbors; ///< Beside, above and below.

    [[nodiscard]] Color color(TextRole role) const;
};

const Theme& theme(bool light);

inline constexpr Color white = rgb(0xFFFFFF);
inline constexpr Color near_black = rgb(0x10131A);

/// Around cells and slots on paper.
inline constexpr Color printed_edge = rgb(0x3C4352);

/// How light a colour looks, from 0 to 255.
double luma(Color color);

/// Black or white, whichever reads better on `background`.
Color text_color_on(Color background);

} // namespace hexscope::app
