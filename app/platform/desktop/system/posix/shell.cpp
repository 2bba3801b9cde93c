#include "platform/desktop/system/shell.hpp"
#include "platform/platform.hpp"

#include <csignal>

namespace hexscope::app {

std::vector<std::string> begin_program(int count, char** arguments) {
    // A limit on file size then fails the write, instead of ending the program.
    std::signal(SIGXFSZ, SIG_IGN);
    return {arguments + 1, arguments + count};
}

bool leave_own_console() { return false; }
void show_message_box(const std::string& /*text*/) {}
FileDialog system_file_dialog() { return nullptr; }

} // namespace hexscope::app
