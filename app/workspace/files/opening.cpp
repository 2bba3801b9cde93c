#include "workspace/files/opening.hpp"

#include "workspace/workspace.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/tile_art.hpp>
#include <hexscope/map/extent.hpp>
#include <hexscope/map/samples.hpp>
#include <hexscope/text.hpp>

namespace hexscope::app {
namespace {

Reader file_reader(const Catalog& catalog, const std::filesystem::path& path) {
    return [&catalog, path](const KeepGoing& progress, const io::ReadOptions& options) {
        return read_input(catalog, path, progress, options);
    };
}

auto reading_job(const Reader& read, const io::ReadOptions& options) {
    return
        [=](Progress& progress) { return read([&](double done) { return progress.report(done); }, options); };
}

Family upright_family(std::optional<Shape> shape) {
    return shape && shape->kind == ShapeKind::pyramid ? Family::z : Family::a;
}

bool is_data(const Input& input) {
    const auto* other = std::get_if<FeatureInput>(&input);
    return other != nullptr ? other->is_data : std::holds_alternative<io::Table>(input);
}

void recover(Workspace& workspace, const Orphan& orphan) {
    Result<io::OpenedMap> map = io::open_map(orphan.map);
    if (!map) {
        workspace.notices().report("Could not recover " + orphan.title, map.error());
        return;
    }
    workspace.opening().replace_map({std::move(map->document), orphan.title, orphan.original});
    workspace.map().mark_unsaved();
    workspace.map().set_fingerprint(orphan.fingerprint);
    workspace.watching().follow_map_file();
    workspace.recovery().adopt(orphan, workspace.map());
    workspace.dispatch(ShowPanel{workspace.catalog().first_panel(&Mode::edits_map)});
}

} // namespace

Opening::Opening(Workspace& owner) : WorkspacePart(owner), recent_files(owner.stored()) {
    routes().add<OpenFile, ReadFile, OpenSample, PasteText, ChooseGrid, JoinTable>(*this);
}

void Opening::set_reading(io::ReadOptions options) {
    reading_ = std::move(options);
    reading_.may_guess = true;
}

void Opening::replace_map(NextMap next, bool keeps_watching) {
    Workspace& state = workspace();
    const bool was_flat = state.views().is_flat();
    if (!keeps_watching) {
        state.watching().stop();
    }
    state.jobs().cancel(reading_file);
    state.jobs().cancel(Edits::editing);
    origins = {};
    grids.clear();
    map_reading_ = {};
    state.map().open(std::move(next.document), std::move(next.title), std::move(next.path));
    state.map().shape = next.shape;
    state.watching().follow_map_file();
    state.picking().reset();
    state.moves().stop_motion();
    state.notices().latest.reset();
    state.settings().reset_for(state.map().shown());
    state.views().open(state.map().shown(), upright_family(next.shape));

    const Views& views = state.views();
    // One layer has little to show in 3D. From one stack to the next, the views stay as they were chosen.
    if (state.display().show_plane && (!views.hull().empty() || io::tile_spacing(state.map().shown())) &&
        (was_flat || views.is_flat())) {
        state.settings().choose_views(true, !views.is_flat());
    }
    // A flat map's origin is usually a corner, about which every turn leaves the map.
    const Site middle = bounding_box(views.hull()).value_or(SiteBox{}).middle();
    const Site pivot = views.is_flat() ? middle : Site{};
    state.dispatch(SetPivot{pivot});
    state.map().example_ends =
        next.example_ends.value_or(std::pair{in_layer(middle.cell() + Hex{-1, 1}, pivot.layer),
                                             in_layer(middle.cell() + Hex{2, -1}, pivot.layer)});
    for (const auto& feature : state.features()) {
        feature->map_opened();
    }
    state.refresh_document();
}

void Opening::show_map(io::OpenedMap map, const std::filesystem::path& path) {
    const std::filesystem::path own = io::can_save_in_place(map, path) ? path : std::filesystem::path();
    replace_map({std::move(map.document), path.filename().string(), own}, true);
    origins[0] = path;
    grids = std::move(map.grids);
    map_reading_ = reading_;
    workspace().settings().write_cells_as(map.labels);
    workspace().map().set_fingerprint(map.fingerprint);
    workspace().watching().follow_map_file();
    if (!workspace().mode()->is_about_map) {
        workspace().dispatch(ShowPanel{nullptr});
    }
    if (!map.warnings.empty()) {
        workspace().notices().latest =
            Notice{Notice::Kind::warning, "Opened with " + count_of(std::ssize(map.warnings), "warning"),
                   std::move(map.warnings)};
    }
}

void Opening::show_data(Input input, const DataSource& source) {
    if (auto* table = std::get_if<io::Table>(&input)) {
        origins[1] = io::to_path(table->name);
        workspace().dispatch(ShowTable{std::make_shared<io::Table>(std::move(*table)), source});
    } else if (const auto* other = std::get_if<FeatureInput>(&input)) {
        workspace().dispatch(other->action(source));
    }
}

void Opening::choose_views_for_data() {
    if (const Display& display = workspace().display(); workspace().map().committed().channels.empty()) {
        const bool has_layer = display.convention->has_layer();
        workspace().settings().choose_views(display.show_plane || !has_layer, has_layer);
    }
}

void Opening::open(Input input, const std::filesystem::path& path, const Convention* convention,
                   const std::optional<Stacking>& stacking) {
    workspace().watching().stop();
    DataSource source{path.filename().string(), convention};
    if (auto* map = std::get_if<io::OpenedMap>(&input)) {
        map->document.stacking = stacking.value_or(map->document.stacking);
        show_map(std::move(*map), path);
    } else {
        const auto* table = std::get_if<io::Table>(&input);
        source.is_chosen = convention != nullptr || table != nullptr;
        source.convention = source.is_chosen ? convention : workspace().display().convention;
        if (is_data(input)) {
            const Stacking own =
                table != nullptr ? table->stacking.value_or(Stacking::fcc()) : Stacking::fcc();
            read_data_ = file_reader(workspace().catalog(), path);
            replace_map({{stacking.value_or(own)}, source.name});
        }
        workspace().settings().write_cells_as(table != nullptr ? table->labels : LabelStyle::none);
        show_data(std::move(input), source);
    }
    if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) {
        recent_files.add(path);
        folder = path.has_parent_path() ? path.parent_path() : folder;
    }
    workspace().refresh_derived();
}

