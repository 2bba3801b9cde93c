#include "workspace/editor.hpp"

#include <hexscope/edit/channels.hpp>
#include <hexscope/map/extent.hpp>
#include <hexscope/map/visit.hpp>
#include <hexscope/text.hpp>

#include <glm/common.hpp>

namespace hexscope::workspace {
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

    [[nodiscard]] bool meets(const PixelBounds& other) const {
        return glm::max(low, other.low) == glm::min(glm::max(low, other.low), glm::min(high, other.high));
    }
};

/// True unless the whole chunk is certainly outside.
bool may_show_within(const Views& views, View view, ChunkKey key, const PixelBounds& area) {
    PixelBounds bounds;
    for (const std::size_t slot :
         {std::size_t{0}, std::size_t{chunk_side - 1}, chunk_cells - chunk_side, chunk_cells - 1}) {
        const std::optional<glm::dvec2> pixel = views.pixel_of(view, key.site(slot));
        if (!pixel || (view == View::plane && views.slicing().family != Family::a)) {
            return true;
        }
        bounds.include(*pixel);
    }
    return bounds.meets(area);
}

Result<std::shared_ptr<MovedCells>> pasted(Document document, const Clip& clip, Site at,
                                           const Symmetry& symmetry) {
    HEXSCOPE_TRY(landing, plan_rigid_move(document.stacking, *clip.sites, clip.anchor, at, clip.turn));
    // The images go first, so that the copy under the mouse lies on top.
    for (std::size_t image = symmetry.motions().size(); image-- > 0;) {
        std::vector<SiteMove> moves = landing;
        for (SiteMove& move : moves) {
            move.to =
                in_layer(symmetry.motions(document.stacking, move.to.layer)[image].apply(move.to.cell()),
                         move.to.layer);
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

} // namespace

void Editor::select(std::vector<Site> sites, bool adds) {
    if (adds) {
        sites.insert(sites.end(), draft_->selection().sites.begin(), draft_->selection().sites.end());
        std::sort(sites.begin(), sites.end());
        sites.erase(std::unique(sites.begin(), sites.end()), sites.end());
    }
    if (std::ssize(sites) > max_selected) {
        notices_->report("Could not select", {"the limit is " + count_of(max_selected, "cell")});
        return;
    }
    draft_->select(std::move(sites));
}

void Editor::select_inside(const Gesture& gesture) {
    PixelBounds area;
    for (const glm::dvec2 pixel : gesture.trail) {
        area.include(pixel);
    }
    std::vector<Site> sites;
    const Document& document = draft_->committed();
    for (const ChunkKey key : document.visible_chunks()) {
        if (!may_show_within(*views_, gesture.view, key, area)) {
            continue;
        }
        for_each_filled(document, key, [&](Site site) {
            const std::optional<glm::dvec2> pixel = views_->pixel_of(gesture.view, site);
            if (pixel && views_->shows(gesture.view, site) && encloses(gesture.trail, *pixel)) {
                collect_into(sites)(site);
            }
        });
    }
    select(std::move(sites), gesture.shift);
}

void Editor::select_by_value(Site site, View view, bool adds) {
    const Channel* source = channel_at(site);
    std::vector<Site> sites;
    if (source != nullptr) {
        const Value wanted = source->values.get(site);
        source->values.for_each([&](Site each, Value value) {
            if (means_the_same(*source, value, wanted) && views_->shows(view, each)) {
                collect_into(sites)(each);
            }
        });
    }
    select(std::move(sites), adds);
}

void Editor::apply(const SelectAll& /*action*/) {
    std::vector<Site> sites;
    for_each_filled(draft_->committed(), collect_into(sites));
    select(std::move(sites), false);
}

void Editor::apply(const Copy& action) {
    abandon();
    const std::vector<Site>& sites = draft_->selection().sites;
    if (sites.empty()) {
        return;
    }
    // Held by the middle of its lowest layer, a solid stands on the site that it is pasted at.
    const Coord lowest = bounding_box(sites)->low.layer;
    std::vector<Site> floor;
    std::copy_if(sites.begin(), sites.end(), std::back_inserter(floor),
                 [&](Site site) { return site.layer == lowest; });
    clip_ = Clip{draft_->committed(), std::make_shared<const std::vector<Site>>(sites),
                 middle_site(draft_->committed().stacking, floor)};
    if (action.cuts) {
        apply(EraseSelection{});
    }
}

void Editor::apply(const EraseSelection& /*action*/) {
    edit("Could not erase", [&](Document& document) {
        erase_values(document, draft_->selection().sites);
        return Success{};
    });
}

void Editor::apply(const Paste& /*action*/) {
    abandon();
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
        jobs_->cancel(Lane::previewing);
        landing_ = std::vector<Site>();
        draft_->preview(draft_->committed());
        return;
    }
    preview_work_on(clip_->sites->size(), [this, document = draft_->committed(), clip = *clip_,
                                           at = *paste_target_, symmetry = setup_.symmetry] {
        return [this, result = pasted(document, clip, at, symmetry)] {
            landing_ = result ? Result(std::move((*result)->sites)) : result.error();
            draft_->preview(result ? std::move((*result)->document) : Document(draft_->committed()));
        };
    });
}

void Editor::put_clip_down(bool goes_on) {
    if (!jobs_->is_running(Lane::previewing)) {
        if (landing_ && !landing_->empty()) {
            draft_->commit(draft_->shown(), *landing_);
            pasting_ = goes_on;
            paste_target_.reset();
        }
        return;
    }
    abandon();
    work_on(clip_->sites->size(), "Pasting",
            [this, goes_on, document = draft_->committed(), clip = *clip_, at = *paste_target_,
             symmetry = setup_.symmetry] {
                return [this, goes_on, result = pasted(document, clip, at, symmetry)] {
                    if (!result) {
                        notices_->report("Could not paste", result.error());
                        return;
                    }
                    goes_on ? apply(Paste{}) : void(abandon());
                    draft_->commit(std::move((*result)->document), std::move((*result)->sites));
                };
            });
}

void Editor::turn_clip(const Isometry& turn) {
    clip_->turn = clip_->turn.then(turn);
    preview_paste();
}

void Editor::apply(const MirrorSelection& action) {
    const Coord upright = upright_axis(views_->plane().grid.orientation);
    const Isometry mirror = Isometry::mirror(action.left_to_right ? upright : upright + 3);
    if (pasting_) {
        turn_clip(mirror);
        return;
    }
    abandon();
    const std::vector<Site>& sites = draft_->selection().sites;
    if (sites.empty()) {
        return;
    }
    work_on(sites.size(), "Mirroring", [this, document = draft_->committed(), sites, mirror]() -> Finish {
        const auto moves = plan_mirror_in_place(document.stacking, sites, mirror);
        if (!moves) {
            return [this, error = moves.error()] { notices_->report("Could not mirror", error); };
        }
        return [this, moved = moved_cells(document, *moves, mirror)] {
            abandon();
            draft_->commit(std::move(moved->document), std::move(moved->sites));
        };
    });
}

} // namespace hexscope::workspace
