#include "features/paint/editor.hpp"

#include <hexscope/edit/build.hpp>
#include <hexscope/edit/channels.hpp>
#include <hexscope/map/extent.hpp>
#include <hexscope/map/visit.hpp>

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

namespace hexscope::app::paint {
namespace {

/// By the even-odd rule.
bool encloses(std::span<const glm::dvec2> outline, glm::dvec2 point) {
    bool inside = false;
    glm::dvec2 from = outline.back();
    for (const glm::dvec2 to : outline) {
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y)) {
            inside = !inside;
        }
        from = to;
    }
    return inside;
}

struct PixelBounds {
    glm::dvec2 low{std::numeric_limits<double>::max()};
    glm::dvec2 high{std::numeric_limits<double>::lowest()};

    void include(glm::dvec2 pixel) {
        low = glm::min(low, pixel);
        high = glm::max(high, pixel);
    }
};

/// True unless the whole chunk is certainly outside.
bool may_show_within(const Views& views, View view, ChunkKey key, const PixelBounds& area) {
    PixelBounds bounds;
    for (const std::size_t slot :
         std::array<std::size_t, 4>{0, chunk_side - 1, chunk_cells - chunk_side, chunk_cells - 1}) {
        const std::optional<glm::dvec2> pixel = views.pixel_of(view, key.site(slot));
        if (!pixel || (view == View::plane && views.slicing().family != Family::a)) {
            return true;
        }
        bounds.include(*pixel);
    }
    return glm::all(glm::lessThanEqual(glm::max(bounds.low, area.low), glm::min(bounds.high, area.high)));
}

Result<std::shared_ptr<MovedCells>> pasted(Document document, const Clip& clip, Site at,
                                           const Symmetry& symmetry) {
    HEXSCOPE_TRY(landing, plan_rigid_move(document.stacking, *clip.sites, clip.anchor, at, clip.turn));
    // The images go first, so that the copy under the mouse lies on top.
    for (std::size_t image = symmetry.motions().size(); image-- > 0;) {
        std::vector<SiteMove> moves = landing;
        for (SiteMove& move : moves) {
            const Isometry motion = symmetry.motions(document.stacking, move.to.layer)[image];
            move.to = in_layer(motion.apply(move.to.cell()), move.to.layer);
        }
        std::erase_if(moves, [](const SiteMove& move) { return !in_range(move.to); });
        copy_values(clip.source, moves, clip.turn.then(symmetry.motions()[image]), document);
    }
    return std::make_shared<MovedCells>(MovedCells{std::move(document), destinations(landing)});
}

/// Collects sites, but no more than one past the limit.
auto collect_into(std::vector<Site>& sites) {
    return [&sites](Site site) {
        if (std::ssize(sites) <= Editor::max_selected) {
            sites.push_back(site);
        }
    };
}

void report_too_many(Workspace& state) {
    state.notices().report("Could not select", {"the limit is " + count_of(Editor::max_selected, "cell")});
}

} // namespace

void Editor::select(std::vector<Site> sites, bool adds) {
    if (adds) {
        sites.insert(sites.end(), map().selection().sites.begin(), map().selection().sites.end());
        std::ranges::sort(sites);
        sites.erase(std::unique(sites.begin(), sites.end()), sites.end());
    }
    if (std::ssize(sites) > max_selected) {
        report_too_many(workspace());
        return;
    }
    map().select(std::move(sites));
}

void Editor::select_inside(const Gesture& gesture) {
    PixelBounds area;
    for (const glm::dvec2 pixel : gesture.trail) {
        area.include(pixel);
    }
    std::vector<Site> sites;
    const Document& document = map().committed();
    for (const ChunkKey key : document.visible_chunks()) {
        if (!may_show_within(workspace().views(), gesture.view, key, area)) {
            continue;
        }
        for_each_filled(document, key, [&](Site site) {
            const std::optional<glm::dvec2> pixel = workspace().views().pixel_of(gesture.view, site);
            if (pixel && workspace().views().shows(gesture.view, site) && encloses(gesture.trail, *pixel)) {
                collect_into(sites)(site);
            }
        });
    }
    select(std::move(sites), gesture.shift);
}

void Editor::select_by_value(Site site, View view, bool adds) {
    std::vector<Site> sites;
    if (const Channel* source = channel_at(site)) {
        const Value wanted = source->values.get(site);
        source->values.for_each([&](Site each, Value value) {
            if (means_the_same(*source, value, wanted) && workspace().views().shows(view, each)) {
                collect_into(sites)(each);
            }
        });
    }
    select(std::move(sites), adds);
}

