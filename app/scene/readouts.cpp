#include "scene/readouts.hpp"

#include "explain/coordinates.hpp"

#include <hexscope/lattice/symmetry.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/storage/cache_lines.hpp>
#include <hexscope/storage/ring_array.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <set>

namespace hexscope::scene {
namespace {

using explain::Ink;
using explain::inked;
using explain::muted;
using explain::RichText;
using workspace::Workspace;

RichText row_fact(Site from, Site to) {
    const std::optional<RowFamily> row = shared_row(to_fcc(from), to_fcc(to));
    if (!row) {
        return muted("none: they do not share two of a, b, c, d");
    }
    std::string kept = "abcd";
    std::erase_if(kept, [&](char axis) { return row->name.find(axis) != std::string_view::npos; });
    return RichText(row->name) << muted(fmt::format(": they share {} and {}", kept[0], kept[1]));
}

RichText ring_places(std::span<const RingPosition> places) {
    return RichText("ring ") << explain::number(places.front().ring, Ink::first_axis)
                             << muted(places.size() > 1 ? ", positions " : ", position ")
                             << explain::Span{join(places, ", ",
                                                   [](RingPosition p) { return std::to_string(p.position); }),
                                              Ink::second_axis};
}

LayoutCost solid_cost(const SolidLayout& solid, const Stacking& stacking, Coord slot_bytes) {
    const Coord per_line = cache_line_bytes / slot_bytes;
    LayoutCost cost{std::string(name(solid.packing)), solid.sites(), solid.length() * slot_bytes, 0, 0};
    for (Coord slot = 0; slot < solid.length(); ++slot) {
        const std::optional<Site> site = solid.site(slot);
        if (!site) {
            continue;
        }
        std::set<Coord> lines{slot / per_line};
        for (const Site neighbor : stacking.neighbors(*site)) {
            lines.insert(solid.index(neighbor).value_or(slot) / per_line);
        }
        cost.mean_lines += static_cast<double>(lines.size()) / static_cast<double>(solid.sites());
        cost.worst_lines = std::max<Coord>(cost.worst_lines, std::ssize(lines));
    }
    return cost;
}

} // namespace

std::string shortened(std::string_view text, std::size_t characters) {
    std::size_t count = 0;
    std::size_t cut = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool starts_character = !continues_character(text[i]);
        count += starts_character ? 1 : 0;
        cut = starts_character && count == characters ? i : cut;
        if (count > characters || text[i] == '\n') {
            return std::string(text.substr(0, count > characters ? cut : i)) + "…";
        }
    }
    return std::string(text);
}

std::string format_cost(double number) {
    return number == std::round(number) ? format_number(number) : fmt::format("{:.5g}", number);
}

RichText site_name(const Workspace& state, Site site) {
    // A turn or a mirror can land so far out that the cell's spiral index would overflow.
    if (!in_range(site)) {
        return muted("out of range");
    }
    const Convention& form = state.label_convention();
    RichText text = inked(site, form);
    if (!form.has_layer() && site.layer != 0) {
        text << muted(" in layer ") << explain::number(site.layer, Ink::layer_axis);
    }
    return text;
}

std::string cell_list(const Workspace& state, std::span<const Site> sites) {
    const bool is_flat =
        std::all_of(sites.begin(), sites.end(), [&](Site site) { return site.layer == sites.front().layer; });
    const Convention& form =
        is_flat || state.label_convention().has_layer() ? state.label_convention() : convention("site");
    return join(sites, "\n", [&](Site site) { return format_cell(site, form); });
}

std::vector<Fact> values_at(const Workspace& state, Site site) {
    std::vector<Fact> facts;
    for (const Channel& channel : state.document().channels) {
        if (const Value value = channel.values.get(site); channel.visible && value != no_value) {
            facts.push_back({channel.name, channel.describe(value)});
        }
    }
    return facts;
}

std::optional<std::pair<Site, Site>> measured_pair(const Workspace& state) {
    const std::vector<Site>& sites = state.selection().sites;
    if (sites.size() >= 2) {
        return std::pair{sites[sites.size() - 2], sites.back()};
    }
    if (sites.size() == 1 && state.last_hovered() && *state.last_hovered() != sites.front()) {
        return std::pair{sites.front(), *state.last_hovered()};
    }
    return std::nullopt;
}

