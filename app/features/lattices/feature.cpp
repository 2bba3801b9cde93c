#include "drawing/cell_formulas.hpp"
#include "features/lattices/lattices.hpp"

#include <fmt/format.h>
#include <hexscope/lattice/shell.hpp>
#include <hexscope/lattice/symmetry.hpp>
#include <hexscope/text.hpp>

namespace hexscope::app::lattices {
namespace {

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
            marks.strokes.push_back({{{center}, {site}}, faded(color, 0.55), 1, View::lattice});
            for (const Site other : groups[group]) {
                if (site < other && stacking.distance(site, other) == 1) {
                    marks.strokes.push_back({{{site}, {other}}, color, 2, View::lattice});
                }
            }
            marks.marks.push_back({{site}, MarkShape::neighbor, color});
        }
    }
}

/// `step` gives the site so many steps along the row. The row runs one site past the filled ones.
void add_row(const Workspace& state, std::string_view name, Color color, auto step, Marks& marks) {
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
    const auto add = [&](std::string_view name, auto step) {
        add_row(state, name, category_color(count++), step, marks);
    };
    if (state.stacking().is_fcc()) {
        for (const RowFamily& row : row_families) {
            add(row.name, [&](Coord n) { return to_site(to_fcc(center) + row.step * n); });
        }
        return;
    }
    for (Coord way = 0; way < 3; ++way) {
        add("", [&](Coord n) { return center + direction(way) * n; });
    }
    if (state.stacking().is_prism()) {
        add("", [&](Coord n) { return center + Site{0, 0, n}; });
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
                marks.strokes.push_back(
                    {{{site_at(at)}, {site_at(ends[axis])}}, colors.axes[axis], 2.2, View::lattice});
            }
        }
    }
    marks.legend.push_back({colors.accent, "8 corners"});
    marks.legend.push_back({colors.axes[3], "6 face centres"});
}

void add_shell(const Workspace& state, Site center, const Theme& colors, Marks& marks) {
    const Coord radius = guides_of(state).shell;
    const std::vector<Site> sites = shell(state.stacking(), center, radius);
    for (const Site site : sites) {
        marks.marks.push_back({{site}, MarkShape::dot, colors.axes[2], 0.6, 0.8});
    }
    marks.legend.push_back(
        {colors.axes[2], count_of(std::ssize(sites), "site") + " at " + count_of(radius, "step")});
}

Objection not_resting(const TaskClick& click) {
    if (click.site.layer != click.cell.layer + 1) {
        return RichText("That one is not in the layer just above.");
    }
    return unless(click.state.stacking().distance(click.cell, click.site) == 1,
                  "That one is in the layer above, but too far to touch.");
}

Objection not_straight_above(const TaskClick& click) {
    const Stacking& stacking = click.state.stacking();
    if (click.site.layer <= click.cell.layer) {
        return RichText("That one is no higher than the marked one.");
    }
    const char own = stacking.letter(click.cell.layer);
    const char other = stacking.letter(click.site.layer);
    return unless(stacking.thirds(click.site) == stacking.thirds(click.cell),
                  own == other
                      ? "That is the right layer, but that one lies to a side."
                      : fmt::format("That layer is {}, and lies over the hollows of {}.", other, own));
}

Objection not_in_row(const TaskClick& click) {
    const Fcc from = to_fcc(click.cell);
    const Fcc to = to_fcc(click.site);
    const RichText named = RichText("That is ") << colored(click.site, convention("fcc"));
    if (!shared_row(from, to)) {
        return RichText(named) << ", which does not share just two of its numbers with the marked one.";
    }
    return unless(distance(from, to) >= click.number, RichText(named) << ": in a row, but too near.");
}

void describe_guides(Guides& guides, SceneFields& scene) {
    scene.field("neighbors", guides.neighbors);
    scene.field("rows", guides.rows);
    scene.field("unit-cell", guides.unit_cell);
    scene.field("shell", guides.shell);
}

} // namespace

