#include "features/trace/table_overlay.hpp"

#include <hexscope/map/terrain.hpp>
#include <hexscope/map/visit.hpp>

namespace hexscope::app::trace {
namespace {

/// A table that lists a map row by row also steps from neighbour to neighbour, but it is sorted.
bool is_sorted_listing(const io::Table& table) {
    const std::size_t width = table.axes.size();
    const std::size_t rows = std::min<std::size_t>(table.size(), 2000);
    for (std::size_t axis = 0; axis < width; ++axis) {
        bool rises = true;
        for (std::size_t row = 1; row < rows && rises; ++row) {
            rises = table.numbers[row * width + axis] >= table.numbers[(row - 1) * width + axis];
        }
        if (rises && table.numbers[axis] == table.numbers[width + axis]) {
            return true;
        }
    }
    return false;
}

/// The map's walls; or with no map, those in a column that is named for them.
std::function<bool(Site)> walls_of(const Document& map, const Document& data) {
    if (!map.channels.empty()) {
        return [terrain = Terrain(map)](Site site) { return !terrain.cost(site); };
    }
    for (const char* name : {"wall", "walls", "blocked"}) {
        if (const auto channel = data.find_channel(name)) {
            return [terrain = Terrain(data, *channel - data.channels.data())](Site site) {
                return terrain.blocks_sight(site);
            };
        }
    }
    return {};
}

std::optional<Comparison> compare(const DataView& view, const Document& map, const DataSetup& setup) {
    const auto channel_in = [&](std::size_t index) -> const Channel* {
        if (index < map.channels.size()) {
            return &map.channels[index];
        }
        index -= map.channels.size();
        return index < view.document.channels.size() ? &view.document.channels[index] : nullptr;
    };
    const std::vector<Coord>& frames = view.placed->frames();
    if (setup.comparing == Comparing::frames && !frames.empty()) {
        const Coord other = frames[std::min(setup.other_frame, frames.size() - 1)];
        return compare_documents(view.placed->document(io::FrameChoice{other, setup.accumulates}),
                                 view.document, "frame " + std::to_string(other),
                                 "frame " + std::to_string(view.frame->frame));
    }
    const Channel* first = channel_in(setup.first);
    const Channel* second = channel_in(setup.second);
    if (setup.comparing == Comparing::channels && first != nullptr && second != nullptr) {
        return compare_channels(*first, *second);
    }
    return std::nullopt;
}

} // namespace

bool looks_like_path(const io::Table& table, std::span<const io::ConventionFit> fits) {
    if (table.size() < 2 || table.format == io::TableFormat::log ||
        (table.columns.empty() && table.size() < 500)) {
        return true;
    }
    return !fits.empty() && 4 * fits.front().connected > 3 * fits.front().steps && !is_sorted_listing(table);
}

DataView place_table(DataView view, const io::Table& table, const DataSetup& setup, const Document& map,
                     Progress& progress) {
    if (!view.placed) {
        view.fits = io::rank_conventions(table, map.stacking);
        auto placed = io::PlacedTable::place(table, *setup.convention, map.stacking,
                                             [&](double done) { return progress.report(done); });
        if (!placed) {
            view.problem = placed.error().message();
            return view;
        }
        view.placed = std::make_shared<const io::PlacedTable>(std::move(*placed));
    }
    if (const std::vector<Coord>& frames = view.placed->frames(); !frames.empty()) {
        view.frame = io::FrameChoice{frames[std::min(setup.frame.value_or(frames.size()), frames.size() - 1)],
                                     setup.accumulates};
    }
    view.document = view.placed->document(view.frame);
    if (!map.channels.empty()) {
        ValueGrid::Writer writer(view.covered);
        for_each_filled(view.document, [&](Site site) { writer.set(site, 1); });
    }
    if (setup.shows_path && progress.report(-1)) {
        view.trail = view.placed->trail(view.frame, walls_of(map, view.document));
    }
    view.comparison = compare(view, map, setup);
    return view;
}

} // namespace hexscope::app::trace
