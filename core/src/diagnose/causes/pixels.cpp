// Programs whose cells lie elsewhere on the screen than their records say.

#include "answers/judge.hpp"
#include "minimize.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>
#include <utility>

namespace hexscope::diagnose {
namespace {

using std::numbers::sqrt3;

/// The program's grid is the record's, scaled about its origin and then moved.
struct GridTransform {
    Point scale{1, 1};
    Point offset{};

    [[nodiscard]] Point undo(Point pixel, const PixelLayout& layout) const {
        return {layout.origin.x + (pixel.x - layout.origin.x - offset.x) / scale.x,
                layout.origin.y + (pixel.y - layout.origin.y - offset.y) / scale.y};
    }
};

KnownCause placed(std::string_view id, std::string advice, GridTransform transform, int bits_needed) {
    return {.id = id,
            .advice = std::move(advice),
            .bits_needed = bits_needed,
            .pixel = [transform](Point pixel, const PixelLayout& layout) {
                return transform.undo(pixel, layout);
            }};
}

/// A pixel, and the centre of the cell that the program put with it; both from the record's origin.
struct PixelPair {
    Point pixel;
    Point center;
    PixelLayout layout;
    double slack = 0;
};

/// Fits transforms to the records of one op.
class TransformFit {
public:
    TransformFit(std::span<const Record> records, Op op) : is_pick_(op == Op::pick) {
        for (const Record& record : records) {
            if (record.question.op == op) {
                add(record.question, record.got);
            }
        }
    }

    [[nodiscard]] bool has_errors() const { return total_error({}) > 0; }

    [[nodiscard]] double uniform_scale() const {
        const auto cost = [&](double scale) { return total_error({{scale, scale}}); };
        // The error is convex in the inverse of the scale.
        const double best =
            1 / where_least(1 / most_scale, most_scale, [&](double k) { return cost(1 / k); });
        return tidied(best * size(), [&](double fitted) { return cost(fitted / size()); }) / size();
    }

    [[nodiscard]] Point scales() const {
        const Point inverse =
            where_least_in({1 / most_scale, 1 / most_scale}, {most_scale, most_scale}, [&](Point k) {
                return total_error({{1 / k.x, 1 / k.y}});
            });
        return {1 / inverse.x, 1 / inverse.y};
    }

    /// By least squares, whatever the origin.
    [[nodiscard]] double scale_about_any_origin() const {
        double together = 0;
        double spread = 0;
        for (std::size_t i = 1; i < pairs_.size(); ++i) {
            for (const auto axis : {&Point::x, &Point::y}) {
                const double step = pairs_[i].center.*axis - pairs_[i - 1].center.*axis;
                together += step * (pairs_[i].pixel.*axis - pairs_[i - 1].pixel.*axis);
                spread += step * step;
            }
        }
        return together > 0 ? together / spread : 1;
    }

    [[nodiscard]] Point offset(Point scale) const {
        Point low{HUGE_VAL, HUGE_VAL};
        Point high{-HUGE_VAL, -HUGE_VAL};
        for (const PixelPair& seen : pairs_) {
            const Point gap{seen.pixel.x - seen.center.x * scale.x, seen.pixel.y - seen.center.y * scale.y};
            low = {std::min(low.x, gap.x - seen.layout.size), std::min(low.y, gap.y - seen.layout.size)};
            high = {std::max(high.x, gap.x + seen.layout.size), std::max(high.y, gap.y + seen.layout.size)};
        }
        const auto cost = [&](Point offset) { return total_error({scale, offset}); };
        Point best = where_least_in(low, high, cost);
        best.x = tidied(best.x, [&](double x) { return cost({x, best.y}); });
        best.y = tidied(best.y, [&](double y) { return cost({best.x, y}); });
        return best;
    }

    [[nodiscard]] double size() const { return pairs_.front().layout.size; }

private:
    static constexpr double most_scale = 200;

