// How a window begins: from the command line, and from what the last one left.
#include "platform/application.hpp"

#include "platform/preferences.hpp"

#include <hexscope/io/file.hpp>

namespace hexscope::platform {
namespace {

Status apply_options(const cli::WindowOptions& options, const Preferences& preferences,
                     workspace::Workspace& state) {
    using View = cli::WindowOptions::View;
    workspace::Display display = state.display();
    if (options.view) {
        display.show_plane = options.view != View::lattice;
        display.show_lattice = options.view != View::plane;
    }
    display.panel = options.panel ? static_cast<workspace::Panel>(*options.panel) : display.panel;
    if (options.convention != nullptr) {
        display.convention = options.convention;
    } else if (!options.source.file && !options.source.shape && options.lesson == nullptr &&
               preferences.convention != nullptr) {
        display.convention = preferences.convention;
    }
    display.light_theme = options.light_theme.value_or(preferences.light_theme);
    state.apply(display);

    workspace::Look look = state.look();
    look.body = options.body.value_or(look.body);
    if (options.color && !options.watch) {
        state.finish_jobs();
        HEXSCOPE_TRY(coloring, find_coloring(*options.color, state.document()));
        look.coloring = coloring;
    }
    state.apply(look);

    workspace::Slicing slicing = state.slicing();
    slicing.family = options.family.value_or(slicing.family);
    state.apply(slicing);
    return Success{};
}

Result<workspace::Input> first_input(const cli::WindowOptions& options, cli::Console console) {
    if (options.source.file && !options.watch &&
        (io::extension(*options.source.file) == workspace::lesson_ending ||
         !io::is_map_file(*options.source.file, options.source.reading))) {
        io::ReadOptions reading = options.source.reading;
        reading.may_guess = true;
        return workspace::read_input(*options.source.file, {}, reading);
    }
    HEXSCOPE_TRY(map, options.watch ? io::OpenedMap{} : cli::load(options.source, console));
    if (options.color && !options.watch) {
        HEXSCOPE_CHECK(find_coloring(*options.color, map.document));
    }
    return workspace::Input(std::move(map));
}

} // namespace

Result<std::unique_ptr<Application>> Application::start(const cli::WindowOptions& options,
                                                        cli::Console console) {
    HEXSCOPE_TRY(input, first_input(options, console));
    const std::filesystem::path folder = options.is_interactive() ? state_folder() : std::filesystem::path();
    const Preferences preferences = read_preferences(folder);
    HEXSCOPE_TRY(window, Window::open(options.size ? options.size : preferences.size, options.scale));
    auto application = std::make_unique<Application>(std::move(window), folder);
    application->main_window_.splitters() = preferences.splitters;

    workspace::Workspace& state = application->workspace_;
    const cli::MapSource& source = options.source;
    state.set_reading(source.reading);
    if (options.watch) {
        state.watch(*source.file, options.convention, source.stacking);
    } else if (options.lesson != nullptr) {
        state.open(*options.lesson, {});
    } else if (source.file) {
        state.open(std::move(input), *source.file, options.convention, source.stacking);
    } else if (Document& document = std::get<io::OpenedMap>(input).document; source.shape) {
        state.open_shape(std::move(document), *source.shape);
    } else {
        state.open_sample(std::move(document));
    }
    HEXSCOPE_CHECK(apply_options(options, preferences, state));
    state.offer_recovery();
    return application;
}

void Application::remember() {
    const workspace::Display& display = workspace_.display();
    write_preferences(state_folder_,
                      {window_->size(), main_window_.splitters(),
                       display.presenting ? workspace_.course().was_light : display.light_theme,
                       display.convention});
}

} // namespace hexscope::platform
