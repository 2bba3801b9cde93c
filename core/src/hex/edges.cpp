#include <hexscope/hex/edges.hpp>

#include <cstdint>

namespace hexscope {
namespace {

/// A region's cells in order, with a bit for each side that has been traced.
class OutlineTracer {
public:
    explicit OutlineTracer(std::span<const Hex> cells) : cells_(cells.begin(), cells.end()) {
        std::sort(cells_.begin(), cells_.end());
        cells_.erase(std::unique(cells_.begin(), cells_.end()), cells_.end());
        traced_.resize(cells_.size());
    }

    std::vector<Outline> trace_all() {
        std::vector<Outline> loops;
        for (std::size_t index = 0; index < cells_.size(); ++index) {
            // Every loop has a side that faces direction 1, and that neighbour would be next in order.
            const bool is_open =
                index + 1 == cells_.size() || cells_[index + 1] != cells_[index] + direction(1);
            if (is_open && (traced_[index] & 2U) == 0) {
                loops.push_back(trace(index, 1));
            }
        }
        return loops;
    }

private:
    Outline trace(std::size_t index, Coord side) {
        Outline loop;
        Coord right_turns = 0;
        while ((traced_[index] >> side & 1) == 0) {
            traced_[index] |= static_cast<std::uint8_t>(1U << side);
            loop.edges.push_back(Edge::of(cells_[index], side));
            loop.corners.push_back(Corner::of(cells_[index], side));
            const Hex ahead = cells_[index] + direction(side + 1);
            const auto found = std::lower_bound(cells_.begin(), cells_.end(), ahead);
            const Coord turn = found != cells_.end() && *found == ahead ? -1 : 1;
            index = turn < 0 ? found - cells_.begin() : index;
            side = floor_mod(side + turn, 6);
            right_turns += turn;
        }
        loop.is_hole = right_turns < 0;
        return loop;
    }

    std::vector<Hex> cells_;
    std::vector<std::uint8_t> traced_;
};

} // namespace

std::vector<Outline> outlines(std::span<const Hex> cells) { return OutlineTracer(cells).trace_all(); }

} // namespace hexscope
