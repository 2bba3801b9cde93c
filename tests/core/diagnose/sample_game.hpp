#pragma once

#include <hexscope/diagnose/check.hpp>

#include <array>
#include <string>
#include <vector>

namespace hexscope::test {

/// The hex code of a small game on an odd-r map, written as games write it and without Hexscope's geometry.
/// It is right; each buggy program overrides a function or two.
class SampleGame {
public:
    using Cell = std::array<long long, 2>;
    using Pixel = std::array<double, 2>;

    virtual ~SampleGame() = default;

    [[nodiscard]] virtual long long half(long long y) const { return y >> 1; }
    [[nodiscard]] virtual Cell to_axial(Cell at) const { return {at[0] - half(at[1]), at[1]}; }
    [[nodiscard]] virtual Cell to_offset(Cell at) const { return {at[0] + half(at[1]), at[1]}; }
    [[nodiscard]] virtual long long distance(Cell a, Cell b) const;
    [[nodiscard]] virtual std::vector<Cell> neighbors(Cell at) const;
    [[nodiscard]] virtual Cell nearest(double q, double r) const;
    [[nodiscard]] virtual double lerp(long long a, long long b, double t) const;
    [[nodiscard]] virtual Cell turn_once(Cell step) const { return {-step[1], step[0] + step[1]}; }
    [[nodiscard]] virtual double size() const { return 24; }
    [[nodiscard]] virtual Pixel origin() const { return {0, 0}; }
    [[nodiscard]] virtual double down() const { return 1; }
    [[nodiscard]] virtual Pixel center(Cell at) const;
    [[nodiscard]] virtual Cell pick(Pixel at) const;

    [[nodiscard]] std::vector<Cell> line(Cell a, Cell b) const;
    [[nodiscard]] std::vector<Cell> ring(Cell middle, int radius) const;
    [[nodiscard]] Cell rotate(Cell at, Cell pivot, int turns) const;

    /// By breadth-first search; empty if there is none within 12 cells of the start.
    [[nodiscard]] std::vector<Cell> path(Cell from, Cell to, const std::vector<Cell>& walls) const;

    /// `rounds` records of each op in `ops`, such as "distance pick", about cells around `middle`.
    [[nodiscard]] std::string log(const std::string& ops, int rounds = 40, Cell middle = {0, 0}) const;
};

inline constexpr const char* every_game_op = "distance neighbors line ring rotate convert pick center path";

/// Throws if nothing could be checked.
diagnose::Report checked(const std::string& log, std::string_view coords = "odd-r",
                         std::string_view lattice = "fcc");

} // namespace hexscope::test