    void add(const Question& question, const Answer& got) {
        const Result<Site> site =
            question.convention->read(is_pick_ && got.cells.size() == 1 ? got.cells[0] : question.first);
        if (site && (is_pick_ || got.pixel)) {
            PixelLayout layout = question.layout;
            const Point pixel = is_pick_ ? question.pixel : *got.pixel;
            const double slack = (is_pick_ ? pick_slack : center_slack)(pixel, layout);
            const Point origin = std::exchange(layout.origin, {});
            pairs_.push_back(
                {{pixel.x - origin.x, pixel.y - origin.y}, center(site->cell(), layout), layout, slack});
        }
    }

    /// The total of how far records are from right, which a few outliers cannot move. Below 0 if all are
    /// right, and least where the closest call is safest.
    [[nodiscard]] double total_error(const GridTransform& transform) const {
        const Point shrink{1 / transform.scale.x, 1 / transform.scale.y};
        double total = 0;
        double worst = -HUGE_VAL;
        for (const PixelPair& seen : pairs_) {
            const Point gap{(seen.pixel.x - transform.offset.x) * shrink.x - seen.center.x,
                            (seen.pixel.y - transform.offset.y) * shrink.y - seen.center.y};
            const double excess =
                (is_pick_ ? outside_cell(gap, seen.layout) : std::sqrt(gap.x * gap.x + gap.y * gap.y)) -
                (is_pick_ ? seen.slack : seen.slack / 2);
            total += std::max(0.0, excess);
            worst = std::max(worst, excess);
        }
        return total + worst / 1000;
    }

    template <typename Cost>
    static Point where_least_in(Point low, Point high, Cost cost) {
        const auto best_y = [&](double x) {
            return where_least(low.y, high.y, [&](double y) { return cost({x, y}); });
        };
        const double best_x = where_least(low.x, high.x, [&](double x) { return cost({x, best_y(x)}); });
        return {best_x, best_y(best_x)};
    }

    /// The roundest number that fits about as well.
    template <typename Cost>
    static double tidied(double value, Cost cost) {
        const double allowed = std::max(0.0, cost(value) * 1.02);
        for (const double parts : {1.0, 2.0, 10.0, 100.0}) {
            if (const double round = std::round(value * parts) / parts; cost(round) <= allowed) {
                return round + 0.0; // Adding zero turns -0 into 0.
            }
        }
        return value;
    }

