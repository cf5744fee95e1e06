#include "common/runner/driver.hpp"

#include <algorithm>

#include "common/gl.hpp"

namespace {

const std::string advice =
    "\nUpdate the graphics driver, or draw in software with Mesa: on Debian, install libgl1-mesa-dri and libegl1 and "
    "set LIBGL_ALWAYS_SOFTWARE=1. docs/setup.md covers other systems.";

std::string gl_text(GLenum what) {
    const GLubyte* text = glGetString(what);
    return text ? reinterpret_cast<const char*>(text) : "unknown";
}

/// The offscreen driver starts anywhere, but can draw only where there is EGL.
bool start_offscreen() {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    if (SDL_Init(SDL_INIT_VIDEO) == 0 && SDL_GL_LoadLibrary(nullptr) == 0) return true;
    SDL_Quit();
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, nullptr, SDL_HINT_OVERRIDE);
    return false;
}

/// Where none of these is set, SDL would look for Wayland in vain, and Wayland would print an error of its own.
bool linux_without_desktop() {
    const auto clues = {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"};
    return SDL_GetPlatform() == std::string("Linux") && std::ranges::none_of(clues, SDL_getenv);
}

}  // namespace

bool start_video(const RunFlags& flags) {
    SDL_SetMainReady();
    if ((flags.headless || linux_without_desktop()) && start_offscreen()) return false;
    if (flags.headless || flags.frames) {  // --size is then in pixels, and Windows would scale even a hidden window
        SDL_SetHintWithPriority("SDL_WINDOWS_DPI_SCALING", "0", SDL_HINT_OVERRIDE);
    } else {
        SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    }
    if (SDL_Init(SDL_INIT_VIDEO) != 0) throw Error(std::string("cannot start SDL: ") + SDL_GetError() + advice);
    return !flags.headless && std::string(SDL_GetCurrentVideoDriver()) != "offscreen";  // SDL falls back to it silently
}

void identify_context(const RunFlags& flags) {
    context.renderer = gl_text(GL_RENDERER);
    context.es = flags.gles;
    context.compute = !flags.gles && GLAD_GL_VERSION_4_3;
    context.software = false;
    for (const char* name : {"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"}) {
        context.software |= context.renderer.find(name) != std::string::npos;
    }
    using enum RunFlags::Quality;
    context.high_quality = flags.quality == automatic ? !context.software : flags.quality == high;
}

void verify_context(const RunFlags& flags, const Window& window) {
    int depth_bits = 0;
    if (flags.gles ? GLAD_GL_ES_VERSION_3_0 : GLAD_GL_VERSION_3_3) SDL_GL_GetAttribute(SDL_GL_DEPTH_SIZE, &depth_bits);
    if (depth_bits < 24) {
        throw Error("the course needs OpenGL 3.3 with 24 bits of depth, but found " + gl_text(GL_VERSION) + " on " +
                    context.renderer + advice);
    }
    const int largest = gl_integer(GL_MAX_RENDERBUFFER_SIZE);
    if (std::max(flags.size.pixels.x, flags.size.pixels.y) > largest ||
        (!window.has_display && window.drawable_size() != flags.size.pixels)) {
        throw Error("--size " + flags.size.text() + " is more than " + context.renderer + " can draw; ask for less");
    }
}

Error no_context_error(const RunFlags& flags) {
    std::string message = std::string("cannot get ") + (flags.gles ? "OpenGL ES 3.0" : "OpenGL 3.3 core") +
                          " with 24 bits of depth: " + SDL_GetError() + ".\nFound ";
    SDL_GL_ResetAttributes();
    SDL_Window* window = SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
    SDL_GLContext any = window ? SDL_GL_CreateContext(window) : nullptr;
    const bool found = any && gladLoadGL(reinterpret_cast<GLADloadfunc>(SDL_GL_GetProcAddress));
    message += found ? "OpenGL " + gl_text(GL_VERSION) + " on " + gl_text(GL_RENDERER) + "." : "no OpenGL at all.";
    SDL_GL_DeleteContext(any);
    SDL_DestroyWindow(window);
    return Error{message + advice};
}
