#include "grid_choice.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace hexscope::io {
namespace {

using LayersOfGrid = std::vector<const GriddedLayer*>;

std::vector<LayersOfGrid> group_by_grid(const std::vector<GriddedLayer>& layers) {
    std::vector<LayersOfGrid> grids;
    for (const GriddedLayer& layer : layers) {
        const auto same = std::ranges::find_if(grids, [&](const LayersOfGrid& grid) {
            return grid[0]->convention == layer.convention && grid[0]->size.x == layer.size.x &&
                   grid[0]->size.y == layer.size.y;
        });
        if (layer.convention != nullptr) {
            (same != grids.end() ? *same : grids.emplace_back()).push_back(&layer);
        }
    }
    return grids;
}

std::pair<Coord, Coord> shown_and_all_cells(const LayersOfGrid& grid) {
    std::pair<Coord, Coord> counts;
    for (const GriddedLayer* layer : grid) {
        counts = {counts.first + (layer->is_visible ? layer->cells : 0), counts.second + layer->cells};
    }
    return counts;
}

std::string names_of(const LayersOfGrid& grid) {
    return join(grid, ", ", [](const GriddedLayer* layer) { return quote(layer->name); });
}

std::string description_of(const LayersOfGrid& grid) {
    return fmt::format("{}, {:.4g} × {:.4g}, {}", grid[0]->convention->name, grid[0]->size.x, grid[0]->size.y,
                       count_of(shown_and_all_cells(grid).second, "cell"));
}

Result<const LayersOfGrid*> find_wanted(const std::vector<LayersOfGrid>& grids, const ReadOptions& options) {
    const LayersOfGrid* best = nullptr;
    const auto rank = [&](const LayersOfGrid& grid) {
        return std::pair(std::ranges::count(grid, options.tilemap, &GriddedLayer::path) > 0,
                         shown_and_all_cells(grid));
    };
    for (const LayersOfGrid& grid : grids) {
        const bool is_named = options.tilemap.empty() || rank(grid).first ||
                              std::ranges::count(grid, options.tilemap, &GriddedLayer::name) > 0;
        if (is_named && (options.read_as == nullptr || options.read_as == grid[0]->convention) &&
            (best == nullptr || rank(grid) > rank(*best))) {
            best = &grid;
        }
    }
    if (best == nullptr) {
        const auto told = [](const LayersOfGrid& grid) {
            return names_of(grid) + " (" + description_of(grid) + ')';
        };
        return Error::of(ErrorCode::unknown_name,
                         "no grid of the scene fits; it has " + join(grids, "; ", told),
                         options.tilemap.empty() ? "--read-as" : "--tilemap");
    }
    return best;
}

} // namespace

void show_if_all_hidden(Document& document) {
    if (std::ranges::none_of(document.channels,
                             [](const Channel& c) { return c.visible && c.values.size() > 0; })) {
        for (Channel& channel : document.channels) {
            channel.visible = channel.visible || channel.values.size() > 0;
        }
    }
}

std::vector<const Convention*> conventions_of(Engine engine) {
    std::vector<const Convention*> found;
    for (const Convention& row : conventions()) {
        if (row.engine == engine) {
            found.push_back(&row);
        }
    }
    return found;
}

Result<const Convention*> assume_convention(const std::vector<const Convention*>& possible,
                                            const ReadOptions& options, const std::string& why,
                                            ReadMap& map) {
    const Convention* assumed = options.read_as != nullptr ? options.read_as : possible.front();
    if (std::ranges::count(possible, assumed) == 0) {
        return Error::of(ErrorCode::invalid_argument,
                         "this file is in one of " +
                             join(possible, ", ", [](auto* row) { return row->name; }),
                         "--read-as");
    }
    if (options.read_as == nullptr) {
        map.warnings.push_back({fmt::format(
            "{}, so the cells are taken to be {}; --read-as, or Grid in the window, chooses another", why,
            assumed->name)});
    }
    for (const Convention* row : possible) {
        map.grids.push_back({std::string(row->name), {}, row, row == assumed});
    }
    return assumed;
}

Result<ChosenGrid> choose_grid(const std::vector<GriddedLayer>& layers, const ReadOptions& options,
                               const std::vector<const Convention*>& possible, ReadMap& map) {
    if (std::ssize(layers) > max_map_channels) {
        return Error::of(ErrorCode::too_large,
                         "too many tile layers: the limit is " + with_commas(max_map_channels));
    }
    const std::vector<LayersOfGrid> grids = group_by_grid(layers);
    HEXSCOPE_TRY(wanted, grids.empty() ? nullptr : find_wanted(grids, options));
    HEXSCOPE_TRY(convention, wanted != nullptr
                                 ? wanted->front()->convention
                                 : assume_convention(possible, options, "the grid is not known", map));
    ChosenGrid chosen{convention};
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (layers[i].convention == nullptr || std::ranges::count(*wanted, &layers[i]) > 0) {
            chosen.layers.push_back(i);
        }
        if (layers[i].convention == nullptr && wanted != nullptr) {
            map.warnings.push_back({fmt::format("the grid of {} is not known, and is taken to be that of {}",
                                                quote(layers[i].name), quote(wanted->front()->name))});
        }
    }
    for (const LayersOfGrid& grid : grids) {
        if (grids.size() > 1) {
            map.grids.push_back({fmt::format("{}: {}", description_of(grid), grid[0]->name), grid[0]->path,
                                 nullptr, &grid == wanted});
        }
        if (&grid != wanted) {
            map.warnings.push_back({fmt::format(
                "another grid ({}) is not open: {}; choose it under Grid in the window, or with --tilemap {}",
                description_of(grid), names_of(grid), quote(grid[0]->path))});
        }
    }
    return chosen;
}

} // namespace hexscope::io
