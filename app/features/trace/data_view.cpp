#include "features/trace/data_view.hpp"

#include <hexscope/map/terrain.hpp>
#include <hexscope/map/visit.hpp>
#include <hexscope/text.hpp>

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
    if (setup.comparing == Comparing::frames && view.frame_count() > 0) {
        const std::size_t other = std::min(setup.other_frame, view.frame_count() - 1);
        const Coord number = view.frame_number(other);
        return compare_documents(
            view.trace ? view.trace->timeline.moment(other, setup.lastings).document
                       : view.placed->document(io::FrameChoice{number, setup.accumulates}),
            view.trace ? view.trace->moment.document : view.document, "frame " + std::to_string(number),
            "frame " + std::to_string(view.trace ? view.frame_number(view.trace->frame) : view.frame->frame));
    }
    const Channel* first = channel_in(setup.first);
    const Channel* second = channel_in(setup.second);
    if (setup.comparing == Comparing::channels && first != nullptr && second != nullptr) {
        return compare_channels(*first, *second);
    }
    return std::nullopt;
}

} // namespace

std::size_t DataView::frame_count() const {
    return trace ? trace->timeline.frame_count() : placed ? placed->frames().size() : 0;
}

Coord DataView::frame_number(std::size_t index) const {
    return trace ? trace->timeline.number(index) : placed->frames()[index];
}

bool looks_like_path(const io::Table& table, std::span<const io::ConventionFit> fits) {
    if (fits.empty() || table.size() < 2) {
        return table.size() < 2;
    }
    // Rows that each have an id of their own are places, as a cartogram's are.
    if (std::ranges::any_of(table.columns, [&](const io::TableColumn& column) {
            return column.channel.name == "id" && column.channel.palette &&
                   column.channel.palette->size() == table.size();
        })) {
        return false;
    }
    const io::ConventionFit& best = fits.front();
    // Beside the steps of its entities and paths, the rows may have the ground and much else.
    if (best.is_of_things && std::cmp_less(2 * best.steps, std::min(table.size(), io::most_ranked_rows))) {
        return false;
    }
    // Cells with nothing else to say are meant as a walk, though it may be one with many faults.
    const bool is_bare = table.format == io::TableFormat::log || table.columns.empty();
    const bool connects = is_bare ? 2 * best.connected >= best.steps : 4 * best.connected > 3 * best.steps;
    return connects && (!is_sorted_listing(table) || best.steps - best.connected < (is_bare ? 2 : 1));
}

DataView place_trace(DataView view, const io::Table& table, bool has_grown, const DataSetup& setup,
                     const Document& map, Progress& progress) {
    if (view.fits.empty()) {
        view.fits = io::rank_conventions(table, map.stacking);
    }
    if (!view.trace || has_grown) {
        view.builder = view.builder
                           ? view.builder
                           : std::make_shared<io::TimelineBuilder>(*setup.convention, map, setup.walls);
        const Result<io::Timeline> timeline =
            view.builder->build(table, [&](double done) { return progress.report(done); });
        if (!timeline) {
            return {.fits = view.fits, .problem = timeline.error().message()};
        }
        view.trace = view.trace.value_or(TraceView{*timeline});
        view.trace->timeline = *timeline;
    }
    TraceView& trace = *view.trace;
    if (trace.timeline.cut_short()) {
        view.problem = "What follows is left out. " + capitalized(trace.timeline.cut_short()->message());
    }
    trace.frame = std::min(setup.frame.value_or(SIZE_MAX), view.frame_count() - 1);
    trace.moment = trace.timeline.moment(trace.frame, setup.lastings);
    view.document = dress(trace, !map.channels.empty());
    view.comparison = compare(view, map, setup);
    return view;
}

DataView place_table(DataView view, const io::Table& table, const DataSetup& setup, const Document& map,
                     Progress& progress) {
    if (view.fits.empty()) {
        view.fits = io::rank_conventions(table, map.stacking);
    }
    if (!view.placed) {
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
    for (Channel& channel : view.document.channels) {
        if (channel.kind == ChannelKind::category && channel.palette) {
            channel.palette = with_ground_colors(*channel.palette);
        }
    }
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
