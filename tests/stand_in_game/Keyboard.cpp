#include "tests/stand_in_game/Keyboard.h"

#ifdef RAPTOR_HAS_X11
#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <unistd.h>

#include <memory>
#endif

namespace raptor::test {

Keyboard windowKeyboard([[maybe_unused]] const std::string& title) {
#ifdef RAPTOR_HAS_X11
    if (Display* opened = XOpenDisplay(nullptr)) {
        const std::shared_ptr<Display> display(opened, XCloseDisplay);
        const Window window = XCreateSimpleWindow(opened, XDefaultRootWindow(opened), 0, 0, 320, 200, 0, 0, 0);
        XSetWMProperties(opened, window, nullptr, nullptr, nullptr, 0, nullptr, nullptr, nullptr);
        XStoreName(opened, window, title.c_str());
        const long process = getpid();
        XChangeProperty(opened, window, XInternAtom(opened, "_NET_WM_PID", False), XA_CARDINAL, 32, PropModeReplace,
                        reinterpret_cast<const unsigned char*>(&process), 1);
        XSelectInput(opened, window, KeyPressMask | KeyReleaseMask);
        XMapWindow(opened, window);
        XSync(opened, False);
        return [display] {
            for (const int awaited : {KeyPress, KeyRelease}) {
                for (XEvent event{}; event.type != awaited || XLookupKeysym(&event.xkey, 0) != XK_Return;) {
                    XNextEvent(display.get(), &event);
                }
            }
            return 'E';
        };
    }
#endif
    return [] { return '\0'; };
}

} // namespace raptor::test
