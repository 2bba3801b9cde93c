#pragma once

#include <hexscope/map/site_colors.hpp>

#include <glm/vec3.hpp>

#include <set>

namespace hexscope::app {

/// Cells of a grid, from `low` up to but not including `high`.
struct GridRegion {
    glm::ivec3 low{0};
    glm::ivec3 high{0};

    [[nodiscard]] glm::ivec3 size() const { return high - low; }

    template <typename Visit>
    void for_each(Visit visit) const {
        for (glm::ivec3 at = low; at.z < high.z; ++at.z) {
            for (at.y = low.y; at.y < high.y; ++at.y) {
                for (at.x = low.x; at.x < high.x; ++at.x) {
                    visit(at);
                }
            }
        }
    }
};

struct ByteGrid {
    ByteGrid() = default;
    ByteGrid(glm::ivec3 cells, std::uint8_t value)
        : size(cells), bytes(static_cast<std::size_t>(cells.x) * cells.y * cells.z, value) {}

    [[nodiscard]] std::size_t index(glm::ivec3 at) const {
        return (static_cast<std::size_t>(at.z) * size.y + at.y) * size.x + at.x;
    }
    std::uint8_t& operator[](glm::ivec3 at) { return bytes[index(at)]; }
    const std::uint8_t& operator[](glm::ivec3 at) const { return bytes[index(at)]; }

    glm::ivec3 size{0};
    std::vector<std::uint8_t> bytes;
};

glm::ivec3 size_of(SiteBox box);

/// Where a box of sites is filled, at several scales. The depth cues read how full blocks are, and rays skip
/// by how far each block is from anything. Places are q, r and layer, from the box's low corner.
class Occupancy {
public:
    /// Level n has blocks of 2^n sites a side.
    static constexpr int levels = 4;

    /// The parts of `fills` and `clearances` that have changed.
    struct Changes {
        std::vector<GridRegion> fills;
        std::vector<GridRegion> clearances;
    };

    Occupancy() = default;

    /// The box is whole chunks in q and r. Whatever `earlier` has within it is kept.
    Occupancy(const Stacking& stacking, SiteBox box, const Occupancy& earlier);

    /// Requires a chunk in the box. The blocks follow at the next `refresh`.
    void set_chunk(ChunkKey key, const ChunkColors& colors);
    Changes refresh();

    /// False outside the box.
    [[nodiscard]] bool is_filled(glm::ivec3 at) const;

    /// True if the sites are few, and mostly far from each other. Rays would then skip little.
    [[nodiscard]] bool is_scattered() const;

    /// True if they are too many to draw one by one, and too thin to stop a ray soon.
    [[nodiscard]] bool is_fog() const;

    [[nodiscard]] std::vector<glm::ivec3> filled_places() const;

    /// From 0 to 255, for each level in turn along z. The layers' shifts are undone, so walls are straight.
    [[nodiscard]] const ByteGrid& fills() const { return fills_; }
    [[nodiscard]] GridRegion level_region(int level) const;

    /// For blocks of 4 sites a side: 0 if a body may reach into it, and otherwise how many blocks away the
    /// nearest such is along any axis, up to a limit. The blocks begin a body's reach before the box.
    [[nodiscard]] const ByteGrid& clearances() const { return clearances_; }

private:
    [[nodiscard]] std::uint32_t row_bits(int chunk, int r, int layer) const;
    [[nodiscard]] std::size_t row_index(int chunk, int r, int layer) const;
    void average_sites(GridRegion blocks);
    void average_blocks(int level, GridRegion blocks);
    [[nodiscard]] bool is_reached(glm::ivec3 block) const;
    GridRegion measure_clearances(GridRegion changed);

    SiteBox box_;
    glm::ivec3 size_{0};
    std::vector<int> shifts_; ///< By layer.
    std::vector<std::uint32_t> rows_;
    Coord filled_ = 0;
    Coord reached_blocks_ = 0;
    std::set<std::array<int, 3>> stale_; ///< Bricks of a chunk by 16 layers.
    ByteGrid fills_;
    ByteGrid clearances_;
};

} // namespace hexscope::app
