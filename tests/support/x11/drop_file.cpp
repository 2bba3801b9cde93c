#include "drop_file.hpp"

#include <X11/Xlib.h>

#include <array>
#include <memory>

namespace hexscope::test {

bool drop_file(unsigned long window, const std::string& uri, const std::function<void()>& pump) {
    const std::unique_ptr<Display, int (*)(Display*)> connection(XOpenDisplay(nullptr), XCloseDisplay);
    Display* display = connection.get();
    const auto atom = [&](const char* name) { return XInternAtom(display, name, False); };
    const Window source = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);
    const auto send = [&](const char* type, std::array<unsigned long, 4> fields) {
        XEvent event{};
        event.xclient = {ClientMessage, 0, True, display, window, atom(type), 32, {}};
        event.xclient.data.l[0] = static_cast<long>(source);
        std::copy(fields.begin(), fields.end(), &event.xclient.data.l[1]);
        XSendEvent(display, window, False, NoEventMask, &event);
    };
    constexpr unsigned long version_5 = 5UL << 24U;
    send("XdndEnter", {version_5, atom("text/uri-list"), 0, 0});
    send("XdndPosition", {0, 400UL << 16U | 300UL, CurrentTime, atom("XdndActionCopy")});
    send("XdndDrop", {0, CurrentTime, 0, 0});

    for (int tries = 0; tries < 50; ++tries) {
        XSync(display, False);
        pump();
        XEvent event{};
        if (XCheckTypedEvent(display, SelectionRequest, &event) == False) {
            continue;
        }
        const XSelectionRequestEvent request = event.xselectionrequest;
        const std::string list = uri + "\r\n";
        XChangeProperty(display, request.requestor, request.property, request.target, 8, PropModeReplace,
                        reinterpret_cast<const unsigned char*>(list.data()), static_cast<int>(list.size()));
        event.xselection = {SelectionNotify,
                            0,
                            True,
                            display,
                            request.requestor,
                            request.selection,
                            request.target,
                            request.property,
                            request.time};
        XSendEvent(display, request.requestor, False, NoEventMask, &event);
        XSync(display, False);
        pump();
        return true;
    }
    return false;
}

} // namespace hexscope::test
