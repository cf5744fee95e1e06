#include "common/runner/loop.hpp"

#include "common/framebuffer.hpp"
#include "common/runner/diagnostics.hpp"
#include "common/runner/interrupts.hpp"
#include "common/runner/screenshot.hpp"
#include "common/runner/shader_checks.hpp"
#include "common/shader_source.hpp"

bool Loop::tick() {
    if (interrupted()) {
        if (flags.frames || recorder) throw Error("interrupted");  // what was asked for is not complete
        quitting = true;
    }
    handle_events();
    if (shaders_were_edited()) {
        ui.attempt([&] { lesson->load_shaders(); });
        inspect = true;
        frames_owed = 3;
    }
    if (flags.frames && clock.frames_drawn + 1 == *flags.frames) quitting = true;
    if (quitting || !idle()) draw_frame();
    return !quitting;
}

void Loop::handle_events() {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        frames_owed = 3;  // the panel takes a few frames to settle
        const bool for_panel = ui.takes(event);
        if (event.type == SDL_QUIT) quitting = true;
        if (event.type == SDL_KEYDOWN && !event.key.repeat && !for_panel) {
            const bool frees_mouse = input.captured() && event.key.keysym.sym == SDLK_ESCAPE;
            quitting |= !frees_mouse && !keys.quit.empty() && keys.quit == SDL_GetKeyName(event.key.keysym.sym);
        }
        if (!flags.frames) input.handle(event, frame, for_panel);
        if (event.type == SDL_DROPFILE) {
            ui.attempt([&] { lesson->open(to_path(event.drop.file)); });
            SDL_free(event.drop.file);
        }
    }
}

bool Loop::idle() const {
    return !flags.frames && (window.hidden() || (clock.paused && frames_owed == 0 && !lesson->busy()));
}

void Loop::draw_frame() {
    frame.size = window.drawable_size();
    frame.pixel_ratio = window.pixel_ratio();
    if (flags.mouse_drag != glm::dvec2(0.0)) input.pretend_drag(flags.mouse_drag, frame);
    frame.input = input.take(ui.has_mouse());
    clock.start_frame(frame);
    if (frame.input.pressed(keys.pause)) clock.paused = !clock.paused;
    if (frame.input.pressed(keys.panel)) ui.panel_visible = !ui.panel_visible;

    gl_tally.draw_calls = 0;
    const auto draw = [&] {
        bind_window(frame.size);  // calls glViewport
        lesson->draw(frame);
    };
    lesson->update(frame);
    std::exchange(inspect, false) ? draw_inspected(draw, frame.size) : draw();
    warn_of_unset_uniforms();

    const bool asked = frame.input.pressed(keys.screenshot), last = quitting && !flags.screenshot.empty();
    bind_window(frame.size);
    Image picture;
    ui.draw(*lesson, frame, !flags.frames, asked || last || recorder ? &picture : nullptr);
    if (asked) ui.attempt([&] { save_new_screenshot(flags.program_name, picture); });
    if (last) write_png(flags.screenshot, picture);
    if (recorder) recorder->add(std::move(picture));

    window.swap();
    clock.end_frame();
    frames_owed = std::max(frames_owed - 1, 0);
}

void Loop::rest() const {
    if (flags.frames) return;
    if (idle()) {
        // Not SDL_WaitEventTimeout. Under X11 that wakes itself by a message on a second connection, and if the window
        // has closed by the time that the server reads it, Xlib ends the program with an error.
        SDL_Delay(15);
    } else {
        SDL_DisplayMode screen{};
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window.handle()), &screen);
        SDL_Delay(clock.spare_milliseconds(recorder ? 60 : std::max(screen.refresh_rate, 60)));
    }
}
