#pragma once

#include <hexscope/lattice/ray_cast.hpp>
#include <hexscope/lattice/slicing.hpp>
#include <hexscope/lattice/turn.hpp>
#include <hexscope/map/site_colors.hpp>
#include <hexscope/storage/solid_layout.hpp>

// What the user can set. A panel copies one of these, changes it, and sends it back as an action.

namespace hexscope::workspace {

enum class View { plane, lattice };
enum class ClickMode { replace, add, pivot };

/// In the order of their tabs, a mode at a time.
enum class Panel {
    coordinates,
    rotation,
    storage,
    lattices,
    shapes,
    grid,
    search,
    paint,
    map,
    balance,
    data,
    check,
    identify,
    lessons,
    game,
};

/// As `--panel` takes them.
inline constexpr std::array<std::string_view, 15> panel_names{
    "coordinates", "rotation", "storage", "lattices", "shapes",   "grid",    "search", "paint",
    "map",         "balance",  "data",    "check",    "identify", "lessons", "game"};

/// A group of panels, with its own use of the mouse.
enum class Mode { geometry, algorithms, design, debug, learn };

inline constexpr std::array first_panels{Panel::coordinates, Panel::shapes, Panel::paint, Panel::data,
                                         Panel::lessons};

constexpr Mode mode_of(Panel panel) {
    return static_cast<Mode>(std::upper_bound(first_panels.begin(), first_panels.end(), panel) -
                             first_panels.begin() - 1);
}

enum class Tool { select, pivot };

/// What lies over the whole window.
enum class Sheet { none, commands, shortcuts, scene };

struct Display {
    bool show_plane = true;
    bool show_lattice = true;
    Panel panel = Panel::coordinates;
    Tool tool = Tool::select;
    const Convention* convention = &hexscope::convention("axial");
    Orientation orientation = Orientation::pointy;
    bool labels = true;
    bool grid = true;
    bool axes = true;
    bool tile_images = true;
    bool light_theme = false;
    bool side_by_side = false; ///< The 2D view three times, in offset, doubled and cube coordinates.
    bool presenting = false;
    bool blank = false; ///< For a handout: leaves out labels and whatever a tool works out.
    Sheet sheet = Sheet::none;

    friend bool operator==(const Display&, const Display&) = default;
};

/// What becomes of the layers other than the active one, in 3D.
enum class Others { shown, faded, cut_above, hidden };

enum class Presence { hidden, faded, solid };

struct Slicing {
    static constexpr double max_spread = 6;

    Family family = Family::a;
    Coord active = 0;
    Others others = Others::shown;
    double spread = 1;
    bool ghosts = false; ///< Shows the two neighbouring layers in 2D.

    [[nodiscard]] constexpr Presence presence(Coord layers_above) const {
        if (layers_above == 0 || others == Others::shown ||
            (others == Others::cut_above && layers_above < 0)) {
            return Presence::solid;
        }
        return others == Others::faded ? Presence::faded : Presence::hidden;
    }

    [[nodiscard]] Coord layers_above(Site site) const { return to_slice(site, family).layer - active; }

    friend bool operator==(const Slicing&, const Slicing&) = default;
};

struct Look {
    static constexpr Coord max_shell = 8;

    Body body = Body::sphere;
    Coloring coloring;
    bool lit = true;
    bool orthographic = false;

    // Shown around the picked site.
    bool neighbors = true;
    bool rows = false;
    bool unit_cell = false;
    Coord shell = 0; ///< Its radius; 0 for none.

    bool cubes = false; ///< In 3D, the active layer as a slice of cubes instead of the lattice.

    friend bool operator==(const Look&, const Look&) = default;
};

struct RotationSetup {
    static constexpr Coord max_ring = 100;

    Site pivot;
    Turn turn;                 ///< The next turn; negative if the last one went counter-clockwise.
    bool moves_values = false; ///< Otherwise only the selection moves.
    Coord ring = 2;
    bool spinning = false; ///< The selection was last spun, or chosen as a ring.

    friend bool operator==(const RotationSetup&, const RotationSetup&) = default;
};

struct StorageSetup {
    static constexpr Coord max_radius = 40;
    static constexpr Coord max_solid_size = 5;

    bool in_3d = false;
    BoardLayout board{Layout::square, 3};
    SolidLayout solid{Packing::cubic, 2};
    Hex center; ///< Of the board, on the map.
    Coord slot_bytes = 4;

    [[nodiscard]] Coord length() const { return in_3d ? solid.length() : board.length(); }
    [[nodiscard]] Coord waste() const { return in_3d ? solid.waste() : board.waste(); }

    /// A board lies in every layer.
    [[nodiscard]] std::optional<Coord> index_of(Site site) const {
        if (in_3d) {
            return solid.index(site);
        }
        return board.contains(site.cell() - center) ? std::optional(board.index(site.cell() - center))
                                                    : std::nullopt;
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

} // namespace hexscope::workspace
