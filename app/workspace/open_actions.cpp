#include "workspace/workspace.hpp"

#include <hexscope/map/extent.hpp>
#include <hexscope/map/samples.hpp>
#include <hexscope/text.hpp>

namespace hexscope::embedded {
std::string_view sample_log();
} // namespace hexscope::embedded

namespace hexscope::workspace {
namespace {

Reader file_reader(const std::filesystem::path& path) {
    return [path](const io::TableProgress& progress, const io::ReadOptions& options) {
        return read_input(path, progress, options);
    };
}

} // namespace

void Workspace::set_reading(io::ReadOptions options) {
    reading_ = std::move(options);
    reading_.may_guess = true;
}

void Workspace::replace_document(Document document, std::string title, Family upright,
                                 std::filesystem::path path) {
    const bool was_flat = views_.is_flat();
    jobs_.cancel(Lane::opening);
    jobs_.cancel(Lane::map_file);
    origins_ = {};
    inspector_.close();
    examiner_.close();
    draft_.open(std::move(document), std::move(title), std::move(path));
    const Document& opened = draft_.shown();
    editor_.follow_document(true);
    course_.lesson.reset();
    display_.side_by_side = look_.cubes = false;
    shape_.reset();
    fits_next_data_.reset();
    hover_ = {};
    last_hovered_.reset();
    motion_.reset();
    notices_.latest.reset();
    look_.coloring = {};
    display_.convention = opened.convention;
    display_.orientation = opened.orientation();
    views_.open(opened, upright);
    follow_document();

    // One layer has little to show in 3D. From one stack to the next, the views stay as they were chosen.
    if (display_.show_plane && !views_.hull().empty() && (was_flat || views_.is_flat())) {
        display_.show_lattice = !views_.is_flat();
    }

    // A flat map's origin is usually a corner, about which every turn leaves the map.
    const SiteBox box = bounding_box(views_.hull()).value_or(SiteBox{});
    rotation_.pivot = views_.is_flat() ? box.middle() : Site{};
    storage_.center = rotation_.pivot.cell();
    const Site middle = in_layer(box.middle().cell(), rotation_.pivot.layer);
    explorer_.open(in_layer(middle.cell() + Hex{-1, 1}, middle.layer),
                   in_layer(middle.cell() + Hex{2, -1}, middle.layer));
}

void Workspace::open_map(io::OpenedMap map, const std::filesystem::path& path) {
    replace_document(std::move(map.document), path.filename().string(), Family::a,
                     io::can_save_in_place(map, path) ? path : std::filesystem::path());
    origins_[0] = path;
    draft_.set_fingerprint(map.fingerprint);
    follow_map_file();
    display_.panel = mode() == Mode::learn || mode() == Mode::debug ? Panel::coordinates : display_.panel;
    if (!map.warnings.empty()) {
        notices_.latest =
            Notice{Notice::Kind::warning, "Opened with " + count_of(std::ssize(map.warnings), "warning"),
                   std::move(map.warnings)};
    }
}

void Workspace::open_data(Input input, const std::string& name, const Convention* form, bool is_chosen) {
    if (auto* table = std::get_if<io::Table>(&input)) {
        const std::optional<Orientation> top = table->top;
        origins_[1] = io::to_path(table->name);
        inspector_.open(std::move(*table), form, is_chosen, stacking());
        fits_next_data_ =
            draft_.committed().channels.empty() ? std::optional(inspector_.revision()) : std::nullopt;
        display_.panel = Panel::data;
        label_as(*inspector_.setup().convention, top);
    } else if (auto* log = std::get_if<AnswerLog>(&input)) {
        examiner_.close();
        examiner_.open(std::move(log->bytes), name, form != nullptr ? *form : *display_.convention,
                       draft_.committed());
        display_.panel = Panel::check;
        label_as(examiner_.convention(), std::nullopt);
    } else if (const auto* pairs = std::get_if<PairText>(&input)) {
        display_.panel = Panel::identify;
        handle(SetPairs{pairs->text});
    }
    if (draft_.committed().channels.empty()) {
        display_.show_lattice = display_.convention->has_layer();
        display_.show_plane = display_.show_plane || !display_.show_lattice;
    }
}

void Workspace::open(Input input, const std::filesystem::path& path, const Convention* form,
                     const std::optional<Stacking>& stacking) {
    stop_watching();
    if (auto* map = std::get_if<io::OpenedMap>(&input)) {
        map->document.stacking = stacking.value_or(map->document.stacking);
        open_map(std::move(*map), path);
    } else if (auto* lesson = std::get_if<Lesson>(&input)) {
        handle(StartLesson{std::make_shared<const Lesson>(std::move(*lesson))});
    } else {
        const auto* table = std::get_if<io::Table>(&input);
        const Stacking own = table != nullptr ? table->stacking.value_or(Stacking::fcc()) : Stacking::fcc();
        const Convention* before = display_.convention;
        read_data_ = file_reader(path);
        replace_document({stacking.value_or(own)}, path.filename().string(), Family::a);
        open_data(std::move(input), title(), form != nullptr || table != nullptr ? form : before);
    }
    if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) {
        recent_.add(path);
        folder_ = path.has_parent_path() ? path.parent_path() : folder_;
    }
    settle();
}

