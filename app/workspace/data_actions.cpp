#include "workspace/workspace.hpp"

#include "workspace/watching.hpp"

namespace hexscope::workspace {

void Workspace::label_as(const Convention& form, std::optional<Orientation> top) {
    Display display = display_;
    display.convention = &form;
    display.orientation = form.top.value_or(top.value_or(display.orientation));
    handle(display);
}

void Workspace::stop_watching() {
    jobs_.cancel(Lane::watch);
    watch_status_.clear();
}

void Workspace::handle(const CloseData& /*action*/) {
    stop_watching();
    inspector_.close();
}

void Workspace::handle(const KeepData& /*action*/) {
    editor_.abandon();
    Document merged = draft_.committed();
    const Document both = pickable_;
    if (merged.channels.empty()) {
        merged.convention = both.convention;
        merged.top = display_.orientation;
        if (merged.markers.empty()) {
            merged.markers = inspector_.view().document.markers;
        }
    }
    for (std::size_t i = merged.channels.size(); i < both.channels.size(); ++i) {
        merged.add_channel(both.channels[i]);
    }
    handle(CloseData{});
    draft_.commit(std::move(merged));
}

void Workspace::handle(const ReadAgain& action) {
    const Convention* form = inspector_.setup().convention;
    const bool is_chosen = inspector_.is_convention_chosen();
    if (!watch_status_.empty() && watched_ != "-") {
        set_reading(action.options);
        inspector_.close();
        start_watching(is_chosen ? form : nullptr);
    } else if (inspector_.table() != nullptr && watch_status_.empty()) {
        jobs_.start(Lane::opening, "Reading it again",
                    [=, this, read = read_data_](Progress& progress) -> Finish {
                        const auto input = std::make_shared<Result<Input>>(
                            read([&](double done) { return progress.report(done); }, action.options));
                        return [=, this] {
                            if (*input) {
                                set_reading(action.options);
                                open_data(std::move(**input), title(), form, is_chosen);
                            } else {
                                notices_.report("Could not read it that way", input->error());
                            }
                        };
                    });
    }
}

void Workspace::handle(const DataSetup& setup) {
    // Over a map, the labels stay the map's.
    if (setup.convention != inspector_.setup().convention && draft_.committed().channels.empty()) {
        label_as(*setup.convention, std::nullopt);
        fits_next_data_ = inspector_.revision();
    }
    inspector_.apply(setup);
}

void Workspace::handle(const CheckAs& action) {
    examiner_.check_as(*action.convention, draft_.committed());
    label_as(*action.convention, std::nullopt);
}

void Workspace::handle(const ShowMismatch& action) { examiner_.apply(action); }

void Workspace::reveal_mismatch() {
    const std::optional<diagnose::Mismatch>& mismatch = examiner_.mismatch();
    if (!mismatch) {
        return;
    }
    label_as(examiner_.convention(), mismatch->orientation);
    std::vector<Site> sites = mismatch->inputs;
    sites.insert(sites.end(), mismatch->ours.sites.begin(), mismatch->ours.sites.end());
    // A wild answer would shrink the right one to a dot.
    for (const Site site : mismatch->theirs.sites) {
        if (sites.empty() || stacking().distance(site, sites.front()) < 200) {
            sites.push_back(site);
        }
    }
    views_.frame(sites);
}

void Workspace::handle(const SetPairs& action) {
    pair_fitting_ = PairFitting::of(action.text);
    handle(ShowMatch{0});
}

void Workspace::handle(const ShowMatch& action) {
    pair_fitting_.shown = action.index;
    if (const diagnose::Match* match = pair_fitting_.match()) {
        label_as(*match->convention, match->orientation);
        views_.frame(pair_fitting_.sites());
    }
}

void Workspace::watch(const std::filesystem::path& path, const Convention* form,
                      const std::optional<Stacking>& stacking) {
    const std::string name = path == "-" ? "standard input" : path.filename().string();
    replace_document({stacking.value_or(Stacking::fcc())}, name, Family::a);
    display_.panel = Panel::data;
    watch_status_ = "Waiting for " + name;
    watched_ = path;
    start_watching(form);
}

void Workspace::start_watching(const Convention* form) {
    jobs_.start(Lane::watch, "",
                [=, this, path = watched_, options = reading_](Progress& progress) -> Finish {
                    watch_input(path, options, progress, [&](Result<Input> input) {
                        progress.post([=, this, shared = std::make_shared<Result<Input>>(std::move(input))] {
                            show_watched(std::move(*shared), path, form);
                        });
                    });
                    return {};
                });
}

void Workspace::show_watched(Result<Input> input, const std::filesystem::path& path, const Convention* form) {
    if (!input) {
        // The last good reading stays on show, since the file may yet be mended.
        watch_status_ = "Waiting: " + input.error().message();
        return;
    }
    watch_status_ = "Following " + title();
    const Convention& checked_as = examiner_.has_log() || form == nullptr ? examiner_.convention() : *form;
    if (auto* map = std::get_if<io::OpenedMap>(&*input)) {
        if (draft_.is_modified()) {
            watch_status_ = "Not reloading " + title() + ", because it has unsaved edits here";
        } else if (draft_.committed().channels.empty()) {
            open_map(std::move(*map), path);

        } else {
            editor_.abandon();
            draft_.refresh(std::move(map->document));
            draft_.set_fingerprint(map->fingerprint);
        }
    } else if (auto* table = std::get_if<io::Table>(&*input);
               table != nullptr && inspector_.can_update(*table)) {
        inspector_.update(std::move(*table));
    } else if (auto* log = std::get_if<AnswerLog>(&*input); log != nullptr && examiner_.has_log()) {
        examiner_.open(std::move(log->bytes), title(), checked_as, draft_.committed());
    } else {
        open_data(std::move(*input), title(), form);
    }
}

} // namespace hexscope::workspace
