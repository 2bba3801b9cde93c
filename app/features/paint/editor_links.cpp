#include "features/paint/editor.hpp"

#include <hexscope/search/stepped_search.hpp>

namespace hexscope::app::paint {
namespace {

/// A longer stroke, or a wider search, would not keep up with the mouse.
constexpr Coord longest_link_stroke = 20'000;
constexpr Coord widest_route_search = 600'000;

std::vector<Link> cheapest_links(const Terrain& costs, Site from, Site to) {
    if (!costs.cost(from) || !costs.cost(to)) {
        return {};
    }
    Search search(Stacked::flat(), costs, {.sources = {from}, .goal = to, .least_cost = costs.least_cost()});
    return search.run(widest_route_search) == SearchState::found ? links_through(search.path()->cells)
                                                                 : std::vector<Link>();
}

/// How far a point within the cell is from the link that it has in `direction(side)`, in steps.
double gap_to_link(Point within, Coord side, LinkRun runs) {
    const Point way = center(direction(side), {.size = std::numbers::inv_sqrt3});
    const Point at{within.x + within.y / 2, within.y * std::numbers::sqrt3 / 2};
    const double along = at.x * way.x + at.y * way.y;
    const double aside = std::abs(at.x * way.y - at.y * way.x);
    return runs == LinkRun::along ? std::hypot(0.5 - along, std::max(aside - 0.29, 0.0))
                                  : std::hypot(std::min(along, 0.0), aside);
}

/// The nearest one that the mouse is on, with its kind.
std::optional<std::pair<const LinkKind*, Link>> link_under(const Document& document, const Hover& hover) {
    std::optional<std::pair<const LinkKind*, Link>> found;
    double nearest = 0.2;
    for (const LinkSet& links : document.links) {
        for (Coord side = 0; hover.site && !hover.facing && side < 6; ++side) {
            const Link link{Edge::of(hover.site->cell(), side), hover.site->layer};
            if (const double gap = gap_to_link(hover.within, side, links.kind.runs);
                gap < nearest && links.has(link)) {
                nearest = gap;
                found = {&links.kind, link};
            }
        }
    }
    return found;
}

} // namespace

LinkKind Editor::link_kind() const {
    const std::vector<LinkKind> kinds = link_kinds_on_offer(map().shown());
    const auto chosen = std::ranges::find(kinds, setup_.link_kind, &LinkKind::name);
    return chosen != kinds.end() ? *chosen : kinds.front();
}

bool Editor::pick_up_link(const Hover& hover) {
    const auto under = link_under(map().committed(), hover);
    setup_.link_kind = under ? under->first->name : setup_.link_kind;
    return under.has_value();
}

void Editor::begin_linking(const Hover& hover) {
    Gesture& gesture = *gesture_;
    if (gesture.view != View::plane || workspace().slicing().family != Family::a || !hover.site) {
        workspace().notices().report("Could not draw the link",
                                     {"links are drawn in the 2D view, in a layer of family a"});
        gesture = {DragKind::none, gesture.view};
        return;
    }
    workspace().notices().latest.reset();
    // A click erases the one link under it.
    if (const auto under = link_under(map().committed(), hover); under && setup_.tool == EditTool::unlink) {
        setup_.link_kind = under->first->name;
        gesture.pressed_link = under->second;
    }
    gesture.base = map().committed();
    gesture.first = hover.site;
    if (gesture.kind == DragKind::route) {
        gesture.costs.emplace(gesture.base);
    } else {
        gesture.link_stroke.emplace(link_kind().runs, hover.site->layer);
    }
    link_to(hover);
}

void Editor::link_to(const Hover& hover) {
    Gesture& gesture = *gesture_;
    if (!hover.site || distance(hover.site->cell(), gesture.first->cell()) > longest_link_stroke ||
        (gesture.costs && hover.site == gesture.last)) {
        return;
    }
    gesture.last = hover.site;
    if (gesture.link_stroke) {
        gesture.link_stroke->reach(hover.site->cell(), hover.within);
    }
    std::vector<Link> links = gesture.costs ? cheapest_links(*gesture.costs, *gesture.first, *hover.site)
                                            : gesture.link_stroke->links();
    if (gesture.pressed_link && links.empty()) {
        links.push_back(*gesture.pressed_link);
    }
    if (std::exchange(gesture.links, links) == links) {
        return;
    }
    Document edited = gesture.base;
    if (const Status done =
            set_links(edited, link_kind(), links, setup_.symmetry, setup_.tool != EditTool::unlink);
        !done) {
        workspace().notices().report("Could not draw the link", done.error());
    }
    map().preview(std::move(edited));
}

void Editor::finish_linking(const Gesture& gesture) {
    map().commit_preview();
    if (gesture.kind == DragKind::route && gesture.links.empty()) {
        const char* cause = gesture.first == gesture.last
                                ? "drag from one end to the other"
                                : "no path joins those cells, or it is too long to search for";
        workspace().notices().report("Could not lay the road", {cause});
    }
    const auto is_closed = [&](Site site) {
        const Channel* ground = gesture.base.top_channel(site);
        const Swatch* swatch = ground != nullptr ? ground->swatch(ground->values.get(site)) : nullptr;
        return swatch != nullptr && !swatch->cost;
    };
    const auto meets_closed = [&](Link link) { return std::ranges::any_of(link.sites(), is_closed); };
    if (setup_.tool == EditTool::link && link_kind().cost &&
        std::ranges::any_of(gesture.links, meets_closed)) {
        workspace().notices().latest = {
            Notice::Kind::warning,
            "Nothing can follow all of that " + shortened(link_kind().name, 24),
            {"It enters an impassable cell, which no link opens. Paint shallows or hills under it there. It "
             "does bridge a river that is drawn as a link."}};
    }
}

void Editor::apply(const AddLinkKind& /*action*/) {
    workspace().edits().edit("Could not add a kind of link", [&](Document& document) {
        LinkKind kind = link_kind();
        for (int number = 2; number == 2 || document.find_links(kind.name) != nullptr; ++number) {
            kind.name = link_kind().name + ' ' + std::to_string(number);
        }
        setup_.link_kind = kind.name;
        return document.add_link_kind(kind);
    });
}

void Editor::apply(const EditLinkKind& action) {
    workspace().edits().edit("Could not change the kind of link", [&](Document& document) -> Status {
        HEXSCOPE_CHECK(edit_link_kind(document, action.name, action.kind));
        setup_.link_kind = trim(action.kind.name);
        return Success{};
    });
}

void Editor::apply(const RemoveLinkKind& action) {
    workspace().edits().edit("Could not delete the kind of link", [&](Document& document) {
        std::erase_if(document.links, [&](const LinkSet& links) { return links.kind.name == action.name; });
        return Success{};
    });
}

} // namespace hexscope::app::paint
