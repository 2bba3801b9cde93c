#pragma once

#include "cli/command.hpp"

#include <hexscope/io/open_map.hpp>
#include <hexscope/lattice/shape.hpp>

namespace hexscope::cli {

/// `--shape`, `--extent`, `--seed` and `--lattice`.
std::vector<Option> source_options();

/// Where a map comes from: a file, a shape, or with neither, the sample.
struct MapSource {
    std::optional<std::filesystem::path> file{};
    std::optional<Shape> shape{};
    std::optional<Stacking> stacking{};
    const Convention* coords = nullptr; ///< `--coords`: how to read a table that does not say.
};

Result<MapSource> read_source(const Arguments& arguments);

/// A file that is not a map, or "-" for standard input, is read as a table or a log. Prints the warnings too.
Result<io::OpenedMap> load(const MapSource& source, Console console);

} // namespace hexscope::cli
