#include "cli/cell_io.hpp"
#include "cli/command_line.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/notation/cell_text.hpp>

namespace hexscope::app {
namespace {

Result<std::pair<int, int>> parse_size(const std::string& text) {
    const std::size_t cross = text.find_first_of("xX");
    const Result<Coord> width = parse_whole(text.substr(0, cross));
    const Result<Coord> height = parse_whole(cross == std::string::npos ? "" : text.substr(cross + 1));
    if (!width || !height || std::min(*width, *height) < 64 || std::max(*width, *height) > 8192) {
        return Error{quote(text) + " is not a size such as 1280x720, with sides from 64 to 8192", "--size"};
    }
    return std::pair{static_cast<int>(*width), static_cast<int>(*height)};
}

std::vector<std::string_view> panel_names(const Catalog& catalog) {
    std::vector<std::string_view> names;
    std::ranges::transform(catalog.panels, std::back_inserter(names), &Panel::name);
    return names;
}

} // namespace

std::vector<Option> window_option_list(const CommandLine& command_line) {
    std::vector<Option> options{
        {"--view", "VIEW", "2d, 3d or both (default)"},
        {"--panel", "NAME", join(panel_names(*command_line.catalog), ", ", std::identity{})},
        {"--watch", "", "Follow FILE as it changes; - as FILE follows standard input"},
        over_option(),
        {"--coords", "NAME", "The convention for labels and picks (default: the file's own)"},
        labels_option(),
        {"--size", "WxH", "The window's size, such as 1280x720"},
        {"--scale", "S", "The size of text and controls, from 0.5 to 4 (default: the display's scale)"},
        {"--theme", "NAME", "dark (default) or light"},
        {"--style", "NAME", "How 3D sites are drawn: spheres (default), sticks or cells"},
        {"--slice", "FAMILY", "The family of layers to show: a (default), b, c, d, x, y or z"},
        color_option(),
        {"--print-picks", "", "Print each clicked cell at once"},
        {"--screenshot", "OUT.png", "Save the settled window and exit"},
        {"--frame-times", "N", "Draw N frames with a moving camera, print the median milliseconds and exit"},
    };
    for (const WindowOpener& opener : command_line.window_openers) {
        options.insert(options.begin() + 2, opener.option);
    }
    return joined(std::move(options), source_options());
}

Result<WindowOptions> read_window_options(const CommandLine& command_line, const Arguments& arguments) {
    const Catalog& catalog = *command_line.catalog;
    HEXSCOPE_TRY(source, read_source(arguments));
    const Stacking stacking = source.stacking.value_or(Stacking::fcc());
    HEXSCOPE_TRY(view, arguments.chosen("--view", view_choices));
    HEXSCOPE_TRY(panel, arguments.choice("--panel", panel_names(catalog)));
    HEXSCOPE_TRY(body, read_body(arguments));
    HEXSCOPE_TRY(is_light, arguments.chosen<bool>("--theme", {{false, "dark"}, {true, "light"}}));
    HEXSCOPE_TRY(family, read_family(arguments, stacking));
    if (source.coords != nullptr) {
        HEXSCOPE_CHECK(check_fits(*source.coords, stacking));
    }
    const Panel* shown = arguments.has("--panel") ? catalog.panels[panel] : nullptr;
    WindowOptions options{&catalog, source, view, shown, source.coords, body, family, is_light};
    if (arguments.has("--color")) {
        options.color = arguments.text("--color");
    }
    if (arguments.has("--size")) {
        HEXSCOPE_TRY(size, parse_size(arguments.text("--size")));
        options.size = size;
    }
    if (arguments.has("--scale")) {
        options.scale = parse_real(arguments.text("--scale")).value_or(0);
        if (*options.scale < 0.5 || *options.scale > 4) {
            return Error{"the scale must be a number from 0.5 to 4", "--scale"};
        }
    }
    if (arguments.has("--screenshot")) {
        options.screenshot = arguments.text("--screenshot");
        if (io::extension(*options.screenshot) != ".png") {
            return Error{"the picture's name must end in .png", "--screenshot"};
        }
    }
    HEXSCOPE_TRY(frames, arguments.whole("--frame-times", 1, 1'000'000));
    options.timed_frames = frames;
    for (const WindowOpener& opener : command_line.window_openers) {
        if (arguments.has(opener.option.key())) {
            HEXSCOPE_TRY(action, opener.read(arguments));
            options.first_action = action;
        }
    }
    options.watch = arguments.has("--watch") || source.file == "-";
    if (options.watch && !source.file) {
        return Error{"name a file to follow, or - for standard input", "--watch"};
    }
    if (source.over && !source.file) {
        return Error{"name a trace or a table to lay over it", "--over"};
    }
    // The file's own convention is not known yet, and the labels wait for one that can have them.
    HEXSCOPE_TRY(labels, read_label_style(arguments,
                                          source.coords != nullptr ? *source.coords : convention("even-q")));
    options.labels = labels;
    if (source.join && options.watch) {
        return Error{"a map that is joined to a table cannot be watched", "--join"};
    }
    options.print_picks = arguments.has("--print-picks");
    options.is_bare =
        arguments.operands.empty() && std::ranges::all_of(arguments.options, [](const auto& option) {
            return option.first == "--size" || option.first == "--scale" || option.first == "--theme";
        });
    return options;
}

} // namespace hexscope::app
