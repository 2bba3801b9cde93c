// Brings everything that is derived up to date after an action.

#include "workspace/workspace.hpp"

namespace hexscope::workspace {
namespace {

/// Arrows and text are drawn over any colour, so a heat map under them says more than their own colours
/// would.
Coloring first_coloring(const Document& data) {
    const auto is_number = [](const Channel& channel) { return channel.kind == ChannelKind::number; };
    const auto numbers = std::find_if(data.channels.begin(), data.channels.end(), is_number);
    if (numbers == data.channels.end() || data.channels.back().kind < ChannelKind::text) {
        return {};
    }
    return {Coloring::By::channel, static_cast<std::size_t>(numbers - data.channels.begin())};
}

Tint selection_wash(const Selection& selection) {
    static const auto palette = std::make_shared<const Palette>(Palette{{1, {"", rgb(0xFFD84A)}}});
    Tint wash{{.name = "", .palette = palette}, 0.5};
    ValueGrid::Writer writer(wash.channel.values);
    for (const Site site : selection.sites) {
        writer.set(site, 1);
    }
    return wash;
}

} // namespace

void Workspace::settle() {
    // One result may start the job that another was waiting for; an endless source must not hold us here.
    for (int round = 0; round < 4; ++round) {
        jobs_.collect();
        follow_changes();
        if (!jobs_.has_news()) {
            return;
        }
    }
}

void Workspace::finish_jobs() {
    while (jobs_.shown()) {
        jobs_.wait(1);
        settle();
    }
}

void Workspace::follow_changes() {
    inspector_.follow(draft_);
    if (followed_ != std::pair(draft_.revisions().shown, inspector_.revision())) {
        follow_document();
    }
    if (fits_next_data_ && inspector_.revision() > *fits_next_data_ && !views_.hull().empty()) {
        fits_next_data_.reset();
        views_.open(document_, Family::a);
        if (PlaceCamera camera = views_.place_of(View::plane); !watch_status_.empty()) {
            // The camera will stay put, so leave room for what is still to come.
            constexpr double least_cells = 14;
            camera.cells_across = std::max(camera.cells_across, least_cells);
            views_.apply(camera);
        }
        look_.coloring = look_.coloring == Coloring{} ? first_coloring(document_) : look_.coloring;
    }
    if (revealed_mismatch_ != examiner_.revision()) {
        revealed_mismatch_ = examiner_.revision();
        reveal_mismatch();
    }
    const PaintSetup& paint = editor_.setup();
    const bool checks_symmetry = mode() == Mode::design && paint.symmetry.kind != SymmetryKind::none;
    fairness_.follow(draft_, checks_symmetry ? std::optional(paint.symmetry) : std::nullopt,
                     display_.panel == Panel::balance);
    explorer_.follow(pickable_, draft_.revisions().committed + inspector_.revision(),
                     display_.panel == Panel::search);
    recovery_.follow(draft_, jobs_, notices_);
    follow_colors();
}

void Workspace::follow_document() {
    followed_ = {draft_.revisions().shown, inspector_.revision()};
    document_ = inspector_.laid_over(draft_.shown());
    pickable_ = inspector_.laid_over(draft_.committed());
    if (draft_.committed().channels.empty() && inspector_.view().placed) {
        document_.convention = pickable_.convention = &inspector_.view().placed->convention();
    }
    shape_ = draft_.is_modified() ? std::nullopt : shape_;
    views_.follow(document_);
    editor_.follow_document(false);

    // Each of these drops whatever the document does not have.
    handle(Display(display_));
    handle(RotationSetup(rotation_));
    handle(StorageSetup(storage_));
    handle(Look(look_));
}

std::vector<Tint> Workspace::washes() const {
    std::vector<Tint> washes;
    if (display_.panel == Panel::search && explorer_.answer() != nullptr) {
        washes.push_back(explorer_.answer()->wash);
    } else if (const auto& balance = fairness_.balance(); balance && *balance && !(*balance)->sides.empty()) {
        washes.push_back({(*balance)->owners, 0.3});
    } else if (const auto& comparison = inspector_.view().comparison;
               comparison && display_.panel == Panel::data) {
        washes.push_back({comparison->channel, 1});
    } else if (display_.panel == Panel::data && inspector_.view().placed &&
               !draft_.committed().channels.empty() && !document_.tiled) {
        // The map steps back, so that the data shows on it. Tile images differ enough from it as they are.
        washes.push_back({{.name = "", .values = inspector_.view().covered}, 0, 0.75});
    } else if (mode() == Mode::algorithms && display_.panel != Panel::search && !course_.lesson &&
               !document_.tiled) {
        washes.push_back({{}, 0, 0.65});
    }
    if (selection().is_large()) {
        washes.push_back(selection_wash(selection()));
    }
    return washes;
}

void Workspace::follow_colors() {
    Coloring& coloring = look_.coloring;
    coloring.origin = coloring.by == Coloring::By::distance ? selection().picked().value_or(Site{}) : Site{};
    const ColorSources sources{{followed_.first, followed_.second, explorer_.revision(), fairness_.revision(),
                                selection().is_large() ? draft_.revisions().selection : 0},
                               coloring,
                               display_.panel,
                               display_.blank};
    if (sources != colored_from_) {
        colored_from_ = sources;
        colors_ = {document_, coloring, views_.hull(), display_.blank ? std::vector<Tint>() : washes()};
    }
}

} // namespace hexscope::workspace
