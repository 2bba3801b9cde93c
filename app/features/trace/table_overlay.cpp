#include "features/trace/table_overlay.hpp"

#include <hexscope/text.hpp>

namespace hexscope::embedded {
std::string_view sample_trace();
} // namespace hexscope::embedded

namespace hexscope::app::trace {
namespace {

constexpr JobKind placing{};

/// Ids from here up are those of data channels.
constexpr std::uint32_t first_data_id = 0x8000'0000U;

/// Arrows and text are drawn over any colour, so a heat map under them says more than their own colours
/// would.
Coloring first_coloring(const Document& data) {
    const auto numbers = std::ranges::find(data.channels, ChannelKind::number, &Channel::kind);
    if (numbers == data.channels.end() || !holds_text(data.channels.back().kind)) {
        return {};
    }
    return {Coloring::By::channel, static_cast<std::size_t>(numbers - data.channels.begin())};
}

Channel entity_channel(const io::Moment& moment) {
    std::map<Site, std::string> names;
    for (const io::Entity& entity : moment.entities) {
        std::string& here = names[entity.site];
        here.append(here.empty() ? "" : ", ").append(entity.id);
    }
    Channel channel{.name = "unit", .kind = ChannelKind::text};
    auto palette = std::make_shared<Palette>();
    for (const auto& [site, name] : names) {
        const auto value = static_cast<Value>(palette->size() + 1);
        palette->emplace(value, Swatch{name, category_color(value - 1)});
        channel.values.set(site, value);
    }
    channel.palette = std::move(palette);
    return channel;
}

} // namespace

TableOverlay::TableOverlay(Workspace& owner) : Feature(owner) {
    routes()
        .add<ShowTable, DataSetup, ConfirmReading, ReadAgain, KeepData, CloseData, Advance, Watch,
             ShowChannel, SetRange, Legend, OpenSampleTrace>(*this);
}

void TableOverlay::apply(const ShowTable& action) {
    const io::Table& table = *action.table;
    // A newer reading of the same source keeps the set-up, unless its columns are others.
    if (action.source.is_update && table_ && table_->size() > 0 && table_->axes == table.axes) {
        const bool was_small = table_->size() < io::most_ranked_rows;
        const bool has_new_clock = table_->things.clock() != table.things.clock();
        table_ = action.table;
        if (!is_reading_chosen_ && !setup_.is_trace && (was_small || has_new_clock)) {
            const bool shows_path = setup_.shows_path;
            choose_reading(io::rank_conventions(table, workspace().stacking()));
            setup_.shows_path = setup_.shows_path && shows_path;
        }
        return;
    }
    close();
    table_ = action.table;
    const Convention* offered = action.source.convention;
    const Convention* given = offered != nullptr && table.suits(*offered) ? offered : nullptr;
    is_convention_chosen_ = table.convention != nullptr || (action.source.is_chosen && given != nullptr);
    const std::vector<io::ConventionFit> fits = io::rank_conventions(table, workspace().stacking());
    if (const Convention* known = table.convention != nullptr ? table.convention : given) {
        setup_.convention = known;
    } else if (!fits.empty()) {
        setup_.convention = fits.front().convention;
    }
    choose_reading(fits);
    fitting_ = is_alone() ? Fitting::awaits_view : Fitting::done;
    workspace().dispatch(ShowPanel{&data_panel});
    workspace().settings().label_as(*setup_.convention, table.top);
    workspace().opening().choose_views_for_data();
}

void TableOverlay::choose_reading(std::span<const io::ConventionFit> fits) {
    setup_.shows_path = looks_like_path(*table_, fits);
    setup_.is_trace = !workspace().opening().reading().plain &&
                      io::looks_like_trace(*table_, *setup_.convention, setup_.shows_path);
}

void TableOverlay::apply(const OpenSampleTrace& /*action*/) {
    workspace().prompts().after_saving_edits([this] {
        workspace().opening().set_reading({});
        workspace().opening().open(*io::read_table(embedded::sample_trace(), "Sample trace"), "Sample trace");
    });
}

std::vector<std::string> TableOverlay::guesses() const {
    std::vector<std::string> sentences;
    if (table_ && !is_convention_chosen_) {
        sentences.push_back("The file does not say which convention its cells are in; they are shown in " +
                            std::string(setup_.convention->name) + '.');
    }
    if (!table_ || table_->guesses.size() <= confirmed_guesses_) {
        return sentences;
    }
    for (const io::Guess& guess : table_->guesses) {
        // What follows is advice for the command line.
        const std::string fact = guess.reason.substr(0, guess.reason.rfind("; ", guess.reason.find(" --")));
        sentences.push_back(guess.line > 0 ? "Line " + std::to_string(guess.line) + ": " + fact + '.'
                                           : capitalized(fact) + '.');
    }
    return sentences;
}

void TableOverlay::apply(const ConfirmReading& /*action*/) {
    is_convention_chosen_ = true;
    confirmed_guesses_ = table_ ? table_->guesses.size() : 0;
}

std::optional<Prompt> TableOverlay::prompt_before(Occasion occasion) {
    if (occasion != Occasion::writing_data || guesses().empty()) {
        return std::nullopt;
    }
    const auto go_on = [this] {
        apply(ConfirmReading{});
        workspace().prompts().resume();
    };
    const std::string name = shortened(io::path_text(io::to_path(table_->name).filename()), 36);
    const auto look = [this] { workspace().dispatch(ShowPanel{&data_panel}); };
    return Prompt{"Was " + name + " read correctly?",
                  "The Data panel has the other ways to read it.",
                  {{"Yes, go on", Reply::yes, go_on}, {"Let me look", Reply::cancel, look}},
                  guesses()};
}

void TableOverlay::apply(const ReadAgain& action) {
    const DataSource source{workspace().title(), setup_.convention, is_convention_chosen_};
    if (workspace().watching().can_restart()) {
        workspace().opening().set_reading(action.options);
        close();
        workspace().watching().restart(source.is_chosen ? source.convention : nullptr);
    } else if (table_ && workspace().watching().status().empty()) {
        workspace().opening().read_data_again(action.options, source);
    }
}

void TableOverlay::apply(const KeepData& /*action*/) {
    workspace().prompts().after_asking_features(Occasion::writing_data, [this] {
        workspace().edits().abandon();
        Document merged = workspace().map().committed();
        const Document& both = workspace().settled_document();
        if (is_alone()) {
            merged.convention = both.convention;
            merged.top = workspace().display().orientation;
            merged.markers = merged.markers.empty() ? view_.document.markers : merged.markers;
            merged.links = both.links;
        }
        for (std::size_t i = merged.channels.size(); i < both.channels.size(); ++i) {
            if (!both.channels[i].is_backdrop) {
                Channel& kept = merged.add_channel(both.channels[i]);
                kept.ramp = {};
                kept.is_overlay = false;
            }
        }
        if (view_.trace && !view_.trace->moment.entities.empty()) {
            merged.add_channel(entity_channel(view_.trace->moment));
        }
        apply(CloseData{});
        workspace().map().commit(std::move(merged));
    });
}

void TableOverlay::apply(const CloseData& /*action*/) {
    workspace().watching().stop();
    close();
}

void TableOverlay::close() {
    workspace().jobs().cancel(placing);
    table_ = nullptr;
    placed_from_.reset();
    is_reading_chosen_ = false;
    ++opening_;
    setup_ = {};
    asked_.reset();
    view_ = {};
    legend_ = {};
    ranges_.clear();
    confirmed_guesses_ = 0;
    fitting_ = Fitting::done;
    workspace().data_changed();
}

void TableOverlay::add_data(Document& map) const {
    const std::uint32_t last_id = map.last_channel_id;
    for (const Channel& channel : view_.document.channels) {
        Channel& added = map.add_channel(channel);
        added.id = first_data_id + channel.id;
        // Whatever is shown alone needs its ground.
        const bool is_ground = channel.precedence() > 0 && view_.trace && legend_.solo;
        added.visible = is_ground || legend_.shows({LegendItem::Of::channel, channel.name}, channel.visible);
        if (const auto chosen = ranges_.find(channel.name); chosen != ranges_.end()) {
            added.range = chosen->second;
        }
    }
    map.last_channel_id = last_id;
    map.links = is_alone() && map.links.empty() ? view_.document.links : map.links;
    map.convention = is_alone() && view_.is_read() ? view_.document.convention : map.convention;
}

void TableOverlay::apply(const DataSetup& setup) {
    // Over a map, the labels stay the map's.
    if (setup.convention != setup_.convention && is_alone()) {
        workspace().settings().label_as(*setup.convention);
        fitting_ = Fitting::awaits_view;
    }
    const std::size_t frames = view_.frame_count();
    const bool starts = setup.is_playing && !setup_.is_playing;
    is_convention_chosen_ = is_convention_chosen_ || setup.convention != setup_.convention;
    const bool switches = setup.is_trace != setup_.is_trace;
    is_reading_chosen_ = is_reading_chosen_ || switches || setup.shows_path != setup_.shows_path;
    setup_ = setup;
    if (switches) {
        setup_.frame.reset();
        setup_.comparing = Comparing::nothing;
        legend_ = {};
        workspace().settings().color_by({});
    }
    if (setup_.frame && *setup_.frame + 1 >= frames) {
        setup_.frame.reset();
    }
    if (starts && !setup_.frame && frames > 1) {
        setup_.frame = 0;
    }
    setup_.is_playing = setup_.is_playing && setup_.frame;
}

const Channel* TableOverlay::own_channel(std::size_t index) const {
    index -= workspace().map().committed().channels.size();
    return index < view_.document.channels.size() ? &view_.document.channels[index] : nullptr;
}

void TableOverlay::apply(const Legend& legend) {
    legend_ = legend;
    workspace().data_changed();
}

void TableOverlay::apply(const ShowChannel& action) {
    if (const Channel* channel = own_channel(action.index)) {
        legend_.solo.reset();
        legend_.chosen[{LegendItem::Of::channel, channel->name}] = action.visible;
        workspace().data_changed();
    }
}

void TableOverlay::apply(const SetRange& action) {
    if (const Channel* channel = own_channel(action.index)) {
        ranges_[channel->name] = action.range;
        workspace().data_changed();
    }
}

void TableOverlay::apply(const Advance& action) {
    if (!setup_.is_playing || !view_.is_read()) {
        setup_.is_playing = false;
        return;
    }
    frames_due_ +=
        action.seconds * std::max(view_.trace ? 3.0 : 6.0, static_cast<double>(view_.frame_count()) / 20);
    if (frames_due_ >= 1 && !workspace().jobs().is_running(placing)) {
        DataSetup later = setup_;
        *later.frame += static_cast<std::size_t>(frames_due_);
        frames_due_ = 0;
        apply(later);
    }
}

void TableOverlay::fit_views() {
    fitting_ = Fitting::done;
    Views& views = workspace().views();
    views.open(workspace().document(), Family::a);
    if (PlaceCamera camera = views.place_of(View::plane); !workspace().watching().status().empty()) {
        // The camera will stay put, so leave room for what is still to come.
        constexpr double least_cells = 14;
        camera.cells_across = std::max(camera.cells_across, least_cells);
        views.apply(camera);
    }
    if (workspace().look().coloring == Coloring{} && !view_.trace) {
        workspace().settings().color_by(first_coloring(workspace().document()));
    }
}

DataView TableOverlay::take_kept(const Asked& wanted) {
    DataView kept;
    if (!placed_from_ || placed_from_->setup.convention != wanted.setup.convention) {
        return kept;
    }
    const bool has_same_stacking = view_.document.stacking == workspace().map().committed().stacking;
    const bool has_same_table = placed_from_->table == wanted.table;
    if (has_same_stacking && (has_same_table || placed_from_->table->size() >= io::most_ranked_rows)) {
        kept.fits = view_.fits;
    }
    if (!wanted.setup.is_trace) {
        kept.placed = has_same_stacking && has_same_table ? view_.placed : nullptr;
    } else if (view_.trace && placed_from_->map_revision == wanted.map_revision &&
               placed_from_->setup.walls == wanted.setup.walls) {
        const TraceView& trace = *view_.trace;
        kept.trace = {.timeline = trace.timeline,
                      .palettes = trace.palettes,
                      .sides = trace.sides,
                      .outlines = trace.outlines};
        kept.builder = std::move(view_.builder);
    }
    return kept;
}

void TableOverlay::update() {
    if (fitting_ == Fitting::due && !workspace().views().hull().empty()) {
        fit_views();
    }
    const OpenMap& open = workspace().map();
    Asked wanted{table_, setup_, open.revisions().committed};
    wanted.setup.is_playing = false;
    // Neither a fast writer nor a drag along the timeline may keep cancelling the work on earlier lines.
    const bool goes_on =
        asked_ && asked_->setup.convention == setup_.convention && asked_->setup.is_trace == setup_.is_trace;
    if (!table_ || asked_ == wanted || (goes_on && workspace().jobs().is_running(placing))) {
        return;
    }
    const bool has_only_grown =
        asked_ && asked_->setup == wanted.setup && asked_->map_revision == wanted.map_revision && view_.trace;
    asked_ = wanted;
    const bool has_grown = !placed_from_ || placed_from_->table != table_;
    const auto work = [kept = take_kept(wanted), has_grown, wanted,
                       map = open.committed()](Progress& progress) {
        return wanted.setup.is_trace
                   ? place_trace(kept, *wanted.table, has_grown, wanted.setup, map, progress)
                   : place_table(kept, *wanted.table, wanted.setup, map, progress);
    };
    const auto use = [this, wanted](DataView view) {
        view_ = std::move(view);
        placed_from_ = wanted;
        ++revision_;
        fitting_ = fitting_ == Fitting::done ? Fitting::done : Fitting::due;
        workspace().data_changed();
    };
    // A frame does not wait for a job without a label.
    workspace().jobs().start(placing, has_only_grown ? "" : "Placing the rows", work, use);
}

} // namespace hexscope::app::trace
