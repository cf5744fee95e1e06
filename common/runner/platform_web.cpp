// In a browser the page owns the loop: main returns at once, and book/player/player.js then calls the functions below.
#include <emscripten.h>
#include <iostream>
#include <map>

#include "common/runner/diagnostics.hpp"
#include "common/runner/loop.hpp"
#include "common/runner/panel_web.hpp"

namespace {

using Json = nlohmann::json;
using Values = std::map<std::string, std::string>;

constexpr int still_running = -1;
Values usual_values;  // before the flags were read

Values values_of(const Options& options) {
    Values values;
    for (const Setting& setting : options.settings) values[setting.name] = setting.write();
    return values;
}

/// It lasts until the next reply.
const char* reply(const Json& value) {
    static std::string text;
    text = value.dump(-1, ' ', false, Json::error_handler_t::replace);
    return text.c_str();
}

}  // namespace

/// What a page may see of the loop, and do to it.
class Page {
public:
    explicit Page(std::unique_ptr<Loop> started) : loop(std::move(started)), first_values(values_of(loop->options)) {}

    int tick() { return loop->tick() ? still_running : loop->finish(); }
    void wake() { loop->frames_owed = 3; }
    void pause(bool paused) { loop->clock.paused = paused; }

    Json state() { return {{"rows", listed_rows(rows())}, {"paused", loop->clock.paused}, {"time", loop->frame.time}}; }

    void change(const std::string& label, const std::string& text) {
        wake();
        change_row(rows(), label, text);
    }

    /// Each has its flag too, if another run must be given that to show the same picture.
    Json settings() const {
        Json listed = Json::array();
        for (const Setting& setting : loop->options.settings) {
            const std::string &name = setting.name, value = setting.write();
            if (value.empty()) continue;
            listed.push_back({{"name", name}, {"value", value}});
            if (value == usual_values.at(name) && value == first_values.at(name) && setting.repeatable_value.empty())
                continue;
            listed.back()["flag"] =
                !setting.form.empty() ? "--" + name + "=" + value : (value == "true" ? "--" : "--no-") + name;
        }
        return listed;
    }

    /// Sets it after the first frame, in which a lesson may choose a value of its own, or --start may move a date on.
    void restore(const std::string& name, const std::string& value) {
        wake();
        for (const Setting& setting : loop->options.settings) {
            if (setting.name == name && setting.write() != value) setting.read(value);
        }
    }

private:
    AddRows rows() {
        return [this](Panel& panel) {
            for (const Setting& setting : loop->options.settings) panel.row(setting);
            loop->lesson->add_rows(panel);
        };
    }

    std::unique_ptr<Loop> loop;
    Values first_values;
};

namespace {

std::optional<Page> page;

/// Why the action failed, or nothing.
const char* complaint_of(const std::function<void()>& action) {
    try {
        action();
        return reply("");
    } catch (const std::exception& error) {
        return reply(error.what());
    }
}

}  // namespace

void adapt_to_platform(RunFlags& flags, const Options& options) {
    flags.gles = true;
    mouse_may_be_captured = false;
    diagnostics_may_wait = false;  // the browser checks each call itself, and reports to its console
    usual_values = values_of(options);
}

int drive(std::unique_ptr<Loop> loop) {
    page.emplace(std::move(loop));
    return still_running;
}

// Those that return text return JSON.
extern "C" {

/// Draws the next frame, if one is needed. Returns the exit status once the lesson is over.
EMSCRIPTEN_KEEPALIVE int course_tick() {
    try {
        return page->tick();
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << std::endl;
        return 1;
    }
}

/// SDL does not hear of files dropped on a page, so the page copies each one in and says where it is.
EMSCRIPTEN_KEEPALIVE void course_drop(const char* path) {
    SDL_Event event{};
    event.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)};
    SDL_PushEvent(&event);
}

EMSCRIPTEN_KEEPALIVE void course_wake() {
    page->wake();
}

EMSCRIPTEN_KEEPALIVE void course_pause(bool paused) {
    page->pause(paused);
}

EMSCRIPTEN_KEEPALIVE void course_forget_warnings() {
    forget_warnings();
}

EMSCRIPTEN_KEEPALIVE const char* course_state() {
    return reply(page->state());
}

EMSCRIPTEN_KEEPALIVE const char* course_settings() {
    return reply(page->settings());
}

EMSCRIPTEN_KEEPALIVE const char* course_change(const char* label, const char* text) {
    return complaint_of([&] { page->change(label, text); });
}

EMSCRIPTEN_KEEPALIVE const char* course_restore(const char* name, const char* value) {
    return complaint_of([&] { page->restore(name, value); });
}
}
