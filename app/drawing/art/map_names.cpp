#include "drawing/art/map_names.hpp"

#include "drawing/art/map_art.hpp"
#include "drawing/typeface.hpp"

#include <hexscope/text.hpp>

#include <glm/common.hpp>

#include <algorithm>

namespace hexscope::app {
namespace {

struct NameStyle {
    Marker::Kind kind;
    double share; ///< Of a cell, for the line's height.
    double least; ///< This and the next are heights on a screen.
    double most;
    double least_cell; ///< On a screen, it is left out between smaller cells.
    bool is_bold;
    double tracking;
};

// In the order in which they get their places.
constexpr auto name_styles =
    std::to_array<NameStyle>({{Marker::Kind::large_name, 0.42, 14, 22, 0, true, 0},
                              {Marker::Kind::name, 0.34, 14, 19, 7, true, 0},
                              {Marker::Kind::area_name, 0.44, 15, 22, 0, true, 0.14},
                              {Marker::Kind::small_name, 0.28, 12, 16, 17, false, 0}});

template <typename Visit>
void for_each_sampled(const ValueGrid& grid, Visit visit) {
    constexpr Coord most_cells = 50'000;
    const std::size_t stride = static_cast<std::size_t>(grid.size() / most_cells) | 1U;
    std::size_t slot = 0;
    for (const auto& [key, chunk] : grid.chunks()) {
        for (; slot < chunk_cells; slot += stride) {
            if (chunk->values[slot] != no_value) {
                visit(key.site(slot), chunk->values[slot]);
            }
        }
        slot -= chunk_cells;
    }
}

void add_region_names(const Channel& channel, std::vector<Marker>& names) {
    struct Middle {
        glm::dvec2 sum{0, 0};
        double count = 0;
        std::pair<double, Site> nearest{HUGE_VAL, {}};
    };
    std::map<std::pair<Value, Coord>, Middle> middles;
    for_each_sampled(channel.values, [&](Site site, Value value) {
        Middle& middle = middles[{value, site.layer}];
        middle = {middle.sum + glm::dvec2(site.q, site.r), middle.count + 1};
    });
    for_each_sampled(channel.values, [&](Site site, Value value) {
        Middle& middle = middles[{value, site.layer}];
        const glm::dvec2 gap = glm::dvec2(site.q, site.r) - middle.sum / middle.count;
        middle.nearest = std::min(middle.nearest, {gap.x * gap.x + gap.x * gap.y + gap.y * gap.y, site});
    });
    for (const auto& [key, middle] : middles) {
        names.push_back({Marker::Kind::area_name, middle.nearest.second, channel.text(key.first)});
    }
}

/// A hex key keeps its names in a channel, under the terrain.
std::vector<Marker> keyed_names(const Document& document, const ArtView& view) {
    std::vector<Marker> names;
    const Result<const Channel*> channel = document.find_channel("name");
    if (!channel || !(*channel)->visible || (*channel)->kind != ChannelKind::text ||
        view.cell_size() < 15 * view.scale || !is_illustrated(document)) {
        return names;
    }
    ValueGrid::Reader values((*channel)->values);
    const auto [low, high] = view.range();
    for (Coord r = low.r; r <= high.r; ++r) {
        for (Coord q = low.q; q <= high.q; ++q) {
            if (const Site site{q, r, view.anchor.layer};
                values.get(site) != no_value && document.top_channel(site) != *channel) {
                names.push_back({Marker::Kind::small_name, site, (*channel)->text(values.get(site))});
            }
        }
    }
    return names;
}

class Letterer {
public:
    Letterer(const Document& document, const ArtView& view, bool is_poster)
        : document_(document), view_(view), is_poster_(is_poster) {}

    /// Names keep off each other's places where they can.
    void keep_clear(std::span<const Area> areas) {
        places_.insert(places_.end(), areas.begin(), areas.end());
    }

    void keep_clear(const Marker& marker) {
        if (const glm::dvec2 at = view_.at_thirds(marker.site.cell() * 3);
            cell_ >= 15 * view_.scale && marker.kind != Marker::Kind::area_name) {
            places_.push_back({at - 0.33 * cell_, at + 0.33 * cell_});
        }
    }

    void letter(const Marker& marker, const NameStyle& style) {
        if (!is_poster_ && cell_ < style.least_cell * view_.scale) {
            return;
        }
        Label label = label_for(marker, style);
        const std::string text = label.text.plain();
        const Typeface& face = typeface(style.is_bold);
        const double ems = face.width(text) + style.tracking * static_cast<double>(std::ranges::count_if(
                                                                   text, std::not_fn(continues_character)));
        const glm::dvec2 half(ems * label.size / face.line_height() / 2 + 0.15 * label.size,
                              0.52 * label.size);
        const glm::dvec2 at = view_.at_thirds(marker.site.cell() * 3);
        for (const bool spares_places : {true, false}) {
            for (const glm::dvec2 offset : offsets_for(marker, half)) {
                label.at =
                    is_poster_ ? glm::max(glm::min(at + offset, view_.size - half), half) : at + offset;
                const Area area{label.at - half, label.at + half};
                const auto meets = std::bind_front(&Area::meets, area);
                if (std::ranges::none_of(lettering.taken, meets) &&
                    (!spares_places || std::ranges::none_of(places_, meets))) {
                    lettering.labels.push_back(std::move(label));
                    lettering.taken.push_back(area);
                    return;
                }
            }
        }
        ++lettering.left_out;
    }

