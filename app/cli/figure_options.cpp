#include "cli/cell_io.hpp"
#include "cli/command_line.hpp"
#include "figure/write_figure.hpp"

#include <fmt/format.h>

namespace hexscope::app {
namespace {

Result<double> real_between(const std::string& text, const char* option, double low, double high) {
    const Result<double> number = parse_real(text);
    if (!number || *number < low || *number > high) {
        return Error{fmt::format("{} is not a number from {} to {}", quote(text), low, high), option};
    }
    return *number;
}

std::vector<std::string_view> subject_names(const Catalog& catalog) {
    std::vector<std::string_view> names;
    for (const FigureSubject& subject : catalog.figure_subjects) {
        if (!subject.is_handout) {
            names.push_back(subject.name);
        }
    }
    return names;
}

bool asks_for_labels(const Arguments& arguments) {
    return arguments.has("--coords") || arguments.has("--labels");
}

Status stage_display(Workspace& state, const Arguments& arguments) {
    Display display = state.display();
    HEXSCOPE_TRY(convention, read_convention(arguments, "--coords", display.convention->name));
    HEXSCOPE_CHECK(check_fits(*convention, state.stacking()));
    display.convention = convention;
    display.side_by_side = display.side_by_side && !arguments.has("--coords");
    HEXSCOPE_TRY(style, read_label_style(arguments, *convention));
    display.label_style = style;
    display.labels = (display.labels || asks_for_labels(arguments)) && !arguments.has("--no-labels");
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
    Slicing slicing = state.slicing();
    HEXSCOPE_TRY(family, read_family(arguments, state.stacking()));
    slicing.family = family.value_or(slicing.family);
    // A new family chooses its own layer.
    state.apply(slicing);
    slicing = state.slicing();
    const auto [first, last] = state.views().layer_range();
    HEXSCOPE_TRY(layer, arguments.whole("--layer", first, last, std::clamp(slicing.active, first, last)));
    slicing.active = layer;
    HEXSCOPE_TRY(others, arguments.chosen("--others", others_choices));
    slicing.others = others.value_or(slicing.others);
    if (arguments.has("--spread")) {
        HEXSCOPE_TRY(spread, real_between(arguments.text("--spread"), "--spread", 1, Slicing::max_spread));
        slicing.spread = spread;
    }
    state.apply(slicing);
    return Success{};
}

Status stage_look(Workspace& state, const Arguments& arguments) {
    Look look = state.look();
    HEXSCOPE_TRY(body, read_body(arguments));
    look.body = body.value_or(look.body);
    HEXSCOPE_TRY(coloring, read_coloring(arguments, state.document(), look.coloring));
    look.coloring = coloring;
    state.apply(look);
    if (arguments.has("--angles")) {
        const std::string text = arguments.text("--angles");
        const std::size_t comma = text.find(',');
        if (comma == std::string::npos) {
            return Error{"expected two angles, such as 20,35", "--angles"};
        }
        HEXSCOPE_TRY(yaw, real_between(text.substr(0, comma), "--angles", -360, 360));
        HEXSCOPE_TRY(pitch, real_between(text.substr(comma + 1), "--angles", -90, 90));
        state.apply(Aim{yaw, pitch});
    }
    return Success{};
}

Status open_map(Workspace& state, const MapSource& source, Console console) {
    HEXSCOPE_TRY(map, source.file || source.shape ? load(source, console) : io::OpenedMap{});
    if (source.shape) {
        state.opening().open_shape(std::move(map.document), *source.shape);
    } else {
        state.opening().open(std::move(map), {}, nullptr, source.stacking);
    }
    return Success{};
}

Status open_data(Workspace& state, const MapSource& source, Console console) {
    HEXSCOPE_TRY(table, load_trace(source, console));
    HEXSCOPE_TRY(convention, convention_of(table, source));
    HEXSCOPE_TRY(map, load_map_under(source, console));
    state.opening().set_reading(source.reading);
    if (source.over) {
        state.opening().open(std::move(map), {});
        state.opening().show_data(std::move(table), {"", convention});
        state.refresh_derived();
    } else {
        state.opening().open(std::move(table), {}, convention, source.stacking);
    }
    state.finish_jobs();
    return Success{};
}

} // namespace

std::vector<Option> figure_options(const CommandLine& command_line) {
    std::vector<Option> options{
        {"--view", "VIEW",
         "What a figure shows: " + join(subject_names(*command_line.catalog), ", ", std::identity{})},
        {"--paper", "SIZE", "a4, a3, a2, a1, a0, letter, tabloid or none (default)"},
        {"--cell-mm", "MM", "The true distance between neighbouring centres, in 2D"},
        {"--pages", "", "Spread a PDF at its true size over as many sheets as it needs"},
        {"--scale", "TEXT",
         "What one cell measures, such as \"6 miles\"; in a .glb metres (1), and in an .stl millimetres (4)"},
        {"--no-legend", "", "Leave out the legend"},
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
        {"--angles", "YAW,PITCH", "Where the 3D view looks from, in degrees"}};
    for (const FigureOptions& more : command_line.figure_options) {
        options = joined(options, more.options);
    }
    return options;
}

bool wants_figure(const CommandLine& command_line, const Arguments& arguments) {
    const std::string extension = io::extension(arguments.text("--output"));
    const auto is_given = [&](const Option& option) {
        return arguments.has(option.key()) &&
               !(option.key() == "--scale" && (extension == ".glb" || extension == ".stl"));
    };
    return extension == ".svg" || extension == ".pdf" || (extension == ".png" && arguments.has("--labels")) ||
           std::ranges::any_of(figure_options(command_line), is_given);
}

Status read_figure_setup(const Arguments& arguments, const Workspace& state, FigureSetup& setup) {
    const std::vector<std::string_view> subjects = subject_names(state.catalog());
    HEXSCOPE_TRY(subject, arguments.choice("--view", subjects));
    setup = {.subject = arguments.has("--view") ? std::string(subjects[subject]) : setup.subject,
             .greyscale = arguments.has("--greyscale"),
             .blank = arguments.has("--blank"),
             .title = arguments.text("--title", setup.title),
             .caption = arguments.text("--caption", setup.caption),
             .legend = !arguments.has("--no-legend"),
             .scale = arguments.text("--scale"),
             .poster_labels = arguments.has("--no-labels") ? PosterLabels::none
                              : asks_for_labels(arguments) ? PosterLabels::coordinates
                                                           : PosterLabels::numbers,
             .pages = arguments.has("--pages")};
    HEXSCOPE_TRY(paper, arguments.chosen("--paper", paper_choices));
    setup.paper = paper.value_or(Paper::none);
    if (arguments.has("--width")) {
        HEXSCOPE_TRY(width, arguments.whole("--width", 1, io::max_picture_width));
        setup.width = static_cast<int>(width);
    }
    if (arguments.has("--cell-mm")) {
        HEXSCOPE_TRY(size, real_between(arguments.text("--cell-mm"), "--cell-mm", figure::least_cell_mm,
                                        figure::most_cell_mm));
        if (!setup.shows_plane()) {
            return Error{"only the 2D view has a true size; add --view 2d", "--cell-mm"};
        }
        setup.cell_mm = size;
    }
    return Success{};
}

Status stage_figure(Workspace& state, const Arguments& arguments) {
    for (const auto stage : {stage_display, stage_layers, stage_look}) {
        HEXSCOPE_CHECK(stage(state, arguments));
    }
    return Success{};
}

Status write_staged_figure(const CommandLine& command_line, Workspace& state, FigureSetup setup,
                           const Arguments& arguments, Console console) {
    HEXSCOPE_CHECK(read_figure_setup(arguments, state, setup));
    HEXSCOPE_CHECK(stage_figure(state, arguments));
    for (const FigureOptions& more : command_line.figure_options) {
        HEXSCOPE_CHECK(more.stage(state, arguments));
        const FigureSetup words = more.describe != nullptr ? more.describe(state) : FigureSetup{};
        setup.title = setup.title.empty() && !arguments.has("--title") ? words.title : setup.title;
        setup.caption = setup.caption.empty() && !arguments.has("--caption") ? words.caption : setup.caption;
    }
    // With no paper to fit, the figure grows until its cells can hold the labels that were asked for.
    if (asks_for_labels(arguments) && state.display().labels && setup.paper == Paper::none) {
        constexpr double readable_cell = 52;
        const double growth = std::clamp(readable_cell / state.views().plane().zoom, 1.0, 5.0);
        state.apply(ResizeView{View::plane, glm::dvec2(figure::view_side * growth)});
    }
    HEXSCOPE_TRY(notes, figure::write_figure(state, setup, arguments.text("--output")));
    for (const std::string& note : notes) {
        console.note(note);
    }
    return Success{};
}

Status export_figure(const CommandLine& command_line, const Arguments& arguments, Console console) {
    HEXSCOPE_TRY(source, read_source(arguments));
    const bool has_map = source.file || source.shape;
    const std::string view = fold_name(arguments.text("--view", "2d"));
    if (!has_map && !arguments.has("--cell-mm") && (view == "2d" || view == "3d" || view == poster_subject)) {
        return Error{"name a map file, or a solid with --shape; for hex paper, give --cell-mm"};
    }
    Workspace state(*command_line.catalog, {.volume_side_limit = Volume::max_side});
    figure::size_views(state);
    const bool shows_data = std::ranges::any_of(command_line.figure_options, [&](const FigureOptions& more) {
        return more.shows_data &&
               std::ranges::any_of(more.options, [&](const Option& one) { return arguments.has(one.key()); });
    });
    HEXSCOPE_CHECK(shows_data && source.file ? open_data(state, source, console)
                                             : open_map(state, source, console));
    const auto [first, last] = state.views().layer_range();
    const bool is_one_layer = first == last || arguments.has("--layer");
    Display display = state.display();
    display.show_plane = arguments.has("--cell-mm") || arguments.has("--pages") ||
                         (is_one_layer && !arguments.has("--style") && !arguments.has("--others"));
    // Labels would bury a large map, so there they wait to be asked for.
    constexpr double roomy_cell = figure::view_side / 16;
    display.labels = has_map && state.views().plane().zoom >= roomy_cell;
    display.axes = has_map;
    state.apply(display);
    // A poster numbers its cells itself where the map has no columns and rows.
    Arguments asked = arguments;
    const bool is_poster = arguments.text("--view", usual_subject(state).name) == poster_subject;
    if (is_poster && arguments.text("--labels") == "0101" && !arguments.has("--coords") &&
        !state.document().convention->stagger) {
        asked.options.erase("--labels");
    }
    return write_staged_figure(command_line, state, {.subject = std::string(usual_subject(state).name)},
                               asked, console);
}

} // namespace hexscope::app
