#pragma once

#include "drawing/marks.hpp"
#include "workspace/choices.hpp"

#include <hexscope/lattice/ray_cast.hpp>
#include <hexscope/lattice/slicing.hpp>
#include <hexscope/map/site_colors.hpp>

// What the user can set. A panel copies one of these, changes it, and sends it back as an action.

namespace hexscope::app {

enum class ClickMode { replace, add, pivot };
enum class ViewsShown { both, plane, lattice };

/// A group of panels.
struct Mode {
    const char* name;
    const char* summary;
    bool edits_map = false;
    bool is_about_map = true; ///< Otherwise opening a map leaves it.
};

/// A tab on the window's right, known by its address.
struct Panel {
    std::string_view name; ///< As `--panel` and scripts spell it.
    const Mode* mode;
    bool has_bold_labels = false;  ///< Otherwise coordinates stay in the background.
    bool hides_art = false;        ///< Symbols, lines and names would crowd its own marks.
    bool has_legend_in_3d = false; ///< Otherwise it goes in 2D, while that is on show.
    bool is_optional = false;      ///< A class does without it, to give the views room.
    bool is_crowded = false;       ///< Its marks need the room around the picked site.
    bool replaces_views = false;   ///< Its canvas takes their place, instead of lying below them.
};

struct Display {
    bool show_plane = true;
    bool show_lattice = true;
    const Panel* panel = nullptr; ///< Null stands for the first.
    const Convention* convention = &hexscope::convention("axial");
    Orientation orientation = Orientation::pointy;
    bool labels = true;
    LabelStyle label_style = LabelStyle::none; ///< In an offset convention.
    bool grid = true;
    bool axes = true;
    bool tile_images = true;
    bool light_theme = false;
    bool side_by_side = false; ///< The 2D view three times, in offset, doubled and cube coordinates.
    bool presenting = false;
    bool blank = false;     ///< For a handout: leaves out labels and whatever a tool works out.
    bool as_poster = false; ///< Only the map itself, with its starts and names.

    /// If set, a poster's cells are labelled 0101 and so on, from this column and row.
    std::optional<Hex> numbered_from{};

    [[nodiscard]] bool is_bare() const { return blank || as_poster; }

    [[nodiscard]] ViewsShown views() const {
        return show_plane == show_lattice ? ViewsShown::both
               : show_plane               ? ViewsShown::plane
                                          : ViewsShown::lattice;
    }
    void show(ViewsShown views) {
        show_plane = views != ViewsShown::lattice;
        show_lattice = views != ViewsShown::plane;
    }

    friend bool operator==(const Display&, const Display&) = default;
};

/// What becomes of the layers other than the active one, in 3D.
enum class Others { shown, faded, cut_above, hidden };

inline const Choices<Others> others_choices{{Others::shown, "All", "Show every layer", "shown"},
                                            {Others::faded, "Fade", "Fade the other layers", "faded"},
                                            {Others::cut_above, "Cut", "Cut away the layers above", "cut"},
                                            {Others::hidden, "Only", "Hide the other layers", "hidden"}};
inline const Choices<Body> body_choices{{Body::sphere, "Spheres", "Touching spheres", "spheres"},
                                        {Body::ball_and_stick, "Sticks", "Balls and sticks", "sticks"},
                                        {Body::cell, "Cells", "Space-filling Voronoi cells", "cells"}};
inline const Choices<Orientation> top_choices{{Orientation::pointy, "Pointy", "", "pointy"},
                                              {Orientation::flat, "Flat", "", "flat"}};
inline const Choices<LabelStyle> label_choices{{LabelStyle::digits, "0101"}, {LabelStyle::letters, "a1"}};
inline const Choices<ViewsShown> view_choices{
    {ViewsShown::both, "both"}, {ViewsShown::plane, "2d"}, {ViewsShown::lattice, "3d"}};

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

    Body body = Body::sphere;
    Coloring coloring;
    bool lit = true;
    bool orthographic = false;

    bool cubes = false; ///< In 3D, the active layer as a slice of cubes instead of the lattice.

    friend bool operator==(const Look&, const Look&) = default;
};

} // namespace hexscope::app
