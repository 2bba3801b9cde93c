#include "sample_game.hpp"

#include "support/specimens.hpp"

#include <fmt/ranges.h>

#include <cmath>
#include <deque>
#include <map>

namespace hexscope::test {

long long SampleGame::distance(Cell a, Cell b) const {
    const long long q = to_axial(a)[0] - to_axial(b)[0];
    const long long r = to_axial(a)[1] - to_axial(b)[1];
    return (std::abs(q) + std::abs(r) + std::abs(q + r)) / 2;
}

std::vector<SampleGame::Cell> SampleGame::neighbors(Cell at) const { return ring(at, 1); }

SampleGame::Cell SampleGame::nearest(double q, double r) const {
    const double whole_q = std::round(q);
    const double whole_r = std::round(r);
    q -= whole_q;
    r -= whole_r;
    return std::abs(q) >= std::abs(r)
               ? Cell{std::llround(whole_q + std::round(q + r / 2)), std::llround(whole_r)}
               : Cell{std::llround(whole_q), std::llround(whole_r + std::round(r + q / 2))};
}

double SampleGame::lerp(long long a, long long b, double t) const {
    return static_cast<double>(a) + static_cast<double>(b - a) * t;
}

SampleGame::Pixel SampleGame::center(Cell at) const {
    const auto q = static_cast<double>(to_axial(at)[0]);
    const auto r = static_cast<double>(to_axial(at)[1]);
    return {origin()[0] + size() * std::sqrt(3.0) * (q + r / 2), origin()[1] + down() * size() * 1.5 * r};
}

SampleGame::Cell SampleGame::pick(Pixel at) const {
    const double r = down() * (at[1] - origin()[1]) / size() / 1.5;
    return to_offset(nearest((at[0] - origin()[0]) / size() / std::sqrt(3.0) - r / 2, r));
}

std::vector<SampleGame::Cell> SampleGame::line(Cell a, Cell b) const {
    const long long steps = SampleGame::distance(a, b);
    std::vector<Cell> cells;
    for (long long i = 0; i <= steps; ++i) {
        const double t = static_cast<double>(i) / static_cast<double>(std::max(1LL, steps));
        cells.push_back(to_offset(
            nearest(lerp(to_axial(a)[0], to_axial(b)[0], t), lerp(to_axial(a)[1], to_axial(b)[1], t))));
    }
    return cells;
}

std::vector<SampleGame::Cell> SampleGame::ring(Cell middle, int radius) const {
    Cell at{to_axial(middle)[0] - radius, to_axial(middle)[1] + radius};
    std::vector<Cell> cells;
    for (const Cell step : {Cell{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}}) {
        for (int i = 0; i < radius; ++i) {
            cells.push_back(to_offset(at));
            at = {at[0] + step[0], at[1] + step[1]};
        }
    }
    return cells;
}

SampleGame::Cell SampleGame::rotate(Cell at, Cell pivot, int turns) const {
    const Cell about = to_axial(pivot);
    Cell step{to_axial(at)[0] - about[0], to_axial(at)[1] - about[1]};
    for (int i = 0; i < (turns + 6) % 6; ++i) {
        step = turn_once(step);
    }
    return to_offset({about[0] + step[0], about[1] + step[1]});
}

std::vector<SampleGame::Cell> SampleGame::path(Cell from, Cell to, const std::vector<Cell>& walls) const {
    std::map<Cell, Cell> came_from{{from, from}};
    for (std::deque<Cell> open{from}; !open.empty() && !came_from.contains(to); open.pop_front()) {
        for (const Cell next : neighbors(open.front())) {
            const bool is_near = std::abs(next[0] - from[0]) <= 12 && std::abs(next[1] - from[1]) <= 12;
            if (is_near && std::count(walls.begin(), walls.end(), next) == 0 &&
                came_from.emplace(next, open.front()).second) {
                open.push_back(next);
            }
        }
    }
    std::vector<Cell> cells;
    for (Cell at = to; came_from.contains(to) && (cells.empty() || cells.front() != from);
         at = came_from[at]) {
        cells.insert(cells.begin(), at);
    }
    return cells;
}

std::string SampleGame::log(const std::string& ops, int rounds, Cell middle) const {
    Dice dice;
    std::string text;
    const auto print = [&](const char* op, const auto& in, const std::string& fields, const auto& got) {
        if (ops.find(op) != ops.npos) {
            text += fmt::format("{{\"op\": \"{}\", \"in\": {}, {}\"got\": {}}}\n", op, in, fields, got());
        }
    };
    const auto near = [&](Cell at, int reach) {
        return Cell{at[0] + dice.between(-reach, reach), at[1] + dice.between(-reach, reach)};
    };
    for (int i = 0; i < rounds; ++i) {
        const Cell a = near(middle, 9);
        const Cell b = near(a, 5);
        const Pixel pixel{(static_cast<double>(middle[0]) + dice.real(-9, 9)) * 41.5,
                          (static_cast<double>(middle[1]) + dice.real(-9, 9)) * 36};
        const std::vector<Cell> walls{{a[0] + 1, a[1] + 6}, {(a[0] + b[0]) / 2 + 6, a[1]}};
        const int turns = i % 7 - 2;
        print("distance", std::array{a, b}, "", [&] { return distance(a, b); });
        print("neighbors", std::vector<Cell>(1, a), "", [&] { return neighbors(a); });
        print("line", std::array{a, b}, "", [&] { return line(a, b); });
        print("ring", std::vector<Cell>(1, a), "\"radius\": 2, ", [&] { return ring(a, 2); });
        print("rotate", std::array{a, b}, fmt::format("\"turns\": {}, ", turns),
              [&] { return rotate(a, b, turns); });
        print("convert", std::vector<Cell>(1, a), R"("to": "axial", )", [&] { return to_axial(a); });
        print("pick", std::array<Pixel, 1>{pixel}, "\"size\": 24, ", [&] { return pick(pixel); });
        print("center", std::vector<Cell>(1, a), "\"size\": 24, ", [&] { return center(a); });
        if (i < 8) {
            print("path", std::array{a, b}, fmt::format("\"walls\": {}, ", walls),
                  [&] { return path(a, b, walls); });
        }
    }
    return text;
}

diagnose::Report checked(const std::string& log, std::string_view coords, std::string_view lattice) {
    const Result<diagnose::Report> report =
        diagnose::check_log(log, {&convention(coords), *Stacking::parse(lattice)});
    if (!report) {
        throw std::runtime_error(report.error().message());
    }
    return *report;
}

} // namespace hexscope::test
