#include "support/virtual_display.hpp"

#include <cstdlib>

namespace hexscope::test {

VirtualDisplay::VirtualDisplay()
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "2600x1500x24", "-nolisten", "tcp", "-noreset"}) {
    setenv("DISPLAY", (':' + server_.wait_for_lines(1).at(0)).c_str(), 1);
    unsetenv("WAYLAND_DISPLAY");
    setenv("XDG_STATE_HOME", state_.path().c_str(), 1);
    // Without one, newer Mesa makes a shared folder, and crashes if another test makes it first.
    setenv("XDG_RUNTIME_DIR", runtime_.path().c_str(), 1);
}

} // namespace hexscope::test
