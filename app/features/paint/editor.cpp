#include "features/paint/editor.hpp"

#include <hexscope/edit/channels.hpp>
#include <hexscope/edit/markers.hpp>
#include <hexscope/io/tile_art.hpp>

namespace hexscope::app::paint {

Editor::Editor(Workspace& owner) : Feature(owner) {
    routes()
        .add<Press, Drag, Release, PointAt, SelectAll, Copy, Paste, EraseSelection, MirrorSelection,
             FlipSelection, TurnCells, SpinCells, AddChannel, RenameChannel, MoveChannel, RemoveChannel,
             ChooseChannel, AddSwatch, EditSwatch, RemoveSwatch, PaintSetup, UseTool, NewMap, SetNote,
             ResizeMap, CropToSelection, MakeNoise, FitSymmetry, EraseLoneCells, PaintKind, SetSymbol,
             GiveSymbolsByName, AddLinkKind, EditLinkKind, RemoveLinkKind, SetName, ResizeName>(*this);
}

std::size_t Editor::channel_index() const {
    const std::vector<Channel>& channels = map().shown().channels;
    return channel() != nullptr ? channel() - channels.data() : channels.size();
}

const Channel* Editor::channel_at(Site site) const {
    const bool has_own =
        channel() != nullptr && channel()->visible && channel()->values.get(site) != no_value;
    return has_own ? channel() : map().committed().top_channel(site);
}

void Editor::map_opened() {
    gesture_.reset();
    pasting_ = false;
    workspace().jobs().cancel(previewing);
    setup_ = {.tool = setup_.tool,
              .radius = setup_.radius,
              .symmetry = {.axis = upright_axis(map().shown().orientation())}};
}

void Editor::update() {
    follow_document();
    update_ghost();
    Jobs& jobs = workspace().jobs();
    const std::pair wanted{map().revisions().committed, setup_.symmetry};
    if (workspace().mode() != &design_mode || setup_.symmetry.kind == SymmetryKind::none) {
        jobs.cancel(checking_symmetry);
        checked_.reset();
        symmetry_check_.reset();
    } else if (checked_ != wanted && !jobs.is_running(checking_symmetry)) {
        checked_ = wanted;
        const auto work = [this, snapshot = map().committed(), symmetry = setup_.symmetry](Progress&) {
            return [this, check = check_symmetry(snapshot, symmetry)] { symmetry_check_ = check; };
        };
        jobs.start(checking_symmetry, "Checking the symmetry", work);
    }
}

void Editor::follow_document() {
    const Document& document = map().shown();
    if (channel() == nullptr && !document.channels.empty()) {
        setup_.channel_id = document.channels.front().id;
    }
    const Channel* active = channel();
    if (const std::pair now{document.source, setup_.channel_id}; std::exchange(ruled_channel_, now) != now) {
        tile_rules_ = active != nullptr ? io::tile_rules(document, *active) : std::vector<TileRules>();
        setup_.ruled.reset();
    }
    const bool is_raw = active != nullptr && active->kind == ChannelKind::tile && setup_.value != no_value;
    if (active != nullptr && active->swatch(setup_.value) == nullptr && !is_raw) {
        setup_.value =
            active->palette && !active->palette->empty() ? active->palette->begin()->first : no_value;
    }
}

bool Editor::abandon_edit() {
    const bool is_dragging = gesture_ && gesture_->kind != DragKind::none;
    if (!is_dragging && !pasting_) {
        return false;
    }
    if (gesture_) {
        // The button is still down, and the rest of its drag must do nothing.
        gesture_ = Gesture{DragKind::none, gesture_->view};
    }
    pasting_ = false;
    landing_ = std::vector<Site>();
    workspace().jobs().cancel(previewing);
    map().drop_preview();
    return true;
}

void Editor::apply(const PaintSetup& setup) {
    if (setup.tool != setup_.tool || setup.channel_id != setup_.channel_id) {
        abandon_edit();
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
    if (setup_.tool == EditTool::route && link_kind().runs == LinkRun::along) {
        const std::vector<LinkKind> kinds = link_kinds_on_offer(map().shown());
        const auto road = std::ranges::find(kinds, LinkRun::across, &LinkKind::runs);
        setup_.link_kind = road != kinds.end() ? road->name : setup_.link_kind;
    }
    follow_document();
    if (is_new_kind) {
        apply(FitSymmetry{});
    }
}

void Editor::apply(const UseTool& action) {
    PaintSetup setup = setup_;
    setup.tool = action.tool;
    apply(setup);
    // Selections serve the building tools too.
    const bool suits_building =
        row_of(action.tool).selects() || action.tool == EditTool::wand || action.tool == EditTool::dropper;
    if (action.tool == EditTool::build) {
        workspace().dispatch(ShowPanel{&build_panel});
    } else if (workspace().mode() != &design_mode || action.tool == EditTool::note ||
               action.tool == EditTool::name || (workspace().shows(build_panel) && !suits_building)) {
        workspace().dispatch(ShowPanel{&paint_panel});
    }
}

void Editor::apply(const NewMap& action) {
    const auto make = [this, plan = action.plan, panel = action.next_panel](Progress&) -> Finish {
        return [this, plan, panel, made = new_map(plan)] {
            if (!made) {
                workspace().notices().report("Could not make the map", made.error());
                return;
            }
            workspace().opening().replace_map({*made, "Untitled"});
            workspace().dispatch(ShowPanel{panel});
            workspace().settings().choose_views(true, plan.layers > 1);
        };
    };
    workspace().prompts().after_saving_edits(
        [=, this] { workspace().jobs().start(Opening::reading_file, "Making the map", make); });
}

void Editor::apply(const FitSymmetry& /*action*/) {
    if (setup_.symmetry.kind == SymmetryKind::none) {
        return;
    }
    const auto work = [this, snapshot = map().committed(), asked = setup_.symmetry](Progress&) {
        return [this, asked, fitted = best_fit(snapshot, asked)] {
            setup_.symmetry = setup_.symmetry == asked ? fitted : setup_.symmetry;
        };
    };
    workspace().jobs().start(Edits::editing, "Finding the centre", work);
}

void Editor::apply(const EraseLoneCells& /*action*/) {
    workspace().edits().edit_in_background(
        "Trimming the map", [symmetry = setup_.symmetry](Document& document, Progress&) -> Status {
            erase_lone_cells(document, symmetry);
            return Success{};
        });
}

void Editor::preview_work_on(std::size_t cells, std::function<Finish()> work) {
    if (cells <= Edits::most_cells_at_once) {
        work()();
        return;
    }
    constexpr double resting_seconds = 0.1;
    const std::uint64_t revision = map().revisions().committed;
    auto delayed = [this, work = std::move(work), revision](Progress& progress) {
        return [this, revision, finish = progress.sleep(resting_seconds) ? work() : Finish()] {
            if (finish && map().revisions().committed == revision) {
                finish();
            }
        };
    };
    workspace().jobs().start(previewing, "Moving " + count_of(cells, "cell"), std::move(delayed));
}

void Editor::edit_channel(std::size_t index, const std::string& failure,
                          const std::function<Status(Document&, Channel&)>& change) {
    workspace().edits().edit(failure, [&](Document& document) -> Status {
        return index < document.channels.size() ? change(document, document.channels[index])
                                                : Error{"there is no such channel"};
    });
}

void Editor::apply(const AddChannel& action) {
    workspace().edits().edit("Could not add a channel", [&](Document& document) {
        setup_.channel_id = add_empty_channel(document, action.kind).id;
        setup_.value = no_value;
        return Success{};
    });
}

void Editor::apply(const RenameChannel& action) {
    edit_channel(action.index, "Could not rename the channel", [&](Document& document, Channel&) {
        return rename_channel(document, action.index, action.name);
    });
}

void Editor::apply(const MoveChannel& action) {
    edit_channel(action.index, "Could not move the channel", [&](Document& document, Channel& moved) {
        const std::size_t other = action.up ? action.index + 1 : action.index - 1;
        if (other < document.channels.size()) {
            std::swap(moved, document.channels[other]);
        }
        return Success{};
    });
}

void Editor::apply(const RemoveChannel& action) {
    edit_channel(action.index, "Could not delete the channel", [&](Document& document, Channel&) {
        document.channels.erase(document.channels.begin() + static_cast<std::ptrdiff_t>(action.index));
        return Success{};
    });
}

void Editor::apply(const ChooseChannel& action) {
    PaintSetup setup = setup_;
    setup.channel_id = action.id;
    apply(setup);
}

void Editor::apply(const SetNote& action) {
    workspace().edits().edit("Could not change the note", [&](Document& document) {
        set_note(document, action.site, action.text);
        return Success{};
    });
}

void Editor::apply(const SetName& action) {
    workspace().edits().edit("Could not change the name", [&](Document& document) {
        set_name(document, action.site, action.kind, action.text);
        return Success{};
    });
}

void Editor::apply(const ResizeName& action) {
    workspace().edits().edit("Could not change the name", [&](Document& document) {
        // A cell may have a place's name and an area's, and neither replaces the other.
        const Marker* other = find_name(document, action.name.site, action.kind);
        if (other == nullptr || other->kind == action.name.kind) {
            const Marker* own = find_name(document, action.name.site, action.name.kind);
            const std::string text = own != nullptr ? own->text : "";
            set_name(document, action.name.site, action.name.kind, "");
            set_name(document, action.name.site, action.kind, text);
        }
        return Success{};
    });
}

void Editor::apply(const ResizeMap& action) {
    const auto resize = [action](Document& document, Progress&) { return resize_map(document, action.plan); };
    workspace().edits().edit_in_background("Resizing", resize);
}

void Editor::apply(const CropToSelection& /*action*/) {
    // Shared, since the job copies its function, and there may be millions.
    const auto crop = [sites = std::make_shared<const std::vector<Site>>(map().selection().sites)](
                          Document& edited, Progress&) { return crop_map(edited, *sites); };
    workspace().edits().edit_in_background("Cropping", crop);
}

void Editor::apply(const MakeNoise& action) {
    // One picked cell is rarely what is meant.
    auto sites = map().selection().sites.size() > 1 ? map().selection().sites : std::vector<Site>();
    auto paint = [plan = action.plan, index = channel_index(), symmetry = setup_.symmetry,
                  sites = std::move(sites)](Document& document, Progress& progress) -> Status {
        const auto report = [&](double done) { return progress.report(done); };
        return index < document.channels.size() ? paint_noise(document, index, plan, symmetry, sites, report)
                                                : Error{"add a channel first"};
    };
    workspace().edits().edit_in_background("Making terrain", std::move(paint));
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
    if (!has_swatches(active)) {
        return typed_value(active, setup_.text);
    }
    if (setup_.value == no_value && !setup_.ruled) {
        return Error{"the palette is empty; add a terrain in the Paint panel"};
    }
    return setup_.value;
}

} // namespace hexscope::app::paint
