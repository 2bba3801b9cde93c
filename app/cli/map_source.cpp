#include "cli/map_source.hpp"

#include "cli/cell_io.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/table_map.hpp>
#include <hexscope/map/samples.hpp>

#include <istream>
#include <limits>
#include <ostream>

namespace hexscope::cli {
namespace {

Result<io::OpenedMap> load_table(const MapSource& source, Console console) {
    const auto piped = [&] {
        const Result<std::string> bytes = io::read_stream(console.in);
        return bytes ? io::read_table(*bytes, "standard input", {}, source.reading)
                     : bytes.error().at("standard input");
    };
    HEXSCOPE_TRY(table, *source.file == "-" ? piped() : io::open_table(*source.file, {}, source.reading));
    const Convention* form = table.convention != nullptr ? table.convention : source.coords;
    if (form == nullptr) {
        return Error{table.ambiguity() + "; say which with --coords", table.name};
    }
    const Stacking stacking = source.stacking.value_or(table.stacking.value_or(Stacking::fcc()));
    HEXSCOPE_TRY(placed, io::PlacedTable::place(std::move(table), *form, stacking));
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
    HEXSCOPE_TRY(map, io::open_map(*source.file, source.reading));
    if (source.reading.read_as != nullptr && source.reading.read_as != map.document.convention) {
        return Error{"this map's format fixes its convention, " + std::string(map.document.convention->name) +
                         "; --coords prints it in another",
                     "--read-as"};
    }
    return std::move(map);
}

} // namespace

std::vector<Option> text_options() {
    return {
        {"--encoding", "NAME", "The file's text encoding, such as windows-1250 (default: detected)"},
        {"--decimal", "MARK", "point or comma: the decimal mark, where a column's numbers leave it open"}};
}

std::vector<Option> reading_options() {
    return joined(
        text_options(),
        {{"--grid", "", "The table is a picture of the map: row y, column x"},
         {"--read-as", "NAME", "The file's numbers are cells of this convention, whatever they are called"}});
}

Result<io::ReadOptions> read_reading_options(const Arguments& arguments) {
    io::ReadOptions options{.encoding = arguments.text("--encoding"), .grid = arguments.has("--grid")};
    HEXSCOPE_TRY(is_comma, arguments.chosen<bool>("--decimal", {"point", "comma"}));
    if (is_comma) {
        options.decimal = *is_comma ? ',' : '.';
    }
    if (arguments.has("--read-as")) {
        HEXSCOPE_TRY(form, read_convention(arguments, "--read-as"));
        options.read_as = form;
    }
    return options;
}

std::vector<Option> source_options() {
    return joined(
        reading_options(),
        {{"--shape", "NAME",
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
    if (arguments.has("--coords")) {
        HEXSCOPE_TRY(form, read_convention(arguments, "--coords"));
        source.coords = form;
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
    HEXSCOPE_TRY(opened, source.file ? load_file(source, console) : io::OpenedMap({sample_island(), {}}));
    for (const std::string& warning : opened.warnings) {
        console.warn(warning);
    }
    if (source.stacking) {
        opened.document.stacking = stacking;
    }
    return std::move(opened);
}

Result<const Convention*> read_map_convention(const Arguments& arguments, const Document& document) {
    HEXSCOPE_TRY(form, read_convention(arguments, "--coords", document.convention->name));
    HEXSCOPE_CHECK(check_fits(*form, document.stacking));
    if (document.convention->has_layer() && !form->has_layer()) {
        return Error{"the map has layers, and " + std::string(form->name) +
                         " coordinates have none; use site",
                     "--coords"};
    }
    return form;
}

Option color_option() {
    return {"--color", "BY", "channels, letter, distance, a coordinate or a channel's name"};
}

Result<std::optional<Body>> read_body(const Arguments& arguments) {
    return arguments.chosen<Body>("--style", {"spheres", "sticks", "cells"});
}

Result<std::optional<Family>> read_family(const Arguments& arguments, const Stacking& stacking) {
    HEXSCOPE_TRY(family, arguments.chosen<Family>("--slice", {"a", "b", "c", "d", "x", "y", "z"}));
    if (family.value_or(Family::a) != Family::a && !stacking.is_fcc()) {
        return Error{"only fcc has this family of layers", "--slice"};
    }
    return family;
}

} // namespace hexscope::cli
