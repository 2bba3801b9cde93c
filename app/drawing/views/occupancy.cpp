#include "drawing/views/occupancy.hpp"

#include <bit>
#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

namespace hexscope::app {
namespace {

constexpr int row_length = chunk_side;
constexpr glm::ivec3 brick{row_length, row_length, 16};
constexpr int most_clearance = 10;

GridRegion clipped(GridRegion region, glm::ivec3 size) {
    return {glm::max(region.low, 0), glm::min(region.high, size)};
}

/// Each byte becomes the least, over the others along an axis, of their value or their distance if larger.
void spread_along(ByteGrid& grid, int axis) {
    const ByteGrid before = grid;
    const std::size_t pitch = axis == 0 ? 1 : axis == 1 ? grid.size.x : grid.size.x * grid.size.y;
    const std::size_t line = pitch * grid.size[axis];
    const auto lower = [](std::uint8_t* to, const std::uint8_t* from, std::size_t count, int apart) {
        const auto floor = static_cast<std::uint8_t>(apart);
        std::transform(to, to + count, from, to,
                       [floor](auto own, auto other) { return std::min(own, std::max(other, floor)); });
    };
    for (std::size_t start = 0; start < grid.bytes.size(); start += line) {
        for (int apart = 1; apart < std::min(most_clearance, grid.size[axis]); ++apart) {
            const std::size_t shift = apart * pitch;
            lower(&grid.bytes[start], &before.bytes[start + shift], line - shift, apart);
            lower(&grid.bytes[start + shift], &before.bytes[start], line - shift, apart);
        }
    }
}

} // namespace

glm::ivec3 size_of(SiteBox box) {
    return glm::ivec3(box.high.q - box.low.q, box.high.r - box.low.r, box.high.layer - box.low.layer) + 1;
}

Occupancy::Occupancy(const Stacking& stacking, SiteBox box, const Occupancy& earlier)
    : box_(box), size_(size_of(box)),
      rows_(static_cast<std::size_t>(size_.x / row_length) * size_.y * size_.z),
      clearances_(size_ / 4 + 2, most_clearance) {
    for (Coord layer = box.low.layer; layer <= box.high.layer; ++layer) {
        shifts_.push_back(static_cast<int>(stacking.shift(layer)));
    }
    fills_ = {{level_region(1).high.x, level_region(1).high.y, level_region(levels).high.z}, 0};
    GridRegion{{0, 0, 0}, earlier.size_ / glm::ivec3(row_length, 1, 1)}.for_each([&](glm::ivec3 old) {
        const Site site = earlier.box_.low + Site{Coord{old.x} * row_length, old.y, old.z};
        if (const std::uint32_t bits = earlier.row_bits(old.x, old.y, old.z);
            bits != 0 && box.contains(site)) {
            const glm::ivec3 at = size_of({box.low, site}) - 1;
            rows_[row_index(at.x / row_length, at.y, at.z)] = bits;
            filled_ += std::popcount(bits);
            stale_.insert({at.x / brick.x, at.y / brick.y, at.z / brick.z});
        }
    });
}

GridRegion Occupancy::level_region(int level) const {
    // A shifted layer reaches past the box in q and r.
    const glm::ivec3 padded = (size_ + glm::ivec3(16, 16, 15)) / 16 * 16;
    const glm::ivec3 low(0, 0, padded.z - (2 * padded.z >> level));
    return {low, low + (padded >> level)};
}

std::size_t Occupancy::row_index(int chunk, int r, int layer) const {
    return (static_cast<std::size_t>(layer) * size_.y + r) * (size_.x / row_length) + chunk;
}

std::uint32_t Occupancy::row_bits(int chunk, int r, int layer) const {
    const bool is_inside =
        chunk >= 0 && chunk < size_.x / row_length && r >= 0 && r < size_.y && layer >= 0 && layer < size_.z;
    return is_inside ? rows_[row_index(chunk, r, layer)] : 0;
}

bool Occupancy::is_filled(glm::ivec3 at) const {
    return at.x >= 0 && (row_bits(at.x / row_length, at.y, at.z) >> at.x % row_length & 1U) != 0;
}

bool Occupancy::is_scattered() const { return filled_ <= 500'000 && 2 * reached_blocks_ > filled_; }

bool Occupancy::is_fog() const { return filled_ > 200'000 && 8 * reached_blocks_ > filled_; }

std::vector<glm::ivec3> Occupancy::filled_places() const {
    std::vector<glm::ivec3> places;
    GridRegion{{0, 0, 0}, size_ / glm::ivec3(row_length, 1, 1)}.for_each([&](glm::ivec3 row) {
        for (std::uint32_t rest = row_bits(row.x, row.y, row.z); rest != 0; rest &= rest - 1) {
            places.emplace_back(row.x * row_length + std::countr_zero(rest), row.y, row.z);
        }
    });
    return places;
}

void Occupancy::set_chunk(ChunkKey key, const ChunkColors& colors) {
    const glm::ivec3 at = size_of({box_.low, key.site()}) - 1;
    bool differs = false;
    for (int r = 0; r < row_length; ++r) {
        std::uint32_t bits = 0;
        for (int q = 0; q < row_length; ++q) {
            bits |= (colors[r * row_length + q].alpha != 0 ? 1U : 0U) << q;
        }
        const std::uint32_t before = std::exchange(rows_[row_index(at.x / row_length, at.y + r, at.z)], bits);
        filled_ += std::popcount(bits) - std::popcount(before);
        differs = differs || bits != before;
    }
    if (differs) {
        stale_.insert({at.x / brick.x, at.y / brick.y, at.z / brick.z});
    }
}

void Occupancy::average_sites(GridRegion blocks) {
    // A block overlaps three sites along q and three along r. These are the thirds of each that lie in it.
    const auto weights = [](int shift) { return std::array{shift, 3, 3 - shift}; };
    const int chunk = 2 * blocks.low.x / row_length;
    GridRegion{blocks.low, {blocks.low.x + 1, blocks.high.y, blocks.high.z}}.for_each([&](glm::ivec3 first) {
        std::array<int, row_length / 2 + 1> sums{};
        for (int layer = 2 * first.z; layer < std::min(2 * first.z + 2, size_.z); ++layer) {
            const std::array<int, 3> weight = weights(shifts_[layer]);
            for (int row = 0; row < 3; ++row) {
                const int r = 2 * first.y + row - 1;
                std::uint64_t bits = row_bits(chunk - 1, r, layer) >> 31U |
                                     std::uint64_t{row_bits(chunk, r, layer)} << 1U |
                                     std::uint64_t{row_bits(chunk + 1, r, layer) & 3U} << 33U;
                for (std::size_t i = 0; bits != 0 && weight[row] != 0; ++i, bits >>= 2U) {
                    const auto bit = [&](unsigned index) { return static_cast<int>(bits >> index & 1U); };
                    if (i < sums.size()) {
                        sums[i] += weight[row] * (weight[0] * bit(0) + 3 * bit(1) + weight[2] * bit(2));
                    }
                }
            }
        }
        for (int i = 0; i < blocks.size().x; ++i) {
            fills_[first + glm::ivec3(i, 0, 0)] = static_cast<std::uint8_t>(sums[i] * 255 / 72);
        }
    });
}

void Occupancy::average_blocks(int level, GridRegion blocks) {
    const glm::ivec3 from = level_region(level - 1).low;
    const glm::ivec3 to = level_region(level).low;
    blocks.for_each([&](glm::ivec3 block) {
        int sum = 4;
        GridRegion{2 * block, 2 * block + 2}.for_each([&](glm::ivec3 part) { sum += fills_[from + part]; });
        fills_[to + block] = static_cast<std::uint8_t>(sum / 8);
    });
}

bool Occupancy::is_reached(glm::ivec3 block) const {
    // A body reaches from its own index to 2.5 past it in q and r, with the shift, and to 1.9 past in layers.
    const int chunk = 4 * block.x / row_length;
    std::uint64_t bits = 0;
    for (int layer = 4 * block.z - 1; layer < 4 * block.z + 4; ++layer) {
        for (int r = 4 * block.y - 2; r < 4 * block.y + 4; ++r) {
            bits |= row_bits(chunk - 1, r, layer) >> 30U | std::uint64_t{row_bits(chunk, r, layer)} << 2U;
            if ((bits >> 4 * block.x % row_length & 0x3FU) != 0) {
                return true;
            }
        }
    }
    return false;
}

GridRegion Occupancy::measure_clearances(GridRegion changed) {
    const GridRegion affected =
        clipped({changed.low - most_clearance, changed.high + most_clearance}, clearances_.size);
    const GridRegion read =
        clipped({affected.low - most_clearance, affected.high + most_clearance}, clearances_.size);
    ByteGrid work(read.size(), 0);
    read.for_each([&](glm::ivec3 at) { work[at - read.low] = clearances_[at] == 0 ? 0 : most_clearance; });
    for (const int axis : {0, 1, 2}) {
        spread_along(work, axis);
    }
    affected.for_each([&](glm::ivec3 at) { clearances_[at] = work[at - read.low]; });
    return affected;
}

Occupancy::Changes Occupancy::refresh() {
    Changes changes;
    std::optional<GridRegion> flipped;
    for (const auto& [x, y, z] : std::exchange(stale_, {})) {
        const glm::ivec3 low = glm::ivec3(x, y, z) * brick;
        for (int level = 1; level <= levels; ++level) {
            const GridRegion whole = level_region(level);
            const GridRegion blocks{low >> level, ((low + brick) >> level) + glm::ivec3(1, 1, 0)};
            level == 1 ? average_sites(blocks) : average_blocks(level, blocks);
            changes.fills.push_back({whole.low + blocks.low, whole.low + blocks.high});
        }
        clipped({low / 4, (low + brick) / 4 + 1}, clearances_.size).for_each([&](glm::ivec3 block) {
            if (const bool is_near = is_reached(block); is_near != (clearances_[block] == 0)) {
                clearances_[block] = is_near ? 0 : 1;
                reached_blocks_ += is_near ? 1 : -1;
                const GridRegion so_far = flipped.value_or(GridRegion{block, block});
                flipped = {glm::min(so_far.low, block), glm::max(so_far.high, block + 1)};
            }
        });
    }
    if (flipped) {
        changes.clearances.push_back(measure_clearances(*flipped));
    }
    return changes;
}

} // namespace hexscope::app
