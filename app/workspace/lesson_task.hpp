#pragma once

#include "workspace/selection.hpp"

#include <functional>

namespace hexscope::workspace {

class Workspace;

/// True if a click there is a right answer.
using Task = std::function<bool(const Workspace&, const Hover&)>;

/// Reads a rule such as "steps 0,0 3". The rules are listed in docs/lessons.md.
Result<Task> parse_task(std::string_view rule);

/// The cell that rounding q and r separately gives, for a point `within` that cell's.
Hex rounded_separately(Hex cell, Point within);

/// True where `fract(position / ring) < 0.1`, in doubles, takes a cell for a corner that is none.
bool is_false_corner(Hex cell);

} // namespace hexscope::workspace
