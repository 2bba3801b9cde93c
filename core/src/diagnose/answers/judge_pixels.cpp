#include "judge.hpp"

#include <cmath>
#include <numbers>

namespace hexscope::diagnose {
namespace {

bool is_whole(Point pixel) { return pixel.x == std::floor(pixel.x) && pixel.y == std::floor(pixel.y); }

double largest_part(Point pixel, const PixelLayout& layout) {
    return std::max(
        {std::abs(pixel.x), std::abs(pixel.y), std::abs(layout.origin.x), std::abs(layout.origin.y)});
}

/// The program's pixel as the layout would have it, and how much that magnifies its rounding.
std::pair<Point, double> true_pixel(const BuggyProgram& program, Point pixel) {
    const PixelLayout& layout = program.question.layout;
    if (!program.cause.pixel) {
        return {pixel, 1};
    }
    const Point seen = program.cause.pixel(pixel, layout);
    const Point next = program.cause.pixel({pixel.x + layout.size, pixel.y + layout.size}, layout);
    return {seen, std::max(std::abs(next.x - seen.x), std::abs(next.y - seen.y)) / layout.size};
}

} // namespace

bool could_give_pick(const BuggyProgram& program, const Coordinates& got) {
    const PixelLayout& layout = program.question.layout;
    const std::pair<Point, double> seen = true_pixel(program, program.question.pixel);
    const Point pixel = seen.first;
    const double slack = pick_slack(program.question.pixel, layout) * seen.second;
    const std::optional<Hex> nearest = pick(pixel, layout);
    if (!nearest) {
        return false;
    }
    if (program.cause.rounds && program.owns(program.question.convention)) {
        const bool pointy = layout.orientation == Orientation::pointy;
        const auto [x, y] = in_cell_units(pixel, layout);
        const double across = (pointy ? y : x) / 1.5;
        const double along = (pointy ? x : y) / std::numbers::sqrt3 - across / 2;
        return program.cause.rounds({pointy ? along : across, pointy ? across : along, slack / layout.size,
                                     largest_part(pixel, layout) / layout.size, layout.orientation},
                                    got);
    }
    const auto is_got = [&](Hex cell) {
        const Point middle = center(cell, layout);
        return program.write(in_layer(cell, 0)) == got &&
               outside_cell({pixel.x - middle.x, pixel.y - middle.y}, layout) <= slack;
    };
    const std::array<Hex, 6> around = neighbors(*nearest);
    return program.write(in_layer(*nearest, 0)) == got || std::any_of(around.begin(), around.end(), is_got);
}

bool could_give_center(const BuggyProgram& program, Hex cell, Point got) {
    const auto [pixel, gain] = true_pixel(program, got);
    const Point right = center(cell, program.question.layout);
    return std::max(std::abs(pixel.x - right.x), std::abs(pixel.y - right.y)) <=
           center_slack(got, program.question.layout) * gain;
}

Point in_cell_units(Point pixel, const PixelLayout& layout) {
    return {(pixel.x - layout.origin.x) / layout.size,
            (pixel.y - layout.origin.y) / layout.size * (layout.y_up ? -1 : 1)};
}

double center_slack(Point pixel, const PixelLayout& layout) {
    const double printed =
        is_whole(pixel) ? std::min(1.0, layout.size / 3) : std::min(0.051, layout.size / 20);
    return printed + layout.size / 200 + std::min(4e-7 * largest_part(pixel, layout), layout.size / 10);
}

double pick_slack(Point pixel, const PixelLayout& layout) {
    const double printed =
        is_whole(pixel) ? std::min(0.71, layout.size / 10) : std::min(0.01, layout.size / 200);
    return printed + layout.size * 1e-4;
}

double outside_cell(Point offset, const PixelLayout& layout) {
    constexpr double half_sqrt3 = std::numbers::sqrt3 / 2;
    const bool pointy = layout.orientation == Orientation::pointy;
    const double along = std::abs(pointy ? offset.x : offset.y);
    const double across = std::abs(pointy ? offset.y : offset.x);
    return std::max(along, along / 2 + across * half_sqrt3) - layout.size * half_sqrt3;
}

} // namespace hexscope::diagnose
