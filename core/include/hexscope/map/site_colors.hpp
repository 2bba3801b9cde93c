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

/// q, r, s and layer, then FCC's a, b, c, d, x, y and z.
std::span<const NamedCoordinate> coloring_coordinates();

/// `channels`, `letter`, `distance` (from the origin), a coordinate's name or a channel's name.
Result<Coloring> find_coloring(std::string_view name, const Document& document);

Color letter_color(Coord shift);

using ChunkColors = std::array<Color, chunk_cells>;

/// Colours laid over the filled sites, such as a search's costs.
struct Wash {
    Channel channel{};
    double strength = 0.7;
    double dimming = 0; ///< How far the sites that it leaves out turn grey.
};

/// A snapshot of a document as colours. A site is transparent where no visible channel has a value.
class SiteColors {
public:
    SiteColors() = default;

    /// `hull` is the document's `hull_sites`; it sets the ends of the colour ramp.
    SiteColors(Document document, Coloring coloring, std::span<const Site> hull,
               std::vector<Wash> washes = {});

    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] const Coloring& coloring() const { return coloring_; }

    [[nodiscard]] const std::vector<Wash>& washes() const { return washes_; }

    /// The numbers at the two ends of the ramp.
    [[nodiscard]] std::pair<Coord, Coord> range() const { return range_; }

    [[nodiscard]] Color color(Site site) const;
    [[nodiscard]] ChunkColors paint(ChunkKey key) const;

    /// The chunks whose colours may differ from those in `earlier`; empty if all of them may.
    [[nodiscard]] std::optional<std::vector<ChunkKey>> changes_since(const SiteColors& earlier) const;

private:
    [[nodiscard]] Coord measure(Site site) const;
    [[nodiscard]] Color recolor(Site site) const;

    Document document_;
    Coloring coloring_;
    std::vector<Wash> washes_;
    std::pair<Coord, Coord> range_{0, 0};
};

} // namespace hexscope
