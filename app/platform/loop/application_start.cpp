// How a window begins: from the command line, and from what the last one left.
#include "platform/loop/application.hpp"
#include "platform/loop/preferences.hpp"

namespace hexscope::app {
namespace {

Status apply_options(const WindowOptions& options, const Preferences& preferences, Workspace& state) {
    Display display = state.display();
    if (options.view) {
        display.show(*options.view);
    }
    display.panel = options.panel != nullptr ? options.panel : display.panel;
    if (options.convention != nullptr) {
        display.convention = options.convention;
    } else if (!options.source.file && !options.source.shape && !options.first_action &&
               preferences.convention != nullptr) {
        display.convention = preferences.convention;
    }
    display.label_style = options.labels != LabelStyle::none ? options.labels : display.label_style;
    display.light_theme = options.light_theme.value_or(preferences.light_theme);
    state.apply(display);

    Look look = state.look();
    look.body = options.body.value_or(look.body);
    if (options.color && !options.watch) {
        state.finish_jobs();
        HEXSCOPE_TRY(coloring, find_coloring(*options.color, state.document()));
        look.coloring = coloring;
    } else if (options.source.join) {
        look.coloring = {Coloring::By::channel, state.document().channels.size() - 1};
    }
    state.apply(look);

    Slicing slicing = state.slicing();
    slicing.family = options.family.value_or(slicing.family);
    state.apply(slicing);
    return Success{};
}

/// A large shape is made once the window is open, where it has a bar and can be cancelled.
bool makes_shape_later(const WindowOptions& options) {
    return options.is_interactive() && options.source.shape &&
           options.source.shape->size > Opening::largest_shape_at_once;
}

void start_making_shape(const WindowOptions& options, const Preferences& preferences, Workspace& state) {
    const Stacking stacking = options.source.stacking.value_or(Stacking::fcc());
    state.opening().make_shape(
        *options.source.shape, stacking, [options, preferences, &state](Document solid) {
            state.opening().open_shape(std::move(solid), *options.source.shape);
            if (const Status applied = apply_options(options, preferences, state); !applied) {
                state.notices().report("Could not apply the options", applied.error());
            }
        });
}

/// For a shape that is made later, its smallest size, against which the options are checked.
Result<Input> first_input(WindowOptions options, Console console) {
    if (makes_shape_later(options)) {
        options.source.shape->size = 1;
    }
    if (options.source.file && !options.watch && !options.source.join &&
        !is_map_input(*options.catalog, *options.source.file, options.source.reading)) {
        io::ReadOptions reading = options.source.reading;
        reading.may_guess = true;
        return read_input(*options.catalog, *options.source.file, {}, reading);
    }
    HEXSCOPE_TRY(map, options.watch ? io::OpenedMap{} : load(options.source, console));
    if (options.color && !options.watch) {
        HEXSCOPE_CHECK(find_coloring(*options.color, map.document));
    }
    return Input(std::move(map));
}

} // namespace

Result<std::unique_ptr<Application>> Application::start(const WindowOptions& options, Console console,
                                                        FeatureWidgets widgets) {
    HEXSCOPE_TRY(input, first_input(options, console));
    HEXSCOPE_TRY(map_under, load_map_under(options.source, console));
    if (options.source.over && !options.watch && std::holds_alternative<io::OpenedMap>(input)) {
        return Error{"only tables and logs can lie over a map", "--over"};
    }
    const StoredState stored = options.is_interactive() ? StoredState::of_user() : StoredState{};
    const Preferences preferences = read_preferences(stored);
    HEXSCOPE_TRY(window, Window::open(options.size ? options.size : preferences.size, options.scale));
    GLint side_limit = 0;
    glGetIntegerv(GL_MAX_3D_TEXTURE_SIZE, &side_limit);

    auto application = std::make_unique<Application>(std::move(window), *options.catalog, std::move(widgets),
                                                     Platform{usual_job_runner(), stored, side_limit});
    application->main_window_.splitters() = preferences.splitters;
    application->remembered_ = preferences;

    Workspace& state = application->workspace_;
    const MapSource& source = options.source;
    if (source.over) {
        state.opening().open(std::move(map_under), *source.over);
    }
    state.opening().set_reading(source.reading);
    if (options.watch) {
        state.apply(Watch{*source.file, options.convention, source.stacking, source.over.has_value()});
    } else if (source.over) {
        state.opening().show_data(
            std::move(input),
            {source.file->filename().string(),
             options.convention != nullptr ? options.convention : state.display().convention,
             options.convention != nullptr});
    } else if (options.first_action) {
        state.apply(*options.first_action);
    } else if (source.file) {
        state.opening().open(std::move(input), *source.file, options.convention, source.stacking);
    } else if (Document& document = std::get<io::OpenedMap>(input).document; source.shape) {
        state.opening().open_shape(std::move(document),
                                   makes_shape_later(options) ? Shape{source.shape->kind, 1} : *source.shape);
    } else {
        state.opening().open_sample(std::move(document));
    }
    HEXSCOPE_CHECK(apply_options(options, preferences, state));
    if (makes_shape_later(options) && !options.first_action) {
        start_making_shape(options, preferences, state);
    }
    state.apply(ChooseLanguage{preferences.language});
    for (const auto& feature : state.features()) {
        if (options.is_interactive()) {
            feature->started(options.is_bare);
        }
    }
    state.opening().offer_recovery();
    return application;
}

Preferences Application::preferences() {
    // One that came with a lesson or a map is not the user's choice.
    const Convention* shown = workspace_.display().convention;
    const bool is_given = workspace_.guidance().is_active ||
                          (shown == workspace_.document().convention && shown != Display{}.convention);
    return {window_->size(), main_window_.splitters(), workspace_.settings().prefers_light_theme(),
            is_given ? remembered_.convention : shown, workspace_.settings().language()};
}

void Application::remember() {
    const Preferences now = preferences();
    write_changed_preferences(workspace_.stored(), std::exchange(remembered_, now), now);
}

} // namespace hexscope::app