void Opening::open_sample(Document sample) {
    replace_map({.document = std::move(sample),
                 .title = "Sample island",
                 .example_ends = {{{-3, 1, 0}, {3, -2, 0}}}});
    workspace().picking().select({{1, 1, 0}});
    workspace().apply(ShowPanel{workspace().mode()->is_about_map ? workspace().display().panel : nullptr});
}

void Opening::make_shape(Shape shape, const Stacking& stacking, const std::function<void(Document)>& use) {
    const auto finish = [this, use,
                         revision = workspace().map().revisions().committed](Result<Document> solid) {
        solid = workspace().map().unless_edited_since(revision, std::move(solid));
        solid ? use(std::move(*solid))
              : workspace().notices().report("Could not make the shape", solid.error());
    };
    if (shape.size <= largest_shape_at_once || !check_shape(shape, stacking)) {
        workspace().jobs().cancel(reading_file);
        finish(shape_document(shape, stacking));
        return;
    }
    const auto make = [shape, stacking](Progress& progress) {
        return shape_document(shape, stacking, [&](double done) { return progress.report(done); });
    };
    workspace().jobs().start(reading_file, "Making the " + std::string(name(shape.kind)), make, finish);
}

void Opening::open_shape(Document solid, Shape shape) {
    const bool stands_on_z = upright_family(shape) == Family::z;
    solid.convention = stands_on_z ? &convention("fcc-cubic") : solid.convention;
    replace_map({std::move(solid),
                 std::string(name(shape.kind)) + ", size " + std::to_string(shape.size),
                 {},
                 shape});
    if (shape.kind == ShapeKind::caves) {
        workspace().dispatch(Slicing{.others = Others::cut_above});
    } else {
        workspace().settings().color_by(*find_coloring(stands_on_z ? "z" : "letter", workspace().document()));
    }
    workspace().refresh_derived();
}

