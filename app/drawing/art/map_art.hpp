#pragma once

#include "drawing/art/art_view.hpp"
#include "drawing/art/line_pieces.hpp"

#include <hexscope/map/document.hpp>

#include <unordered_map>

namespace hexscope::app {

/// True if a visible terrain has symbols, so that the map is a picture more than a diagram. O(palettes).
bool is_illustrated(const Document& document);

/// Finds the symbols, coasts, borders and links that a view shows. It keeps its glyphs from one call to the
/// next, so that whoever paints them need do so only once. Its work follows the view, and not the map.
class MapArt {
public:
    /// From back to front.
    std::vector<Stamp> stamps(const Document& document, const ArtView& view);

private:
    class Planner;

    /// How one value of a channel is drawn.
    struct Look {
        SharedGlyph symbol{};
        bool is_water = false;
    };

    struct ChannelLooks {
        std::shared_ptr<const Palette> palette{};
        ChannelKind kind{};
        std::unordered_map<Value, Look> looks{};
    };

    std::map<std::uint32_t, ChannelLooks> looks_; ///< By channel id.
    LinePieces pieces_;
    std::unordered_map<std::uint64_t, SharedGlyph> line_glyphs_;
};

} // namespace hexscope::app
