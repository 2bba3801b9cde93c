#include "support/benchmark.hpp"
#include "support/specimens.hpp"
#include "support/trial_map.hpp"

#include <hexscope/edit/links.hpp>
#include <hexscope/hex.hpp>
#include <hexscope/map/terrain.hpp>
#include <hexscope/search.hpp>

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <fmt/format.h>

#include <numbers>

#include <malloc.h>

namespace hexscope::test {
namespace {

void require(bool holds, const char* claim) {
    if (!holds) {
        throw std::runtime_error(fmt::format("wrong answer: {}", claim));
    }
}

std::string milliseconds(const std::array<double, 2>& seconds) {
    return fmt::format("{:.3g} ms against {:.3g} ms", 1e3 * seconds[0], 1e3 * seconds[1]);
}

template <typename T>
auto by_vertex(std::vector<T>& values) {
    return boost::make_iterator_property_map(values.data(),
                                             boost::typed_identity_property_map<std::uint32_t>());
}

/// Boost.Graph at its best: the graph and every array are made beforehand, with 32-bit indexes and no walls.
class BoostRival {
public:
    explicit BoostRival(const TrialMap& map) : map_(&map), vertices_(map.index({0, map.radius() + 1})) {
        const auto cost = map.costs();
        for (const Hex cell : hexagon({}, map.radius())) {
            if (cost(cell)) {
                vertices_[map.index(cell)] = static_cast<Vertex>(cells_.size());
                cells_.push_back({static_cast<int>(cell.q), static_cast<int>(cell.r)});
            }
        }
        std::vector<std::pair<Vertex, Vertex>> edges;
        std::vector<Weight> weights;
        for (const auto [q, r] : cells_) {
            for (const Hex next : neighbors({q, r})) {
                if (const std::optional<int> price = cost(next)) {
                    edges.emplace_back(vertex({q, r}), vertex(next));
                    weights.push_back({*price});
                }
            }
        }
        const auto count = static_cast<Vertex>(cells_.size());
        graph_ = Graph(boost::edges_are_sorted, edges.begin(), edges.end(), weights.begin(), count);
        costs_.resize(count);
        ranks_.resize(count);
        predecessors_.resize(count);
        colors_.resize(count);
    }

    int path_cost(Hex from, Hex to) {
        const auto steps_left = [&](Vertex at) {
            return static_cast<int>(distance({cells_[at][0], cells_[at][1]}, to));
        };
        try {
            boost::astar_search(graph_, vertex(from), steps_left, StopAtGoal{{}, vertex(to)},
                                by_vertex(predecessors_), by_vertex(ranks_), by_vertex(costs_),
                                get(&Weight::cost, graph_), get(boost::vertex_index, graph_),
                                by_vertex(colors_), std::less<>(), std::plus<>(), INT_MAX, 0);
        } catch (const Stop&) {
            return costs_[vertex(to)];
        }
        return -1;
    }

    Coord range_size(Hex from, int budget) {
        Coord count = 0;
        try {
            boost::dijkstra_shortest_paths(
                graph_, vertex(from), by_vertex(predecessors_), by_vertex(costs_), get(&Weight::cost, graph_),
                get(boost::vertex_index, graph_), std::less<>(), std::plus<>(), INT_MAX, 0,
                StopAtBudget{{}, costs_.data(), budget, &count}, by_vertex(colors_));
        } catch (const Stop&) {
            return count;
        }
        return count;
    }

private:
    using Vertex = std::uint32_t;
    struct Weight {
        int cost = 0;
    };
    using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Weight,
                                                     boost::no_property, Vertex, Vertex>;

    struct Stop : std::exception {};

    struct StopAtGoal : boost::default_astar_visitor {
        Vertex goal;

        void examine_vertex(Vertex at, const Graph& /*graph*/) const {
            if (at == goal) {
                throw Stop();
            }
        }
    };

    struct StopAtBudget : boost::default_dijkstra_visitor {
        const int* costs;
        int budget;
        Coord* count;

        void examine_vertex(Vertex at, const Graph& /*graph*/) const {
            if (costs[at] > budget) {
                throw Stop();
            }
            ++*count;
        }
    };

    [[nodiscard]] Vertex vertex(Hex cell) const { return vertices_[map_->index(cell)]; }