void Opening::read_in_background(const std::filesystem::path& path, bool over_map, const Reader& read) {
    const std::string name = path.filename().string();
    // A file is read first, and asks about unsaved edits only once it is known to be good.
    const auto use = [=, this](Result<Input> input) {
        if (!input || (over_map && !is_data(*input))) {
            workspace().notices().report("Could not open " + name,
                                         input ? Error{"only tables and logs can lie over a map"}
                                               : input.error());
            if (!input) {
                offer_to_join(path);
            }
            return;
        }
        const auto show = [=, this, good = std::make_shared<Input>(std::move(*input))] {
            set_reading({});
            over_map ? show_data(std::move(*good), {name, workspace().display().convention, false})
                     : open(std::move(*good), path);
            read_data_ = read;
        };
        over_map ? show() : workspace().prompts().after_saving_edits(show);
    };
    workspace().jobs().start(reading_file, "Opening " + name, reading_job(read, {.may_guess = true}), use);
}

void Opening::read_data_again(const io::ReadOptions& options, const DataSource& source) {
    const auto use = [=, this](Result<Input> input) {
        set_reading(input ? options : reading_);
        input ? show_data(std::move(*input), source)
              : workspace().notices().report("Could not read it that way", input.error());
    };
    workspace().jobs().start(reading_file, "Reading it again", reading_job(read_data_, options), use);
}

void Opening::apply(const OpenFile& action) {
    workspace().saving().close_file_request();
    Reader read = file_reader(workspace().catalog(), action.path);
    // An export opens as a map, but is a table too.
    if (action.over_map && io::extension(action.path) == ".json") {
        read = [path = action.path, read](const KeepGoing& progress,
                                          const io::ReadOptions& options) -> Result<Input> {
            HEXSCOPE_TRY(input, read(progress, options));
            const auto* map = std::get_if<io::OpenedMap>(&input);
            if (map == nullptr || map->format != ".json") {
                return std::move(input);
            }
            HEXSCOPE_TRY(table, io::open_table(path, progress, options));
            return Input(std::move(table));
        };
    }
    read_in_background(action.path, action.over_map, read);
}

void Opening::apply(const ReadFile& action) {
    workspace().saving().close_file_request();
    const std::string name = action.path.filename().string();
    const auto read = [action](Progress&) -> Result<Action> {
        HEXSCOPE_TRY(bytes, io::read_bytes(action.path));
        return action.read(bytes);
    };
    workspace().jobs().start(reading_file, "Opening " + name, read, [this, name](const Result<Action>& next) {
        next ? workspace().dispatch(*next)
             : workspace().notices().report("Could not open " + name, next.error());
    });
}

void Opening::apply(const PasteText& action) {
    const std::string name = "Pasted text";
    if (trim(action.text).empty()) {
        workspace().notices().report("Nothing to paste", {"copy a table, a log or some cells first"});
        return;
    }
    // Over a map of the user's own, but instead of a sample.
    const bool over_map = !workspace().map().path().empty() || workspace().map().is_modified();
    read_in_background(name, over_map,
                       [&catalog = workspace().catalog(), text = action.text,
                        name](const KeepGoing& progress, const io::ReadOptions& options) {
                           return read_pasted(catalog, text, name, progress, options);
                       });
}

void Opening::apply(const ChooseGrid& action) {
    io::ReadOptions options = map_reading_;
    options.tilemap = action.grid.tilemap;
    options.read_as = action.grid.read_as;
    const std::filesystem::path path = origins[0];
    const auto use = [=, this](Result<io::OpenedMap> map) {
        set_reading(map ? options : reading_);
        map ? open(std::move(*map), path)
            : workspace().notices().report("Could not open that grid", map.error());
    };
    workspace().prompts().after_saving_edits([=, this] {
        workspace().jobs().start(
            reading_file, "Opening " + path.filename().string(),
            [=](Progress&) { return io::open_map(path, options); }, use);
    });
}

void Opening::apply(const OpenSample& /*action*/) {
    workspace().prompts().after_saving_edits([this] { open_sample(sample_settled_island()); });
}

void Opening::offer_recovery() {
    if (const std::optional<Orphan> orphan = workspace().recovery().find_orphan()) {
        const auto remove = [=, this] {
            Recovery::remove(*orphan);
            offer_recovery();
        };
        workspace().prompts().ask({"Recover the unsaved work on " + shortened(orphan->title, 36) + '?',
                                   "Hexscope closed before it was saved, and kept a copy.",
                                   {{"Recover", Reply::yes, [=, this] { recover(workspace(), *orphan); }},
                                    {"Delete it", Reply::no, remove},
                                    {"Ask next time", Reply::cancel}}});
    }
}

} // namespace hexscope::app
