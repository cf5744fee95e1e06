// Preloaded into a lesson, this makes the X server slow to read one connection: what a client sends to its own window
// stays in Xlib's buffer until the connection is next used, or closed. A busy server may do the same.
// Xlib's own types are left out, so that this builds where there is only Wayland.
#include <dlfcn.h>
#include <utility>

namespace {
bool sent_to_itself = false;
}

extern "C" int XSendEvent(void* display, unsigned long window, int propagate, long listeners, void* event) {
    sent_to_itself = listeners == 0;
    const auto send = reinterpret_cast<decltype(&XSendEvent)>(dlsym(RTLD_NEXT, "XSendEvent"));
    return send(display, window, propagate, listeners, event);
}

extern "C" int XFlush(void* display) {
    if (std::exchange(sent_to_itself, false)) return 1;
    return reinterpret_cast<decltype(&XFlush)>(dlsym(RTLD_NEXT, "XFlush"))(display);
}
