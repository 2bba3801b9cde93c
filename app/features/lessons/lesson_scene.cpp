#include "features/lessons/lesson_scene.hpp"
#include "cli/subcommand.hpp"

#include <hexscope/edit/reshape.hpp>
#include <hexscope/hex.hpp>
#include <hexscope/io/hexmap_text.hpp>
#include <hexscope/io/text_codecs.hpp>
#include <hexscope/map/samples.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <sstream>

namespace hexscope::app::lessons {
namespace {

/// Plain colours leave room for what a lesson writes in the cells. Lessons count on these names and costs.
Document plain_board(Coord radius) {
    constexpr Value open = 3;
    const Palette palette{{1, {"water", rgb(0x56A8DE), std::nullopt}},
                          {2, {"sand", rgb(0xE6CF8E), 2}},
                          {open, {"open", rgb(0xCBD8BE)}},
                          {4, {"forest", rgb(0x2F8563), 3, true}},
                          {5, {"hills", rgb(0xA9744F), 4}},
                          {6, {"mountain", rgb(0x6B6480), std::nullopt, true}}};
    Document board = *new_map({.shape = MapShape::hexagon, .width = radius});
    board.channels[0].palette = std::make_shared<Palette>(palette);
    for (const Hex cell : hexagon({}, radius)) {
        board.channels[0].values.set(in_layer(cell, 0), open);
    }
    return board;
}

/// With its shape, if it is one, and no title.
Result<NextMap> named_map(const std::string& text, const Stacking& stacking) {
    std::string kind;
    std::string argument;
    std::istringstream(text) >> kind >> argument;
    if (kind == "island") {
        return NextMap{sample_island(), ""};
    }
    if (kind == "hexmap") {
        HEXSCOPE_TRY(bytes, io::decode_base64(argument));
        HEXSCOPE_TRY(document, io::from_hexmap(bytes));
        return NextMap{std::move(document), ""};
    }
    const Coord size = parse_whole(argument).value_or(0);
    const Result<ShapeKind> shape = find_shape(kind);
    if (size < 1 || size > 200 || (kind != "board" && !shape)) {
        return Error{"expected island, or board or a shape and a size from 1 to 200"};
    }
    if (shape) {
        // A step is staged at once, with no progress bar.
        HEXSCOPE_CHECK(check_shape({*shape, size}, stacking, 4'000'000));
    }
    HEXSCOPE_TRY(document, shape ? shape_document({*shape, size}, stacking) : plain_board(size));
    return NextMap{std::move(document), "", {}, shape ? std::optional(Shape{*shape, size}) : std::nullopt};
}

/// "forest 1,0 2,-1 water 0,3": each name holds for the cells after it.
Status paint_cells(const std::string& text, Document& map) {
    std::istringstream words(text);
    Value value = no_value;
    for (std::string word; words >> word && !map.channels.empty();) {
        if (word.find(',') == std::string::npos) {
            value = word == "nothing" ? no_value : map.channels[0].value_named(word);
        } else {
            HEXSCOPE_TRY(site, parse_scene_site(word));
            map.channels[0].values.set(site, value);
        }
    }
    return Success{};
}

/// What a script can set, apart from the map and the features' own settings.
struct Stage {
    Display display{};
    Slicing slicing{};
    Look look{};
    ViewsShown view = ViewsShown::plane;
    std::string coords = "axial";
    std::string color = "channels";
    std::vector<Site> selected{};
    Site pivot{};
    std::vector<double> plane_camera{};
    std::vector<double> orbit_camera{};
    std::vector<double> angles{};
    std::vector<double> glide{};
    bool side_panel = false; ///< Only checked here; see `shows_side_panel`.
};

void describe_stage(const Catalog& catalog, Stage& stage, SceneFields& scene) {
    scene.one_of("panel", stage.display.panel, catalog.panels, &Panel::name);
    scene.choice("view", stage.view, view_choices);
    scene.field("coords", stage.coords);
    scene.choice("top", stage.display.orientation, top_choices);
    scene.field("labels", stage.display.labels);
    scene.field("side-by-side", stage.display.side_by_side);
    scene.one_of("family", stage.slicing.family, families, [](Family family) { return name(family); });
    scene.field("layer", stage.slicing.active);
    scene.choice("others", stage.slicing.others, others_choices);
    scene.field("spread", stage.slicing.spread);
    scene.field("next-layers", stage.slicing.ghosts);
    scene.choice("style", stage.look.body, body_choices);
    scene.field("cubes", stage.look.cubes);
    scene.field("color", stage.color);
    scene.field("orthographic", stage.look.orthographic);
    scene.field("select", stage.selected);
    scene.field("pivot", stage.pivot);
    scene.field("camera-2d", stage.plane_camera);
    scene.field("camera-3d", stage.orbit_camera);
    scene.field("angles", stage.angles);
    scene.field("glide-to", stage.glide);
}

/// With no workspace, the features write their defaults.
SceneScript write_scene(const Catalog& catalog, Stage stage, const Workspace* state) {
    SceneFields scene;
    describe_stage(catalog, stage, scene);
    for (const ScriptTerms::Settings& settings : catalog.script_terms.settings) {
        settings.write(state, scene);
    }
    return scene.script;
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
    const auto suits = [](const std::vector<double>& n, std::size_t count) {
        return n.empty() || n.size() == count;
    };
    if (!suits(stage.plane_camera, 3) || !suits(stage.orbit_camera, 4) || !suits(stage.angles, 2) ||
        !suits(stage.glide, 2)) {
        return Error{"camera-2d takes 3 numbers, camera-3d takes 4, and angles and glide-to take 2"};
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

Status stage_scene(const SceneScript& script, Workspace& state) {
    Stage stage{{.panel = state.catalog().panels.front(),
                 .orientation = state.document().orientation(),
                 .light_theme = state.display().light_theme,
                 .presenting = state.display().presenting}};
    SceneFields scene(script);
    describe_stage(state.catalog(), stage, scene);
    scene.field("side-panel", stage.side_panel);
    std::vector<Action> of_features;
    for (const ScriptTerms::Settings& settings : state.catalog().script_terms.settings) {
        of_features.push_back(settings.read(scene));
    }
    HEXSCOPE_CHECK(scene.status);
    HEXSCOPE_TRY(convention, located(find_convention(stage.coords), "coords"));
    HEXSCOPE_TRY(coloring, located(find_coloring(stage.color, state.document()), "color"));
    stage.look.coloring = coloring;
    Display& display = stage.display;
    display.convention = convention;
    display.show(stage.view);
    // A change of family chooses its own layer, and one of convention its own top, so those go twice.
    std::vector<Action> actions{display, display, stage.slicing, stage.slicing, stage.look};
    actions.insert(actions.end(), {SetPivot{stage.pivot}, SelectSites{stage.selected}});
    actions.insert(actions.end(), of_features.begin(), of_features.end());
    actions.emplace_back(Fit{});
    for (const Action& action : actions) {
        state.apply(action);
    }
    return stage_cameras(stage, state);
}

Result<NextMap> scene_map(const SceneScript& script) {
    const auto setting = [&](const char* key, const char* fallback) {
        return script.contains(key) ? script.at(key) : fallback;
    };
    HEXSCOPE_TRY(stacking, located(Stacking::parse(setting("stacking", "fcc")), "stacking"));
    Result<NextMap> map = named_map(setting("map", "board 3"), stacking);
    if (!map) {
        return map.error().at("map");
    }
    map->document.stacking = script.contains("stacking") ? stacking : map->document.stacking;
    const Status painted = paint_cells(setting("paint", ""), map->document);
    return painted ? map : painted.error().at("paint");
}

SceneScript scene_settings(const Catalog& catalog) {
    SceneScript script = write_scene(catalog, {{.panel = catalog.panels.front()}}, nullptr);
    script.insert({{"map", "board 3"}, {"stacking", "fcc"}, {"paint", ""}, {"side-panel", ""}});
    return script;
}

Status stage_step(Workspace& state, const LessonStep& step, const std::string& title) {
    Result<NextMap> map = scene_map(step.scene);
    if (map) {
        map->title = title;
        state.opening().replace_map(std::move(*map));
        state.map().shape = step.scene.contains("paint") ? std::nullopt : state.map().shape;
    }
    const Status staged = map ? stage_scene(step.scene, state) : map.error();
    return staged ? staged : step.located(staged.error());
}

bool shows_side_panel(const LessonStep& step) {
    if (const auto given = step.scene.find("side-panel"); given != step.scene.end()) {
        return fold_name(given->second) == "yes";
    }
    return step.answer.empty() && step.code.empty() &&
           (step.scene.contains("panel") || step.scene.contains("tool"));
}

SceneScript capture_settings(const Workspace& state) {
    const Display& display = state.display();
    const PlaceCamera plane = state.views().place_of(View::plane);
    const PlaceCamera orbit = state.views().place_of(View::lattice);
    const Aim aim = state.views().aim();
    // One that is too large for a scene is refused later, and writing it out would stall every action.
    const std::vector<Site>& selected = state.selection().sites;
    const Stage stage{
        display,
        state.slicing(),
        state.look(),
        display.views(),
        std::string(display.convention->name),
        color_name(state),
        {selected.begin(),
         selected.begin() + std::min<std::ptrdiff_t>(std::ssize(selected), Selection::most_outlined + 1)},
        state.moves().pivot(),
        {plane.middle.x, plane.middle.y, plane.cells_across},
        {orbit.middle.x, orbit.middle.y, orbit.middle.z, orbit.cells_across},
        {aim.yaw_degrees, aim.pitch_degrees}};
    return write_scene(state.catalog(), stage, &state);
}

Result<SceneScript> capture_scene(const Workspace& state) {
    constexpr std::size_t largest_map = std::size_t{16} << 20U;
    HEXSCOPE_TRY(map, state.selection().is_large() ? std::string() : io::to_hexmap(state.document()));
    if (map.size() > largest_map || state.selection().is_large()) {
        return Error{"a scene may hold a map of 16 MiB, and " +
                     count_of(Selection::most_outlined, "selected cell")};
    }
    SceneScript script = capture_settings(state);
    script["map"] = "hexmap " + io::encode_base64(map);
    std::erase_if(script, [](const auto& entry) { return entry.second.empty(); });
    return script;
}

} // namespace hexscope::app::lessons
