// The faces, pieces and cores that building tools work on.

#include <hexscope/edit/build.hpp>

#include <hexscope/text.hpp>

namespace hexscope {

Way facing_way(const Document& document, Site site, Vector hint) {
    const Stacking& stacking = document.stacking;
    FilledSites filled(document);
    // The mean of the open space that can be reached from this side without going round anything.
    const auto is_open = [&](Site each) {
        return length(stacking.offset(site, each)) < 3.1 && !filled.contains(each);
    };
    Vector sum = hint;
    const Neighbors around = stacking.neighbors(site);
    const auto score = [&](Site each) {
        return filled.contains(each) ? -2 : dot(stacking.offset(site, each), hint);
    };
    const Site start =
        *std::max_element(around.begin(), around.end(), [&](Site a, Site b) { return score(a) < score(b); });
    flood(stacking, start, [&](Site each) {
        return is_open(each) && dot(stacking.offset(site, each), hint) > -1.5;
    })->for_each([&](Site each) { sum = sum + stacking.offset(site, each); });
    const Way way = Way::nearest(sum);
    if (way.rise != 0) {
        return way;
    }
    // Near a corner the mean leans, so of the ways near it take the one with the broadest face.
    const auto breadth = [&](Way each) {
        Coord count = 0;
        for_each_site({SolidKind::ball, site, site + Hex{4, 0}}, stacking, [&](Site other) {
            const double depth = dot(stacking.offset(site, other), each.vector());
            const bool is_on_face =
                filled.contains(other) && !filled.contains(slide(stacking, other, each, 1));
            count += is_on_face && std::abs(depth) < 0.7 ? 1 : 0;
        });
        return count;
    };
    return std::max({way, Way{0, (way.twelfth + 1) % 12}, Way{0, (way.twelfth + 11) % 12}},
                    [&](Way a, Way b) { return breadth(a) < breadth(b); });
}

Result<SiteSet> face_at(const Document& document, Site site, Way way) {
    const Stacking& stacking = document.stacking;
    // An upright face is rough, since its layers are shifted.
    constexpr double roughness = 0.6;
    FilledSites filled(document);
    Site start = site;
    for (int step = 0; step < 2 && filled.contains(slide(stacking, start, way, 1)); ++step) {
        start = slide(stacking, start, way, 1);
    }
    const auto height = [&, normal = way.vector()](Site each) {
        return dot(stacking.offset(start, each), normal);
    };
    HEXSCOPE_TRY(near, flood(stacking, start, [&](Site each) {
                     return std::abs(height(each)) < roughness && filled.contains(each) &&
                            (each == start || !filled.contains(slide(stacking, each, way, 1)));
                 }));
    // Measured from its foremost site, it is the same face wherever it was touched.
    double front = 0;
    near.for_each([&](Site each) { front = std::max(front, height(each)); });
    SiteSet face;
    near.for_each([&](Site each) { face.insert(each, height(each) > front - roughness ? 1 : 0); });
    return face;
}

Result<SiteSet> piece_at(const Document& document, Site site) {
    FilledSites filled(document);
    return flood(document.stacking, site, [&](Site each) { return filled.contains(each); });
}

Result<SiteSet> core_of(const Stacking& stacking, const SiteSet& solid, Coord thickness) {
    constexpr Coord most = Coord{1} << 27U;
    const SiteBox box = solid.bounds().value_or(SiteBox{});
    const SiteBox around{box.low - Site{1, 1, 1}, box.high + Site{1, 1, 1}};
    const Site size = around.high - around.low + Site{1, 1, 1};
    if (size.q > most / size.r / size.layer) {
        return Error::of(ErrorCode::too_large,
                         "too large: the limit for the box around it is " + count_of(most, "site"));
    }
    HEXSCOPE_TRY(outside, flood(stacking, around.low,
                                [&](Site site) { return around.contains(site) && !solid.contains(site); }));
    for (Coord step = 0; step < std::min(thickness, size.layer); ++step) {
        outside = outside.grown(stacking);
    }
    SiteSet core;
    for (Site site = box.low; site.layer <= box.high.layer; ++site.layer) {
        for (site.r = box.low.r; site.r <= box.high.r; ++site.r) {
            for (site.q = box.low.q; site.q <= box.high.q; ++site.q) {
                site.q = outside.first_missing(site, box.high.q);
                core.insert(site, site.q <= box.high.q ? 1 : 0);
            }
        }
    }
    return core;
}

} // namespace hexscope
