#pragma once

#include "judge.hpp"

namespace hexscope::diagnose {

/// The cells as the program writes them and their cost, or nothing if there is no path.
Answer cheapest_path(const BuggyProgram& program);

/// Any equally cheap path will do, with or without its start, and so will its cost alone.
bool could_give_path(const BuggyProgram& program, const Answer& got);

/// The cells of the map that the program sees from where it takes the viewer to be.
Cells visible_cells(const BuggyProgram& program, Site viewer);

} // namespace hexscope::diagnose
