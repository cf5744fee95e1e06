// Preloaded into a lesson, this makes SDL report points that are two pixels wide, as on a HiDPI screen.
// X11 has no such mode of its own.
#include <SDL.h>
#include <dlfcn.h>

extern "C" void SDL_GetWindowSize(SDL_Window* window, int* w, int* h) {
    reinterpret_cast<decltype(&SDL_GetWindowSize)>(dlsym(RTLD_NEXT, "SDL_GetWindowSize"))(window, w, h);
    if (w) *w /= 2;
    if (h) *h /= 2;
}

extern "C" int SDL_PollEvent(SDL_Event* event) {
    if (!reinterpret_cast<decltype(&SDL_PollEvent)>(dlsym(RTLD_NEXT, "SDL_PollEvent"))(event)) return 0;
    if (event->type == SDL_MOUSEMOTION) {
        event->motion.x /= 2;
        event->motion.y /= 2;
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        event->button.x /= 2;
        event->button.y /= 2;
    }
    return 1;
}
