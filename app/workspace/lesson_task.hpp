#pragma once

#include "workspace/selection.hpp"

#include <functional>

namespace hexscope::workspace {

class Workspace;

/// True if a click there is a right answer.
using Task = std::function<bool(const Workspace&, const Hover&)>;

/// Reads a rule such as "steps 0,0 3". The rules are listed in docs/lessons.md.
Result<Task> parse_task(std::string_view rule);

} // namespace hexscope::workspace
