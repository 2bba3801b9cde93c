#include <hexscope/hex/pick_all.hpp>

#include "row_shape.hpp"

#include <bit>
#include <cfloat>
#include <cmath>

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

/// From a pixel to its place in cells `along` the rows and in rows `across` them.
struct RowScale {
    Point origin;
    double along;
    double across;
    double tip; ///< How far a tip reaches into the next row, in rows.
};

RowScale row_scale(const PixelLayout& layout) {
    const detail::RowShape shape = detail::RowShape::of(layout);
    const double x = 1 / layout.size;
    const double y = layout.y_up ? -x : x;
    const bool pointy = layout.orientation == Orientation::pointy;
    return {layout.origin, (pointy ? x : y) / shape.width, (pointy ? y : x) / shape.pitch(),
            shape.tip() / shape.pitch()};
}

constexpr std::uint64_t sign_bit = std::uint64_t{1} << 63U;

std::uint64_t bits(double number) { return std::bit_cast<std::uint64_t>(number); }

/// Has its top bit set if `size`, a number without a sign, is below `bound`; never if `size` is NaN.
std::uint64_t below(double size, double bound) { return bits(size) - bits(bound); }

/// Straight-line code of a fixed length, which compilers turn into vector instructions. Each answer is then
/// checked: true if every point is well inside its cell, and every cell well in range.
template <bool Pointy>
bool pick_batch(const Point* pixels, const RowScale scale, Hex* cells) {
    constexpr double margin = 0.0001; // Wider than any that `pick` allows for rounding.
    std::uint64_t sure = ~std::uint64_t{0};
    for (std::size_t i = 0; i < batch_size; ++i) {
        const double x = pixels[i].x - scale.origin.x;
        const double y = pixels[i].y - scale.origin.y;
        const double along = (Pointy ? x : y) * scale.along;
        const double across = (Pointy ? y : x) * scale.across - 0.5;
        // The point lies between the centres of the upper row and of the next. A zigzag parts the two rows.
        const double row = across + rounder;
        const double upper = row - rounder;
        const double place = along - upper * 0.5;
        const double column = place + rounder;
        const double aside = place - (column - rounder);
        const double past_zigzag = (across - upper) + (std::abs(aside) - 0.25) * (2 * scale.tip);
        const std::uint64_t is_lower = ~bits(past_zigzag) & sign_bit;
        const std::uint64_t whole_row = bits(row) - bits(rounder) + (is_lower >> 63U);
        const std::uint64_t whole_column = bits(column) - bits(rounder) - ((is_lower & bits(aside)) >> 63U);
        cells[i].q = static_cast<Coord>(Pointy ? whole_column : whole_row);
        cells[i].r = static_cast<Coord>(Pointy ? whole_row : whole_column);
        const double off_center = std::abs(std::abs(aside) - 0.25 - std::copysign(0.25, past_zigzag));
        sure &= below(margin, std::abs(past_zigzag)) & below(off_center, 0.5 - margin) &
                below(std::abs(std::abs(along) + std::abs(across)), max_coordinate - 4.0);
    }
    return sure >> 63U != 0;
}

template <bool Pointy>
void pick_rows(std::span<const Point> pixels, const PixelLayout& layout, std::span<Hex> cells) {
    const RowScale scale = row_scale(layout);
    for (std::size_t first = 0; first < pixels.size(); first += batch_size) {
        const std::size_t count = std::min(batch_size, pixels.size() - first);
        if (!rounder_works || count < batch_size ||
            !pick_batch<Pointy>(&pixels[first], scale, &cells[first])) {
            for (std::size_t i = first; i < first + count; ++i) {
                cells[i] = pick(pixels[i], layout).value_or(no_cell);
            }
        }
    }
}

void pick_batches(std::span<const Point> pixels, const PixelLayout& layout, std::span<Hex> cells) {
    if (layout.orientation == Orientation::pointy) {
        pick_rows<true>(pixels, layout, cells);
    } else {
        pick_rows<false>(pixels, layout, cells);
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
    assert(pixels.size() == cells.size());
#ifdef HEXSCOPE_MAY_HAVE_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        pick_wide_batches(pixels, layout, cells);
        return;
    }
#endif
    pick_batches(pixels, layout, cells);
}

} // namespace hexscope
