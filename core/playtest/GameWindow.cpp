#include "core/playtest/GameWindow.h"

#if defined(RAPTOR_HAS_X11)

#include <QFile>
#include <QRegularExpression>
#include <QSysInfo>

#include <X11/Xlib.h>
#include <X11/keysym.h>

#include <cstring>
#include <span>

namespace raptor {
namespace {

/// A window may go at any moment, and Xlib's own answer to the error that follows is to end this program.
class IgnoredErrors {
public:
    explicit IgnoredErrors(Display* display)
        : display_(display), earlier_(XSetErrorHandler([](Display*, XErrorEvent*) { return 0; })) {}
    IgnoredErrors(const IgnoredErrors&) = delete;
    IgnoredErrors& operator=(const IgnoredErrors&) = delete;
    ~IgnoredErrors() {
        XSync(display_, False);
        XSetErrorHandler(earlier_);
    }

private:
    Display* display_;
    XErrorHandler earlier_;
};

/// 0 if it is not known.
std::int64_t parentOf(std::int64_t process) {
    QFile file(QString("/proc/%1/stat").arg(process));
    const QByteArray line = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    // "pid (name) state parent", and the name may hold anything.
    return line.mid(line.lastIndexOf(')')).split(' ').value(2).toLongLong();
}

class X11Window : public GameWindow {
public:
    X11Window(Display* display, std::int64_t process) : display_(display), process_(process) {}
    X11Window(const X11Window&) = delete;
    X11Window& operator=(const X11Window&) = delete;
    ~X11Window() override { XCloseDisplay(display_); }

    bool setEnter(bool isDown) override {
        // A window manager puts its frames between the root and the window.
        constexpr int deepest = 4;
        const IgnoredErrors ignored(display_);
        if (window_ == None || !isTheGames(window_)) {
            window_ = findBelow(XDefaultRootWindow(display_), deepest);
        }
        if (window_ == None) {
            return false;
        }
        XEvent event{};
        event.xkey.type = isDown ? KeyPress : KeyRelease;
        event.xkey.window = window_;
        event.xkey.root = XDefaultRootWindow(display_);
        // A release and a press of the same moment count as a key that repeats.
        event.xkey.time = time_ += 100;
        event.xkey.keycode = XKeysymToKeycode(display_, XK_Return);
        event.xkey.same_screen = True;
        // Without a mask it goes to the window's maker alone.
        return XSendEvent(display_, window_, False, NoEventMask, &event) != 0;
    }

private:
    /// Xlib gives a 32-bit value as a long.
    QByteArray property(Window window, const char* name) const {
        constexpr long mostWords = 256;
        Atom type = None;
        int bits = 0;
        unsigned long count = 0;
        unsigned long left = 0;
        unsigned char* data = nullptr;
        XGetWindowProperty(display_, window, XInternAtom(display_, name, False), 0, mostWords, False, AnyPropertyType,
                           &type, &bits, &count, &left, &data);
        const QByteArray value(reinterpret_cast<const char*>(data),
                               static_cast<qsizetype>(count * (bits == 32 ? sizeof(long) : 1)));
        XFree(data);
        return value;
    }

    /// The game may be the child of a script.
    bool isOfTheProcess(Window window) const {
        const QByteArray value = property(window, "_NET_WM_PID");
        long owner = 0;
        if (value.size() == sizeof owner) {
            std::memcpy(&owner, value.constData(), sizeof owner);
        }
        std::int64_t process = owner;
        while (process > 1 && process != process_) {
            process = parentOf(process);
        }
        return process == process_;
    }

    bool isTheGames(Window window) const {
        static const QRegularExpression title("^(raptor|.*dosbox)", QRegularExpression::CaseInsensitiveOption);
        return isOfTheProcess(window) &&
               QString::fromUtf8(property(window, "WM_CLIENT_MACHINE")) == QSysInfo::machineHostName() &&
               title.match(QString::fromUtf8(property(window, "WM_NAME"))).hasMatch();
    }

    Window findBelow(Window parent, int depth) const {
        Window unused = None;
        Window* list = nullptr;
        unsigned count = 0;
        if (depth == 0 || XQueryTree(display_, parent, &unused, &unused, &list, &count) == 0) {
            return None;
        }
        const std::unique_ptr<Window, decltype(&XFree)> owner(list, XFree);
        for (const Window child : std::span(list, count)) {
            XWindowAttributes attributes{};
            if (XGetWindowAttributes(display_, child, &attributes) != 0 && attributes.map_state == IsViewable) {
                if (const Window found = isTheGames(child) ? child : findBelow(child, depth - 1); found != None) {
                    return found;
                }
            }
        }
        return None;
    }

    Display* display_;
    std::int64_t process_;
    Window window_ = None;
    Time time_ = 0;
};

} // namespace

std::unique_ptr<GameWindow> GameWindow::of(std::int64_t process) {
    Display* display = process > 0 ? XOpenDisplay(nullptr) : nullptr;
    return display ? std::make_unique<X11Window>(display, process) : nullptr;
}

} // namespace raptor

#elif defined(_WIN32)

#include <windows.h>

#include <array>
#include <string_view>

namespace raptor {
namespace {

struct WindowSearch {
    DWORD process = 0;
    HWND found = nullptr;
};

BOOL CALLBACK considerWindow(HWND window, LPARAM parameter) {
    auto* search = reinterpret_cast<WindowSearch*>(parameter);
    DWORD owner = 0;
    GetWindowThreadProcessId(window, &owner);
    std::array<wchar_t, 64> kind{};
    GetClassNameW(window, kind.data(), static_cast<int>(kind.size()));
    // Not its console, nor a message box.
    if (owner == search->process && IsWindowVisible(window) && std::wstring_view(kind.data()).starts_with(L"SDL")) {
        search->found = window;
    }
    return search->found ? FALSE : TRUE;
}

class Win32Window : public GameWindow {
public:
    explicit Win32Window(DWORD process) : process_(process) {}

    bool setEnter(bool isDown) override {
        // Once, with Enter's scan code. A release also says that the key was down and is now up.
        constexpr ULONG_PTR press = 0x001C'0001;
        constexpr ULONG_PTR release = 0xC01C'0001;
        WindowSearch search{process_};
        EnumWindows(considerWindow, reinterpret_cast<LPARAM>(&search));
        return search.found && PostMessageW(search.found, isDown ? WM_KEYDOWN : WM_KEYUP, VK_RETURN,
                                            static_cast<LPARAM>(isDown ? press : release));
    }

private:
    DWORD process_;
};

} // namespace

std::unique_ptr<GameWindow> GameWindow::of(std::int64_t process) {
    return process > 0 ? std::make_unique<Win32Window>(static_cast<DWORD>(process)) : nullptr;
}

} // namespace raptor

#else

namespace raptor {

std::unique_ptr<GameWindow> GameWindow::of(std::int64_t /*process*/) {
    return nullptr;
}

} // namespace raptor

#endif
