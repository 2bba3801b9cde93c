#include "cli/command.hpp"

namespace hexscope::cli {

std::vector<Command> diagnose_commands() { return {}; }

} // namespace hexscope::cli