Lattices::Lattices(Workspace& owner) : Feature(owner) {
    routes().add<Guides, ResetLook, SetStacking, MakeShape, SelectShell>(*this);
}

void Lattices::apply(const Guides& guides) {
    guides_ = guides;
    guides_.shell = std::clamp(guides_.shell, Coord{0}, Guides::max_shell);
}

void Lattices::apply(const SetStacking& action) {
    const Result<Stacking> parsed = Stacking::parse(action.word);
    if (!parsed) {
        workspace().notices().report("Could not change the stacking", parsed.error());
        return;
    }
    workspace().edits().abandon();
    workspace().moves().stop_motion();
    workspace().dispatch(PointAway{});
    OpenMap& map = workspace().map();
    Document restacked = map.committed();
    restacked.stacking = *parsed;
    if (restacked.convention->needs_fcc && !parsed->is_fcc()) {
        restacked.convention = &convention("site");
    }
    // A ball should stay a ball, so an unedited shape is cut afresh from the new lattice.
    if (!map.shape || !check_shape(*map.shape, *parsed)) {
        map.commit_viewing(std::move(restacked));
        return;
    }
    workspace().opening().make_shape(*map.shape, *parsed,
                                     [&map](Document solid) { map.refresh(std::move(solid)); });
}

void Lattices::apply(const MakeShape& action) {
    workspace().prompts().after_saving_edits([this, shape = action.shape] {
        workspace().opening().make_shape(shape, workspace().stacking(), [this, shape](Document solid) {
            workspace().opening().open_shape(std::move(solid), shape);
        });
    });
}

void Lattices::apply(const SelectShell& /*action*/) {
    if (const std::optional<Site> center = workspace().selection().picked()) {
        workspace().dispatch(SetPivot{*center});
        workspace().picking().select(
            shell(workspace().stacking(), *center, std::max(guides_.shell, Coord{1})));
    }
}

void Lattices::add_marks(Marks& marks) const {
    const Workspace& state = workspace();
    const Theme& colors = state.theme();
    const std::optional<Site> picked = state.selection().picked();
    if (!picked || state.mode() != &geometry_mode || state.moves().motion()) {
        return;
    }
    if (guides_.rows) {
        add_rows(state, *picked, marks);
    }
    if (guides_.shell > 0) {
        add_shell(state, *picked, colors, marks);
    }
    if (guides_.unit_cell && state.stacking().is_fcc()) {
        add_unit_cell(*picked, colors, marks);
    }
    // They mean little without the 3D view.
    if (guides_.neighbors && state.display().show_lattice && !state.display().panel->is_crowded) {
        add_neighbors(state, *picked, colors, marks);
    }
}

void add_feature(Catalog& catalog) {
    catalog.add_state<Lattices>();
    catalog.add_panel(lattices_panel);
    catalog.commands.start_group("File", 11);
    catalog.commands.add_panel("Shapes and stackings", "", lattices_panel);
    catalog.commands.start_group("Edit", 33, has_selection);
    catalog.commands.add("Select the picked site's shell", "", SelectShell{});

    ScriptTerms& terms = catalog.script_terms;
    terms.add_settings(guides_of, describe_guides, {.neighbors = false});
    terms.live_numbers["layer"] = [](const Workspace&, Site site) {
        return RichText(number_text(site.layer, TextRole::layer_axis));
    };
    terms.live_numbers["letter"] = [](const Workspace& state, Site site) {
        return RichText(std::string(1, state.stacking().letter(site.layer)));
    };
    terms.add_rules({{"rests-on", true, false, not_resting},
                     {"straight-above", true, false, not_straight_above},
                     {"in-row", true, true, not_in_row}});
    catalog.tool_functions.push_back([](const Workspace& state) -> std::string_view {
        return state.shows(lattices_panel) ? "neighbors" : "";
    });
}

} // namespace hexscope::app::lattices
