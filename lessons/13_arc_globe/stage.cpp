#include "lessons/13_arc_globe/stage.hpp"

void Stage::begin(const Frame& frame) {
    if (layer.size() != frame.size) layer = Framebuffer(frame.size, GL_SRGB8_ALPHA8, GL_NONE, {GL_NEAREST});
    layer.bind();
    glClearColor(0.0f, 0.0f, 0.0f, 0.0f);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void Stage::use(Program& program, const Frame& frame) const {
    program.use();
    program.set("clip_from_world", camera.clip_from_view(frame, 0.1, 20.0) * camera.view_from_world());
    program.set("eye", glm::vec3(camera.eye()));
    program.set("frame_size", glm::vec3(frame.size, frame.pixel_ratio));
}

void Stage::finish(const Frame& frame) {
    // The globe's outline is the circle where lines from the eye graze it.
    const double slope = 1.0 / std::sqrt(camera.distance * camera.distance - 1.0);
    const double half_frames = slope / std::tan(glm::radians(camera.field_of_view_degrees / 2.0));
    bind_window(frame.size);
    glDisable(GL_BLEND);
    globe.use();
    globe.set("centre_pixels", 0.5f * glm::vec2(frame.size));
    globe.set("radius_pixels", static_cast<float>(0.5 * half_frames * std::min(frame.size.x, frame.size.y)));
    globe.bind("layer", layer.colour);
    triangle.draw();
}
