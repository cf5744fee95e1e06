#include "common/runner/interface.hpp"

#include <algorithm>
#include <array>
#include <imgui.h>
#include <iostream>

#include "common/framebuffer.hpp"
#include "common/runner/font.hpp"

namespace {

constexpr float text_points = 16.0f, heading_scale = 1.5f;

void set_style() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowRounding = 6.0f;
    style.FrameRounding = style.GrabRounding = 3.0f;
    style.WindowBorderSize = 0.0f;
    style.Colors[ImGuiCol_WindowBg] = {0.05f, 0.06f, 0.09f, 0.85f};
    style.Colors[ImGuiCol_TitleBg] = style.Colors[ImGuiCol_TitleBgActive] = {0.11f, 0.15f, 0.23f, 0.95f};
    style.Colors[ImGuiCol_TitleBgCollapsed] = style.Colors[ImGuiCol_TitleBg];
}

ImU32 packed(glm::vec4 colour) {
    return ImGui::ColorConvertFloat4ToU32({colour.r, colour.g, colour.b, colour.a});
}

ImVec2 in_points(glm::vec2 pixels) {
    const ImVec2 ratio = ImGui::GetIO().DisplayFramebufferScale;
    return {pixels.x / ratio.x, pixels.y / ratio.y};
}

ImFont* font_for(float size) {
    return ImGui::GetIO().Fonts->Fonts[size >= heading_scale ? 1 : 0];
}

void take_picture(const ImDrawList*, const ImDrawCmd* command) {
    Image& picture = *static_cast<Image*>(command->UserCallbackData);
    picture = read_pixels(picture.size);
}

}  // namespace

Interface::~Interface() {
    if (started) ImGui::DestroyContext();
}

bool Interface::takes(const SDL_Event& event) {
    if (!started) return false;
    started->input.note(event);
    const ImGuiIO& io = ImGui::GetIO();
    if (event.type == SDL_KEYDOWN) return io.WantTextInput;
    if (SDL_GetRelativeMouseMode()) return false;
    if (event.type == SDL_MOUSEBUTTONDOWN) {
        // ImGui has yet to learn where a finger has landed, or where a quick mouse has got to.
        const glm::vec2 place(event.button.x, event.button.y);
        if (glm::all(glm::lessThan(panel_corners[0], place) && glm::lessThan(place, panel_corners[1]))) return true;
    }
    return (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEWHEEL) && has_mouse();
}

bool Interface::has_mouse() const {
    return started && ImGui::GetIO().WantCaptureMouse;
}

void Interface::attempt(const std::function<void()>& action) {
    try {
        action();
        notice.clear();
    } catch (const std::exception& error) {
        show(error);
    }
}

void Interface::show(const std::exception& error) {
    notice = error.what();
    std::cerr << "error: " << notice << std::endl;
}

void Interface::load_fonts() {
    font_bytes = font_file();
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    ImGuiIO& io = ImGui::GetIO();
    io.Fonts->Clear();
    for (const float size : {1.0f, heading_scale}) {
        io.Fonts->AddFontFromMemoryTTF(font_bytes.data(), static_cast<int>(font_bytes.size()),
                                       size * text_points * pixel_ratio, &config, font_letters.data());
    }
    io.FontGlobalScale = 1.0f / pixel_ratio;
    font_pixel_ratio = pixel_ratio;
    started->painter.upload(*io.Fonts);
}

ImDrawList& Interface::canvas() {
    if (!started) {
        ImGui::CreateContext();
        ImGui::GetIO().IniFilename = nullptr;
        set_style();
        started = std::make_unique<BackEnds>();
    }
    if (!std::exchange(in_frame, true)) {
        if (font_pixel_ratio != pixel_ratio) load_fonts();
        ImGui::GetIO().DisplayFramebufferScale = {pixel_ratio, pixel_ratio};
        ImGui::GetIO().DisplaySize = in_points(window.drawable_size());
        started->input.start_frame();
        ImGui::NewFrame();
    }
    return *ImGui::GetBackgroundDrawList();
}

void Interface::draw(Lesson& lesson, const Frame& frame, bool with_panel, Image* picture) {
    pixel_ratio = frame.pixel_ratio;
    panel_corners = {};
    if (started) canvas();  // ImGui must see every frame to let go of the mouse and keys
    Overlay overlay(*this);
    lesson.annotate(frame, overlay);
    if (picture && in_frame && !canvas().VtxBuffer.empty()) {
        picture->size = frame.size;
        canvas().AddCallback(take_picture, picture);  // ImGui draws everything at the end, and the overlay first
    } else if (picture) {
        *picture = read_pixels(frame.size);
    }
    const auto has_row = [](const Setting& setting) { return setting.row != Setting::Row::none; };
    if (with_panel && panel_visible && std::ranges::any_of(options.settings, has_row)) draw_panel(lesson);
    if (with_panel && !notice.empty()) draw_notice();
    if (!std::exchange(in_frame, false)) return;
    ImGui::Render();
    started->painter.paint(*ImGui::GetDrawData());
}

glm::vec2 Overlay::measure(const std::string& words, float size) {
    check_letters(words);
    host.canvas();
    const ImVec2 box = font_for(size)->CalcTextSizeA(size * text_points, FLT_MAX, 0.0f, words.c_str());
    return glm::vec2(box.x, box.y) * host.pixel_ratio;
}

void Overlay::text(glm::vec2 place, const std::string& words, glm::vec4 colour, glm::vec2 anchor, float size) {
    const glm::vec2 corner = place - anchor * measure(words, size);
    const auto add = [&](glm::vec2 at, glm::vec4 ink) {
        host.canvas().AddText(font_for(size), size * text_points, in_points(at), packed(ink), words.c_str());
    };
    add(corner + host.pixel_ratio, {0.0f, 0.0f, 0.0f, 0.6f * colour.a});  // a shadow, to read on any ground
    add(corner, colour);
}

void Overlay::line(glm::vec2 from, glm::vec2 to, glm::vec4 colour, float width_pixels) {
    ImDrawList& canvas = host.canvas();
    const std::array ends{in_points(from), in_points(to)};
    canvas.AddPolyline(ends.data(), 2, packed(colour), 0, width_pixels / host.pixel_ratio);
}

void Overlay::rectangle(glm::vec2 top_left, glm::vec2 bottom_right, glm::vec4 left_colour, glm::vec4 right_colour) {
    ImDrawList& canvas = host.canvas();
    const ImU32 left = packed(left_colour), right = packed(right_colour);
    canvas.AddRectFilledMultiColor(in_points(top_left), in_points(bottom_right), left, right, right, left);
}
