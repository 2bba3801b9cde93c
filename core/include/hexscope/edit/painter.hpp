#pragma once

#include <hexscope/edit/symmetry.hpp>

namespace hexscope {

/// Writes values into one channel, and into their images under a symmetry, where a tile is turned to match.
/// Sites out of range are skipped. The document must not be copied or changed meanwhile.
class Painter {
public:
    /// Requires a channel that exists, and a symmetry that `fits_grid`. O(1).
    Painter(Document& document, std::size_t channel, const Symmetry& symmetry = {});

    /// Sets the site and its images; `no_value` erases. As costly as up to six `ValueGrid::set`.
    void paint(Site site, Value value);

private:
    const Document* document_;
    bool holds_tiles_;
    Symmetry symmetry_;
    Coord layer_ = 0;
    ShortList<Isometry, 6> motions_;
    ValueGrid::Writer writer_;
};

} // namespace hexscope
