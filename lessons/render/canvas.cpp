#include "lessons/render/canvas.hpp"

void Canvas::bind(const Frame& frame, float scale) {
    constexpr float longest_side = 4096.0f;  // a window larger than this has fine enough pixels already
    const glm::vec2 window(frame.size);
    scale = std::min(scale, std::max(1.0f, longest_side / std::max(window.x, window.y)));
    const glm::ivec2 wanted(glm::ceil(window * scale));
    if (target.size() != wanted) target = Framebuffer(wanted, GL_SRGB8_ALPHA8, GL_DEPTH_COMPONENT24);
    target.bind();
}

void Canvas::show(const Frame& frame) {
    bind_window(frame.size);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    program.use();
    program.bind("canvas", target.colour);
    triangle.draw();
}
