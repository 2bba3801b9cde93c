#include <hexscope/lattice/shape.hpp>

#include <hexscope/lattice/fcc.hpp>
#include <hexscope/lattice/noise.hpp>
#include <hexscope/text.hpp>

#include <numbers>

namespace hexscope {
namespace {

bool needs_fcc(ShapeKind kind) {
    return kind == ShapeKind::tetrahedron || kind == ShapeKind::octahedron || kind == ShapeKind::pyramid;
}

/// Caves count as solid rock, since every site of the block must be tried.
double estimated_sites(ShapeKind kind, Coord size, const Stacking& stacking) {
    const auto n = static_cast<double>(size);
    const double per_volume = 2 / (std::numbers::sqrt3 * stacking.layer_spacing());
    switch (kind) {
    case ShapeKind::column: return (3 * n * (n + 1) + 1) * (2 * n + 1);
    case ShapeKind::box: return 8 * n * n * n * per_volume;
    case ShapeKind::ball: return 4 * std::numbers::pi / 3 * n * n * n * per_volume;
    case ShapeKind::tetrahedron: return n * (n + 1) * (n + 2) / 6;
    case ShapeKind::octahedron: return n * (2 * n * n + 1) / 3;
    case ShapeKind::pyramid: return n * (n + 1) * (2 * n + 1) / 6;
    case ShapeKind::caves: break;
    }
    return 4 * n * n * n * per_volume;
}

/// Nine times the squared distance from the plane z = 0.
Coord scaled_squared_height(const Stacking& stacking, Coord layer) {
    return (stacking.is_prism() ? 9 : 6) * layer * layer;
}

/// In whole numbers, so that sites on a face are treated alike on every side.
bool in_block(const Stacking& stacking, Site site, Coord half_width, Coord height) {
    const Hex at = stacking.thirds(site);
    return magnitude(2 * at.q + at.r) <= 6 * half_width && at.r * at.r <= 12 * half_width * half_width &&
           4 * scaled_squared_height(stacking, site.layer) <= 9 * height * height;
}

/// Tunnels run where two noise fields are both near zero, and chambers open where a third is high.
bool is_hollow(Vector point, std::uint64_t seed) {
    const Vector scaled = Vector{point.x, point.y, point.z * 1.3} * (1.0 / 8) + Vector{0.31, 0.47, 0.59};
    const double first = noise(scaled, 3 * seed);
    const double second = noise(scaled + Vector{0.5, 0.5, 0.5}, 3 * seed + 1);
    return first * first + second * second < 0.075 || noise(scaled * 1.2, 3 * seed + 2) > 0.5;
}

bool in_octahedron(Site site, Coord edge) {
    // With an even edge the middle is a hole between six sites.
    const auto [x, y, z] = to_cubic(to_fcc(site));
    return magnitude(x - (is_even(edge) ? 1 : 0)) + magnitude(y) + magnitude(z) < edge;
}

bool contains(const Shape& shape, const Stacking& stacking, Site site) {
    const Coord n = shape.size;
    const Hex at = stacking.thirds(site);
    switch (shape.kind) {
    case ShapeKind::column: return length(at) <= 3 * n && magnitude(site.layer) <= n;
    case ShapeKind::box: return in_block(stacking, site, n, 2 * n);
    case ShapeKind::ball:
        return at.q * at.q + at.q * at.r + at.r * at.r + scaled_squared_height(stacking, site.layer) <=
               9 * n * n;
    case ShapeKind::tetrahedron: {
        const auto [a, b, c, d] = to_fcc(site);
        const Coord base = -(n - 1) / 4;
        return a >= base && b >= base && c >= base && d >= 1 - n - 3 * base;
    }
    case ShapeKind::octahedron: return in_octahedron(site, n);
    case ShapeKind::pyramid: return in_octahedron(site, n) && to_cubic(to_fcc(site)).z >= 0;
    case ShapeKind::caves: break;
    }
    return in_block(stacking, site, n, n) && !is_hollow(stacking.position(site), shape.seed);
}

} // namespace

std::string_view name(ShapeKind kind) {
    switch (kind) {
    case ShapeKind::column: return "column";
    case ShapeKind::box: return "box";
    case ShapeKind::ball: return "ball";
    case ShapeKind::tetrahedron: return "tetrahedron";
    case ShapeKind::octahedron: return "octahedron";
    case ShapeKind::pyramid: return "pyramid";
    case ShapeKind::caves: return "caves";
    }
    return {};
}

std::string_view size_meaning(ShapeKind kind) {
    if (needs_fcc(kind)) {
        return "spheres on an edge";
    }
    return kind == ShapeKind::column || kind == ShapeKind::ball ? "radius" : "half the width";
}

Result<ShapeKind> find_shape(std::string_view text) {
    for (const ShapeKind kind : shape_kinds) {
        if (name(kind) == fold_name(text)) {
            return kind;
        }
    }
    return Error::of(ErrorCode::unknown_name,
                     "unknown shape " + quote(text) + "; choose from " +
                         join(shape_kinds, ", ", [](ShapeKind kind) { return name(kind); }));
}

Status check_shape(const Shape& shape, const Stacking& stacking, Coord most_sites) {
    const std::string place = std::string(name(shape.kind)) + " of size " + std::to_string(shape.size);
    if (shape.size < 1) {
        return Error::of(ErrorCode::out_of_range, "the size must be at least 1", place);
    }
    if (needs_fcc(shape.kind) && !stacking.is_fcc()) {
        return Error::of(ErrorCode::invalid_argument,
                         "it needs the fcc stacking, whose slanted layers are its faces", place);
    }
    const auto fits = [&](Coord size) {
        return estimated_sites(shape.kind, size, stacking) <= static_cast<double>(most_sites);
    };
    if (!fits(shape.size)) {
        return Error::of(ErrorCode::too_large,
                         "too large: the limit is " + count_of(most_sites, "site") + ", which allows size " +
                             std::to_string(last_where(1, shape.size, fits)),
                         place);
    }
    return Success{};
}

bool for_each_site(const Shape& shape, const Stacking& stacking, const std::function<void(Site)>& visit,
                   const KeepGoing& keep_going) {
    assert(check_shape(shape, stacking));
    const Coord across = (needs_fcc(shape.kind) ? 1 : 2) * shape.size + 2;
    const Coord tall = needs_fcc(shape.kind) ? across : shape.size * 5 / 4 + 1;
    for (Coord layer = -tall; layer <= tall; ++layer) {
        if (keep_going && !keep_going(static_cast<double>(layer + tall) / static_cast<double>(2 * tall))) {
            return false;
        }
        for (Coord r = -tall - 1; r <= tall; ++r) {
            checkpoint(across);
            for (Coord q = -across; q <= across; ++q) {
                if (contains(shape, stacking, {q, r, layer})) {
                    visit({q, r, layer});
                }
            }
        }
    }
    return true;
}

} // namespace hexscope
