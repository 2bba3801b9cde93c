#pragma once

#include "cli/subcommand.hpp"

#include <hexscope/lattice/stacking.hpp>
#include <hexscope/notation/cell_text.hpp>

namespace hexscope::app {

Option coords_option();
Option lattice_option();
Option json_option();
Option labels_option();

Result<const Convention*> read_convention(const Arguments& arguments, std::string_view option,
                                          std::string_view fallback = "axial");

/// `--labels`; none if it is absent. Refuses it for a convention that has no labels.
Result<LabelStyle> read_label_style(const Arguments& arguments, const Convention& convention);

/// As `read_convention`, for one that cells are printed in: it obeys `--labels`.
Result<const Convention*> read_printed_convention(const Arguments& arguments, std::string_view option,
                                                  std::string_view fallback = "axial");

/// As `read_printed_convention` on `--coords`, for commands that make no sense with layers.
Result<const Convention*> read_plane_convention(const Arguments& arguments);

/// Refuses FCC coordinates in another stacking.
Status check_fits(const Convention& convention, const Stacking& stacking);

/// `--coords` and `--lattice` together. `--lattice` alone implies `site`, and `site` alone implies FCC.
struct Grid {
    const Convention* convention;
    Stacking stacking;
};
Result<Grid> read_grid(const Arguments& arguments);

/// `--orientation`; empty if it is absent.
Result<std::optional<Orientation>> read_orientation(const Arguments& arguments);

/// The place of an error that is about a cell as it was typed.
std::string cell_place(std::string_view text);

/// A cell as text. Refuses one that is out of range.
Result<std::string> cell_line(Site site, const Convention& convention);

/// Prints all of the cells, or none if one is out of range.
Status print_cells(std::span<const Site> sites, const Convention& convention, Console console);

/// What a header above the input may call its columns.
using ColumnNames = ShortList<std::string_view, 4>;
using LineAnswer = std::function<Result<std::string>(std::string_view)>;

/// Prints `answer(operand)` for each operand, or for each line of standard input if there are none.
/// With operands, nothing is printed unless all of them are good.
Status answer_each(const Arguments& arguments, Console console, const ColumnNames& columns,
                   const LineAnswer& answer);

/// A sum of fractions is cut to the 15 digits that a double holds, so that 0.1 + 0.2 is 0.3.
double tidy_cost(double cost);

} // namespace hexscope::app
