#include "cli/command_line.hpp"
#include "features/features.hpp"
#include "platform/platform.hpp"

#ifdef HEXSCOPE_GUI
#include "platform/window.hpp"
#endif

#include <iostream>

int main(int argc, char** argv) {
    using namespace hexscope;
    using namespace hexscope::app;
    std::vector<std::string> words = begin_program(argc, argv);
    std::ios::sync_with_stdio(false);
#ifdef HEXSCOPE_GUI
    const OpenWindow open_window = run_window;
#else
    const OpenWindow open_window = [](const WindowOptions&, Console) -> Status {
        return Error{"this build has no window; see --help for its commands"};
    };
#endif
    return run_command_line(whole_command_line(), std::move(words), {std::cin, std::cout, std::cerr},
                            open_window);
}
