#include "drawing/theme.hpp"

namespace hexscope::app {
namespace {

// The axis hues are those of the Okabe-Ito set, which stay apart under colour blindness.
constexpr Theme dark_theme{.canvas = rgb(0x12151C),
                           .grid = rgb(0x252B37),
                           .panel = rgb(0x1B1F29),
                           .bar = rgb(0x151821),
                           .control = rgb(0x2A303E),
                           .border = rgb(0x333A4A),
                           .text = rgb(0xE4E8F0),
                           .muted = rgb(0x939CAF),
                           .accent = rgb(0x7FA7FF),
                           .selection = rgb(0xFFD84A),
                           .ghost = rgb(0xE9A6FF),
                           .warning = rgb(0xF2B84B),
                           .error = rgb(0xFF7B72),
                           .axes = {rgb(0xFFB454), rgb(0x6CC8FF), rgb(0xF29CD0), rgb(0x5FDDB0)},
                           .neighbors = {rgb(0xFFFFFF), rgb(0xFF7A59), rgb(0x8F8CFF)}};

constexpr Theme light_theme{.canvas = rgb(0xFCFCFD),
                            .grid = rgb(0xDFE3EA),
                            .panel = rgb(0xF2F4F7),
                            .bar = rgb(0xE6E9EF),
                            .control = rgb(0xDDE2EA),
                            .border = rgb(0xC6CCD8),
                            .text = rgb(0x1C2230),
                            .muted = rgb(0x5A6478),
                            .accent = rgb(0x2557C9),
                            .selection = rgb(0xE8A400),
                            .ghost = rgb(0xA43BD0),
                            .warning = rgb(0x946200),
                            .error = rgb(0xC0302A),
                            .axes = {rgb(0xA85400), rgb(0x0068B0), rgb(0xAD347F), rgb(0x00785A)},
                            .neighbors = {rgb(0x39425A), rgb(0xDB4A24), rgb(0x5B55E0)}};

} // namespace

Color Theme::color(TextRole role) const {
    switch (role) {
    case TextRole::plain: break;
    case TextRole::muted: return muted;
    case TextRole::accent: return accent;
    case TextRole::first_axis: return axes[0];
    case TextRole::second_axis: return axes[1];
    case TextRole::third_axis: return axes[2];
    case TextRole::layer_axis: return axes[3];
    }
    return text;
}

const Theme& theme(bool light) { return light ? light_theme : dark_theme; }

double luma(Color color) { return 0.3 * color.red + 0.59 * color.green + 0.11 * color.blue; }

Color text_color_on(Color background) { return luma(background) > 135 ? near_black : white; }

} // namespace hexscope::app
