#include <hexscope/edit/build.hpp>

#include "mirror_leaks.hpp"
#include <hexscope/map/extent.hpp>
#include <hexscope/map/tile_flags.hpp>
#include <hexscope/text.hpp>

namespace hexscope {

Mason::Mason(Document& document, BuildMode mode, std::size_t channel, Value value, const Symmetry& symmetry)
    : before_(document), mode_(mode), channel_(channel), value_(value), symmetry_(symmetry),
      motions_(symmetry.motions(document.stacking, layer_)) {
    for (Channel& each : document.channels) {
        writers_.emplace_back(each.values);
    }
}

void Mason::work(Site site, std::size_t channel, Value value) {
    if (std::exchange(layer_, site.layer) != site.layer) {
        motions_ = symmetry_.motions(before_.stacking, layer_);
    }
    for (std::size_t i = motions_.size(); i-- > 0;) {
        const Site image = in_layer(motions_[i].apply(site.cell()), site.layer);
        if (!in_range(image) || filled_.contains(image) == (mode_ == BuildMode::build)) {
            continue;
        }
        if (mode_ != BuildMode::dig) {
            const bool turns = i > 0 && before_.channels[channel].kind == ChannelKind::tile;
            writers_[channel].set(image,
                                  turns ? turn_tile(value, motions_[i], before_.orientation()) : value);
            continue;
        }
        for (std::size_t each = 0; each < writers_.size(); ++each) {
            if (before_.channels[each].visible) {
                writers_[each].set(image, no_value);
            }
        }
    }
}

void Mason::work_like(Site site, Site source) {
    if (mode_ != BuildMode::build) {
        work(site);
    } else if (const Channel* top = before_.top_channel(source)) {
        work(site, top - before_.channels.data(), top->values.get(source));
    }
}

Status Mason::work(const Solid& solid, bool has_footing) {
    const Stacking& stacking = before_.stacking;
    HEXSCOPE_CHECK(check_solid(solid, stacking));
    for_each_site(solid, stacking, [&](Site site) { work(site); });
    const std::vector<ChunkKey> keys = has_footing ? before_.visible_chunks() : std::vector<ChunkKey>();
    if (keys.empty() || mode_ != BuildMode::build || solid.height < 0 || solid.kind == SolidKind::ball ||
        solid.kind == SolidKind::cylinder) {
        return Success{};
    }
    // Each layer of the footing has the solid's own outline, less what has ground over it.
    const Coord top = solid.from.layer;
    const auto is_covered = [&](Site site) {
        for (Coord layer = site.layer + 1; layer <= top; ++layer) {
            if (filled_.contains(plumb(stacking, site, layer))) {
                return true;
            }
        }
        return false;
    };
    Solid footing = solid;
    footing.height = -std::clamp<Coord>(top - keys.front().layer + 1, 1, 256);
    HEXSCOPE_CHECK(check_solid(footing, stacking));
    for_each_site(footing, stacking, [&](Site site) {
        if (!filled_.contains(site) && !is_covered(site)) {
            work(site);
        }
    });
    return Success{};
}

Status Mason::sweep(const SiteSet& face, Way way, Coord steps) {
    if (steps < -Solid::max_reach || steps > Solid::max_reach ||
        face.size() * magnitude(steps) > Solid::max_sites) {
        return Error::of(ErrorCode::too_large, "too large: the limits are " +
                                                   count_of(Solid::max_reach, "step") + " and " +
                                                   count_of(Solid::max_sites, "site"));
    }
    // The nearest step comes last, so that each site is made like the one that it rests against.
    for (Coord step = magnitude(steps); step > 0; --step) {
        face.for_each([&](Site site) {
            work_like(slide(before_.stacking, site, way, steps > 0 ? step : 1 - step), site);
        });
    }
    return Success{};
}

void Mason::mirror(const SiteSet& sites, Site center, Way way) {
    const Stacking& stacking = before_.stacking;
    const auto image_of = [&](Site site) {
        if (way.rise != 0) {
            return plumb(stacking, site, 2 * center.layer - site.layer);
        }
        const Hex thirds =
            Isometry::mirror(way.twelfth + 3).apply_to_step(stacking.thirds(site) - stacking.thirds(center)) +
            stacking.thirds(center) - stacking.thirds({0, 0, site.layer});
        return Site{floor_div(thirds.q + 1, 3), floor_div(thirds.r + 1, 3), site.layer};
    };
    sites.for_each([&](Site site) { work_like(image_of(site), site); });
    for_each_leak(stacking, sites, image_of, [&](Site open, Site wall) { work_like(image_of(open), wall); });
}

std::vector<SiteMove> plan_flip(const Stacking& stacking, std::span<const Site> sites) {
    const SiteBox box = bounding_box(sites).value_or(SiteBox{});
    std::vector<SiteMove> moves;
    moves.reserve(sites.size());
    for (const Site site : sites) {
        const Site image = plumb(stacking, site, box.low.layer + box.high.layer - site.layer);
        moves.push_back({site, in_range(image) ? image : site});
    }
    return moves;
}

std::vector<Site> flip_values(Document& document, std::span<const Site> sites) {
    const Document before = document;
    const std::vector<SiteMove> moves = plan_flip(before.stacking, sites);
    move_values(document, moves);
    std::vector<Site> flipped = destinations(moves);

    const SiteBox box = bounding_box(sites).value_or(SiteBox{});
    const auto image_of = [&](Site site) {
        return plumb(before.stacking, site, box.low.layer + box.high.layer - site.layer);
    };
    std::vector<Site> walls(sites.begin(), sites.end());
    std::erase_if(walls, [&](Site site) { return before.top_channel(site) == nullptr; });
    const SiteSet moved(flipped);
    for_each_leak(before.stacking, SiteSet(walls), image_of, [&](Site open, Site wall) {
        const Site gap = image_of(open);
        if (!in_range(gap) || document.top_channel(gap) != nullptr) {
            return;
        }
        for (Channel& channel : document.channels) {
            if (channel.visible) {
                channel.values.set(gap, before.channel_with_id(channel.id)->values.get(wall));
            }
        }
        if (!moved.contains(gap)) {
            flipped.push_back(gap);
        }
    });
    return flipped;
}

ValueGrid changed_sites(const Document& before, const Document& after) {
    static const Chunk nothing;
    ValueGrid changed;
    ValueGrid::Writer writer(changed);
    for (const Channel& channel : after.channels) {
        const Channel* earlier = before.channel_with_id(channel.id);
        const ValueGrid old_values = earlier != nullptr ? earlier->values : ValueGrid();
        for (const ChunkKey key : channel.values.changes_since(old_values)) {
            const SharedChunk old_chunk = old_values.chunk(key);
            const SharedChunk new_chunk = channel.values.chunk(key);
            const Chunk& from = old_chunk ? *old_chunk : nothing;
            const Chunk& to = new_chunk ? *new_chunk : nothing;
            for (std::size_t slot = 0; slot < chunk_cells; ++slot) {
                if (from.values[slot] != to.values[slot]) {
                    writer.set(key.site(slot), 1);
                }
            }
        }
    }
    return changed;
}

} // namespace hexscope