    bool is_pick_;
    std::vector<PixelPair> pairs_;
};

std::string size_advice(double size, double scale, std::string_view reason) {
    return fmt::format(
        "The code acts as if the size were {:.5g}, not {:.5g}{}. The size runs from a cell's centre to "
        "a corner: neighbours are √3 · size = {:.5g} pixels apart.",
        size * scale, size, reason, size * sqrt3);
}

std::string origin_advice(Point offset, std::string_view reason) {
    return fmt::format(
        "The code's grid is moved by {:.6g},{:.6g} pixels{}. Take that off the centres that it "
        R"(returns and add it to the pixels that it picks, or add it to "origin" in the records.)",
        offset.x + 0.0, offset.y + 0.0, reason);
}

void add_common_sizes(KnownCauses& causes, double size) {
    const std::array<std::pair<double, std::string_view>, 6> mistakes{
        {{1 / sqrt3, ": it takes the size for the width between two edges"},
         {0.5, ": it takes the size for the width between two corners"},
         {2 / sqrt3, ": it takes the size for the inradius, from the centre to an edge"},
         {sqrt3, ": it uses the width between two edges for the size"},
         {2, ": it uses the width between two corners for the size"},
         {sqrt3 / 2, ": it uses the inradius, from the centre to an edge, for the size"}}};
    for (const auto& [scale, reason] : mistakes) {
        causes.push_back(placed("wrong-size", size_advice(size, scale, reason), {{scale, scale}}, 5));
    }
}

void add_common_origins(KnownCauses& causes, const PixelLayout& first) {
    const auto half_cell = [](const PixelLayout& layout, Point halves) {
        const bool pointy = layout.orientation == Orientation::pointy;
        return Point{halves.x * layout.size * (pointy ? sqrt3 / 2 : 1),
                     halves.y * layout.size * (pointy ? 1 : sqrt3 / 2)};
    };
    for (const Point halves : {Point{1, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        causes.push_back(
            {.id = "origin-offset",
             .advice = origin_advice(half_cell(first, halves),
                                     ", half a cell: it mixes up a cell's centre with the edge of its box"),
             .bits_needed = 6,
             .pixel = [=](Point pixel, const PixelLayout& layout) {
                 return GridTransform{.offset = half_cell(layout, halves)}.undo(pixel, layout);
             }});
    }
    for (const double times : {1.0, 2.0}) {
        causes.push_back(
            {.id = "origin-offset",
             .advice = fmt::format("The code {} the origin, {:.6g},{:.6g}. Add it to centres, and take it "
                                   "off a pixel before picking.",
                                   times == 1 ? "leaves out" : "has the wrong sign on", first.origin.x,
                                   first.origin.y),
             .bits_needed = 3,
             .pixel = [times](Point pixel, const PixelLayout& layout) {
                 return Point{pixel.x + times * layout.origin.x, pixel.y + times * layout.origin.y};
             }});
    }
}

void add_fitted(KnownCauses& causes, const TransformFit& fit, bool is_pick) {
    // Each fitted number can be made to match a record, so that record is no evidence.
    const int one_number = 12;
    const int two_numbers = is_pick ? 15 : 20;
    const double scale = fit.uniform_scale();
    causes.push_back(placed("wrong-size", size_advice(fit.size(), scale, ""), {{scale, scale}}, one_number));
    const Point offset = fit.offset({1, 1});
    causes.push_back(placed("origin-offset", origin_advice(offset, ""), {.offset = offset}, two_numbers));
    const Point mirror = fit.offset({1, -1});
    causes.push_back(
        placed("flipped-y",
               fmt::format(R"(The code counts pixel y the other way, from an origin moved by {:.6g},{:.6g}, )"
                           R"(as when y is taken from the screen's height. Flip y in one place only, or )"
                           R"(change "y_up" and "origin" in the records.)",
                           mirror.x, mirror.y),
               {{1, -1}, mirror}, two_numbers));
    if (const double both = fit.scale_about_any_origin(); !is_pick && std::abs(both - 1) > 0.002) {
        const Point moved = fit.offset({both, both});
        causes.push_back(
            placed("wrong-size",
                   fmt::format("{} {}", size_advice(fit.size(), both, ""), origin_advice(moved, " too")),
                   {{both, both}, moved}, two_numbers + one_number));
    }
    const Point scales = fit.scales();
    causes.push_back(
        placed("wrong-size",
               fmt::format("The code's spacing is {:.4g} times the right one along x, and {:.4g} times along "
                           "y. Neighbours in a row of pointy cells are √3 · size apart, and the rows 1.5 · "
                           "size; flat cells swap the two.",
                           scales.x, scales.y),
               {scales}, two_numbers));
}

} // namespace

void add_pixel_causes(KnownCauses& causes, std::span<const Record> records) {
    if (records.empty()) {
        return;
    }
    causes.push_back(
        placed("flipped-y",
               R"(The code counts pixel y the other way. Negate y, measured from the origin, or change )"
               R"("y_up" in the records: y grows downward unless it is true.)",
               {{1, -1}}, 2));
    causes.push_back(
        {.id = "swapped-axes",
         .advice = "The pixel's x and y have changed places. Look for a call or a print that takes (y, x).",
         .bits_needed = 3,
         .pixel = [](Point pixel, const PixelLayout& layout) {
             return Point{layout.origin.x + pixel.y - layout.origin.y,
                          layout.origin.y + pixel.x - layout.origin.x};
         }});
    add_common_sizes(causes, records.front().question.layout.size);
    add_common_origins(causes, records.front().question.layout);
    for (const Op op : {Op::center, Op::pick}) {
        if (const TransformFit fit(records, op); fit.has_errors()) {
            add_fitted(causes, fit, op == Op::pick);
        }
    }
}

} // namespace hexscope::diagnose
