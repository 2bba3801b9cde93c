#include "cli/command_line.hpp"

#ifdef HEXSCOPE_GUI
#include "platform/run_window.hpp"
#endif

#include <csignal>
#include <iostream>

int main(int argc, char** argv) {
    using namespace hexscope;
    std::ios::sync_with_stdio(false);
#ifdef SIGXFSZ
    // A limit on file size then fails the write, instead of ending the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
#ifdef HEXSCOPE_GUI
    const cli::OpenWindow open_window = platform::run_window;
#else
    const cli::OpenWindow open_window = [](const cli::WindowOptions&, cli::Console) -> Status {
        return Error{"this build has no window; see --help for its commands"};
    };
#endif
    return cli::run({argv + 1, argv + argc}, {std::cin, std::cout, std::cerr}, open_window);
}