std::vector<Fact> pair_facts(const Workspace& state, Site from, Site to) {
    const Stacking& stacking = state.stacking();
    RichText steps = explain::number(stacking.distance(from, to));
    RichText difference = inked(Site{to.q - from.q, to.r - from.r, to.layer - from.layer}, convention("site"))
                          << muted("  site");
    if (from.layer == to.layer) {
        steps = explain::worked_distance(to.cell() - from.cell());
        difference = inked(in_layer(to.cell() - from.cell(), 0), convention("cube")) << muted("  cube");
    } else if (stacking.is_fcc()) {
        steps = explain::worked_fcc_distance(from, to);
        difference = inked(to_site(to_fcc(to) - to_fcc(from)), convention("fcc")) << muted("  fcc");
    }
    std::vector<Fact> facts{{"Between", site_name(state, from) << muted("  →  ") << site_name(state, to)},
                            {"Difference", difference},
                            {"Steps", steps},
                            {"Straight line", fmt::format("{:.3f}", length(stacking.offset(from, to)))}};
    if (stacking.is_fcc()) {
        facts.push_back({"Straight row", row_fact(from, to)});
    }
    return facts;
}

RichText hover_summary(const Workspace& state) {
    const auto& [site, facing, slot, within] = state.hover();
    if (!site) {
        return slot ? RichText("Slot ") << *slot << " is wasted" : RichText();
    }
    RichText text = RichText(muted(std::string(state.label_convention().name) + "  "))
                    << site_name(state, *site);
    if (const std::vector<Fact> values = values_at(state, *site); !values.empty()) {
        text << muted("  ·  ") << values.back().value;
    }
    if (facing) {
        text << muted("  ·  face toward ") << site_name(state, *facing);
    }
    return text;
}

std::vector<Fact> ring_facts(const Workspace& state) {
    const std::optional<Site> picked = state.selection().picked();
    if (!picked || picked->cell() == state.rotation().pivot.cell()) {
        return {};
    }
    const RingPosition place = to_ring(picked->cell() - state.rotation().pivot.cell());
    const RingNeighbors around = ring_neighbors(place);
    return {{"Picked", ring_places({&place, 1}) << muted(fmt::format(" of {}{}", ring_size(place.ring),
                                                                     is_corner(place) ? ": a corner" : ""))},
            {"Inner", ring_places({around.inner.begin(), around.inner.size()})},
            {"Outer", ring_places({around.outer.begin(), around.outer.size()})}};
}

std::vector<Fact> storage_facts(const workspace::StorageSetup& setup) {
    const Coord used = setup.length() - setup.waste();
    const double share = 100 * static_cast<double>(setup.waste()) / static_cast<double>(setup.length());
    RichText array = count_of(setup.length(), "slot");
    if (!setup.in_3d && setup.board.length() == setup.board.side() * setup.board.side()) {
        array << muted(fmt::format(" = h × h, with h = {}", setup.board.side()));
    }
    std::vector<Fact> facts{
        {"Array", array},
        {"Waste", RichText(fmt::format("{} ({:.2f}%)", count_of(setup.waste(), "slot"), share))
                      << muted(", beside " + count_of(used, setup.in_3d ? "site" : "cell"))}};
    if (setup.in_3d) {
        return facts;
    }
    const BoardLayout& board = setup.board;
    const Coord middle = board.index({});
    if (board.layout == Layout::square || board.layout == Layout::rhombus) {
        facts.push_back({"2D origin",
                         inked(Coordinates{middle / board.side(), middle % board.side()}, convention("odd-q"))
                             << muted(", in slot ") << middle});
    } else {
        facts.push_back({"Origin", RichText("slot ") << middle});
    }
    facts.push_back({"Cube origin", inked(in_layer(board.cube_origin(), 0), convention("cube"))});
    return facts;
}

std::vector<LayoutCost> layout_costs(const workspace::StorageSetup& setup, const Stacking& stacking) {
    std::vector<LayoutCost> costs;
    if (setup.in_3d) {
        for (const Packing packing : packings) {
            costs.push_back(solid_cost({packing, setup.solid.size},
                                       packing == Packing::hex_layers ? stacking : Stacking::fcc(),
                                       setup.slot_bytes));
        }
        return costs;
    }
    for (const Layout layout : layouts) {
        const BoardLayout board{layout, setup.board.radius};
        const CacheCost cost = cache_cost(board, setup.slot_bytes);
        costs.push_back({std::string(name(layout)), board.cells(), board.length() * setup.slot_bytes,
                         cost.mean, cost.worst});
    }
    return costs;
}

} // namespace hexscope::scene
