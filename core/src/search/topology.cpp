#include <hexscope/search/topology.hpp>

namespace hexscope {

Stacked::Stacked(Stacking stacking) : stacking_(std::move(stacking)), ways_(stacking_.is_prism() ? 8 : 12) {
    for (Coord layer = 0; layer < std::ssize(stacking_.word()); ++layer) {
        Neighbors& steps = steps_.emplace_back();
        for (const Site next : stacking_.neighbors({0, 0, layer})) {
            steps.push_back(in_layer(next.cell(), next.layer - layer));
        }
    }
}

Stacked Stacked::flat() {
    Stacked grid(Stacking::prism());
    grid.ways_ = 6;
    return grid;
}

} // namespace hexscope
