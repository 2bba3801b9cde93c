#include "cli/map_source.hpp"

#include "cli/cell_io.hpp"
#include "workspace/settings.hpp"

#include <hexscope/io/join.hpp>
#include <hexscope/io/table_map.hpp>
#include <hexscope/map/samples.hpp>

#include <fmt/format.h>

#include <limits>

namespace hexscope::app {
namespace {

Result<io::OpenedMap> load_table(const MapSource& source, Console console) {
    HEXSCOPE_TRY(table, load_rows(source, console));
    HEXSCOPE_TRY(convention, convention_of(table, source));
    const Stacking stacking = source.stacking.value_or(table.stacking.value_or(Stacking::fcc()));
    HEXSCOPE_TRY(placed, io::PlacedTable::place(std::move(table), *convention, stacking));
    io::OpenedMap map{placed.document(), placed.warnings()};
    if (placed.drops_frames()) {
        map.left_out.emplace_back("The frames are left out: each cell has its latest values.");
    }
    return map;
}

Result<io::OpenedMap> load_file(const MapSource& source, Console console) {
    if (!io::is_map_file(*source.file, source.reading)) {
        return load_table(source, console);
    }
    return io::open_map(*source.file, source.reading);
}

} // namespace

std::vector<Option> text_options() {
    return {
        {"--encoding", "NAME", "The file's text encoding, such as windows-1250 (default: detected)"},
        {"--decimal", "MARK", "point or comma: the decimal mark, where a column's numbers leave it open"}};
}

std::vector<Option> reading_options() {
    const Option grid{"--grid", "", "The table is a picture of the map: row y, column x"};
    const Option read_as{"--read-as", "NAME",
                         "The file's numbers are cells of this convention, whatever they are called"};
    const Option plain{"--plain", "",
                       "Read a trace as a plain table: unit and turn are channels like any other"};
    const Option tilemap{"--tilemap", "NAME",
                         "In a scene with several grids, open the one that this layer is on"};
    return joined(text_options(), {grid, read_as, plain, tilemap});
}

Result<io::ReadOptions> read_reading_options(const Arguments& arguments) {
    HEXSCOPE_TRY(is_comma, arguments.chosen<bool>("--decimal", {{false, "point"}, {true, "comma"}}));
    HEXSCOPE_TRY(read_as, arguments.has("--read-as") ? read_convention(arguments, "--read-as") : nullptr);
    const char mark = is_comma.value_or(false) ? ',' : '.';
    return io::ReadOptions{arguments.text("--encoding"),
                           is_comma ? mark : '\0',
                           arguments.has("--grid"),
                           read_as,
                           false,
                           arguments.has("--plain"),
                           false,
                           arguments.text("--tilemap")};
}

std::vector<Option> source_options() {
    return joined(
        reading_options(),
        {{"--join", "TABLE", "Add the columns of a CSV file to the map, by the ids of its cells"},
         {"--shape", "NAME",
          "Instead of a file: column, box, ball, tetrahedron, octahedron, pyramid or caves"},
         {"--extent", "N", "The shape's radius, half its width, or the spheres on its edge (default: 5)"},
         {"--seed", "N", "Which caves (default: 1)"},
         {"--lattice", "WORD", "The stacking: fcc (default), hcp, prism or a word such as ABCB"}});
}

Result<MapSource> read_source(const Arguments& arguments) {
    constexpr Coord most = std::numeric_limits<Coord>::max();
    HEXSCOPE_TRY(reading, read_reading_options(arguments));
    MapSource source{.reading = reading};
    if (!arguments.operands.empty()) {
        HEXSCOPE_CHECK(arguments.expect_operands(1, "one file"));
        source.file = arguments.operands.front();
    }
    HEXSCOPE_TRY(coords, arguments.has("--coords") ? read_convention(arguments, "--coords") : nullptr);
    source.coords = coords;
    if (arguments.has("--over")) {
        source.over = arguments.text("--over");
    }
    if (arguments.has("--join")) {
        source.join = arguments.text("--join");
    }
    if (arguments.has("--lattice")) {
        HEXSCOPE_TRY(stacking, Stacking::parse(arguments.text("--lattice")));
        source.stacking = stacking;
    }
    if (!arguments.has("--shape")) {
        if (arguments.has("--extent") || arguments.has("--seed")) {
            return Error{"--extent and --seed go with --shape"};
        }
        return source;
    }
    if (source.file) {
        return Error{"give a file or --shape, not both"};
    }
    HEXSCOPE_TRY(kind, find_shape(arguments.text("--shape")));
    HEXSCOPE_TRY(size, arguments.whole("--extent", -most, most, Shape{}.size));
    HEXSCOPE_TRY(seed, arguments.whole("--seed", 0, most, 1));
    source.shape = Shape{kind, size, static_cast<std::uint64_t>(seed)};
    HEXSCOPE_CHECK(check_shape(*source.shape, source.stacking.value_or(Stacking::fcc())));
    return source;
}

Result<io::OpenedMap> load(const MapSource& source, Console console) {
    const Stacking stacking = source.stacking.value_or(Stacking::fcc());
    if (source.shape) {
        HEXSCOPE_TRY(document, shape_document(*source.shape, stacking));
        return io::OpenedMap{std::move(document), {}};
    }
    HEXSCOPE_TRY(opened,
                 source.file ? load_file(source, console) : io::OpenedMap({sample_settled_island(), {}}));
    if (source.join) {
        const std::string name = io::path_text(*source.join);
        HEXSCOPE_TRY(bytes, located(io::read_bytes(*source.join), name));
        HEXSCOPE_TRY(joined, io::join_table(std::move(opened.document), bytes, name, source.reading));
        opened.document = std::move(joined.document);
        std::ranges::move(joined.warnings, std::back_inserter(opened.warnings));
        console.note(joined.summary);
    }
    for (const std::string& warning : opened.warnings) {
        console.warn(warning);
    }
    if (source.stacking) {
        opened.document.stacking = stacking;
    }
    return std::move(opened);
}

Result<io::Table> load_rows(const MapSource& source, Console console) {
    if (*source.file != "-") {
        return io::open_table(*source.file, {}, source.reading);
    }
    HEXSCOPE_TRY(bytes, located(io::read_stream(console.in), "standard input"));
    return io::read_table(bytes, "standard input", {}, source.reading);
}

Result<io::Table> load_trace(MapSource source, Console console) {
    source.reading.needs_whole_trace = true;
    return load_rows(source, console);
}

Result<const Convention*> convention_of(const io::Table& table, const MapSource& source) {
    const Convention* convention = table.convention != nullptr ? table.convention : source.coords;
    return convention != nullptr ? Result<const Convention*>(convention)
                                 : Error{table.ambiguity() + "; say which with --coords", table.name};
}

Option over_option() {
    return {"--over", "MAP", "Lay the trace or table over this map, whose walls then count"};
}

Result<io::OpenedMap> load_map_under(const MapSource& source, Console console) {
    return source.over
               ? load({.file = source.over, .stacking = source.stacking, .coords = source.coords}, console)
               : io::OpenedMap{};
}

Result<const Convention*> read_map_convention(const Arguments& arguments, const Document& document) {
    HEXSCOPE_TRY(convention, read_printed_convention(arguments, "--coords", document.convention->name));
    HEXSCOPE_CHECK(check_fits(*convention, document.stacking));
    if (document.convention->has_layer() && !convention->has_layer()) {
        return Error{
            fmt::format("the map has layers, and {} coordinates have none; use site", convention->name),
            "--coords"};
    }
    return convention;
}

Option color_option() {
    return {"--color", "BY", "channels, letter, distance, a coordinate or a channel's name"};
}

Result<Coloring> read_coloring(const Arguments& arguments, const Document& document, Coloring otherwise) {
    if (arguments.has("--color")) {
        return find_coloring(arguments.text("--color"), document);
    }
    return arguments.has("--join") && !document.channels.empty()
               ? Coloring{Coloring::By::channel, document.channels.size() - 1}
               : otherwise;
}

Result<std::optional<Body>> read_body(const Arguments& arguments) {
    return arguments.chosen("--style", body_choices);
}

Result<std::optional<Family>> read_family(const Arguments& arguments, const Stacking& stacking) {
    std::vector<std::string_view> names(families.size());
    std::ranges::transform(families, names.begin(), [](Family each) { return name(each); });
    HEXSCOPE_TRY(index, arguments.choice("--slice", names));
    const auto family = arguments.has("--slice") ? std::optional(families[index]) : std::nullopt;
    if (family.value_or(Family::a) != Family::a && !stacking.is_fcc()) {
        return Error{"only fcc has this family of layers", "--slice"};
    }
    return family;
}

Result<NamedText> read_operand(const Arguments& arguments, Console console, std::string_view wanted) {
    HEXSCOPE_CHECK(arguments.expect_operands(1, wanted));
    const std::string& path = arguments.operands[0];
    const std::string place = path == "-" ? "standard input" : path;
    HEXSCOPE_TRY(bytes, located(path == "-" ? io::read_stream(console.in) : io::read_bytes(path), place));
    return NamedText{place, std::move(bytes)};
}

bool names_a_file(const std::string& word) {
    std::error_code ignored;
    return std::filesystem::exists(word, ignored);
}

std::string place_in_file(const MapSource& source, const Document& document, std::size_t channel, Site site) {
    std::error_code ignored;
    const std::filesystem::path& path = *source.file;
    if (!std::filesystem::is_regular_file(path, ignored) || io::is_map_file(path, source.reading)) {
        return path.string();
    }
    const Result<io::Table> table = io::open_table(path, {}, source.reading);
    const Convention& convention = *document.convention;
    for (std::size_t row = table && table->suits(convention) ? table->size() : 0; row-- > 0;) {
        const auto has_value = [&](const io::TableColumn& column) {
            return column.channel.name == document.channels[channel].name && column.at(row) != no_value;
        };
        const Result<Site> named = convention.read(table->coordinates(row, convention));
        if (named && *named == site && std::ranges::any_of(table->columns, has_value)) {
            return fmt::format("{}: line {}", path.string(), table->line(row));
        }
    }
    return path.string();
}

} // namespace hexscope::app
