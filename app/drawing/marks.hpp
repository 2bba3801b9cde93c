#pragma once

#include "drawing/theme.hpp"

#include <hexscope/hex/edges.hpp>
#include <hexscope/lattice/site.hpp>
#include <hexscope/lattice/vector.hpp>
#include <hexscope/map/document.hpp>

#include <glm/vec2.hpp>

#include <functional>
#include <map>
#include <optional>
#include <span>

// What is marked on the lattice. Both views draw the same marks, which is what keeps them linked.

namespace hexscope::app {

enum class View { plane, lattice };

/// A point in space, held near a site so that it is precise anywhere.
struct Place {
    Site site;
    Vector offset{};
};

enum class MarkShape {
    outline,
    ghost, ///< A see-through copy of the cell.
    dot,
    neighbor, ///< A dot that 2D draws as an arrowhead if it is above or below the layer.
    pivot,
    tint,  ///< Nothing but its tint in 3D, and a tint in 2D.
    point, ///< A small dot, exactly at its place.
    cross, ///< Something is wrong here.
    badge, ///< A disc with its label, which fills much of the cell.
    flag,  ///< Its label on a plate, above a dot.
};

struct Mark {
    Place place;
    MarkShape shape;
    Color color;
    double weight = 1;   ///< Of its line.
    double tint = 0;     ///< How much of its colour the site itself takes in 3D.
    std::string label{}; ///< For a dot.
    double degrees = 0;  ///< How far it has turned within the layer.
};

struct Stroke {
    std::vector<Place> points;
    Color color;
    double weight = 1;
    std::optional<View> only_in{};
    bool has_head = false;
    double inset = 0; ///< How much of a step is left out at each end of an arrow.
};

struct LegendEntry {
    Color color;
    std::string text;
};

/// Written in a cell of the 2D view.
struct CellNote {
    std::string text{};
    std::optional<Site> arrow_to{};
};

/// Something that stands on a cell. All that share one are drawn.
struct Token {
    Site site;
    Color color;
    std::string name;
    bool is_selected = false;
};

/// It bows to its left, so that arrows along one row, or there and back, stay apart.
struct BowedArrow {
    Site from;
    Site to;
    Color color;
    std::string label{};
};

/// A label that is put wherever there is room near its site.
struct Callout {
    Site site;
    std::string text;
    Color color;
    bool is_urgent = false; ///< It is placed before the tokens' names.
    bool is_within = false; ///< It may cover its cell.
};

/// The sites that an edit would change, for the 3D view. It may have millions.
struct Ghost {
    /// Requires 1 at each of the sites.
    Ghost(const Stacking& stacking, ValueGrid sites, Color color);

    [[nodiscard]] const ValueGrid& sites() const { return document.channels.front().values; }

    Document document;
    std::vector<Site> hull;
};

/// In pixels. Smaller cells have no insets and no regions' outlines.
inline constexpr double least_layered_cell = 12;

struct Marks {
    std::vector<Stroke> strokes; ///< Drawn first.
    std::vector<Mark> marks;
    std::vector<LegendEntry> legend;
    std::map<Site, std::string> notes;     ///< Written in the cells of the 2D view.
    std::function<CellNote(Site)> note_of; ///< For all other cells, instead of their channels' values.
    std::vector<Mark> in_front;            ///< Of the selection and the map's markers.
    std::map<View, std::vector<glm::dvec2>> lassos; ///< In pixels.
    std::shared_ptr<const Ghost> ghost;

    // Channels that the 2D view draws within its cells. They must outlive the marks.
    std::vector<const Channel*> insets;
    std::vector<const Channel*> regions; ///< A line runs around the cells of each value.

    // On top of all else, in this order.
    std::vector<Token> tokens;
    std::vector<BowedArrow> arrows;
    std::vector<Callout> callouts;

    bool is_legend_for_figures = false; ///< In the window, a panel has it.
    bool shows_selection = true;
    bool shows_hover = true;
};

/// A line through the sites, in pieces that each lie in one layer or join two.
void add_route(std::span<const Site> sites, Color color, Marks& marks);

/// A line around cells of one of the stacking's layers, for the 2D view.
void add_border(std::span<const Hex> cells, Coord layer, Color color, Marks& marks);
void add_outlines(std::span<const Outline> loops, Coord layer, Color color, Marks& marks);

} // namespace hexscope::app
