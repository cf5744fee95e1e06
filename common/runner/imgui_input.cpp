#include "common/runner/imgui_input.hpp"

#include <algorithm>
#include <imgui.h>
#include <initializer_list>
#include <memory>
#include <type_traits>
#include <utility>

namespace {

const char* paste(void*) {
    static std::unique_ptr<char, decltype(&SDL_free)> text(nullptr, SDL_free);  // ImGui reads it after the return
    text.reset(SDL_GetClipboardText());
    return text.get();
}

}  // namespace

ImguiInput::ImguiInput() {
    // The keys that edit a text field. Given Tab as well, ImGui would start to edit a row, and then keep every key.
    const std::initializer_list<std::pair<ImGuiKey, SDL_Keycode>> keys{{ImGuiKey_LeftArrow, SDLK_LEFT},
                                                                       {ImGuiKey_RightArrow, SDLK_RIGHT},
                                                                       {ImGuiKey_Home, SDLK_HOME},
                                                                       {ImGuiKey_End, SDLK_END},
                                                                       {ImGuiKey_Insert, SDLK_INSERT},
                                                                       {ImGuiKey_Delete, SDLK_DELETE},
                                                                       {ImGuiKey_Backspace, SDLK_BACKSPACE},
                                                                       {ImGuiKey_Enter, SDLK_RETURN},
                                                                       {ImGuiKey_KeyPadEnter, SDLK_KP_ENTER},
                                                                       {ImGuiKey_Escape, SDLK_ESCAPE},
                                                                       {ImGuiKey_A, SDLK_a},
                                                                       {ImGuiKey_C, SDLK_c},
                                                                       {ImGuiKey_V, SDLK_v},
                                                                       {ImGuiKey_X, SDLK_x},
                                                                       {ImGuiKey_Y, SDLK_y},
                                                                       {ImGuiKey_Z, SDLK_z}};
    ImGuiIO& io = ImGui::GetIO();
    for (const auto& [key, code] : keys) io.KeyMap[key] = SDL_GetScancodeFromKey(code);
    io.GetClipboardTextFn = paste;
    io.SetClipboardTextFn = [](void*, const char* text) { SDL_SetClipboardText(text); };
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");  // the click that wakes the window also works the panel
}

void ImguiInput::note(const SDL_Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    if (event.type == SDL_TEXTINPUT) io.AddInputCharactersUTF8(event.text.text);
    if (event.type == SDL_MOUSEWHEEL) io.MouseWheel += event.wheel.preciseY;
    if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT) tapped_buttons |= SDL_BUTTON_LMASK;
    if (event.type == SDL_KEYDOWN && event.key.keysym.scancode != SDL_SCANCODE_UNKNOWN) {
        tapped_keys.push_back(event.key.keysym.scancode);
        tapped_modifiers |= event.key.keysym.mod;
    }
}

void ImguiInput::start_frame() {
    ImGuiIO& io = ImGui::GetIO();
    const Uint64 now = SDL_GetTicks64();
    io.DeltaTime = 0.001f * static_cast<float>(std::max<Uint64>(now - std::exchange(last_milliseconds, now), 1));

    int x = 0, y = 0;
    const Uint32 buttons = SDL_GetMouseState(&x, &y) | std::exchange(tapped_buttons, 0);
    const bool pointing = SDL_GetMouseFocus() && !SDL_GetRelativeMouseMode();
    io.MousePos = pointing ? ImVec2(static_cast<float>(x), static_cast<float>(y)) : ImVec2(-FLT_MAX, -FLT_MAX);
    io.MouseDown[ImGuiMouseButton_Left] = buttons & SDL_BUTTON_LMASK;

    static_assert(std::extent_v<decltype(io.KeysDown)> >= SDL_NUM_SCANCODES);
    std::copy_n(SDL_GetKeyboardState(nullptr), SDL_NUM_SCANCODES, io.KeysDown);
    for (const SDL_Scancode key : std::exchange(tapped_keys, {})) io.KeysDown[key] = true;
    const Uint32 modifiers = SDL_GetModState() | std::exchange(tapped_modifiers, 0);
    io.KeyCtrl = modifiers & KMOD_CTRL;
    io.KeyShift = modifiers & KMOD_SHIFT;
    io.KeyAlt = modifiers & KMOD_ALT;
    io.KeySuper = modifiers & KMOD_GUI;
}
