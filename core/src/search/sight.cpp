#include <hexscope/search/sight.hpp>

#include <map>

namespace hexscope {
namespace {

/// The light that is left in one sextant.
class Daylight {
public:
    [[nodiscard]] bool reaches(detail::Slope ray) const {
        const auto beam = low_by_high_.lower_bound(ray);
        return beam != low_by_high_.end() && !(ray < beam->second);
    }

    void shade(const detail::Shadow& shadow) {
        auto beam = low_by_high_.upper_bound(shadow.low);
        while (beam != low_by_high_.end() && beam->second < shadow.high) {
            if (beam->second < shadow.low) {
                low_by_high_.emplace_hint(beam, shadow.low, beam->second);
            }
            if (shadow.high < beam->first) {
                beam->second = shadow.high;
                return;
            }
            beam = low_by_high_.erase(beam);
        }
    }

private:
    std::map<detail::Slope, detail::Slope> low_by_high_{{{1, 1}, {0, 1}}};
};

} // namespace

std::vector<Hex> visible_among(Hex viewer, std::span<const SightCell> cells) {
    std::vector<std::pair<Coord, const SightCell*>> outward;
    outward.reserve(cells.size());
    for (const SightCell& entry : cells) {
        assert(distance(viewer, entry.cell) <= max_coordinate);
        outward.emplace_back(to_spiral(entry.cell - viewer), &entry);
    }
    std::sort(outward.begin(), outward.end());

    std::array<Daylight, 6> light;
    std::vector<detail::SextantPlace> walls; // Of the present ring, which does not shade itself.
    std::vector<Hex> visible;
    for (const auto& [index, entry] : outward) {
        const detail::SextantPlace here = detail::SextantPlace::of(entry->cell - viewer);
        for (; !walls.empty() && walls.back().row < here.row; walls.pop_back()) {
            light[walls.back().sextant].shade(detail::shadow_of(walls.back().row, walls.back().place));
        }
        if (here.row == 0 || light[here.sextant].reaches({here.place, here.row})) {
            visible.push_back(entry->cell);
        }
        if (here.row > 0 && entry->is_wall) {
            walls.push_back(here);
            if (here.place == 0) {
                walls.push_back({(here.sextant + 5) % 6, here.row, here.row});
            }
        }
    }
    return visible;
}

} // namespace hexscope