    const TrialMap* map_;
    std::vector<Vertex> vertices_;
    std::vector<std::array<int, 2>> cells_;
    Graph graph_;
    std::vector<int> costs_;
    std::vector<int> ranks_;
    std::vector<Vertex> predecessors_;
    std::vector<boost::default_color_type> colors_;
};

Document document_of(const TrialMap& map) {
    Document document;
    Channel& channel = document.add_channel({.name = "cost", .kind = ChannelKind::number});
    ValueGrid::Writer writer(channel.values);
    for (const Hex cell : hexagon({}, map.radius())) {
        if (const std::optional<int> cost = map.costs()(cell)) {
            writer.set(as_site(cell), channel.numbers.add(*cost));
        }
    }
    return document;
}

/// Lines that wander, as rivers and roads do, on about one edge in twenty.
Document with_links(Document document, Coord radius, std::span<const LinkKind> kinds) {
    Dice dice;
    for (const LinkKind& kind : kinds) {
        for (int line = 0; line < 2000; ++line) {
            LinkStroke stroke(kind.runs, 0);
            Hex at = dice.cell(radius);
            for (int bend = 0; bend < 20; ++bend, at += dice.cell(6)) {
                stroke.reach(at, {0.2, 0.2});
            }
            require(static_cast<bool>(set_links(document, kind, stroke.links())), "the links");
        }
    }
    return document;
}

void measure_linked_path(Scoreboard& scores, const TrialMap& map) {
    const Document bare = document_of(map);
    const std::vector<LinkKind> kinds = usual_link_kinds();
    const auto named = [&](std::string_view name) {
        return *std::ranges::find(kinds, name, &LinkKind::name);
    };
    const Terrain linked(with_links(bare, map.radius(), std::array{named("river"), named("road")}), 0);
    const Terrain plain(bare, 0);
    const auto search = [](const Terrain& terrain) {
        require(a_star(Stacked::flat(), {-1000, 0}, {1000, 0}, terrain, terrain.least_cost())->cost > 2000,
                "the path");
    };
    const auto seconds = best_seconds(
        7, [&] { search(linked); }, [&] { search(plain); });
    scores.at_most("A* with rivers and roads, against the same map without", seconds[0] / seconds[1], 1.5,
                   "x", milliseconds(seconds));
}

void measure_long_path(Scoreboard& scores, const TrialMap& map, BoostRival& rival) {
    const Hex from{-1000, 0};
    const Hex to{1000, 0};
    const auto race = [&](const std::string& work, double target, const std::function<double()>& path_cost) {
        const auto seconds = best_seconds(
            7, [&] { require(path_cost() == 4312, "our A*"); },
            [&] { require(rival.path_cost(from, to) == 4312, "Boost's A*"); });
        scores.at_least(work + ", against Boost.Graph", seconds[1] / seconds[0], target, "x",
                        milliseconds(seconds));
    };
    const auto bytes_per_cell = [&]<typename Grid>(const Grid& grid, const auto& costs) {
        using Cell = typename Grid::Cell;
        Search search(
            grid, costs,
            {.sources = {as_cell<Cell>(as_site(from))}, .goal = as_cell<Cell>(as_site(to)), .least_cost = 1});
        search.run();
        return static_cast<double>(search.scratch_bytes()) / static_cast<double>(board_size(map.radius()));
    };
    race("A* on an array of int", 7, [&] { return a_star(Plane{}, from, to, map.costs(), 1)->cost; });
    race("A* with double costs", 6, [&] { return a_star(Plane{}, from, to, map.costs<double>(), 1)->cost; });

    // The topology and the callback are those of the window and the `path` command.
    const Document document = document_of(map);
    const Terrain terrain(document, 0);
    const auto on_document = [&] {
        return a_star(Stacked::flat(), as_site(from), as_site(to), terrain, terrain.least_cost())->cost;
    };
    race("A* through a document", 7, on_document);
    const auto seconds = best_seconds(
        5, [&] { require(Terrain(document, 0).least_cost() == 1, "the least cost"); }, on_document);
    scores.at_most("Making the document's Terrain, against that search", seconds[0] / seconds[1], 0.5, "x",
                   milliseconds(seconds));

    scores.at_most("A* scratch per cell, on the array", bytes_per_cell(Plane{}, map.costs()), 8, " B",
                   fmt::format("{:.2f} B with doubles", bytes_per_cell(Plane{}, map.costs<double>())));
    scores.at_most("A* scratch per cell, through the document", bytes_per_cell(Stacked::flat(), terrain), 8,
                   " B", "its costs are whole");
}

void measure_short_path(Scoreboard& scores, const TrialMap& large) {
    const TrialMap small(50);
    Hex goal{30, 0};
    for (const Hex cell : spiral({}, 30)) {
        const auto path = a_star(Plane{}, {}, cell, small.costs(), 1);
        goal = path && path->cells.size() == 31 ? cell : goal;
    }
    constexpr int repeats = 500;
    const auto walk = [&](const TrialMap& map) {
        for (int i = 0; i < repeats; ++i) {
            require(a_star(Plane{}, {}, goal, map.costs(), 1)->cells.size() == 31, "the short path");
        }
    };
    const auto seconds = best_seconds(
        5, [&] { walk(large); }, [&] { walk(small); });
    scores.at_most("A 30-step path, radius 1000 against radius 50", seconds[0] / seconds[1], 2, "x",
                   milliseconds({seconds[0] / repeats, seconds[1] / repeats}));
}

void measure_range(Scoreboard& scores, const TrialMap& map, BoostRival& rival) {
    Coord ours = 0;
    Coord theirs = 0;
    const auto seconds = best_seconds(
        20, [&] { ours = movement_range(Plane{}, {}, 300, map.costs())->size(); },
        [&] { theirs = rival.range_size({}, 300); });
    require(ours == theirs, "the movement range");
    scores.at_least("Movement range of 300, against Boost.Graph", seconds[1] / seconds[0], 3, "x",
                    fmt::format("{}; {} cells", milliseconds(seconds), ours));
}

void measure_sight(Scoreboard& scores) {
    constexpr Coord radius = 100;
    constexpr Coord side = 512;
    std::vector<std::uint8_t> walls(side * side);
    for (const Hex cell : rhombus({}, {side - 1, side - 1})) {
        walls[cell.r * side + cell.q] = cell_hash(cell) % 50 == 0 ? 1 : 0;
    }
    const auto is_wall = [&](Hex cell) { return walls[cell.r * side + cell.q] != 0; };
    const std::array<Hex, 6> viewers = orbit({side / 2 + 120, side / 2}, {side / 2, side / 2});
    std::vector<Hex> cast;
    std::vector<Hex> traced;
    const auto cast_all = [&] {
        cast.clear();
        for (const Hex viewer : viewers) {
            for_each_visible(viewer, radius, is_wall, [&](Hex cell) { cast.push_back(cell); });
        }
    };
    const auto trace_all = [&] {
        traced.clear();
        for (const Hex viewer : viewers) {
            for (const Hex cell : hexagon(viewer, radius)) {
                if (can_see(viewer, cell, is_wall)) {
                    traced.push_back(cell);
                }
            }
        }
    };
    const auto seconds = best_seconds(10, cast_all, trace_all);
    std::sort(cast.begin(), cast.end());
    std::sort(traced.begin(), traced.end());
    require(cast == traced, "the field of view");
    const auto views = static_cast<double>(viewers.size());
    scores.at_least("Field of view, against a line test per cell", seconds[1] / seconds[0], 20, "x",
                    milliseconds({seconds[0] / views, seconds[1] / views}));
}

/// Rounds each cube coordinate, and mends the one that moved most.
Hex textbook_pick(Point pixel, double size) {
    const double q = (std::numbers::inv_sqrt3 * pixel.x - pixel.y / 3) / size;
    const double r = 2.0 / 3 * pixel.y / size;
    const std::array<double, 3> whole{std::round(q), std::round(r), std::round(-q - r)};
    const std::array<double, 3> moved{std::abs(whole[0] - q), std::abs(whole[1] - r),
                                      std::abs(whole[2] + q + r)};
    if (moved[0] > moved[1] && moved[0] > moved[2]) {
        return {static_cast<Coord>(-whole[1] - whole[2]), static_cast<Coord>(whole[1])};
    }
    return {static_cast<Coord>(whole[0]),
            static_cast<Coord>(moved[1] > moved[2] ? -whole[0] - whole[2] : whole[1])};
}

void measure_picking(Scoreboard& scores) {
    const PixelLayout layout{.size = 24};
    Dice dice;
    std::vector<Point> pixels(1'000'000);
    for (Point& pixel : pixels) {
        pixel = {dice.real(-40'000, 40'000), dice.real(-40'000, 40'000)};
    }
    std::vector<Hex> ours(pixels.size());
    std::vector<Hex> theirs(pixels.size());
    const auto seconds = best_seconds(
        15, [&] { pick_all(pixels, layout, ours); },
        [&] {
            for (std::size_t i = 0; i < pixels.size(); ++i) {
                theirs[i] = textbook_pick(pixels[i], layout.size);
            }
        });
    require(ours == theirs, "the picked cells");
    scores.at_least("A million pixels to cells, against the textbook loop", seconds[1] / seconds[0], 4, "x",
                    milliseconds(seconds));
}

/// What the allocator has handed out for a grid with those cells, its own bookkeeping included.
template <typename Cells>
double grid_bytes(const Cells& cells) {
    const auto in_use = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
    const std::size_t before = in_use();
    ValueGrid grid;
    ValueGrid::Writer writer(grid);
    for (const Hex cell : cells) {
        writer.set(as_site(cell), 1);
    }
    return static_cast<double>(in_use() - before);
}

void measure_memory(Scoreboard& scores) {
    const auto overhead = [](const auto& shape) {
        return grid_bytes(shape) / static_cast<double>(shape.size() * sizeof(Value));
    };
    scores.at_most("Memory of a 4096 x 4096 map, against its values",
                   overhead(rectangle(4096, 4096, Stagger::odd_r)), 1.25, "x",
                   fmt::format("{:.2f}x for the hexagon of radius 1000", overhead(hexagon({}, 1000))));
    const double bytes = grid_bytes(std::array<Hex, 2>{{{0, 0}, {0, max_coordinate}}});
    scores.at_most("Whole chunks of memory for two cells 10^9 apart", std::floor(bytes / sizeof(Chunk)), 2,
                   "", fmt::format("{} bytes; a chunk is {}", bytes, sizeof(Chunk)));
}

} // namespace
} // namespace hexscope::test

int main() {
    using namespace hexscope::test;
    return run_benchmark([](Scoreboard& scores) {
        const TrialMap map(1000);
        BoostRival rival(map);
        measure_long_path(scores, map, rival);
        measure_linked_path(scores, map);
        measure_short_path(scores, map);
        measure_range(scores, map, rival);
        measure_sight(scores);
        measure_picking(scores);
        measure_memory(scores);
    });
}
