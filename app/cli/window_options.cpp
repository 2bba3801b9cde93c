#include "cli/window_options.hpp"

#include "cli/cell_io.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/text.hpp>

namespace hexscope::cli {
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

Status read_appearance(const Arguments& arguments, WindowOptions& options) {
    const Stacking stacking = options.source.stacking.value_or(Stacking::fcc());
    HEXSCOPE_TRY(view, arguments.chosen<WindowOptions::View>("--view", {"both", "2d", "3d"}));
    HEXSCOPE_TRY(panel, arguments.chosen<std::size_t>(
                            "--panel", {workspace::panel_names.begin(), workspace::panel_names.end()}));
    HEXSCOPE_TRY(body, read_body(arguments));
    HEXSCOPE_TRY(is_light, arguments.chosen<bool>("--theme", {"dark", "light"}));
    HEXSCOPE_TRY(family, read_family(arguments, stacking));
    options.view = view;
    options.panel = panel;
    options.body = body;
    options.light_theme = is_light;
    options.family = family;
    options.convention = options.source.coords;
    if (options.convention != nullptr) {
        HEXSCOPE_CHECK(check_fits(*options.convention, stacking));
    }
    if (arguments.has("--color")) {
        options.color = arguments.text("--color");
    }
    return Success{};
}

} // namespace

std::vector<Option> window_option_list() {
    std::vector<Option> options{
        {"--view", "VIEW", "2d, 3d or both (default)"},
        {"--panel", "NAME", join(workspace::panel_names, ", ", std::identity{})},
        {"--lesson", "NAME", "Start a lesson, by its name or number; hexscope lessons lists them"},
        {"--watch", "", "Follow FILE as it changes; - as FILE follows standard input"},
        {"--coords", "NAME", "The convention for labels and picks (default: the file's own)"},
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
    return joined(std::move(options), source_options());
}

Result<WindowOptions> read_window_options(const Arguments& arguments) {
    WindowOptions options;
    HEXSCOPE_TRY(source, read_source(arguments));
    options.source = source;
    HEXSCOPE_CHECK(read_appearance(arguments, options));
    if (arguments.has("--size")) {
        HEXSCOPE_TRY(size, parse_size(arguments.text("--size")));
        options.size = size;
    }
    if (arguments.has("--scale")) {
        const Result<double> scale = parse_real(arguments.text("--scale"));
        if (!scale || *scale < 0.5 || *scale > 4) {
            return Error{"the scale must be a number from 0.5 to 4", "--scale"};
        }
        options.scale = *scale;
    }
    if (arguments.has("--screenshot")) {
        options.screenshot = arguments.text("--screenshot");
        if (io::extension(*options.screenshot) != ".png") {
            return Error{"the picture's name must end in .png", "--screenshot"};
        }
    }
    HEXSCOPE_TRY(frames, arguments.whole("--frame-times", 1, 1'000'000));
    options.timed_frames = frames;
    if (arguments.has("--lesson")) {
        HEXSCOPE_TRY(lesson, workspace::find_lesson(arguments.text("--lesson")));
        if (source.file || source.shape) {
            return Error{"a lesson brings its own maps; leave out the file or the shape", "--lesson"};
        }
        options.lesson = lesson;
    }
    options.watch = arguments.has("--watch") || source.file == "-";
    if (options.watch && !source.file) {
        return Error{"name a file to follow, or - for standard input", "--watch"};
    }
    options.print_picks = arguments.has("--print-picks");
    return options;
}

} // namespace hexscope::cli
