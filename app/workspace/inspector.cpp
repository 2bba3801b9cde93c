#include "workspace/inspector.hpp"

#include <hexscope/map/terrain.hpp>
#include <hexscope/map/visit.hpp>
#include <hexscope/text.hpp>

#include <algorithm>

namespace hexscope::workspace {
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

bool looks_like_path(const io::Table& table, std::span<const io::ConventionFit> fits) {
    if (table.size() < 2 || table.format == io::TableFormat::log) {
        return true;
    }
    if (table.columns.empty() && table.size() < 500) {
        return true;
    }
    return !fits.empty() && 4 * fits.front().connected > 3 * fits.front().steps && !is_sorted_listing(table);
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

/// `view` comes with the placed table and its ranking, if those still hold.
DataView work_out(DataView view, const io::Table& table, const DataSetup& setup, const Document& map,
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

} // namespace

void Inspector::open(io::Table table, const Convention* form, bool is_chosen, const Stacking& stacking) {
    close();
    is_convention_chosen_ =
        table.convention != nullptr || (is_chosen && form != nullptr && table.suits(*form));
    const std::vector<io::ConventionFit> fits = io::rank_conventions(table, stacking);
    if (table.convention != nullptr || (form != nullptr && table.suits(*form))) {
        setup_.convention = table.convention != nullptr ? table.convention : form;
    } else if (!fits.empty()) {
        setup_.convention = fits.front().convention;
    }
    setup_.shows_path = looks_like_path(table, fits);
    table_ = std::make_shared<const io::Table>(std::move(table));
}

std::vector<std::string> Inspector::guesses() const {
    std::vector<std::string> sentences;
    if (!table_) {
        return sentences;
    }
    if (!is_convention_chosen_) {
        sentences.push_back("The file does not say which convention its cells are in; they are shown in " +
                            std::string(setup_.convention->name) + '.');
    }
    for (const io::Guess& guess :
         std::span(table_->guesses)
             .first(table_->guesses.size() > confirmed_guesses_ ? table_->guesses.size() : 0)) {
        // What follows is advice for the command line.
        const std::string fact = guess.reason.substr(0, guess.reason.rfind("; ", guess.reason.find(" --")));
        sentences.push_back(guess.line > 0 ? "Line " + std::to_string(guess.line) + ": " + fact + '.'
                                           : capitalized(fact) + '.');
    }
    return sentences;
}

void Inspector::close() {
    jobs_->cancel(Lane::data);
    const std::uint64_t revision = revision_;
    *this = Inspector(*jobs_);
    revision_ = revision + 1;
}

Document Inspector::laid_over(Document map) const {
    const std::uint32_t last_id = map.last_channel_id;
    for (const Channel& channel : view_.document.channels) {
        Channel& added = map.add_channel(channel);
        added.id = first_id + channel.id;
        if (const auto chosen = visibility_.find(channel.name); chosen != visibility_.end()) {
            added.visible = chosen->second;
        }
        if (const auto chosen = ranges_.find(channel.name); chosen != ranges_.end()) {
            added.range = chosen->second;
        }
    }
    map.last_channel_id = last_id;
    return map;
}

void Inspector::apply(const DataSetup& setup) {
    const std::size_t frames = view_.placed ? view_.placed->frames().size() : 0;
    const bool starts = setup.is_playing && !setup_.is_playing;
    is_convention_chosen_ = is_convention_chosen_ || setup.convention != setup_.convention;
    setup_ = setup;
    if (setup_.frame && *setup_.frame + 1 >= frames) {
        setup_.frame.reset();
    }
    if (starts && !setup_.frame && frames > 1) {
        setup_.frame = 0;
    }
    setup_.is_playing = setup_.is_playing && setup_.frame;
}

void Inspector::show_channel(std::size_t index, bool visible) {
    if (index < view_.document.channels.size()) {
        visibility_[view_.document.channels[index].name] = visible;
        ++revision_;
    }
}

void Inspector::set_range(std::size_t index, NumberRange range) {
    if (index < view_.document.channels.size()) {
        ranges_[view_.document.channels[index].name] = range;
        ++revision_;
    }
}

void Inspector::advance(double seconds) {
    if (!setup_.is_playing || !view_.placed) {
        setup_.is_playing = false;
        return;
    }
    frames_due_ += seconds * std::max(6.0, static_cast<double>(view_.placed->frames().size()) / 20);
    if (frames_due_ >= 1 && !jobs_->is_running(Lane::data)) {
        DataSetup later = setup_;
        *later.frame += static_cast<std::size_t>(frames_due_);
        frames_due_ = 0;
        apply(later);
    }
}

void Inspector::follow(const Draft& draft) {
    Asked wanted{table_, setup_, draft.revisions().committed};
    wanted.setup.is_playing = false;
    // A fast writer must not keep cancelling the work on its earlier lines.
    const bool must_wait = asked_ && asked_->setup == wanted.setup && jobs_->is_running(Lane::data);
    if (!table_ || asked_ == wanted || must_wait) {
        return;
    }
    asked_ = wanted;
    DataView kept;
    if (placed_from_ == table_ && view_.placed && &view_.placed->convention() == setup_.convention &&
        view_.document.stacking == draft.committed().stacking) {
        kept = {view_.placed, view_.fits};
    }
    jobs_->start(Lane::data, "Placing the rows",
                 [this, kept, wanted, map = draft.committed()](Progress& progress) -> Finish {
                     const auto view = std::make_shared<DataView>(
                         work_out(kept, *wanted.table, wanted.setup, map, progress));
                     return [this, view, table = wanted.table] {
                         view_ = std::move(*view);
                         placed_from_ = table;
                         ++revision_;
                     };
                 });
}

} // namespace hexscope::workspace
