#pragma once

#include <hexscope/map/document.hpp>

namespace hexscope {

/// What a site's colour shows.
struct Coloring {
    enum class By {
        top_channel, ///< The topmost visible value.
        channel,     ///< One channel; sites without a value in it are grey.
        letter,      ///< A, B or C.
        coordinate,
        distance,
    };

    By by = By::top_channel;
    std::size_t index = 0; ///< Which channel, or which of `coloring_coordinates`.
    Site origin{};         ///< For `distance`.

    friend bool operator==(const Coloring&, const Coloring&) = default;
};

struct NamedCoordinate {
    std::string_view name;
    bool needs_fcc;
    Coord (*of)(Site);
};

/// q, r, s and layer, then FCC's a, b, c, d, x, y and z. O(1).
std::span<const NamedCoordinate> coloring_coordinates();

/// The colouring named `channels`, `letter`, `distance` (from the origin), or by a coordinate or a channel.
/// Refuses any other name. O(channels).
Result<Coloring> find_coloring(std::string_view name, const Document& document);

/// The colour of a layer A, B or C. Requires a shift of 0, 1 or 2. O(1).
Color letter_color(Coord shift);

using ChunkColors = std::array<Color, chunk_cells>;

/// Colours laid over the filled sites, such as a search's costs.
struct Tint {
    Channel channel{};
    double strength = 0.7;
    double dimming = 0; ///< How far the sites that it leaves out turn grey.
};

/// A snapshot of a document as colours. A site is transparent where no visible channel has a value.
class SiteColors {
public:
    SiteColors() = default;

    /// `hull` is the document's `hull_sites`; it sets the ends of the colour ramp. Requires a colouring whose
    /// index exists. O(hull).
    SiteColors(Document document, Coloring coloring, std::span<const Site> hull,
               std::vector<Tint> tints = {});

    /// What it was made from. O(1).
    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] const Coloring& coloring() const { return coloring_; }
    [[nodiscard]] const std::vector<Tint>& tints() const { return tints_; }

    /// The numbers at the two ends of the ramp. O(1).
    [[nodiscard]] std::pair<Coord, Coord> range() const { return range_; }

    /// The colour of any site. O((channels + tints) × log chunks).
    [[nodiscard]] Color color(Site site) const;

    /// The colours of a whole chunk, by slot, much faster than site by site.
    /// O(`chunk_cells` × (channels + tints)).
    [[nodiscard]] ChunkColors paint(ChunkKey key) const;

    /// The chunks whose colours may differ from those in `earlier`; empty if all of them may. Costs a
    /// `ValueGrid::changes_since` for each channel and tint.
    [[nodiscard]] std::optional<std::vector<ChunkKey>> changes_since(const SiteColors& earlier) const;

private:
    [[nodiscard]] Coord measure(Site site) const;
    [[nodiscard]] Color recolor(Site site) const;

    Document document_;
    Coloring coloring_;
    std::vector<Tint> tints_;
    std::pair<Coord, Coord> range_{0, 0};
};

} // namespace hexscope
