#include "workspace/lesson_task.hpp"

#include "workspace/lesson_scene.hpp"
#include "workspace/workspace.hpp"

#include <hexscope/diagnose/shortcuts.hpp>
#include <hexscope/hex/supercover.hpp>
#include <hexscope/lattice/symmetry.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/search/sight.hpp>
#include <hexscope/storage/ring_array.hpp>
#include <hexscope/text.hpp>

#include <sstream>

namespace hexscope::workspace {
namespace {

/// What a rule is asked about. `cell` and `number` are its arguments, if it takes them.
struct Click {
    const Workspace& state;
    Site site;
    Point within;
    Site cell;
    Coord number;
};

struct Rule {
    std::string_view name;
    bool takes_cell;
    bool takes_number;
    bool (*holds)(const Click&);
};

bool lost_a_tie(const Click& click) {
    const Explorer& tools = click.state.explorer();
    const std::vector<LineTie> ties = line_ties(tools.start().cell(), tools.end().cell());
    return std::any_of(ties.begin(), ties.end(),
                       [&](const LineTie& tie) { return tie.other == click.site.cell(); });
}

bool is_hidden_from(const Click& click) {
    const Terrain terrain(click.state.document());
    const auto is_wall = [&](Hex cell) { return terrain.blocks_sight(in_layer(cell, click.cell.layer)); };
    return terrain.contains(click.site) && !is_wall(click.site.cell()) &&
           !can_see(click.cell.cell(), click.site.cell(), is_wall);
}

bool costs_exactly(const Click& click) {
    const Document& map = click.state.document();
    const SearchAnswer answer =
        run_search(map, Terrain(map), {{.algorithm = Algorithm::path}, {click.cell}, click.site, {}},
                   [](double) { return true; });
    return answer.cost == static_cast<double>(click.number);
}

constexpr auto rules = std::to_array<Rule>({
    {"cell", true, false, [](const Click& c) { return c.site == c.cell; }},
    {"steps", true, true,
     [](const Click& c) { return c.state.stacking().distance(c.cell, c.site) == c.number; }},
    {"neighbor", true, true,
     [](const Click& c) { return c.site == in_layer(c.cell.cell() + direction(c.number), c.cell.layer); }},
    {"turned", true, true,
     [](const Click& c) {
         return c.site.cell() == rotate(c.cell.cell(), c.number, c.state.rotation().pivot.cell());
     }},
    {"spiral", false, true, [](const Click& c) { return to_spiral(c.site.cell()) == c.number; }},
    {"slot", false, true, [](const Click& c) { return c.state.storage().index_of(c.site) == c.number; }},
    {"outward", true, false,
     [](const Click& c) {
         return c.cell.cell() != Hex{} && to_ring(c.site.cell()) == outward_step(to_ring(c.cell.cell()));
     }},
    {"corner", false, true,
     [](const Click& c) {
         return length(c.site.cell()) == c.number && c.number > 0 && is_corner(to_ring(c.site.cell()));
     }},
    {"false-corner", false, false, [](const Click& c) { return diagnose::is_false_corner(c.site.cell()); }},
    {"misrounded", false, false,
     [](const Click& c) { return diagnose::rounded_separately(c.site.cell(), c.within) != c.site.cell(); }},
    {"lost-tie", false, false, lost_a_tie},
    {"hidden-from", true, false, is_hidden_from},
    {"costs", true, true, costs_exactly},
    {"rests-on", true, false,
     [](const Click& c) {
         return c.site.layer == c.cell.layer + 1 && c.state.stacking().distance(c.cell, c.site) == 1;
     }},
    {"straight-above", true, false,
     [](const Click& c) {
         return c.site.layer > c.cell.layer &&
                c.state.stacking().thirds(c.site) == c.state.stacking().thirds(c.cell);
     }},
    {"in-row", true, true,
     [](const Click& c) {
         return shared_row(to_fcc(c.cell), to_fcc(c.site)) &&
                distance(to_fcc(c.cell), to_fcc(c.site)) >= c.number;
     }},
});

} // namespace

Result<Task> parse_task(std::string_view rule) {
    std::istringstream words{std::string(rule)};
    std::string name;
    std::string cell = "0,0";
    std::string number = "0";
    words >> name;
    if (name == "wasted-slot") {
        return Task([](const Workspace&, const Hover& click) { return click.slot && !click.site; });
    }
    const auto found =
        std::find_if(rules.begin(), rules.end(), [&](const Rule& each) { return each.name == name; });
    if (found == rules.end()) {
        return Error{"there is no rule " + quote(name) + "; choose from wasted-slot, " +
                     join(rules, ", ", std::mem_fn(&Rule::name))};
    }
    if ((found->takes_cell && !(words >> cell)) || (found->takes_number && !(words >> number))) {
        return Error{"the rule " + quote(name) + " needs" + (found->takes_cell ? " a cell" : "") +
                     (found->takes_cell && found->takes_number ? " and" : "") +
                     (found->takes_number ? " a number" : "")};
    }
    HEXSCOPE_TRY(site, parse_scene_site(cell));
    HEXSCOPE_TRY(whole, parse_whole(number));
    return Task(
        [holds = found->holds, site = site, whole = whole](const Workspace& state, const Hover& click) {
            return click.site && holds({state, *click.site, click.within, site, whole});
        });
}

} // namespace hexscope::workspace
