#pragma once

#include "figure/picture.hpp"

#include <hexscope/map/site_colors.hpp>

namespace hexscope::app::figure {

/// What a map's colours, symbols and lines mean, and its scale.
struct MapLegend {
    struct Entry {
        std::vector<Stamp> sample; ///< Around the origin.
        RichText text;
    };

    struct Ramp {
        std::string name;
        NumberRange range;
        std::span<const Color> stops;
    };

    std::vector<Entry> entries{};
    std::optional<Ramp> ramp{};

    std::optional<std::string> cell_measure{}; ///< If set, there is a scale. Empty text counts in hexes.
    double cell_size = 1;                      ///< In the picture's pixels.

    double scale = 1; ///< Of its text.
    std::size_t columns = 1;

    /// Lists what those sites show. A channel with dozens of values in view is left out.
    void describe(const SiteColors& colors, std::span<const Site> sites, Orientation top,
                  bool has_tile_images);

    /// Chooses the columns.
    void fit(double width);

    [[nodiscard]] double least_width() const;
    [[nodiscard]] double height() const;
    void add_to(Picture& picture, glm::dvec2 corner, double width) const;
};

} // namespace hexscope::app::figure
