#include "common/runner/window.hpp"

#include <vector>

#include "common/error.hpp"
#include "common/gl.hpp"
#include "common/runner/driver.hpp"
#include "common/runner/nan_guard.hpp"

namespace {

/// Some drivers give their newest OpenGL whatever is asked for, and others exactly what is asked for.
SDL_GLContext newest_context(SDL_Window* window, bool gles) {
    for (const int version : gles ? std::vector{30} : std::vector{46, 45, 44, 43, 42, 41, 40, 33}) {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, version / 10);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, version % 10);
        if (SDL_GLContext made = SDL_GL_CreateContext(window)) return made;
    }
    return nullptr;
}

}  // namespace

Window::Window(const RunFlags& flags) {
    has_display = start_video(flags);
    context.repeatable = flags.frames || !has_display;

    // Without --quality, only a context can say whether it is a real GPU, on which smooth edges are cheap.
    context.high_quality = flags.quality == RunFlags::Quality::high;
    if (!context.high_quality && !open(flags, 0)) throw no_context_error(flags);
    if (context.high_quality && !open(flags, 4) && !open(flags, 0)) throw no_context_error(flags);
    verify_context(flags, *this);
    start_nan_guard();

    SDL_GL_SetSwapInterval(context.repeatable ? 0 : 1);  // 1 waits for the screen's refresh: vsync
    if (!context.es) glEnable(GL_PROGRAM_POINT_SIZE);    // ES always lets shaders set the size of points
    if (has_display) SDL_ShowWindow(window.get());
}

bool Window::open(const RunFlags& flags, int samples) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        flags.gles ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, flags.gles ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, flags.gles ? 0 : SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);  // for macOS
    SDL_GL_SetAttribute(SDL_GL_DOUBLEBUFFER, 1);
    for (const auto channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) SDL_GL_SetAttribute(channel, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_GL_SetAttribute(SDL_GL_MULTISAMPLEBUFFERS, samples > 0 ? 1 : 0);
    SDL_GL_SetAttribute(SDL_GL_MULTISAMPLESAMPLES, samples);

    Uint32 style = SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN;
    if (!context.repeatable) style |= SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    gl_context.reset();
    window.reset();
    window.reset(SDL_CreateWindow(flags.program_name.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                  flags.size.pixels.x, flags.size.pixels.y, style));
    if (window) gl_context.reset(newest_context(window.get(), flags.gles));
    if (!gl_context) return false;

    // OpenGL's functions live in the driver, and glad asks SDL for the address of each one.
    const auto find_function = reinterpret_cast<GLADloadfunc>(SDL_GL_GetProcAddress);
    if (!(flags.gles ? gladLoadGLES2(find_function) : gladLoadGL(find_function))) return false;
    identify_context(flags);
    return true;
}

glm::ivec2 Window::drawable_size() const {
    glm::ivec2 pixels(0);
    SDL_GL_GetDrawableSize(window.get(), &pixels.x, &pixels.y);
    return glm::max(pixels, 1);
}

float Window::pixel_ratio() const {
    int points = 0;
    SDL_GetWindowSize(window.get(), &points, nullptr);
    return static_cast<float>(drawable_size().x) / static_cast<float>(std::max(points, 1));
}

bool Window::hidden() const {
    return SDL_GetWindowFlags(window.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}
