#include "minimise.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <array>

namespace hexscope::test {

void set_minimised(unsigned long window, bool is_minimised) {
    Display* display = XOpenDisplay(nullptr);
    const Atom property = XInternAtom(display, "WM_STATE", False);
    const std::array<long, 2> state{is_minimised ? IconicState : NormalState, None};
    XChangeProperty(display, window, property, property, 32, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(state.data()), state.size());
    is_minimised ? XUnmapWindow(display, window) : XMapWindow(display, window);
    XCloseDisplay(display);
}

} // namespace hexscope::test
