// What every shape shares: the camera, and a layer of linear light to draw on.
#pragma once

#include "common/camera.hpp"
#include "lessons/render/canvas.hpp"

inline OrbitCamera globe_camera(glm::dvec2 lon_lat) {
    return {.look = lon_lat, .distance = 4.65, .distances = {1.55, 10.0}, .surface_radius = 1.0};
}

/// As a triangle strip.
inline const std::vector<glm::vec2> square_corners{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

class Stage {
public:
    void load_shaders() { globe = Program("include/full_screen.vert", "13_arc_globe/globe.frag"); }

    void aim(const OrbitCamera& camera, const Frame& frame) {
        clip_from_world = camera.clip_from_view(frame, 0.1, 20.0) * camera.view_from_world();
        eye = camera.eye();
        frame_pixels = frame.size;
        pixel_ratio = frame.pixel_ratio;
        const double slope = 1.0 / std::sqrt(camera.distance * camera.distance - 1.0);
        const double half_frames = slope / std::tan(glm::radians(camera.field_of_view_degrees / 2.0));
        radius_pixels = static_cast<float>(0.5 * half_frames * std::min(frame.size.x, frame.size.y));
    }

    /// Sends drawing to an empty layer, where it is blended as linear light multiplied by alpha.
    void begin(const Frame& frame) {
        layer.bind(frame);
        glClearColor(0.0f, 0.0f, 0.0f, 0.0f);
        glClear(GL_COLOR_BUFFER_BIT);
        glDisable(GL_DEPTH_TEST);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }

    /// Uses a program whose vertex shader includes camera.glsl.
    void use(Program& program) const {
        program.use();
        program.set("clip_from_world", clip_from_world);
        program.set("eye", eye);
        program.set("frame_pixels", frame_pixels);
    }

    /// Draws the globe in the window, with the layer over it.
    void finish(const Frame& frame) {
        bind_window(frame.size);
        glDisable(GL_BLEND);
        globe.use();
        globe.set("centre_pixels", 0.5f * frame_pixels);
        globe.set("radius_pixels", radius_pixels);
        globe.bind("layer", layer.colour());
        triangle.draw();
    }

    float pixel_ratio = 1.0f;    ///< the pixels in one of the desktop's points
    float radius_pixels = 1.0f;  ///< of the globe's outline

private:
    glm::mat4 clip_from_world{1.0f};
    glm::vec3 eye{0.0f};
    glm::vec2 frame_pixels{1.0f};
    Canvas layer;
    Mesh triangle = full_screen_triangle();
    Program globe;
};
