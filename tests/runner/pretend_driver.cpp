// Preloaded into a lesson, this makes Mesa behave like a GPU's own driver: it has a name that is not a software
// renderer's, gives exactly the version of OpenGL that is asked for, and refuses any above PRETEND_VERSION, such
// as 4.1.
#include <SDL.h>
#include <cstring>
#include <dlfcn.h>
#include <string>

namespace {

constexpr unsigned gl_renderer = 0x1F01, gl_version = 0x1F02;
std::string version;

void* real_function(const char* name) {
    return reinterpret_cast<decltype(&SDL_GL_GetProcAddress)>(dlsym(RTLD_NEXT, "SDL_GL_GetProcAddress"))(name);
}

const char* get_string(unsigned what) {
    if (what == gl_renderer) return "Pretend GPU";
    if (what == gl_version) return version.c_str();
    return reinterpret_cast<decltype(&get_string)>(real_function("glGetString"))(what);
}

}  // namespace

extern "C" SDL_GLContext SDL_GL_CreateContext(SDL_Window* window) {
    const char* highest = SDL_getenv("PRETEND_VERSION");
    if (highest && version > highest) {
        SDL_SetError("this driver stops at %s", highest);
        return nullptr;
    }
    return reinterpret_cast<decltype(&SDL_GL_CreateContext)>(dlsym(RTLD_NEXT, "SDL_GL_CreateContext"))(window);
}

extern "C" int SDL_GL_SetAttribute(SDL_GLattr attr, int value) {
    version.resize(3, '.');
    if (attr == SDL_GL_CONTEXT_MAJOR_VERSION) version[0] = static_cast<char>('0' + value);
    if (attr == SDL_GL_CONTEXT_MINOR_VERSION) version[2] = static_cast<char>('0' + value);
    return reinterpret_cast<decltype(&SDL_GL_SetAttribute)>(dlsym(RTLD_NEXT, "SDL_GL_SetAttribute"))(attr, value);
}

extern "C" void* SDL_GL_GetProcAddress(const char* proc) {
    return std::strcmp(proc, "glGetString") == 0 ? reinterpret_cast<void*>(get_string) : real_function(proc);
}
