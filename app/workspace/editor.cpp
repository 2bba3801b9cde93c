#include "workspace/editor.hpp"

#include <hexscope/edit/channels.hpp>
#include <hexscope/edit/markers.hpp>
#include <hexscope/text.hpp>

namespace hexscope::workspace {
namespace {

/// About as many as can be moved within a frame or two.
constexpr std::size_t most_cells_at_once = 100'000;

Error edited_meanwhile() { return {"the map was edited meanwhile; try again"}; }

} // namespace

std::size_t Editor::channel_index() const {
    const std::vector<Channel>& channels = draft_->shown().channels;
    return channel() != nullptr ? channel() - channels.data() : channels.size();
}

const Channel* Editor::channel_at(Site site) const {
    const bool has_own =
        channel() != nullptr && channel()->visible && channel()->values.get(site) != no_value;
    return has_own ? channel() : draft_->committed().top_channel(site);
}

void Editor::follow_document(bool is_new) {
    const Document& document = draft_->shown();
    if (is_new) {
        gesture_.reset();
        pasting_ = false;
        jobs_->cancel(Lane::editing);
        jobs_->cancel(Lane::previewing);
        setup_ = {.tool = setup_.tool,
                  .radius = setup_.radius,
                  .symmetry = {.axis = upright_axis(document.orientation())}};
    }
    if (channel() == nullptr && !document.channels.empty()) {
        setup_.channel_id = document.channels.front().id;
    }
    const Channel* active = channel();
    const bool is_raw = active != nullptr && active->kind == ChannelKind::tile && setup_.value != no_value;
    if (active != nullptr && active->swatch(setup_.value) == nullptr && !is_raw) {
        setup_.value =
            active->palette && !active->palette->empty() ? active->palette->begin()->first : no_value;
    }
}

bool Editor::abandon() {
    const bool is_dragging = gesture_ && gesture_->kind != Gesture::Kind::cancelled;
    if (!is_dragging && !pasting_) {
        return false;
    }
    if (gesture_) {
        // The button is still down, and the rest of its drag must do nothing.
        gesture_ = Gesture{Gesture::Kind::cancelled, gesture_->view};
    }
    pasting_ = false;
    landing_ = std::vector<Site>();
    jobs_->cancel(Lane::previewing);
    draft_->drop_preview();
    return true;
}

void Editor::apply(const PaintSetup& setup) {
    if (setup.tool != setup_.tool || setup.channel_id != setup_.channel_id) {
        abandon();
    }
    const bool is_new_kind = setup.symmetry.kind != setup_.symmetry.kind;
    const bool is_new_channel = setup.channel_id != setup_.channel_id && setup.value == setup_.value;
    setup_ = setup;
    setup_.value = is_new_channel ? no_value : setup_.value;
    setup_.radius = std::clamp(setup_.radius, Coord{0}, Brush::max_radius);
    if (Symmetry& symmetry = setup_.symmetry; !symmetry.fits_grid()) {
        const Hex cell{floor_div(symmetry.sixths.q, 6), floor_div(symmetry.sixths.r, 6)};
        const glm::dvec2 rest = to_vec(symmetry.sixths - cell * 6) / 6.0;
        symmetry = symmetry.centered_near(cell, {rest.x, rest.y});
    }
    follow_document(false);
    if (is_new_kind) {
        apply(FitSymmetry{});
    }
}

void Editor::apply(const FitSymmetry& /*action*/) {
    if (setup_.symmetry.kind == SymmetryKind::none) {
        return;
    }
    jobs_->start(Lane::editing, "Finding the centre",
                 [this, snapshot = draft_->committed(), asked = setup_.symmetry](Progress&) -> Finish {
                     return [this, asked, fitted = best_fit(snapshot, asked)] {
                         setup_.symmetry = setup_.symmetry == asked ? fitted : setup_.symmetry;
                     };
                 });
}

void Editor::apply(const EraseLoneCells& /*action*/) {
    edit_in_background("Trimming the map",
                       [symmetry = setup_.symmetry](Document& document, Progress&) -> Status {
                           erase_lone_cells(document, symmetry);
                           return Success{};
                       });
}

void Editor::edit(const std::string& failure, const std::function<Status(Document&)>& change) {
    abandon();
    Document edited = draft_->committed();
    if (const Status status = change(edited); !status) {
        notices_->report(failure, status.error());
        return;
    }
    draft_->commit(std::move(edited));
}

void Editor::edit_in_background(const std::string& label,
                                std::function<Status(Document&, Progress&)> change) {
    abandon();
    jobs_->start(
        Lane::editing, label,
        [this, label, change = std::move(change), snapshot = draft_->committed(),
         revision = draft_->revisions().committed](Progress& progress) -> Finish {
            Document edited = snapshot;
            Status status = change(edited, progress);
            return [this, label, status, edited, revision] {
                edit(label + " failed", [&](Document& document) -> Status {
                    if (draft_->revisions().committed != revision) {
                        return edited_meanwhile();
                    }
                    if (const Coord lost = std::ssize(document.markers) - std::ssize(edited.markers);
                        lost > 0) {
                        notices_->latest = Notice{
                            Notice::Kind::warning,
                            "That removed " + count_of(lost, "marker"),
                            {"Starts and notes outside the new outline are gone. Undo brings them back."}};
                    }
                    document = edited;
                    return status;
                });
            };
        });
}

void Editor::work_on(std::size_t cells, const std::string& label, std::function<Finish()> work) {
    if (cells <= most_cells_at_once) {
        work()();
        return;
    }
    jobs_->start(Lane::editing, label,
                 [this, label, work = std::move(work), revision = draft_->revisions().committed](Progress&) {
                     return [this, label, finish = work(), revision] {
                         if (draft_->revisions().committed != revision) {
                             notices_->report(label + " failed", edited_meanwhile());
                             return;
                         }
                         finish();
                     };
                 });
}

void Editor::preview_work_on(std::size_t cells, std::function<Finish()> work) {
    if (cells <= most_cells_at_once) {
        work()();
        return;
    }
    constexpr double resting_seconds = 0.1;
    jobs_->start(
        Lane::previewing, "Moving " + count_of(cells, "cell"),
        [this, work = std::move(work), revision = draft_->revisions().committed](Progress& progress) {
            const Finish finish = progress.sleep(resting_seconds) ? work() : Finish();
            return [this, finish, revision] {
                if (finish && draft_->revisions().committed == revision) {
                    finish();
                }
            };
        });
}

void Editor::apply(const SetNote& action) {
    edit("Could not change the note", [&](Document& document) {
        set_note(document, action.site, action.text);
        return Success{};
    });
}

void Editor::apply(const RemoveMarker& action) {
    edit("Could not delete the marker", [&](Document& document) {
        if (action.index < document.markers.size()) {
            document.markers.erase(document.markers.begin() + static_cast<std::ptrdiff_t>(action.index));
        }
        return Success{};
    });
}

void Editor::apply(const ResizeMap& action) {
    edit_in_background("Resizing", [plan = action.plan](Document& document, Progress&) {
        return resize_map(document, plan);
    });
}

void Editor::apply(const CropToSelection& /*action*/) {
    edit_in_background("Cropping", [sites = draft_->selection().sites](Document& document, Progress&) {
        return crop_map(document, sites);
    });
}

void Editor::apply(const MakeNoise& action) {
    // One picked cell is rarely what is meant.
    const std::vector<Site>& selected = draft_->selection().sites;
    edit_in_background("Making terrain",
                       [plan = action.plan, index = channel_index(), symmetry = setup_.symmetry,
                        sites = selected.size() > 1 ? selected : std::vector<Site>()](
                           Document& document, Progress& progress) -> Status {
                           const auto report = [&](double done) { return progress.report(done); };
                           return index < document.channels.size()
                                      ? paint_noise(document, index, plan, symmetry, sites, report)
                                      : Error{"add a channel first"};
                       });
}

Result<Value> Editor::paint_value(Document& document) const {
    if (channel() == nullptr) {
        return Error{"the map has no channel; add one in the list on the left"};
    }
    Channel& active = document.channels[channel_index()];
    if (!active.visible) {
        return Error{"channel " + quote(active.name) + " is hidden; tick it, or choose another"};
    }
    if (setup_.tool == EditTool::eraser) {
        return no_value;
    }
    if (active.kind != ChannelKind::category && active.kind != ChannelKind::tile) {
        return typed_value(active, setup_.text);
    }
    if (setup_.value == no_value) {
        return Error{"the palette is empty; add a terrain in the Paint panel"};
    }
    return setup_.value;
}

} // namespace hexscope::workspace
