#include "scene/marks.hpp"

#include <hexscope/lattice/shell.hpp>
#include <hexscope/lattice/symmetry.hpp>
#include <hexscope/text.hpp>

namespace hexscope::scene {
namespace {

using workspace::Workspace;

void add_neighbors(const Workspace& state, Site center, const Theme& colors, Marks& marks) {
    const Stacking& stacking = state.stacking();
    std::array<std::vector<Site>, 3> groups; // Beside, above, below.
    for (const Site neighbor : stacking.neighbors(center)) {
        groups[floor_mod(state.slicing().layers_above(neighbor) - state.slicing().layers_above(center), 3)]
            .push_back(neighbor);
    }
    constexpr std::array names{" beside", " above", " below"};
    for (const std::size_t group : {0, 1, 2}) {
        marks.legend.push_back(
            {colors.neighbors[group], std::to_string(groups[group].size()) + names[group]});
    }
    for (const std::size_t group : {2, 0, 1}) {
        const Color color = colors.neighbors[group];
        for (const Site site : groups[group]) {
            marks.strokes.push_back({{{center}, {site}}, faded(color, 0.55), 1, workspace::View::lattice});
            for (const Site other : groups[group]) {
                if (site < other && stacking.distance(site, other) == 1) {
                    marks.strokes.push_back({{{site}, {other}}, color, 2, workspace::View::lattice});
                }
            }
            marks.marks.push_back({{site}, MarkShape::neighbor, color});
        }
    }
}

/// `step` gives the site so many steps along the row. The row runs one site past the filled ones.
template <typename Step>
void add_row(const Workspace& state, std::string_view name, Color color, Step step, Marks& marks) {
    constexpr Coord longest = 200;
    const auto end_toward = [&](Coord sign) {
        Coord count = 1;
        while (count < longest && state.document().top_channel(step(sign * count)) != nullptr) {
            marks.marks.push_back({{step(sign * count++)}, MarkShape::tint, color, 1, 0.85});
        }
        return step(sign * std::max(count, Coord{2}));
    };
    const Site first = end_toward(-1);
    const Site last = end_toward(1);
    marks.strokes.push_back({{{first}, {last}}, color, 2});
    marks.marks.push_back({{last}, MarkShape::dot, color, 1, 0, std::string(name)});
}

void add_rows(const Workspace& state, Site center, Marks& marks) {
    std::uint32_t count = 0;
    const auto next_color = [&] { return category_color(count++); };
    if (state.stacking().is_fcc()) {
        for (const RowFamily& row : row_families) {
            add_row(
                state, row.name, next_color(),
                [&](Coord n) { return to_site(to_fcc(center) + row.step * n); }, marks);
        }
        return;
    }
    for (Coord way = 0; way < 3; ++way) {
        add_row(
            state, "", next_color(),
            [&](Coord n) { return in_layer(center.cell() + direction(way) * n, center.layer); }, marks);
    }
    if (state.stacking().is_prism()) {
        add_row(
            state, "", next_color(), [&](Coord n) { return in_layer(center.cell(), center.layer + n); },
            marks);
    }
}

void add_unit_cell(Site corner, const Theme& colors, Marks& marks) {
    const auto site_at = [&](Cubic step) { return to_site(to_fcc(corner) + to_fcc(step)); };
    for (Coord index = 0; index < 27; ++index) {
        const Cubic at{index % 3, index / 3 % 3, index / 9};
        if (!is_even(at.x + at.y + at.z)) {
            continue;
        }
        const bool is_corner = is_even(at.x) && is_even(at.y);
        marks.marks.push_back({{site_at(at)}, MarkShape::dot, is_corner ? colors.accent : colors.axes[3]});
        const std::array ends{Cubic{2, at.y, at.z}, Cubic{at.x, 2, at.z}, Cubic{at.x, at.y, 2}};
        for (std::size_t axis = 0; axis < ends.size() && is_corner; ++axis) {
            if (ends[axis] != at) {
                marks.strokes.push_back({{{site_at(at)}, {site_at(ends[axis])}},
                                         colors.axes[axis],
                                         2.2,
                                         workspace::View::lattice});
            }
        }
    }
    marks.legend.push_back({colors.accent, "8 corners"});
    marks.legend.push_back({colors.axes[3], "6 face centres"});
}

void add_shell(const Workspace& state, Site center, const Theme& colors, Marks& marks) {
    const std::vector<Site> sites = shell(state.stacking(), center, state.look().shell);
    for (const Site site : sites) {
        marks.marks.push_back({{site}, MarkShape::dot, colors.axes[2], 0.6, 0.8});
    }
    marks.legend.push_back({colors.axes[2], count_of(std::ssize(sites), "site") + " at " +
                                                count_of(state.look().shell, "step")});
}

} // namespace

void add_guides(const Workspace& state, const Theme& colors, Marks& marks) {
    const std::optional<Site> picked = state.selection().picked();
    if (!picked) {
        return;
    }
    const workspace::Look& look = state.look();
    if (look.rows) {
        add_rows(state, *picked, marks);
    }
    if (look.shell > 0) {
        add_shell(state, *picked, colors, marks);
    }
    if (look.unit_cell && state.stacking().is_fcc()) {
        add_unit_cell(*picked, colors, marks);
    }
    // They would hide a turn's ghosts or a board's outline, and mean little without the 3D view.
    const workspace::Panel panel = state.display().panel;
    if (look.neighbors && state.display().show_lattice && panel != workspace::Panel::rotation &&
        panel != workspace::Panel::storage) {
        add_neighbors(state, *picked, colors, marks);
    }
}

} // namespace hexscope::scene
