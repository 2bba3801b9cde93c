#include "palette_colors.hpp"

#include <hexscope/io/text_codecs.hpp>
#include <hexscope/notation/cell_text.hpp>

#include <algorithm>

namespace hexscope::io {
namespace {

std::optional<Color> css_color(std::string_view text) {
    if (text.size() == 4 && text[0] == '#') {
        return parse_color(std::string{text[1], text[1], text[2], text[2], text[3], text[3]});
    }
    if (!text.starts_with("rgb(")) {
        return text.starts_with('#') ? parse_color(text) : std::nullopt;
    }
    const std::vector<LabeledNumber> parts = split_cell(text).value_or({});
    const auto part = [&](std::size_t i) {
        return static_cast<std::uint8_t>(std::clamp<Coord>(parts[i].number, 0, 255));
    };
    return parts.size() == 3 ? std::optional(Color{part(0), part(1), part(2), 255}) : std::nullopt;
}

} // namespace

bool holds_colors(const Channel& channel) {
    return channel.palette && std::ranges::all_of(*channel.palette, [](const auto& entry) {
               return css_color(entry.second.name).has_value();
           });
}

void take_css_colors(Channel& channel) {
    if (holds_colors(channel)) {
        Palette palette = *channel.palette;
        for (auto& [key, swatch] : palette) {
            swatch.color = *css_color(swatch.name);
        }
        channel.palette = std::make_shared<Palette>(std::move(palette));
        channel.kind = ChannelKind::category;
    }
}

std::shared_ptr<const Palette> with_ground_colors(Palette palette) {
    std::vector<Color> taken;
    for (auto& [key, swatch] : palette) {
        if (const std::optional<Color> color = ground_color(swatch.name);
            color && std::ranges::count(taken, *color) == 0) {
            swatch.color = taken.emplace_back(*color);
        }
    }
    return std::make_shared<Palette>(std::move(palette));
}

} // namespace hexscope::io
