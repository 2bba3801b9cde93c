#include <hexscope/map/site_set.hpp>

#include <hexscope/progress.hpp>
#include <hexscope/text.hpp>

#include <bit>
#include <deque>

namespace hexscope {
namespace {

/// Sites that follow one another along q.
struct SiteRun {
    Site first;
    Coord count;
};

/// The runs that hold a run's neighbours in other rows. Two hollows may share a row, and then share a run.
ShortList<SiteRun, 12> runs_beside(const Stacking& stacking, SiteRun run) {
    ShortList<SiteRun, 12> runs;
    for (const Site neighbor : stacking.neighbors(run.first)) {
        const auto is_in_row = [&](const SiteRun& other) {
            return other.first.r == neighbor.r && other.first.layer == neighbor.layer;
        };
        if (const auto twin = std::find_if(runs.begin(), runs.end(), is_in_row); twin != runs.end()) {
            runs[twin - runs.begin()] = {std::min(twin->first, neighbor), run.count + 1};
        } else if (!is_in_row(run)) {
            runs.push_back({neighbor, run.count});
        }
    }
    return runs;
}

} // namespace

SiteSet::SiteSet(std::span<const Site> sites) {
    for (const Site site : sites) {
        add_bits(site, 1);
    }
}

std::uint32_t SiteSet::bits_from(Site site) const {
    const auto found = chunks_.find(chunk_of(site));
    return found == chunks_.end()
               ? 0
               : found->second[floor_mod(site.r, chunk_side)] >> floor_mod(site.q, chunk_side);
}

void SiteSet::add_bits(Site first, std::uint32_t bits) {
    checkpoint(4);
    for (std::uint64_t rest = std::uint64_t{bits} << floor_mod(first.q, chunk_side); rest != 0;
         rest >>= chunk_side, first.q += chunk_side) {
        if (const auto own = static_cast<std::uint32_t>(rest); own != 0) {
            std::uint32_t& row = chunks_[chunk_of(first)][floor_mod(first.r, chunk_side)];
            size_ += std::popcount(own & ~row);
            row |= own;
        }
    }
}

void SiteSet::insert(Site first, Coord count) {
    for (; count > 0; count -= chunk_side, first.q += chunk_side) {
        add_bits(first, ~std::uint32_t{0} >> (chunk_side - std::min(count, chunk_side)));
    }
}

Coord SiteSet::first_missing(Site first, Coord last) const {
    for (Coord present = 1; present > 0 && first.q <= last; first.q += present) {
        present = std::countr_one(bits_from(first));
    }
    return first.q;
}

SiteSet SiteSet::grown(const Stacking& stacking) const {
    SiteSet larger = *this;
    for (const auto& [key, rows] : chunks_) {
        const Neighbors beside = stacking.neighbors(key.site());
        std::vector<Site> around(beside.begin(), beside.end());
        for (std::size_t side = 0; side < 6 && stacking.is_prism(); ++side) {
            around.insert(around.end(), {beside[side] + Site{0, 0, 1}, beside[side] - Site{0, 0, 1}});
        }
        for (Coord r = 0; r < chunk_side; ++r) {
            for (const Site neighbor : around) {
                larger.add_bits(neighbor + Hex{0, r}, rows[r]);
            }
        }
    }
    return larger;
}

std::optional<SiteBox> SiteSet::bounds() const {
    std::optional<SiteBox> box;
    for_each([&](Site site) {
        box = box.value_or(SiteBox{site, site});
        box->include(site);
    });
    return box;
}

void SiteSet::for_each(const std::function<void(Site)>& visit) const {
    for (const auto& [key, rows] : chunks_) {
        checkpoint(chunk_cells);
        for (Coord r = 0; r < chunk_side; ++r) {
            for (std::uint32_t rest = rows[r]; rest != 0; rest &= rest - 1) {
                visit(key.site() + Hex{std::countr_zero(rest), r});
            }
        }
    }
}

Result<SiteSet> flood(const Stacking& stacking, Site start, const std::function<bool(Site)>& belongs,
                      Coord limit) {
    SiteSet filled;
    std::deque<SiteRun> front;
    // Runs are taken whole, so none ever meets another in its row.
    const auto take_run = [&](Site site) {
        SiteRun run{site, 1};
        for (; run.count <= limit && belongs(run.first - Hex{1, 0}); --run.first.q) {
            ++run.count;
        }
        while (run.count <= limit && belongs(run.first + Hex{run.count, 0})) {
            ++run.count;
        }
        filled.insert(run.first, run.count);
        front.push_back(run);
    };
    const auto scan = [&](SiteRun run) {
        const Coord last = run.first.q + run.count - 1;
        for (Site site = run.first; site.q <= last; ++site.q) {
            if (!belongs(site)) {
                continue;
            }
            if (!filled.contains(site)) {
                take_run(site);
            }
            site.q = filled.first_missing(site, last);
        }
    };
    for (scan({start, 1}); !front.empty() && filled.size() <= limit; front.pop_front()) {
        for (const SiteRun run : runs_beside(stacking, front.front())) {
            checkpoint(run.count);
            scan(run);
        }
    }
    if (filled.size() > limit) {
        return Error::of(ErrorCode::too_large, "the region has more than " + count_of(limit, "cell"));
    }
    return filled;
}

} // namespace hexscope
