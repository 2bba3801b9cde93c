#include <hexscope/edit/links.hpp>

#include <hexscope/hex/line.hpp>
#include <hexscope/search/paged_values.hpp>
#include <hexscope/text.hpp>

#include <algorithm>

namespace hexscope {
namespace {

double squared_length(double q, double r) { return q * q + q * r + r * r; }

double squared_length(Hex step) {
    return squared_length(static_cast<double>(step.q), static_cast<double>(step.r));
}

/// Calls `visit(link, side)` for each link that the site has.
template <typename Visit>
void for_each_link_of(ValueGrid::Reader& reader, Site site, Visit visit) {
    const unsigned sides = linked_sides(reader, site);
    for (Coord side = 0; sides >> side != 0; ++side) {
        if ((sides >> side & 1U) != 0) {
            visit(Link{Edge::of(site.cell(), side), site.layer}, side);
        }
    }
}

struct LinkMove {
    Link from;
    Link to;
};

std::vector<LinkMove> plan_link_moves(const LinkSet& links, std::span<const SiteMove> moves,
                                      const Isometry& turn) {
    std::vector<LinkMove> planned;
    if (links.empty()) {
        return planned;
    }
    PagedValues<std::uint32_t> places; // In `moves`, from 1.
    for (std::size_t i = 0; i < moves.size(); ++i) {
        places[moves[i].from] = static_cast<std::uint32_t>(i + 1);
    }
    ValueGrid::Reader reader(links.grid);
    for (const SiteMove& move : moves) {
        for_each_link_of(reader, move.from, [&](Link link, Coord side) {
            const std::uint32_t place =
                places.get(in_layer(move.from.cell() + direction(side), move.from.layer));
            const Site other =
                place != 0 ? moves[place - 1].to
                           : in_layer(move.to.cell() + turn.apply_to_step(direction(side)), move.to.layer);
            if (const std::optional<Link> landing = Link::between(move.to, other);
                landing && (place != 0 || links.kind.runs == LinkRun::along)) {
                planned.push_back({link, *landing});
            }
        });
    }
    return planned;
}

} // namespace

std::vector<LinkKind> link_kinds_on_offer(const Document& document) {
    std::vector<LinkKind> kinds = usual_link_kinds();
    for (const LinkSet& links : document.links) {
        const auto usual = std::ranges::find(kinds, links.kind.name, &LinkKind::name);
        (usual != kinds.end() ? *usual : kinds.emplace_back()) = links.kind;
    }
    return kinds;
}

Status set_links(Document& document, const LinkKind& kind, std::span<const Link> links,
                 const Symmetry& symmetry, bool is_present) {
    if (document.find_links(kind.name) == nullptr) {
        if (links.empty() || !is_present) {
            return Success{};
        }
        HEXSCOPE_CHECK(document.add_link_kind(kind));
    }
    LinkSet& set = *document.find_links(kind.name);
    for (const Link link : links) {
        for (const Isometry& motion : symmetry.motions(document.stacking, link.layer)) {
            set.set({moved(link.edge, motion), link.layer}, is_present);
        }
    }
    return Success{};
}

Status edit_link_kind(Document& document, std::string_view name, LinkKind kind) {
    kind.name = std::string(trim(kind.name));
    LinkSet* own = document.find_links(name);
    if (own == nullptr || (kind.name != name && document.find_links(kind.name) != nullptr)) {
        return document.add_link_kind(std::move(kind));
    }
    HEXSCOPE_CHECK(kind.check());
    own->kind = std::move(kind);
    return Success{};
}

std::vector<Link> links_through(std::span<const Site> sites) {
    std::vector<Link> links;
    for (std::size_t i = 1; i < sites.size(); ++i) {
        if (const std::optional<Link> link = Link::between(sites[i - 1], sites[i])) {
            links.push_back(*link);
        }
    }
    return links;
}

Hex link_point_near(Hex cell, Point within, LinkRun runs) {
    const auto gap_to = [&](Corner corner) {
        const Hex arm = corner.thirds - cell * 3;
        return squared_length(static_cast<double>(arm.q) - 3 * within.x,
                              static_cast<double>(arm.r) - 3 * within.y);
    };
    return runs == LinkRun::along ? std::ranges::min(corners_of(cell), {}, gap_to).thirds : cell * 3;
}

void LinkStroke::reach(Hex cell, Point within) {
    const Hex goal = link_point_near(cell, within, runs_);
    if (thirds_.empty()) {
        thirds_.push_back(goal);
    } else if (runs_ == LinkRun::across) {
        for (const Hex each : line({thirds_.back().q / 3, thirds_.back().r / 3}, cell)) {
            step_to(each * 3);
        }
    }
    while (thirds_.back() != goal) {
        step_to(std::ranges::min(adjacent_corners({thirds_.back()}), {}, [&](Corner next) {
                    return squared_length(goal - next.thirds);
                }).thirds);
    }
}

void LinkStroke::step_to(Hex next) {
    // A hand that wavers comes back within a few steps. A loop around one cell, from the start, is meant.
    const std::size_t lately = std::min<std::size_t>(thirds_.size(), runs_ == LinkRun::along ? 7 : 3);
    const auto again = std::find(thirds_.end() - static_cast<std::ptrdiff_t>(lately), thirds_.end(), next);
    if (again != thirds_.end() && (again != thirds_.begin() || thirds_.size() < 6)) {
        thirds_.erase(again + 1, thirds_.end());
        return;
    }
    // A pointer that clips a third cell makes no sharp bend through it.
    if (thirds_.size() > 1 && edge_between(thirds_[thirds_.size() - 2], next, runs_)) {
        thirds_.pop_back();
    }
    thirds_.push_back(next);
}

std::vector<Link> LinkStroke::links() const {
    std::vector<Link> links;
    links.reserve(thirds_.size());
    for (std::size_t i = 1; i < thirds_.size(); ++i) {
        links.push_back({*edge_between(thirds_[i - 1], thirds_[i], runs_), layer_});
    }
    return links;
}

void copy_links(const Document& source, std::span<const SiteMove> moves, const Isometry& turn,
                Document& target) {
    for (const LinkSet& links : source.links) {
        const std::vector<LinkMove> planned = plan_link_moves(links, moves, turn);
        if (!planned.empty() &&
            (target.find_links(links.kind.name) != nullptr || target.add_link_kind(links.kind))) {
            LinkSet& twin = *target.find_links(links.kind.name);
            for (const LinkMove& move : planned) {
                twin.set(move.to);
            }
        }
    }
}

void move_links(Document& document, std::span<const SiteMove> moves, const Isometry& turn) {
    for (LinkSet& links : document.links) {
        const std::vector<LinkMove> planned = plan_link_moves(links, moves, turn);
        for (const LinkMove& move : planned) {
            links.set(move.from, false);
        }
        for (const LinkMove& move : planned) {
            links.set(move.to);
        }
    }
}

void erase_links(Document& document, std::span<const Site> sites) {
    for (LinkSet& links : document.links) {
        const ValueGrid before = links.grid;
        ValueGrid::Reader reader(before);
        for (const Site site : links.empty() ? std::span<const Site>() : sites) {
            for_each_link_of(reader, site, [&](Link link, Coord) { links.set(link, false); });
        }
    }
}

void keep_links(Document& document, const std::function<bool(Site)>& keeps) {
    for (LinkSet& links : document.links) {
        const LinkSet before = links;
        before.for_each([&](Link link) {
            const auto [a, b] = link.sites();
            links.set(link, links.kind.runs == LinkRun::along ? keeps(a) || keeps(b) : keeps(a) && keeps(b));
        });
    }
}

} // namespace hexscope
