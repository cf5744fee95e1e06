#include "common/runner/controls.hpp"

#include <SDL.h>
#include <algorithm>
#include <iomanip>
#include <sstream>

#include "common/error.hpp"

namespace {

std::string first_unclaimed(const Options& options, const char* usual, const char* spare) {
    for (const char* key : {usual, spare}) {
        if (std::ranges::count(options.claimed_keys, key) == 0) return key;
    }
    return "";
}

}  // namespace

void Options::claim_keys(std::initializer_list<std::string> keys, const std::string& effect) {
    std::string listed;
    for (const std::string& key : keys) {
        if (key.empty() || key != SDL_GetKeyName(SDL_GetKeyFromName(key.c_str()))) {
            throw Error("claim_keys: there is no key called '" + key +
                        "'. SDL's names are like W, 1, Space, Tab, Escape, Return, Left, Left Shift and F5");
        }
        claimed_keys.push_back(key);
        listed += (listed.empty() ? "" : ", ") + key;
    }
    control(listed, effect);
}

RunnerKeys::RunnerKeys(const Options& options)
    : pause(first_unclaimed(options, "Space", "F1")),
      screenshot(first_unclaimed(options, "S", "F2")),
      panel(first_unclaimed(options, "Tab", "F3")),
      quit(first_unclaimed(options, "Escape", "F4")) {}

std::string controls_text(const Options& options) {
    std::ostringstream text;
    const auto row = [&](const std::string& keys, const std::string& effect) {
        if (!keys.empty()) text << "  " << std::left << std::setw(13) << keys << "  " << effect << '\n';
    };
    for (const auto& [keys, effect] : options.controls) row(keys, effect);
    if (options.mouse_effect) {
        row("Drag", *options.mouse_effect);
        if (mouse_may_be_captured) row("Click", "capture the mouse, so that it needs no dragging; Escape frees it");
    }
    const RunnerKeys keys(options);
    row(keys.pause, "pause");
    row(keys.screenshot, "save a screenshot");
    row(keys.panel, "hide or show the panel");
    row(keys.quit, "quit");
    return "Controls:\n" + text.str() + "A shader reloads when you save it.\n";
}
