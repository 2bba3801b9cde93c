#include "cli/command.hpp"

namespace hexscope::cli {

std::vector<Command> lesson_commands() { return {}; }

} // namespace hexscope::cli
