#include <hexscope/map/links.hpp>

#include <hexscope/text.hpp>

#include <bit>
#include <cmath>
#include <set>

namespace hexscope {
namespace {

struct LookRow {
    LinkLook look;
    std::string_view name;
    Color color;
    std::array<std::string_view, 4> words; ///< In the name of a kind that has this look.
};

// The earliest word in a name decides, so a railroad is a rail and a trail is none.
constexpr auto look_rows = std::to_array<LookRow>({
    {LinkLook::river, "river", rgb(0x5FA3D0), {"river", "stream", "canal", "brook"}},
    {LinkLook::cliff, "cliff", rgb(0x5E4632), {"cliff", "canyon", "ridge", "scarp"}},
    {LinkLook::wall, "wall", rgb(0xB4AFA5), {"wall", "fence", "hedge", "dike"}},
    {LinkLook::border, "border", rgb(0x9E2B2B), {"border", "boundary", "frontier", "march"}},
    {LinkLook::rail, "rail", rgb(0x33302E), {"rail", "train", "tram", "metro"}},
    {LinkLook::trail, "trail", rgb(0x6B4A2B), {"trail", "path", "track", "ferry"}},
    {LinkLook::road, "road", rgb(0xEBCB8B), {"road", "street", "highway", "lane"}},
});

const LookRow& look_row(LinkLook look) { return *std::ranges::find(look_rows, look, &LookRow::look); }

std::array<Hex, 2> ends_in_thirds(Edge edge, LinkRun runs) {
    return runs == LinkRun::along ? std::array{corners_of(edge)[0].thirds, corners_of(edge)[1].thirds}
                                  : std::array{cells_of(edge)[0] * 3, cells_of(edge)[1] * 3};
}

using Junctions = std::map<Hex, std::vector<Hex>>;

/// Walks on from `start`, and takes each step out of `open`.
std::vector<Hex> take_chain(Hex start, Junctions& open, const std::set<Hex>& ends) {
    std::vector<Hex> points{start};
    do {
        const Hex from = points.back();
        const Hex to = open[from].back();
        open[from].pop_back();
        std::erase(open[to], from);
        points.push_back(to);
    } while (!ends.contains(points.back()) && !open[points.back()].empty());
    return points;
}

void add_chains(Coord layer, Junctions& open, std::vector<LinkChain>& chains) {
    std::set<Hex> ends;
    for (const auto& [point, next] : open) {
        if (next.size() != 2) {
            ends.insert(point);
        }
    }
    // What is left after the chains that have ends is loops.
    for (const bool takes_loops : {false, true}) {
        for (const auto& [point, next] : open) {
            while (!next.empty() && (takes_loops || ends.contains(point))) {
                chains.push_back({layer, take_chain(point, open, ends)});
            }
        }
    }
}

} // namespace

std::string_view name(LinkLook look) { return look_row(look).name; }

LinkKind LinkKind::named(std::string name, LinkRun runs) {
    const std::string folded = fold_name(name);
    const LookRow* best = &look_row(runs == LinkRun::along ? LinkLook::border : LinkLook::road);
    std::size_t first = folded.size();
    for (const LookRow& row : look_rows) {
        for (const std::string_view word : row.words) {
            best = folded.find(word) < first ? &row : best;
            first = std::min(first, folded.find(word));
        }
    }
    return {.name = std::move(name), .runs = runs, .look = best->look, .color = best->color};
}

Status LinkKind::check() const {
    const auto refuse = [&](ErrorCode code, const char* cause) {
        return Error::of(code, "the kind of link " + quote(name) + cause);
    };
    if (trim(name).empty()) {
        return Error::of(ErrorCode::invalid_argument, "a kind of link needs a name");
    }
    for (const double number : {adds, cost.value_or(0)}) {
        if (!std::isfinite(number) || number < 0) {
            return refuse(ErrorCode::out_of_range, " needs a cost from 0 up");
        }
    }
    if (runs == LinkRun::along && cost) {
        return refuse(ErrorCode::invalid_argument, " runs along edges, so it has adds or blocks, not cost");
    }
    if (runs == LinkRun::across && (adds != 0 || blocks)) {
        return refuse(ErrorCode::invalid_argument, " runs across edges, so it has cost, not adds or blocks");
    }
    return Success{};
}

std::vector<LinkKind> usual_link_kinds() {
    const auto along = [](const char* name, double adds, bool blocks) {
        LinkKind kind = LinkKind::named(name, LinkRun::along);
        kind.adds = adds;
        kind.blocks = blocks;
        return kind;
    };
    const auto across = [](const char* name, double cost) {
        LinkKind kind = LinkKind::named(name, LinkRun::across);
        kind.cost = cost;
        return kind;
    };
    return {along("river", 2, false),  along("cliff", 0, true), along("wall", 0, true),
            along("border", 0, false), across("road", 0.5),     across("trail", 1),
            across("rail", 0.25)};
}

std::optional<Link> Link::between(Site a, Site b) {
    return a.layer == b.layer && distance(a.cell(), b.cell()) == 1
               ? std::optional(Link{{a.cell() + b.cell()}, a.layer})
               : std::nullopt;
}

bool LinkSet::has(Link link) const { return (grid.get(link.sites()[0]) >> axis_of(link.edge) & 1U) != 0; }

void LinkSet::set(Link link, bool is_present) {
    if (const auto [owner, other] = link.sites(); in_range(owner) && in_range(other)) {
        const Value bit = 1U << axis_of(link.edge);
        if (const Value bits = grid.get(owner); ((bits & bit) != 0) != is_present) {
            grid.set(owner, bits ^ bit);
        }
    }
}

Coord LinkSet::count() const {
    Coord total = 0;
    grid.for_each([&](Site, Value bits) { total += std::popcount(bits); });
    return total;
}

void LinkSet::for_each(const std::function<void(Link)>& visit) const {
    grid.for_each([&](Site site, Value bits) {
        for (Coord axis = 0; axis < 3; ++axis) {
            if ((bits >> axis & 1U) != 0) {
                visit({Edge::of(site.cell(), axis), site.layer});
            }
        }
    });
}

std::vector<LinkChain> chains_of(const LinkSet& links) {
    std::map<Coord, Junctions> layers;
    links.for_each([&](Link link) {
        const auto [from, to] = ends_in_thirds(link.edge, links.kind.runs);
        layers[link.layer][from].push_back(to);
        layers[link.layer][to].push_back(from);
    });
    std::vector<LinkChain> chains;
    for (auto& [layer, open] : layers) {
        add_chains(layer, open, chains);
    }
    return chains;
}

std::optional<Edge> edge_between(Hex from_thirds, Hex to_thirds, LinkRun runs) {
    const Hex sum = from_thirds + to_thirds;
    const Edge edge{{sum.q / 3, sum.r / 3}};
    const auto [first, second] = ends_in_thirds(edge, runs);
    const bool is_edge = !is_even(edge.halves.q) || !is_even(edge.halves.r);
    return is_edge && std::minmax(first, second) == std::minmax(from_thirds, to_thirds) ? std::optional(edge)
                                                                                        : std::nullopt;
}

} // namespace hexscope
