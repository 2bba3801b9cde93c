#pragma once

#include "cli/subcommand.hpp"

#include <hexscope/io/open_map.hpp>
#include <hexscope/io/table.hpp>
#include <hexscope/lattice/ray_cast.hpp>
#include <hexscope/lattice/shape.hpp>
#include <hexscope/lattice/slicing.hpp>
#include <hexscope/map/site_colors.hpp>

namespace hexscope::app {

/// `--encoding` and `--decimal`.
std::vector<Option> text_options();

/// Those, `--grid`, `--read-as`, `--plain` and `--tilemap`.
std::vector<Option> reading_options();

Result<io::ReadOptions> read_reading_options(const Arguments& arguments);

/// The `reading_options`, `--join`, `--shape`, `--extent`, `--seed` and `--lattice`.
std::vector<Option> source_options();

/// Where a map comes from: a file, a shape, or with neither, the sample.
struct MapSource {
    std::optional<std::filesystem::path> file{};
    std::optional<Shape> shape{};
    std::optional<Stacking> stacking{};
    const Convention* coords = nullptr; ///< `--coords`: how to read a table that does not say.
    io::ReadOptions reading{};
    std::optional<std::filesystem::path> over{}; ///< The map that the file lies over.
    std::optional<std::filesystem::path> join{}; ///< A table to add to it by id.
};

Result<MapSource> read_source(const Arguments& arguments);

/// A file that is not a map, or "-" for standard input, is read as a table or a log. Prints the warnings too.
Result<io::OpenedMap> load(const MapSource& source, Console console);

/// The source's file as a table or a log. Requires a file.
Result<io::Table> load_rows(const MapSource& source, Console console);

/// The same, but refuses a file as soon as it passes one of a trace's limits.
Result<io::Table> load_trace(MapSource source, Console console);

/// The table's own convention, or else `--coords`. Refuses a table that has neither.
Result<const Convention*> convention_of(const io::Table& table, const MapSource& source);

Option over_option();

/// The map that `--over` names; with none, an empty one.
Result<io::OpenedMap> load_map_under(const MapSource& source, Console console);

/// `--coords`, or else the map's own convention. Refuses one that cannot name all of the map's cells.
Result<const Convention*> read_map_convention(const Arguments& arguments, const Document& document);

// How a map is shown, in the window and in figures alike. An absent option gives an empty value.

Option color_option();

/// `--color`. Without it, a joined table colours the map alone, so that a cell without a row stands out.
Result<Coloring> read_coloring(const Arguments& arguments, const Document& document, Coloring otherwise);

/// `--style`.
Result<std::optional<Body>> read_body(const Arguments& arguments);

/// `--slice`. Refuses a family that the stacking does not have.
Result<std::optional<Family>> read_family(const Arguments& arguments, const Stacking& stacking);

struct NamedText {
    std::string place;
    std::string bytes;
};

/// The one operand's bytes; `-` is standard input.
Result<NamedText> read_operand(const Arguments& arguments, Console console, std::string_view wanted);

bool names_a_file(const std::string& word);

/// The file, and the line of the row that gave the site its value, if there is one. It reads a table again.
std::string place_in_file(const MapSource& source, const Document& document, std::size_t channel, Site site);

} // namespace hexscope::app