void Workspace::open_sample(Document sample) {
    open(io::OpenedMap{std::move(sample), {}}, "Sample island");
    select({{1, 1, 0}});
    explorer_.open({-3, 1, 0}, {3, -2, 0});
    settle();
}

void Workspace::open_shape(Document solid, Shape shape) {
    stop_watching();
    const Family upright = shape.kind == ShapeKind::pyramid ? Family::z : Family::a;
    solid.convention = upright == Family::z ? &convention("fcc-cubic") : solid.convention;
    replace_document(std::move(solid), std::string(name(shape.kind)) + ", size " + std::to_string(shape.size),
                     upright);
    shape_ = shape;
    Look look = look_;
    look.coloring = *find_coloring(upright == Family::z ? "z" : "letter", document_);
    if (shape.kind == ShapeKind::caves) {
        look.coloring = {};
        handle(Slicing{.others = Others::cut_above});
    }
    handle(look);
    settle();
}

void Workspace::read_in_background(const std::filesystem::path& path, bool over_map, const Reader& read) {
    const std::string name = path.filename().string();
    const auto show = [=, this](Input input) {
        set_reading({});
        over_map ? open_data(std::move(input), name, display_.convention, false)
                 : open(std::move(input), path);
        read_data_ = read;
    };
    jobs_.start(Lane::opening, "Opening " + name, [=, this](Progress& progress) -> Finish {
        const auto input = std::make_shared<Result<Input>>(
            read([&](double done) { return progress.report(done); }, {.may_guess = true}));
        return [=, this] {
            const bool is_map = *input && (std::holds_alternative<io::OpenedMap>(**input) ||
                                           std::holds_alternative<Lesson>(**input));
            if (!*input || (is_map && over_map)) {
                notices_.report("Could not open " + name,
                                *input ? Error{"only tables and logs can lie over a map"} : input->error());
            } else if (!over_map && draft_.is_modified()) {
                question_ = Question{Question::Kind::save_first, title()};
                postponed_ = [=] { show(std::move(**input)); };
            } else {
                show(std::move(**input));
            }
        };
    });
}

void Workspace::handle(const OpenFile& action) {
    browser_.reset();
    Reader read = file_reader(action.path);
    // An export opens as a map, but is a table too.
    if (action.over_map && io::extension(action.path) == ".json") {
        read = [path = action.path, read](const io::TableProgress& progress,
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

void Workspace::handle(const PasteText& action) {
    const std::string name = "Pasted text";
    if (trim(action.text).empty()) {
        notices_.report("Nothing to paste", {"copy a table, a log or some cells first"});
        return;
    }
    // Over a map of the user's own, but instead of a sample.
    const bool over_map = !draft_.path().empty() || draft_.is_modified();
    read_in_background(
        name, over_map,
        [text = action.text, name](const io::TableProgress& progress, const io::ReadOptions& options) {
            return read_pasted(text, name, progress, options);
        });
}

void Workspace::handle(const OpenSample& /*action*/) { open_sample(sample_island()); }

void Workspace::handle(const OpenSampleLog& /*action*/) {
    open(AnswerLog{std::string(embedded::sample_log())}, "Sample bug log", &convention("odd-r"));
}

void Workspace::handle(const NewMap& action) {
    jobs_.start(Lane::opening, "Making the map", [this, plan = action.plan](Progress&) -> Finish {
        return [this, plan, made = new_map(plan)] {
            if (!made) {
                notices_.report("Could not make the map", made.error());
                return;
            }
            open(io::OpenedMap{*made, {}}, "Untitled");
            display_.panel = Panel::paint;
            display_.show_plane = true;
            display_.show_lattice = plan.layers > 1;
        };
    });
}

void Workspace::handle(const MakeShape& action) {
    Result<Document> solid = shape_document(action.shape, stacking());
    if (!solid) {
        notices_.report("Could not make the shape", solid.error());
        return;
    }
    open_shape(std::move(*solid), action.shape);
}

} // namespace hexscope::workspace
