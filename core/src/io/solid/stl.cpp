#include <hexscope/io/solid_export.hpp>

#include "surface.hpp"

#include <hexscope/progress.hpp>

#include <numeric>

namespace hexscope::io {
namespace {

/// How far a point where the surface touches itself is moved, in diameters.
constexpr double hair = 0.02;

/// A surface that never touches itself. A slot is one corner of one face, and the edge that leaves it.
class PartedSurface {
public:
    explicit PartedSurface(const solid::Surface& surface) : surface_(surface) {
        for (const solid::ExposedFace& face : surface.faces()) {
            const auto corners = surface.corners(face);
            const auto first = static_cast<std::uint32_t>(slots_.size());
            const auto count = static_cast<std::uint32_t>(corners.size());
            checkpoint(count);
            for (std::uint32_t i = 0; i < count; ++i) {
                slots_.push_back({corners[i], first + (i + 1) % count, first + i});
            }
            floor_ =
                std::min(floor_, static_cast<std::int32_t>(4 * (face.site.layer - surface.origin().layer)));
        }
        floor_ -= is_close_packed() ? 1 : 2;
        join_edges();
        part_corners();
    }

    [[nodiscard]] double floor() const { return surface_.position({0, 0, floor_}).z; }

    /// Calls `visit(a, b, c)` with each triangle.
    template <typename Visit>
    void for_each_triangle(Visit visit) {
        std::vector<Vector> outline;
        bool is_bent = false;
        for (std::uint32_t slot = 0; slot < slots_.size(); ++slot) {
            const auto moved = corner_moves_.find(fan_of(slot));
            outline.push_back(place(slot) +
                              (moved != corner_moves_.end() ? unit(moved->second) * hair : Vector{}));
            if (const auto bend = edge_middles_.find(slot); bend != edge_middles_.end()) {
                outline.push_back(bend->second);
                is_bent = true;
            }
            if (slots_[slot].next > slot) {
                continue;
            }
            if (std::exchange(is_bent, false)) {
                // A fan from a corner would join the ends of the parted edge again.
                outline.push_back(outline.front());
                outline.insert(outline.begin(), middle_of(slot));
            }
            for (std::size_t i = 2; i < outline.size(); ++i) {
                visit(outline[0], outline[i - 1], outline[i]);
            }
            checkpoint(4);
            outline.clear();
        }
    }

private:
    struct Slot {
        solid::MeshCorner corner;

        std::uint32_t next;
        std::uint32_t fan; ///< Leads to the one slot that stands for the faces joined around this corner.
    };

    [[nodiscard]] bool is_close_packed() const { return surface_.position({0, 0, 4}).z < 1; }

    [[nodiscard]] Vector place(std::uint32_t slot) const {
        solid::MeshCorner corner = slots_[slot].corner;
        corner.quarters = std::max(corner.quarters, floor_);
        return surface_.position(corner);
    }

    [[nodiscard]] Vector middle_of(std::uint32_t slot) const {
        Vector sum = place(slot);
        double count = 1;
        for (std::uint32_t other = slots_[slot].next; other != slot; other = slots_[other].next) {
            sum = sum + place(other);
            ++count;
        }
        return sum * (1 / count);
    }

    std::uint32_t fan_of(std::uint32_t slot) {
        while (slots_[slot].fan != slot) {
            slot = slots_[slot].fan = slots_[slots_[slot].fan].fan;
        }
        return slot;
    }

    /// The slots in order of `key`, and then as they are; `visit` gets each run with one key.
    template <typename Key, typename Visit>
    void for_each_group(Key key, Visit visit) {
        std::vector<std::pair<decltype(key(0)), std::uint32_t>> order(slots_.size());
        for (std::uint32_t slot = 0; slot < slots_.size(); ++slot) {
            order[slot] = {key(slot), slot};
        }
        std::sort(order.begin(), order.end(), [](const auto& a, const auto& b) {
            checkpoint();
            return a < b;
        });
        std::vector<std::uint32_t> group;
        for (std::size_t i = 0; i < order.size(); ++i) {
            group.push_back(order[i].second);
            if (i + 1 == order.size() || order[i + 1].first != order[i].first) {
                visit(group);
                group.clear();
            }
        }
    }

    /// Two prisms can share just an edge, which then has four faces. Each prism keeps its own two.
    void join_edges() {
        const auto twice_middle = [&](std::uint32_t slot) {
            const solid::MeshCorner from = slots_[slot].corner;
            const solid::MeshCorner to = slots_[slots_[slot].next].corner;
            return solid::MeshCorner{from.q + to.q, from.r + to.r, from.quarters + to.quarters};
        };
        for_each_group(twice_middle, [&](const std::vector<std::uint32_t>& group) {
            for (std::size_t i = 0; i + 1 < group.size(); i += 2) {
                const std::uint32_t a = group[i];
                const std::uint32_t b = group[i + 1];
                slots_[fan_of(a)].fan = fan_of(slots_[b].next);
                slots_[fan_of(b)].fan = fan_of(slots_[a].next);
                if (group.size() > 2) {
                    const Vector middle = (place(a) + place(b)) * 0.5;
                    edge_middles_[a] = edge_middles_[b] =
                        middle + unit(middle_of(a) + middle_of(b) - middle * 2) * hair;
                }
            }
        });
    }

    /// Where fans of faces share just a corner, each takes it toward its own faces.
    void part_corners() {
        const auto corner = [&](std::uint32_t slot) { return slots_[slot].corner; };
        for_each_group(corner, [&](const std::vector<std::uint32_t>& group) {
            if (std::ranges::all_of(group,
                                    [&](std::uint32_t slot) { return fan_of(slot) == fan_of(group[0]); })) {
                return;
            }
            for (const std::uint32_t slot : group) {
                Vector& move = corner_moves_[fan_of(slot)];
                move = move + middle_of(slot) - place(slot);
            }
        });
    }

    const solid::Surface& surface_;
    std::vector<Slot> slots_;
    std::int32_t floor_ = INT32_MAX; ///< In quarters. It cuts the points off the lowest cells.
    std::map<std::uint32_t, Vector> edge_middles_;
    std::map<std::uint32_t, Vector> corner_moves_;
};

} // namespace

Result<std::string> to_stl(const Document& document, const ModelOptions& options) {
    HEXSCOPE_CHECK(options.check());
    HEXSCOPE_TRY(surface, solid::Surface::of(document, "STL", max_stl_reach));
    PartedSurface parted(surface);
    Vector base = surface.base();
    base.z = parted.floor();
    const double scale = options.scale.value_or(ModelOptions::usual_millimetres);

    std::string file = "Hexscope, in millimetres";
    file.resize(84, ' ');
    std::uint32_t count = 0;
    const auto append = [&](Vector v) {
        const std::array<float, 3> parts{static_cast<float>(v.x), static_cast<float>(0 - v.y),
                                         static_cast<float>(v.z)};
        file += solid::bytes_of<float>(parts);
    };
    // Slicers draw y upward. Turning it over mirrors, so the corners are taken backwards.
    parted.for_each_triangle([&](Vector a, Vector b, Vector c) {
        append(unit(cross(b - a, c - a)));
        for (const Vector corner : {a, c, b}) {
            append((corner - base) * scale);
        }
        file.append(2, '\0');
        ++count;
    });
    return file.replace(80, 4, solid::bytes_of<std::uint32_t>({&count, 1}));
}

} // namespace hexscope::io
