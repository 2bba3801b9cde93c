#include <hexscope/edit/painter.hpp>

#include <hexscope/map/tile_flags.hpp>

namespace hexscope {

Painter::Painter(Document& document, std::size_t channel, const Symmetry& symmetry)
    : document_(&document), holds_tiles_(document.channels[channel].kind == ChannelKind::tile),
      symmetry_(symmetry), motions_(symmetry.motions(document.stacking, layer_)),
      writer_(document.channels[channel].values) {}

void Painter::paint(Site site, Value value) {
    if (site.layer != layer_) {
        layer_ = site.layer;
        motions_ = symmetry_.motions(document_->stacking, layer_);
    }
    // The identity comes last, so that a cell on a mirror or at the centre keeps its tile as it is.
    for (std::size_t i = motions_.size(); i-- > 0;) {
        if (const Site image = in_layer(motions_[i].apply(site.cell()), site.layer); in_range(image)) {
            const bool turns = holds_tiles_ && value != no_value && i > 0;
            writer_.set(image, turns ? turn_tile(value, motions_[i], document_->orientation()) : value);
        }
    }
}

} // namespace hexscope
