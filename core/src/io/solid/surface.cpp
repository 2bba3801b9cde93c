#include "surface.hpp"

#include <hexscope/io/solid_export.hpp>
#include <hexscope/lattice/voronoi.hpp>
#include <hexscope/map/visit.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <numbers>

namespace hexscope::io::solid {

Result<Surface> Surface::of(const Document& document, std::string_view format, Coord reach) {
    const std::vector<ChunkKey> keys = document.visible_chunks();
    Surface surface(document.stacking);
    surface.origin_ = keys.empty() ? Site{} : keys[keys.size() / 2].site();
    FilledSites filled(document);
    for (const ChunkKey key : keys) {
        if (length(document.stacking.offset(surface.origin_, key.site())) > static_cast<double>(reach)) {
            return Error::of(ErrorCode::too_large,
                             fmt::format("too spread out for {}, whose 32-bit positions hold a cell's shape "
                                         "only within {} of the middle; export to .xyz",
                                         format, count_of(reach, "cell")));
        }
        surface.learn_cell(key.layer);
        const Neighbors around = document.stacking.neighbors(key.site());
        for_each_filled(document, key, [&](Site site) {
            for (std::size_t side = 0; side < around.size(); ++side) {
                if (!filled.contains(around[side] + (site - key.site()))) {
                    surface.faces_.push_back({site, side});
                }
            }
        });
        if (std::ssize(surface.faces_) > max_exported_faces) {
            return Error::of(ErrorCode::too_large, fmt::format("too large: the limit for {} is {}", format,
                                                               count_of(max_exported_faces, "exposed face")));
        }
    }
    return surface;
}

void Surface::learn_cell(Coord layer) {
    auto& cell = cells_[floor_mod(layer, std::ssize(stacking_.word()))];
    if (!cell.empty()) {
        return;
    }
    const auto whole = [](double value) { return static_cast<std::int32_t>(std::lround(value)); };
    for (const Face& face : voronoi_faces(stacking_, layer)) {
        auto& corners = cell.emplace_back();
        for (const Vector corner : face) {
            const double r = corner.y * 2 * std::numbers::sqrt3;
            corners.push_back(
                {whole(3 * corner.x - r / 2), whole(r), whole(4 * corner.z / stacking_.layer_spacing())});
        }
    }
}

ShortList<MeshCorner, 6> Surface::corners(const ExposedFace& face) const {
    const Hex thirds = stacking_.thirds(face.site) - stacking_.thirds(origin_);
    ShortList<MeshCorner, 6> placed;
    for (const MeshCorner corner :
         cells_.at(floor_mod(face.site.layer, std::ssize(stacking_.word())))[face.side]) {
        placed.push_back(
            {static_cast<std::int32_t>(corner.q + thirds.q), static_cast<std::int32_t>(corner.r + thirds.r),
             static_cast<std::int32_t>(corner.quarters + 4 * (face.site.layer - origin_.layer))});
    }
    return placed;
}

Vector Surface::position(MeshCorner corner) const {
    return thirds_to_vector({corner.q, corner.r}, corner.quarters * stacking_.layer_spacing() / 4);
}

Vector Surface::normal(const ExposedFace& face) const {
    return stacking_.offset(face.site, stacking_.neighbors(face.site)[face.side]);
}

Vector Surface::base() const {
    Vector low{HUGE_VAL, HUGE_VAL, HUGE_VAL};
    Vector high = -low;
    for (const ExposedFace& face : faces_) {
        for (const MeshCorner corner : corners(face)) {
            const Vector at = position(corner);
            low = {std::min(low.x, at.x), std::min(low.y, at.y), std::min(low.z, at.z)};
            high = {std::max(high.x, at.x), std::max(high.y, at.y), 0};
        }
    }
    return faces_.empty() ? Vector{} : Vector{(low.x + high.x) / 2, (low.y + high.y) / 2, low.z};
}

} // namespace hexscope::io::solid
