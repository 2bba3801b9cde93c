#pragma once

#include "explain/rich_text.hpp"
#include "workspace/workspace.hpp"

// Facts about the workspace as text, so that panels hold no maths.

namespace hexscope::scene {

/// A labelled value.
struct Fact {
    std::string name;
    explain::RichText value;
};

/// At most so many characters, the last an ellipsis if some were cut.
std::string shortened(std::string_view text, std::size_t characters);

/// To five or six figures, so that rounding in a sum does not show.
std::string format_cost(double number);

/// The cell in the labels' convention, with its layer where that convention has none and it matters.
explain::RichText site_name(const workspace::Workspace& state, Site site);

/// One a line, in the labels' convention.
std::string cell_list(const workspace::Workspace& state, std::span<const Site> sites);

/// What the visible channels hold at a site.
std::vector<Fact> values_at(const workspace::Workspace& state, Site site);

/// The last two selected; else the picked and the last hovered.
std::optional<std::pair<Site, Site>> measured_pair(const workspace::Workspace& state);

/// Distance, difference and shared row.
std::vector<Fact> pair_facts(const workspace::Workspace& state, Site from, Site to);

/// The status bar's account of what is under the mouse. Empty if nothing is.
explain::RichText hover_summary(const workspace::Workspace& state);

/// The ring and position of the picked cell about the pivot, and its neighbours in the ring array.
std::vector<Fact> ring_facts(const workspace::Workspace& state);

/// Array size, waste and origin.
std::vector<Fact> storage_facts(const workspace::StorageSetup& setup);

struct LayoutCost {
    std::string name;
    Coord cells;
    Coord bytes;
    double mean_lines;
    Coord worst_lines;
};

/// Every layout of the chosen kind and size. Visits every cell, so keep the answer.
std::vector<LayoutCost> layout_costs(const workspace::StorageSetup& setup, const Stacking& stacking);

} // namespace hexscope::scene
