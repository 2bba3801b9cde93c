#include "cli/command.hpp"

namespace hexscope::cli {

std::vector<Command> search_commands() { return {}; }

} // namespace hexscope::cli
