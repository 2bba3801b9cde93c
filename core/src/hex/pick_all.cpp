#include <hexscope/hex/pick_all.hpp>

#include <bit>
#include <cfloat>
#include <cmath>
#include <numbers>

namespace hexscope {
namespace {

// Adding this leaves a double's nearest whole number in its low bits, unless the compiler may regroup sums or
// keep extra digits.
constexpr double rounder = 0x1.8p52;
#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || defined(_M_FP_FAST) || FLT_EVAL_METHOD != 0
constexpr bool rounder_works = false;
#else
constexpr bool rounder_works = true;
#endif

constexpr std::size_t batch_size = 8;

/// From a pixel to fractional axial coordinates.
struct AxialMatrix {
    Point origin;
    Point q;
    Point r;
};

AxialMatrix axial_matrix(const PixelLayout& layout) {
    const double x = 1 / layout.size;
    const double y = layout.y_up ? -x : x;
    constexpr double slant = std::numbers::inv_sqrt3;
    if (layout.orientation == Orientation::pointy) {
        return {layout.origin, {x * slant, -y / 3}, {0, y * 2 / 3}};
    }
    return {layout.origin, {x * 2 / 3, 0}, {-x / 3, y * slant}};
}

double rounded(double number) { return (number + rounder) - rounder; }

/// Has its top bit set if `size`, a number without a sign, is below `bound`; never for NaN.
std::uint64_t below(double size, double bound) {
    return std::bit_cast<std::uint64_t>(size) - std::bit_cast<std::uint64_t>(bound);
}

/// Straight-line code of a fixed length, which compilers turn into vector instructions. Each answer is then
/// checked: true if every point is well inside its cell, and every cell in range.
bool pick_batch(const Point* pixels, const AxialMatrix matrix, Hex* cells) {
    constexpr double well_inside = 0.9998; // Wider than any margin that `pick` allows for rounding.
    std::uint64_t sure = ~std::uint64_t{0};
    for (std::size_t i = 0; i < batch_size; ++i) {
        const double x = pixels[i].x - matrix.origin.x;
        const double y = pixels[i].y - matrix.origin.y;
        const double q = x * matrix.q.x + y * matrix.q.y;
        const double r = x * matrix.r.x + y * matrix.r.y;
        // These three lines of the triangular grid, each rounded down, name a triangle within the cell.
        const double lean_q = 2 * q + r;
        const double lean_r = q + 2 * r;
        const double lean_s = q - r;
        const double a = rounded(lean_q - 0.5);
        const double b = rounded(lean_r - 0.5);
        const double c = rounded(lean_s - 0.5);
        const double cell_q = (a + c + 1) * (1.0 / 3) + rounder;
        const double cell_r = (b - c) * (1.0 / 3) + rounder;
        cells[i].q = std::bit_cast<Coord>(cell_q) - std::bit_cast<Coord>(rounder);
        cells[i].r = std::bit_cast<Coord>(cell_r) - std::bit_cast<Coord>(rounder);
        const double off_q = q - (cell_q - rounder);
        const double off_r = r - (cell_r - rounder);
        sure &= below(std::abs(2 * off_q + off_r), well_inside) &
                below(std::abs(off_q + 2 * off_r), well_inside) &
                below(std::abs(off_q - off_r), well_inside) &
                below(std::abs(std::abs(q) + std::abs(r) + std::abs(q + r)), 2.0 * max_coordinate);
    }
    return sure >> 63U != 0;
}

void pick_batches(std::span<const Point> pixels, const PixelLayout& layout, std::span<Hex> cells) {
    const AxialMatrix matrix = axial_matrix(layout);
    for (std::size_t first = 0; first < pixels.size(); first += batch_size) {
        const std::size_t count = std::min(batch_size, pixels.size() - first);
        if (!rounder_works || count < batch_size || !pick_batch(&pixels[first], matrix, &cells[first])) {
            for (std::size_t i = first; i < first + count; ++i) {
                cells[i] = pick(pixels[i], layout).value_or(no_cell);
            }
        }
    }
}

#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)
#define HEXSCOPE_MAY_HAVE_AVX2

/// The same code, compiled for vectors twice as wide.
[[gnu::target("avx2,fma"), gnu::flatten]] void
pick_wide_batches(std::span<const Point> pixels, const PixelLayout& layout, std::span<Hex> cells) {
    pick_batches(pixels, layout, cells);
}
#endif

} // namespace

void pick_all(std::span<const Point> pixels, const PixelLayout& layout, std::span<Hex> cells) {
    assert(pixels.size() == cells.size() && layout.size > 0);
#ifdef HEXSCOPE_MAY_HAVE_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        pick_wide_batches(pixels, layout, cells);
        return;
    }
#endif
    pick_batches(pixels, layout, cells);
}

} // namespace hexscope
