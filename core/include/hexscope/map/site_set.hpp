#pragma once

#include <hexscope/lattice/stacking.hpp>
#include <hexscope/map/chunk.hpp>

#include <functional>
#include <map>
#include <optional>
#include <span>

namespace hexscope {

/// A set of sites at a bit each, in chunks of 32 × 32 cells. Sites must be within 2^62 of the origin.
class SiteSet {
public:
    SiteSet() = default;

    /// O(sites × log chunks).
    explicit SiteSet(std::span<const Site> sites);

    /// How many sites it has. O(1).
    [[nodiscard]] Coord size() const { return size_; }

    /// O(log chunks).
    [[nodiscard]] bool contains(Site site) const { return (bits_from(site) & 1U) != 0; }

    /// Adds `count` sites, from `first` by rising q. O(log chunks) for each 32.
    void insert(Site first, Coord count = 1);

    /// The first q from `first` to `last` in that row that is not in the set, or else more than `last`.
    /// O(log chunks) for each 32.
    [[nodiscard]] Coord first_missing(Site first, Coord last) const;

    /// With every site whose cell shares a face or an edge with one of its own. Only prisms can share an edge
    /// without being neighbours. O(chunks × log chunks).
    [[nodiscard]] SiteSet grown(const Stacking& stacking) const;

    /// The least box around it; empty if it is. O(sites).
    [[nodiscard]] std::optional<SiteBox> bounds() const;

    /// Chunk by chunk. O(sites + chunks).
    void for_each(const std::function<void(Site)>& visit) const;

private:
    /// Bit i is the site i further along q, as far as the chunk's edge.
    [[nodiscard]] std::uint32_t bits_from(Site site) const;
    void add_bits(Site first, std::uint32_t bits);

    std::map<ChunkKey, std::array<std::uint32_t, chunk_side>> chunks_;
    Coord size_ = 0;
};

/// The sites joined to `start` for which `belongs` holds; none if it fails at `start`. `belongs` must fail
/// somewhere in each row, both ways. It fills whole runs along q, so beside the result it keeps only the runs
/// at its front. Refuses more than `limit` sites. O(sites).
Result<SiteSet> flood(const Stacking& stacking, Site start, const std::function<bool(Site)>& belongs,
                      Coord limit = Coord{1} << 27U);

} // namespace hexscope
