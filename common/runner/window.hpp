// A window with an OpenGL context. Chapter 01 walks through it.
#pragma once

#include <SDL.h>
#include <memory>

#include "common/runner/flags.hpp"

class Window {
public:
    explicit Window(const RunFlags& flags);

    /// In pixels. On a HiDPI screen this is more than the window's size, which is in points.
    glm::ivec2 drawable_size() const;
    float pixel_ratio() const;
    bool hidden() const;
    void swap() const { SDL_GL_SwapWindow(window.get()); }
    SDL_Window* handle() const { return window.get(); }

    bool has_display = false;

private:
    bool open(const RunFlags& flags, int samples);

    // Members are destroyed from the last to the first: the context, the window, then SDL.
    struct Library {
        ~Library() {
            SDL_GL_UnloadLibrary();  // the hold that start_video takes when there is no display
            SDL_Quit();
        }
    } library;
    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window{nullptr, SDL_DestroyWindow};
    std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)> gl_context{nullptr, SDL_GL_DeleteContext};
};
