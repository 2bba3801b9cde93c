#include "boundaries.hpp"

namespace hexscope::io::hexjson {
namespace {

/// What to add to `e` for the index of a direction. A pointy hex's first side is its north-east one.
Coord side_offset(const Convention& convention) {
    return convention.orientation() == Orientation::pointy ? 4 : 3;
}

bool add_edges(const json::Node& boundary, const Convention& convention, LinkSet& links) {
    const json::Node* edges = member_of(boundary, "edges");
    if (edges == nullptr || !edges->is(json::Kind::array)) {
        return false;
    }
    for (const json::Node& edge : *edges) {
        const Result<Site> site = site_of(edge, convention);
        const Coord side = member_of(edge, "e") != nullptr ? member_of(edge, "e")->whole().value_or(0) : 0;
        if (!site || side == 0 || side < -6 || side > 6) {
            return false;
        }
        links.set({Edge::of(site->cell(), magnitude(side) + side_offset(convention))});
    }
    return true;
}

} // namespace

std::vector<LinkSet> read_boundaries(const json::Node& boundaries, const Convention& convention,
                                     std::vector<std::string>& unread) {
    Document holder;
    for (const json::Node& boundary : boundaries) {
        LinkSet links{{.name = std::string(boundary.key())}};
        if (add_edges(boundary, convention, links) && holder.add_link_kind(links.kind)) {
            holder.links.back() = links;
        } else {
            unread.push_back(links.kind.name);
        }
    }
    return holder.links;
}

void write_edges(json::Writer& out, const LinkSet& links, const Convention& layout) {
    const auto write_step = [&](Hex from, Hex to) {
        const Edge edge = *edge_between(from, to, LinkRun::along);
        const Coordinates at = layout.write(in_layer(cells_of(edge)[0], 0));
        const Coord side = floor_mod(axis_of(edge) - side_offset(layout) - 1, 6) + 1;
        out.object([&] {
            out.member("q", at[0]);
            out.member("r", at[1]);
            out.member("e", corners_of(edge)[0].thirds == from ? side : -side);
        });
    };
    out.array([&] {
        for (const LinkChain& chain : chains_of(links)) {
            for (std::size_t i = 1; i < chain.thirds.size(); ++i) {
                write_step(chain.thirds[i - 1], chain.thirds[i]);
            }
        }
    });
}

} // namespace hexscope::io::hexjson
