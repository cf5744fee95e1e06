// Preloaded into a lesson, this resizes its window and saves its shaders after every frame, with no X server to wait
// for. The shaders are those in the folder RESTLESS_SHADERS.
#include <chrono>
#include <cstdlib>
#include <dlfcn.h>
#include <filesystem>

struct SDL_Window;

namespace {

int frames = 0;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): these stand in for SDL's functions
extern "C" void SDL_GL_GetDrawableSize(SDL_Window* window, int* w, int* h) {
    reinterpret_cast<decltype(&SDL_GL_GetDrawableSize)>(dlsym(RTLD_NEXT, "SDL_GL_GetDrawableSize"))(window, w, h);
    *w -= frames % 7;
    *h -= frames % 5;
}

extern "C" void SDL_GL_SwapWindow(SDL_Window* window) {
    reinterpret_cast<decltype(&SDL_GL_SwapWindow)>(dlsym(RTLD_NEXT, "SDL_GL_SwapWindow"))(window);
    ++frames;
    const char* folder = std::getenv("RESTLESS_SHADERS");
    for (const auto& file : std::filesystem::directory_iterator(folder ? folder : "")) {
        std::filesystem::last_write_time(file, file.last_write_time() + std::chrono::seconds(1));
    }
}
// NOLINTEND(readability-identifier-naming)