void Editor::apply(const SelectAll& /*action*/) {
    const auto is_too_large = [](const Channel& channel) {
        return channel.visible && channel.values.size() > max_selected;
    };
    if (std::ranges::any_of(map().committed().channels, is_too_large)) {
        report_too_many(workspace());
        return;
    }
    std::vector<Site> sites;
    for_each_filled(map().committed(), collect_into(sites));
    select(std::move(sites), false);
}

void Editor::apply(const Copy& action) {
    abandon_edit();
    const std::vector<Site>& sites = map().selection().sites;
    if (sites.empty()) {
        return;
    }
    // Held by the middle of its lowest layer, a solid stands on the site that it is pasted at.
    const Coord lowest = bounding_box(sites)->low.layer;
    std::vector<Site> floor;
    std::ranges::copy_if(sites, std::back_inserter(floor), [&](Site site) { return site.layer == lowest; });
    clip_ = Clip{map().committed(), std::make_shared<const std::vector<Site>>(sites),
                 middle_site(map().committed().stacking, floor)};
    if (action.cuts) {
        apply(EraseSelection{});
    }
}

void Editor::apply(const EraseSelection& /*action*/) {
    workspace().edits().edit("Could not erase", [&](Document& document) {
        erase_values(document, map().selection().sites);
        return Success{};
    });
}

void Editor::apply(const Paste& /*action*/) {
    abandon_edit();
    pasting_ = clip_.has_value();
    paste_target_.reset();
}

void Editor::point_at(const Hover& hover) {
    if (pasting_ && target(hover, false) != paste_target_) {
        paste_target_ = target(hover, false);
        preview_paste();
    }
}

void Editor::preview_paste() {
    if (!paste_target_) {
        workspace().jobs().cancel(previewing);
        landing_ = std::vector<Site>();
        map().preview(map().committed());
        return;
    }
    preview_work_on(clip_->sites->size(), [this, document = map().committed(), clip = *clip_,
                                           at = *paste_target_, symmetry = setup_.symmetry] {
        return [this, result = pasted(document, clip, at, symmetry)] {
            if (result) {
                landing_ = std::move((*result)->sites);
            } else {
                landing_ = result.error();
            }
            map().preview(result ? std::move((*result)->document) : Document(map().committed()));
        };
    });
}

void Editor::put_clip_down(bool goes_on) {
    if (!workspace().jobs().is_running(previewing)) {
        if (landing_ && !landing_->empty()) {
            map().commit(map().shown(), *landing_);
            pasting_ = goes_on;
            paste_target_.reset();
        }
        return;
    }
    abandon_edit();
    const auto work = [this, goes_on, document = map().committed(), clip = *clip_, at = *paste_target_,
                       symmetry = setup_.symmetry] {
        return [this, goes_on, moved = pasted(document, clip, at, symmetry)] {
            moved ? commit_move(**moved) : workspace().notices().report("Could not paste", moved.error());
            if (moved && goes_on) {
                apply(Paste{});
            }
        };
    };
    workspace().edits().work_on(clip_->sites->size(), "Pasting", work);
}

void Editor::commit_move(MovedCells& moved) {
    abandon_edit();
    map().commit(std::move(moved.document), std::move(moved.sites));
}

void Editor::turn_clip(const Isometry& turn) {
    clip_->turn = clip_->turn.then(turn);
    preview_paste();
}

void Editor::apply(const TurnCells& action) {
    pasting_ ? turn_clip(Isometry::turn(action.direction))
             : workspace().moves().turn({layer_axis, 60 * action.direction}, {true, true});
}

void Editor::apply(const FlipSelection& /*action*/) {
    abandon_edit();
    const std::vector<Site>& sites = map().selection().sites;
    auto work = [this, document = map().committed(), sites]() -> Finish {
        const auto moved = std::make_shared<MovedCells>(MovedCells{document, {}});
        moved->sites = flip_values(moved->document, sites);
        return [this, moved] { commit_move(*moved); };
    };
    workspace().edits().work_on(sites.size(), "Flipping", std::move(work));
}

void Editor::apply(const MirrorSelection& action) {
    const Coord upright = upright_axis(workspace().views().plane().grid.orientation);
    const Isometry mirror = Isometry::mirror(action.left_to_right ? upright : upright + 3);
    if (pasting_) {
        turn_clip(mirror);
        return;
    }
    abandon_edit();
    const std::vector<Site>& sites = map().selection().sites;
    if (sites.empty()) {
        return;
    }
    auto work = [this, document = map().committed(), sites, mirror]() -> Finish {
        const auto moves = plan_mirror_in_place(document.stacking, sites, mirror);
        if (!moves) {
            return [this, error = moves.error()] { workspace().notices().report("Could not mirror", error); };
        }
        return [this, moved = moved_cells(document, *moves, mirror)] { commit_move(*moved); };
    };
    workspace().edits().work_on(sites.size(), "Mirroring", std::move(work));
}

} // namespace hexscope::app::paint
