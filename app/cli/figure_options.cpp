#include "cli/figure_options.hpp"

#include "cli/cell_io.hpp"
#include "figure/write_figure.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/save_map.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <ostream>

namespace hexscope::cli {
namespace {

using workspace::FigureSubject;
using workspace::Workspace;

/// Leaves `field` as it is if the option is absent. `names` are in the order of its values.
template <typename Choice>
Status read_choice_into(Choice& field, const Arguments& arguments, std::string_view option,
                        const std::vector<std::string_view>& names) {
    HEXSCOPE_TRY(value, arguments.chosen<Choice>(option, names));
    field = value.value_or(field);
    return Success{};
}

Result<double> read_bounded_real(const std::string& text, const char* option, double low, double high) {
    const Result<double> number = parse_real(text);
    if (!number || *number < low || *number > high) {
        return Error{fmt::format("{} is not a number from {} to {}", quote(text), low, high), option};
    }
    return *number;
}

Result<workspace::FigureSetup> read_figure_setup(const Arguments& arguments, const figure::FigureText& text,
                                                 FigureSubject usual) {
    workspace::FigureSetup setup{.subject = usual,
                                 .greyscale = arguments.has("--greyscale"),
                                 .blank = arguments.has("--blank"),
                                 .title = arguments.text("--title", text.title),
                                 .caption = arguments.text("--caption", text.caption)};
    HEXSCOPE_CHECK(read_choice_into(setup.subject, arguments, "--view", {"2d", "3d", "storage"}));
    HEXSCOPE_CHECK(read_choice_into(setup.paper, arguments, "--paper", {"none", "a4", "letter"}));
    if (arguments.has("--width")) {
        HEXSCOPE_TRY(width, arguments.whole("--width", 1, io::max_picture_width));
        setup.width = static_cast<int>(width);
    }
    if (arguments.has("--cell-mm")) {
        HEXSCOPE_TRY(size, read_bounded_real(arguments.text("--cell-mm"), "--cell-mm", figure::least_cell_mm,
                                             figure::most_cell_mm));
        if (setup.subject != FigureSubject::plane) {
            return Error{"only the 2D view has a true size; add --view 2d", "--cell-mm"};
        }
        setup.cell_mm = size;
    }
    return setup;
}

Status stage_display(Workspace& state, const Arguments& arguments) {
    workspace::Display display = state.display();
    HEXSCOPE_TRY(form, read_convention(arguments, "--coords", display.convention->name));
    HEXSCOPE_CHECK(check_fits(*form, state.stacking()));
    display.convention = form;
    display.side_by_side = display.side_by_side && !arguments.has("--coords");
    display.labels = (display.labels || arguments.has("--coords")) && !arguments.has("--no-labels");
    display.axes = display.labels || (display.axes && !arguments.has("--no-labels"));
    state.apply(display);

    // A new convention brings its own top, so the one that was asked for comes after it.
    display = state.display();
    HEXSCOPE_TRY(top, read_orientation(arguments));
    display.orientation = top.value_or(display.orientation);
    state.apply(display);
    return Success{};
}

Status stage_layers(Workspace& state, const Arguments& arguments) {
    workspace::Slicing slicing = state.slicing();
    HEXSCOPE_TRY(family, read_family(arguments, state.stacking()));
    slicing.family = family.value_or(slicing.family);
    // A new family chooses its own layer.
    state.apply(slicing);
    slicing = state.slicing();
    const auto [first, last] = state.views().layer_range();
    HEXSCOPE_TRY(layer, arguments.whole("--layer", first, last, std::clamp(slicing.active, first, last)));
    slicing.active = layer;
    HEXSCOPE_CHECK(
        read_choice_into(slicing.others, arguments, "--others", {"shown", "faded", "cut", "hidden"}));
    if (arguments.has("--spread")) {
        HEXSCOPE_TRY(spread, read_bounded_real(arguments.text("--spread"), "--spread", 1,
                                               workspace::Slicing::max_spread));
        slicing.spread = spread;
    }
    state.apply(slicing);
    return Success{};
}

Status stage_look(Workspace& state, const Arguments& arguments) {
    workspace::Look look = state.look();
    HEXSCOPE_TRY(body, read_body(arguments));
    look.body = body.value_or(look.body);
    if (arguments.has("--color")) {
        HEXSCOPE_TRY(coloring, find_coloring(arguments.text("--color"), state.document()));
        look.coloring = coloring;
    }
    state.apply(look);
    if (arguments.has("--angles")) {
        const std::string text = arguments.text("--angles");
        const std::size_t comma = text.find(',');
        if (comma == std::string::npos) {
            return Error{"expected two angles, such as 20,35", "--angles"};
        }
        HEXSCOPE_TRY(yaw, read_bounded_real(text.substr(0, comma), "--angles", -360, 360));
        HEXSCOPE_TRY(pitch, read_bounded_real(text.substr(comma + 1), "--angles", -90, 90));
        state.apply(workspace::Aim{yaw, pitch});
    }
    return Success{};
}

Status stage_storage(Workspace& state, const Arguments& arguments) {
    workspace::StorageSetup storage = state.storage();
    std::vector<std::string_view> names;
    std::transform(layouts.begin(), layouts.end(), std::back_inserter(names),
                   [](Layout each) { return name(each); });
    HEXSCOPE_CHECK(read_choice_into(storage.board.layout, arguments, "--layout", names));
    HEXSCOPE_TRY(radius,
                 arguments.whole("--radius", 0, workspace::StorageSetup::max_radius, storage.board.radius));
    storage.board.radius = radius;
    state.apply(storage);
    return Success{};
}

/// With no paper to fit, the figure grows until its cells can hold the labels that were asked for.
void make_room_for_labels(Workspace& state) {
    constexpr double readable_cell = 52;
    const double growth = std::clamp(readable_cell / state.views().plane().zoom, 1.0, 5.0);
    state.apply(workspace::ResizeView{workspace::View::plane, glm::dvec2(figure::view_side * growth)});
}

} // namespace

std::vector<Option> figure_options() {
    return {{"--view", "VIEW", "What a figure shows: 2d, 3d or storage"},
            {"--paper", "SIZE", "a4, letter or none (default)"},
            {"--cell-mm", "MM", "The true distance between neighbouring centres, in 2D"},
            {"--orientation", "TOP", "pointy or flat (default: the convention's)"},
            {"--grayscale,--greyscale", "", "Use no colour"},
            {"--blank", "", "Leave out what a student is to fill in"},
            {"--no-labels", "", "Leave out the coordinates and the axes"},
            {"--title", "TEXT", "Above the figure"},
            {"--caption", "TEXT", "Below the figure"},
            {"--slice", "FAMILY", "The family of layers: a, b, c, d, x, y or z"},
            {"--layer", "N", "The layer that 2D shows and that 3D cuts at"},
            {"--style", "NAME", "How 3D sites are drawn: spheres, sticks or cells"},
            {"--others", "HOW", "The other layers in 3D: shown, faded, cut or hidden"},
            {"--spread", "FACTOR", "Pull the layers apart in 3D, from 1 to 6"},
            {"--angles", "YAW,PITCH", "Where the 3D view looks from, in degrees"},
            {"--layout", "NAME", "The storage diagram's layout (default: square)"},
            {"--radius", "N", "The storage diagram's board (default: 3)"}};
}

bool wants_figure(const Arguments& arguments) {
    const std::string ending = io::extension(arguments.text("--output"));
    const std::vector<Option> options = figure_options();
    return ending == ".svg" || ending == ".pdf" ||
           std::any_of(options.begin(), options.end(),
                       [&](const Option& option) { return arguments.has(option.key()); });
}

Status write_staged_figure(Workspace& state, const figure::FigureText& text, const Arguments& arguments,
                           Console console) {
    HEXSCOPE_TRY(setup, read_figure_setup(arguments, text, usual_subject(state.display())));
    for (const auto stage : {stage_display, stage_layers, stage_look, stage_storage}) {
        HEXSCOPE_CHECK(stage(state, arguments));
    }
    if (arguments.has("--coords") && state.display().labels && setup.paper == workspace::Paper::none) {
        make_room_for_labels(state);
    }
    HEXSCOPE_TRY(notes, figure::write_figure(state, setup, arguments.text("--output")));
    for (const std::string& note : notes) {
        console.note(note);
    }
    return Success{};
}

Status export_figure(const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(source, read_source(arguments));
    const bool has_map = source.file || source.shape;
    if (!has_map && !arguments.has("--cell-mm") && fold_name(arguments.text("--view")) != "storage") {
        return Error{"name a map file, or a solid with --shape; for hex paper, give --cell-mm"};
    }
    HEXSCOPE_TRY(map, has_map ? load(source, console) : io::OpenedMap{});
    Workspace state(workspace::Volume::max_side);
    figure::size_views(state);
    if (source.shape) {
        state.open_shape(std::move(map.document), *source.shape);
    } else {
        state.open(std::move(map), {}, nullptr, source.stacking);
    }
    const auto [first, last] = state.views().layer_range();
    const bool is_one_layer = first == last || arguments.has("--layer");
    workspace::Display display = state.display();
    display.show_plane = arguments.has("--cell-mm") ||
                         (is_one_layer && !arguments.has("--style") && !arguments.has("--others"));
    // Labels would bury a large map, so there they wait to be asked for.
    constexpr double roomy_cell = figure::view_side / 16;
    display.labels = has_map && state.views().plane().zoom >= roomy_cell;
    display.axes = has_map;
    state.apply(display);
    return write_staged_figure(state, {}, arguments, console);
}

} // namespace hexscope::cli
