// In a browser the page owns the loop: main returns at once, and book/player.js then calls the functions below.
#include <emscripten.h>
#include <iostream>

#include "common/runner/diagnostics.hpp"
#include "common/runner/loop.hpp"

namespace {

constexpr int still_running = -1;
std::unique_ptr<Loop> running;

}  // namespace

void adapt_to_platform(RunFlags& flags) {
    flags.gles = true;
    mouse_may_be_captured = false;
    diagnostics_may_wait = false;  // the browser checks each call itself, and reports to its console
}

int drive(std::unique_ptr<Loop> loop) {
    running = std::move(loop);
    return still_running;
}

/// Draws the next frame, if one is needed. Returns the exit status once the lesson is over.
extern "C" EMSCRIPTEN_KEEPALIVE int course_tick() {
    try {
        return running->tick() ? still_running : running->finish();
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << std::endl;
        return 1;
    }
}

/// SDL does not hear of files dropped on a page, so the page copies each one in and says where it is.
extern "C" EMSCRIPTEN_KEEPALIVE void course_drop(const char* path) {
    SDL_Event event{};
    event.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)};
    SDL_PushEvent(&event);
}
