#include "workspace/lesson_scene.hpp"

#include "workspace/workspace.hpp"

#include <hexscope/io/save_map.hpp>
#include <hexscope/io/text_codecs.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <sstream>

namespace hexscope::workspace {
namespace {

using Names = std::vector<std::string_view>;

/// Everything that a script can set, apart from the map.
struct Stage {
    Display display{};
    Slicing slicing{};
    Look look{.coloring = {}, .neighbors = false};
    RotationSetup rotation{};
    StorageSetup storage{};
    AlgorithmSetup tool{};
    std::size_t view = 1;
    std::size_t axis = 0;
    std::string coords = "axial";
    std::string color = "channels";
    std::vector<Site> selected{};
    Site start{};
    std::vector<Site> end{}; ///< One, to hold it; or none.
    std::vector<double> plane_camera{};
    std::vector<double> orbit_camera{};
    std::vector<double> angles{};
    std::vector<double> glide{};
};

template <typename Range, typename Name>
Names names_of(const Range& items, Name name) {
    Names names;
    std::transform(items.begin(), items.end(), std::back_inserter(names), name);
    return names;
}

/// Calls `visit(key, field)` or `visit(key, field, names)` for each setting, so that reading and writing
/// agree.
template <typename Visit>
void for_each_setting(Stage& stage, Visit visit) {
    const auto own_name = [](auto item) { return name(item); };
    visit("panel", stage.display.panel, Names(panel_names.begin(), panel_names.end()));
    visit("view", stage.view, Names{"both", "2d", "3d"});
    visit("coords", stage.coords);
    visit("top", stage.display.orientation, Names{"pointy", "flat"});
    visit("labels", stage.display.labels);
    visit("side-by-side", stage.display.side_by_side);
    visit("family", stage.slicing.family, names_of(families, own_name));
    visit("layer", stage.slicing.active);
    visit("others", stage.slicing.others, Names{"shown", "faded", "cut", "hidden"});
    visit("spread", stage.slicing.spread);
    visit("next-layers", stage.slicing.ghosts);
    visit("style", stage.look.body, Names{"spheres", "sticks", "cells"});
    visit("cubes", stage.look.cubes);
    visit("color", stage.color);
    visit("orthographic", stage.look.orthographic);
    visit("neighbors", stage.look.neighbors);
    visit("rows", stage.look.rows);
    visit("unit-cell", stage.look.unit_cell);
    visit("shell", stage.look.shell);
    visit("select", stage.selected);
    visit("pivot", stage.rotation.pivot);
    visit("axis", stage.axis, names_of(lattice_axes, std::mem_fn(&LatticeAxis::name)));
    visit("degrees", stage.rotation.turn.degrees);
    visit("solid-storage", stage.storage.in_3d);
    visit("layout", stage.storage.board.layout, names_of(layouts, own_name));
    visit("board-radius", stage.storage.board.radius);
    visit("packing", stage.storage.solid.packing, names_of(packings, own_name));
    visit("solid-size", stage.storage.solid.size);
    visit("tool", stage.tool.algorithm, Names(algorithm_names.begin(), algorithm_names.end()));
    visit("tool-radius", stage.tool.radius);
    visit("wedge-width", stage.tool.wedge_width);
    visit("wrap", stage.tool.wrap, Names{"hexagon", "cylinder", "torus"});
    visit("a-star", stage.tool.uses_heuristic);
    visit("budget", stage.tool.budget);
    visit("sight-radius", stage.tool.sight_radius);
    visit("start", stage.start);
    visit("end", stage.end);
    visit("camera-2d", stage.plane_camera);
    visit("camera-3d", stage.orbit_camera);
    visit("angles", stage.angles);
    visit("glide-to", stage.glide);
}

std::string format_setting(const std::string& text) { return text; }
std::string format_setting(bool flag) { return flag ? "yes" : "no"; }
std::string format_setting(Coord number) { return std::to_string(number); }
std::string format_setting(double number) { return format_number(number); }
std::string format_setting(Site site) { return format_cell(site, convention("site")); }

template <typename Item>
std::string format_setting(const std::vector<Item>& items) {
    return join(items, " ", [](const Item& item) { return format_setting(item); });
}

template <typename Choice>
std::string format_setting(Choice choice, const Names& names) {
    return std::string(names[static_cast<std::size_t>(choice)]);
}

template <typename Field>
Status take(Result<Field> parsed, Field& field) {
    HEXSCOPE_TRY(value, std::move(parsed));
    field = value;
    return Success{};
}

template <typename Choice>
Status parse_setting(const std::string& text, Choice& choice, const Names& names) {
    const auto found = std::find_if(names.begin(), names.end(),
                                    [&](auto name) { return fold_name(name) == fold_name(text); });
    if (found == names.end()) {
        return Error{"unknown value " + quote(text) + "; choose from " + join(names, ", ", std::identity{})};
    }
    choice = static_cast<Choice>(found - names.begin());
    return Success{};
}

Status parse_setting(const std::string& text, std::string& field) { return take<std::string>(text, field); }
Status parse_setting(const std::string& text, bool& flag) { return parse_setting(text, flag, {"no", "yes"}); }
Status parse_setting(const std::string& text, Site& site) { return take(parse_scene_site(text), site); }

template <typename Number>
Status parse_bounded(const Result<Number>& parsed, Number& number) {
    const bool is_wild = parsed && (*parsed > 4 * max_coordinate || *parsed < -4 * max_coordinate);
    return take(is_wild ? Error{"the number is out of range"} : parsed, number);
}

Status parse_setting(const std::string& text, Coord& number) {
    return parse_bounded(parse_whole(text), number);
}
Status parse_setting(const std::string& text, double& number) {
    return parse_bounded(parse_real(text), number);
}

template <typename Item>
Status parse_setting(const std::string& text, std::vector<Item>& items) {
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        HEXSCOPE_CHECK(parse_setting(word, items.emplace_back()));
    }
    return Success{};
}

std::string color_name(const Workspace& state) {
    const Coloring& coloring = state.look().coloring;
    switch (coloring.by) {
    case Coloring::By::channel: return state.document().channels[coloring.index].name;
    case Coloring::By::coordinate: return std::string(coloring_coordinates()[coloring.index].name);
    case Coloring::By::letter: return "letter";
    case Coloring::By::distance: return "distance";
    case Coloring::By::top_channel: break;
    }
    return "channels";
}

Status stage_cameras(const Stage& stage, Workspace& state) {
    for (const auto& [numbers, count] : {std::pair{&stage.plane_camera, 3U},
                                         {&stage.orbit_camera, 4U},
                                         {&stage.angles, 2U},
                                         {&stage.glide, 2U}}) {
        if (!numbers->empty() && numbers->size() != count) {
            return Error{"camera-2d takes 3 numbers, camera-3d takes 4, and angles and glide-to take 2"};
        }
    }
    if (const std::vector<double>& n = stage.angles; !n.empty()) {
        state.apply(Aim{n[0], n[1]});
    }
    if (const std::vector<double>& n = stage.plane_camera; !n.empty()) {
        state.apply(PlaceCamera{View::plane, {n[0], n[1], 0}, n[2]});
    }
    if (const std::vector<double>& n = stage.orbit_camera; !n.empty()) {
        state.apply(PlaceCamera{View::lattice, {n[0], n[1], n[2]}, n[3]});
    }
    if (const std::vector<double>& n = stage.glide; !n.empty()) {
        state.apply(Aim{n[0], n[1], true});
    }
    return Success{};
}

} // namespace

