// Tells Dear ImGui what SDL knows of the mouse, the keys and the clipboard.
#pragma once

#include <SDL.h>
#include <vector>

class ImguiInput {
public:
    /// ImGui's context must exist.
    ImguiInput();

    void note(const SDL_Event& event);
    /// Call it before ImGui::NewFrame.
    void start_frame();

private:
    // ImGui looks once a frame, so a press that is over by then must count as held.
    std::vector<SDL_Scancode> tapped_keys;
    Uint32 tapped_buttons = 0, tapped_modifiers = 0;
    Uint64 last_milliseconds = SDL_GetTicks64();
};