    Lettering lettering;

private:
    [[nodiscard]] Label label_for(const Marker& marker, const NameStyle& style) const {
        const Channel* ground = document_.top_channel(marker.site);
        const Color under = ground != nullptr ? ground->color(ground->values.get(marker.site)) : white;
        const Swatch* swatch = ground != nullptr ? ground->swatch(ground->values.get(marker.site)) : nullptr;
        const bool is_area = marker.kind == Marker::Kind::area_name;
        const bool is_on_dark = luma(under) < 80;
        const Color ink = !is_area                                ? rgb(0x221C19)
                          : swatch != nullptr && swatch->is_water ? rgb(0x1B4668)
                                                                  : rgb(0x4A3320);
        const double size =
            is_poster_ ? std::max(style.share * cell_, 0.5 * style.least)
                       : std::clamp(style.share * cell_, style.least * view_.scale, style.most * view_.scale);
        return {.at = {},
                .text = printable(shortened(marker.text, 48)),
                .size = size,
                .color = is_on_dark ? rgb(0xF4F1E8) : ink,
                .is_scenery = true,
                .halo = is_on_dark ? rgb(0x10131F) : mix(rgb(0xFDF8EA), under, is_area ? 0.15 : 0),
                .is_bold = style.is_bold,
                .tracking = style.tracking};
    }

    [[nodiscard]] std::vector<glm::dvec2> offsets_for(const Marker& marker, glm::dvec2 half) const {
        if (marker.kind == Marker::Kind::area_name) {
            const double line = 2.1 * half.y;
            return {{0, 0},         {0, line},     {0, -line},    {0, 2 * line},
                    {0, -2 * line}, {0, 3 * line}, {0, -3 * line}};
        }
        const glm::dvec2 away = half + 0.34 * cell_;
        return {{0, away.y},
                {0, -away.y},
                {away.x, 0},
                {-away.x, 0},
                {0.7 * half.x, away.y},
                {-0.7 * half.x, away.y},
                {0.7 * half.x, -away.y},
                {-0.7 * half.x, -away.y}};
    }

    const Document& document_;
    const ArtView& view_;
    bool is_poster_;
    double cell_ = view_.cell_size();
    std::vector<Area> places_;
};

} // namespace

std::vector<Marker> region_names(const Document& document) {
    std::vector<Marker> names;
    for (const Channel& channel : document.channels) {
        if (channel.visible && channel.kind == ChannelKind::region) {
            add_region_names(channel, names);
        }
    }
    return names;
}

Lettering letter_names(const Document& document, std::span<const Marker> regions, const ArtView& view,
                       bool is_poster, std::span<const Area> signs) {
    // A map that has shrunk to a speck would be buried.
    const auto is_large = [&](const Channel& channel) {
        return std::sqrt(static_cast<double>(channel.values.size())) * view.cell_size() > 100 * view.scale;
    };
    if (!is_poster && view.cell_size() < 7 * view.scale &&
        std::ranges::none_of(document.channels, is_large)) {
        return {};
    }
    const std::vector<Marker> keyed = keyed_names(document, view);
    Letterer letterer(document, view, is_poster);
    letterer.keep_clear(signs);
    std::vector<const Marker*> in_view;
    for (const std::span<const Marker> list : {std::span(document.markers), regions, std::span(keyed)}) {
        for (const Marker& marker : list) {
            // Those just out of sight count, so that names do not hop about as the view moves.
            if (marker.site.layer == view.anchor.layer &&
                view.shows(view.at_thirds(marker.site.cell() * 3),
                           is_poster ? 0 : 200 * view.scale + view.cell_size())) {
                letterer.keep_clear(*in_view.emplace_back(&marker));
            }
        }
    }
    for (const NameStyle& style : name_styles) {
        // A screen has room for a few hundred, and trying thousands would be slow.
        const auto is_due = [&](const Marker* marker) { return marker->kind == style.kind; };
        const std::size_t stride = is_poster ? 1 : 1 + std::ranges::count_if(in_view, is_due) / 600;
        std::size_t count = 0;
        for (const Marker* marker : in_view) {
            if (is_due(marker) && count++ % stride == 0) {
                letterer.letter(*marker, style);
            }
        }
    }
    return std::move(letterer.lettering);
}

} // namespace hexscope::app