bool is_scene_setting(std::string_view key) {
    bool is_known = key == "map" || key == "stacking" || key == "paint";
    Stage stage;
    for_each_setting(stage,
                     [&](std::string_view name, const auto&...) { is_known = is_known || name == key; });
    return is_known;
}

Status stage_scene(const SceneScript& script, Workspace& state) {
    Stage stage;
    stage.display.orientation = state.document().orientation();
    Status status = Success{};
    for_each_setting(stage, [&](const char* key, auto& field, const auto&... names) {
        if (const auto given = script.find(key); status && given != script.end()) {
            status = parse_setting(given->second, field, names...);
            status = status ? status : status.error().at(key);
        }
    });
    HEXSCOPE_CHECK(status);
    HEXSCOPE_TRY(form, find_convention(stage.coords));
    HEXSCOPE_TRY(coloring, find_coloring(stage.color, state.document()));
    stage.look.coloring = coloring;
    stage.rotation.turn = {lattice_axes[stage.axis],
                           stage.rotation.turn.degrees % 360 != 0 ? stage.rotation.turn.degrees % 360 : 60};
    Display& display = stage.display;
    display.convention = form;
    display.show_plane = stage.view != 2;
    display.show_lattice = stage.view != 1;
    display.light_theme = state.display().light_theme;
    display.presenting = state.display().presenting;
    display.panel =
        script.contains("tool") && !script.contains("panel") ? panel_of(stage.tool.algorithm) : display.panel;

    // A change of family chooses its own layer, and one of convention its own top, so those go twice.
    const Site end =
        stage.end.empty() ? in_layer(stage.start.cell() + Hex{2, -1}, stage.start.layer) : stage.end.front();
    for (const Action& action :
         std::vector<Action>{stage.tool, display, display, stage.slicing, stage.slicing, stage.look,
                             stage.rotation, stage.storage, SelectSites{stage.selected},
                             HoldCells{stage.start, end, !stage.end.empty()}, Fit{}}) {
        state.apply(action);
    }
    return stage_cameras(stage, state);
}

Result<SceneScript> capture_scene(const Workspace& state) {
    constexpr std::size_t largest_map = std::size_t{16} << 20U;
    HEXSCOPE_TRY(map, io::to_hexmap(state.document()));
    if (map.size() > largest_map || state.selection().is_large()) {
        return Error{"a scene may hold a map of 16 MiB, and 3,000 selected cells"};
    }
    const Display& display = state.display();
    const Explorer& tools = state.explorer();
    const PlaceCamera plane = state.views().place_of(View::plane);
    const PlaceCamera orbit = state.views().place_of(View::lattice);
    const Aim aim = state.views().aim();
    Stage stage{display,
                state.slicing(),
                state.look(),
                state.rotation(),
                state.storage(),
                tools.setup(),
                display.show_plane == display.show_lattice ? 0U : 1U + (display.show_lattice ? 1U : 0U),
                static_cast<std::size_t>(
                    std::find(lattice_axes.begin(), lattice_axes.end(), state.rotation().turn.axis) -
                    lattice_axes.begin()),
                std::string(display.convention->name),
                color_name(state),
                state.selection().sites,
                tools.start(),
                tools.is_held() ? std::vector{tools.end()} : std::vector<Site>(),
                {plane.middle.x, plane.middle.y, plane.cells_across},
                {orbit.middle.x, orbit.middle.y, orbit.middle.z, orbit.cells_across},
                {aim.yaw_degrees, aim.pitch_degrees}};
    SceneScript script{{"map", "hexmap " + io::encode_base64(map)}};
    for_each_setting(stage, [&](const char* key, const auto& field, const auto&... names) {
        script[key] = format_setting(field, names...);
    });
    std::erase_if(script, [](const auto& entry) { return entry.second.empty(); });
    return script;
}

} // namespace hexscope::workspace
