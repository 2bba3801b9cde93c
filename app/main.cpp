#include "cli/command_line.hpp"
#include "features/features.hpp"

#ifdef HEXSCOPE_GUI
#include "platform/window.hpp"
#endif

#include <csignal>
#include <iostream>

int main(int argc, char** argv) {
    using namespace hexscope;
    using namespace hexscope::app;
    std::ios::sync_with_stdio(false);
#ifdef SIGXFSZ
    // A limit on file size then fails the write, instead of ending the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
#ifdef HEXSCOPE_GUI
    const OpenWindow open_window = run_window;
#else
    const OpenWindow open_window = [](const WindowOptions&, Console) -> Status {
        return Error{"this build has no window; see --help for its commands"};
    };
#endif
    return run_command_line(whole_command_line(), {argv + 1, argv + argc}, {std::cin, std::cout, std::cerr},
                            open_window);
}
