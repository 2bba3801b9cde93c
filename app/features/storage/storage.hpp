#pragma once

#include "drawing/overlay_widgets.hpp"
#include "features/modes.hpp"
#include "workspace/workspace.hpp"

#include <hexscope/storage/cache_lines.hpp>
#include <hexscope/storage/solid_layout.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <set>

namespace hexscope::app::storage {

inline constexpr Panel storage_panel{.name = "storage",
                                     .mode = &geometry_mode,
                                     .has_bold_labels = true,
                                     .hides_art = true,
                                     .has_legend_in_3d = true,
                                     .is_crowded = true};

inline constexpr std::array staggers{Stagger::odd_r, Stagger::even_r, Stagger::odd_q, Stagger::even_q};

struct StorageSetup {
    static constexpr Coord max_radius = 40;
    static constexpr Coord max_solid_size = 5;

    bool in_3d = false;
    BoardLayout board{Layout::square, 3, 8, 6};
    SolidLayout solid{Packing::cubic, 2};
    Hex center; ///< Where the board's cell 0,0 lies on the map.
    Coord slot_bytes = 4;

    [[nodiscard]] bool is_rectangle() const { return !in_3d && board.layout == Layout::rectangle; }
    [[nodiscard]] Coord length() const { return in_3d ? solid.length() : board.length(); }
    [[nodiscard]] Coord waste() const { return in_3d ? solid.waste() : board.waste(); }

    /// A board lies in every layer.
    [[nodiscard]] std::optional<Coord> index_of(Site site) const {
        if (in_3d) {
            return solid.index(site);
        }
        const Hex cell = site.cell() - center;
        return board.contains(cell) ? std::optional(board.index(cell)) : std::nullopt;
    }

    [[nodiscard]] std::optional<Site> site_at(Coord index, Coord board_layer) const {
        if (in_3d) {
            return solid.site(index);
        }
        const std::optional<Hex> cell = board.cell(index);
        return cell ? std::optional(in_layer(*cell + center, board_layer)) : std::nullopt;
    }

    friend bool operator==(const StorageSetup&, const StorageSetup&) = default;
};

// clang-format off
struct PointAtSlot { Coord index; };
struct ClickSlot { Coord index; ClickMode mode; };
// clang-format on

/// The array layout that is on show.
class Storage : public Feature {
public:
    explicit Storage(Workspace& owner);

    [[nodiscard]] const StorageSetup& setup() const { return setup_; }

    void apply(const StorageSetup& setup);
    void apply(const PointAtSlot& action);
    void apply(const ClickSlot& action);

    void map_opened() override { setup_.center = workspace().moves().pivot().cell(); }
    void update() override;
    void add_marks(Marks& marks) const override;

private:
    [[nodiscard]] std::vector<Hex> board_cells() const;
    [[nodiscard]] Hover slot_hover(Coord index) const;

    StorageSetup setup_;
};

inline const StorageSetup& storage_setup(const Workspace& state) { return state.feature<Storage>().setup(); }

/// The slot under the mouse in any view, or else the picked cell's.
std::optional<Coord> focused_slot(const Workspace& state);

/// The slots of a slot's neighbours that are in the array, and the cache lines that hold those and the slot.
std::set<Coord> neighbor_slots(const StorageSetup& setup, const Stacking& stacking, Coord slot);
std::set<Coord> touched_lines(const StorageSetup& setup, const Stacking& stacking, Coord slot);

/// Array size, waste and origin.
std::vector<Fact> storage_facts(const StorageSetup& setup);

struct LayoutCost {
    std::string name;
    Coord cells;
    Coord bytes;
    double mean_lines;
    Coord worst_lines;
};

/// Every layout of the chosen kind and size. Visits every cell, so keep the answer.
std::vector<LayoutCost> layout_costs(const StorageSetup& setup, const Stacking& stacking);

/// The share of wasted slots against the radius, with the chosen layout and radius marked.
Drawing waste_plot(const StorageSetup& setup, glm::dvec2 size, Pen pen);

/// The layout's formula in letters.
RichText index_formula(Layout layout);
RichText index_formula(Packing packing);

/// The same with a cell's numbers filled in; the last line ends in the index. Requires a cell on the board.
std::vector<RichText> worked_index(const BoardLayout& board, Hex cell);
std::vector<RichText> worked_index(const SolidLayout& solid, Site site);

} // namespace hexscope::app::storage
