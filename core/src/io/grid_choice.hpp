#pragma once

#include "tile_grid.hpp"

#include <hexscope/io/map_format.hpp>

// A scene may have layers on several grids, and a map has one.
namespace hexscope::io {

struct GriddedLayer {
    std::string name;
    std::string path; ///< Of its node or object, for when names repeat.

    /// Null if the scene does not say. The layer is then taken to be on whichever grid is opened.
    const Convention* convention = nullptr;
    Point size{}; ///< Of a cell, in the scene's own units.
    Coord cells = 0;
    bool is_visible = true;
};

struct ChosenGrid {
    const Convention* convention = nullptr;
    std::vector<std::size_t> layers{}; ///< Rising.
};

/// The grid that the options name, or else the one with the most cells on show. `possible` has the engine's
/// conventions, the usual one first. Adds the choices to `map`, and a warning for each other grid.
Result<ChosenGrid> choose_grid(const std::vector<GriddedLayer>& layers, const ReadOptions& options,
                               const std::vector<const Convention*>& possible, ReadMap& map);

/// Shows every channel if none that has a cell is on show, as when a script switches between grids.
void show_if_all_hidden(Document& document);

std::vector<const Convention*> conventions_of(Engine engine);

/// For a file that does not say which of them it is in: `read_as`, or else the first, with a warning that
/// begins with `why`.
Result<const Convention*> assume_convention(const std::vector<const Convention*>& possible,
                                            const ReadOptions& options, const std::string& why, ReadMap& map);

} // namespace hexscope::io
