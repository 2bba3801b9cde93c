// Brings everything that is derived up to date after an action.

#include "drawing/art/map_names.hpp"
#include "workspace/workspace.hpp"

namespace hexscope::app {
namespace {

Tint selection_tint(const Selection& selection) {
    static const auto palette = std::make_shared<const Palette>(Palette{{1, {"", rgb(0xFFD84A)}}});
    Tint tint{{.name = "", .palette = palette}, 0.5};
    ValueGrid::Writer writer(tint.channel.values);
    for (const Site site : selection.sites) {
        writer.set(site, 1);
    }
    return tint;
}

} // namespace

void Workspace::refresh_derived() {
    // One result may start the job that another was waiting for; an endless source must not hold us here.
    for (int round = 0; round < 4 && (round == 0 || jobs_.has_news()); ++round) {
        jobs_.collect();
        refresh_document();
        for (const auto& feature : features_) {
            feature->update();
            refresh_document();
        }
        recovery_.follow(map_, jobs_, notices_);
        refresh_colors();
    }
}

void Workspace::finish_jobs() {
    while (jobs_.shown()) {
        jobs_.wait(1);
        refresh_derived();
    }
}

void Workspace::refresh_document() {
    if (const std::pair sources{map_.revisions().shown, data_revision_};
        std::exchange(document_sources_, sources) == sources) {
        return;
    }
    document_ = map_.shown();
    settled_ = map_.committed();
    for (const auto& feature : features_) {
        feature->add_data(document_);
        feature->add_data(settled_);
    }
    map_.shape = map_.is_modified() ? std::nullopt : map_.shape;
    views_.follow(document_);
    region_names_ = app::region_names(document_);
    // Each of these drops whatever the document does not have.
    settings_.apply(display());
    settings_.apply(Look(look()));
}

void Workspace::refresh_colors() {
    Coloring coloring = look().coloring;
    coloring.origin = coloring.by == Coloring::By::distance ? selection().picked().value_or(Site{}) : Site{};
    settings_.color_by(coloring);
    const ColorSources sources{{document_sources_.first, data_revision_, tint_revision_,
                                selection().is_large() ? map_.revisions().selection : 0},
                               coloring,
                               display().panel,
                               display().is_bare()};
    if (std::exchange(color_sources_, sources) == sources) {
        return;
    }
    std::vector<Tint> tints;
    for (const auto& feature : features_) {
        feature->add_tints(tints);
    }
    if (selection().is_large()) {
        tints.push_back(selection_tint(selection()));
    }
    colors_ = {document_, coloring, views_.hull(),
               display().is_bare() ? std::vector<Tint>() : std::move(tints)};
}

} // namespace hexscope::app
