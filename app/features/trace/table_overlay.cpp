#include "features/trace/table_overlay.hpp"

#include <hexscope/text.hpp>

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

} // namespace

TableOverlay::TableOverlay(Workspace& owner) : Feature(owner) {
    routes()
        .add<ShowTable, DataSetup, ConfirmReading, ReadAgain, KeepData, CloseData, Advance, Watch,
             ShowChannel, SetRange>(*this);
}

void TableOverlay::apply(const ShowTable& action) {
    const io::Table& table = *action.table;
    // A newer reading of the same source keeps the set-up, unless its columns are others.
    if (action.source.is_update && table_ && table_->size() > 0 && table_->axes == table.axes) {
        table_ = action.table;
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
    setup_.shows_path = looks_like_path(table, fits);
    fitting_ = is_alone() ? Fitting::awaits_view : Fitting::done;
    workspace().dispatch(ShowPanel{&data_panel});
    workspace().settings().label_as(*setup_.convention, table.top);
    workspace().opening().choose_views_for_data();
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
        }
        for (std::size_t i = merged.channels.size(); i < both.channels.size(); ++i) {
            merged.add_channel(both.channels[i]);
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
    table_ = placed_from_ = nullptr;
    setup_ = {};
    asked_.reset();
    view_ = {};
    visibility_.clear();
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
        if (const auto chosen = visibility_.find(channel.name); chosen != visibility_.end()) {
            added.visible = chosen->second;
        }
        if (const auto chosen = ranges_.find(channel.name); chosen != ranges_.end()) {
            added.range = chosen->second;
        }
    }
    map.last_channel_id = last_id;
    map.convention = is_alone() && view_.placed ? &view_.placed->convention() : map.convention;
}

void TableOverlay::apply(const DataSetup& setup) {
    // Over a map, the labels stay the map's.
    if (setup.convention != setup_.convention && is_alone()) {
        workspace().settings().label_as(*setup.convention);
        fitting_ = Fitting::awaits_view;
    }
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

const Channel* TableOverlay::own_channel(std::size_t index) const {
    index -= workspace().map().committed().channels.size();
    return index < view_.document.channels.size() ? &view_.document.channels[index] : nullptr;
}

void TableOverlay::apply(const ShowChannel& action) {
    if (const Channel* channel = own_channel(action.index)) {
        visibility_[channel->name] = action.visible;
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
    if (!setup_.is_playing || !view_.placed) {
        setup_.is_playing = false;
        return;
    }
    frames_due_ += action.seconds * std::max(6.0, static_cast<double>(view_.placed->frames().size()) / 20);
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
    if (workspace().look().coloring == Coloring{}) {
        workspace().settings().color_by(first_coloring(workspace().document()));
    }
}

void TableOverlay::update() {
    if (fitting_ == Fitting::due && !workspace().views().hull().empty()) {
        fit_views();
    }
    const OpenMap& open = workspace().map();
    Asked wanted{table_, setup_, open.revisions().committed};
    wanted.setup.is_playing = false;
    // A fast writer must not keep cancelling the work on its earlier lines.
    const bool must_wait = asked_ && asked_->setup == wanted.setup && workspace().jobs().is_running(placing);
    if (!table_ || asked_ == wanted || must_wait) {
        return;
    }
    asked_ = wanted;
    DataView kept;
    if (placed_from_ == table_ && view_.placed && &view_.placed->convention() == setup_.convention &&
        view_.document.stacking == open.committed().stacking) {
        kept = {view_.placed, view_.fits};
    }
    const auto work = [this, kept, wanted, map = open.committed()](Progress& progress) -> Finish {
        const auto view =
            std::make_shared<DataView>(place_table(kept, *wanted.table, wanted.setup, map, progress));
        return [this, view, table = wanted.table] {
            view_ = std::move(*view);
            placed_from_ = table;
            fitting_ = fitting_ == Fitting::done ? Fitting::done : Fitting::due;
            workspace().data_changed();
        };
    };
    workspace().jobs().start(placing, "Placing the rows", work);
}

} // namespace hexscope::app::trace
