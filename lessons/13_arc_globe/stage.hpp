// What every shape shares: the camera, and a layer of linear light to draw on.
#pragma once

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include "common/camera.hpp"
#include "lessons/render/canvas.hpp"
#include "lessons/render/disc.hpp"

inline OrbitCamera globe_camera(glm::dvec2 lon_lat) {
    return {.look = lon_lat, .distance = 4.65, .distances = {1.55, 10.0}, .surface_radius = 1.0};
}

/// As a triangle strip.
inline const std::vector<glm::vec2> square_corners{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

class Stage {
public:
    void load_shaders() { globe = Program("13_arc_globe/globe.vert", "13_arc_globe/globe.frag"); }

    /// `shift` slides the picture right and up, in half frames.
    void aim(const OrbitCamera& camera, const Frame& frame, glm::vec2 shift = glm::vec2(0.0f)) {
        const glm::mat4 slide = glm::translate(glm::mat4(1.0f), {shift, 0.0f});
        clip_from_world = slide * camera.clip_from_view(frame, 0.1, 20.0) * camera.view_from_world();
        eye = camera.eye();
        frame_pixels = frame.size;
        pixel_ratio = frame.pixel_ratio;
        eye_distance = camera.distance;
        const double edge_slope = std::tan(glm::radians(camera.field_of_view_degrees / 2.0));
        pixels_per_slope = 0.5 * std::min(frame.size.x, frame.size.y) / edge_slope;
        radius_pixels = outline_pixels(1.0);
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

    /// Draws the globe in the window, with the layer over it. Nothing on that rises more than `highest` radii.
    void finish(const Frame& frame, float highest = 0.51f) {
        constexpr float halo_radii = 1.3f, widest_shape_points = 21.0f;
        const glm::vec3 night_srgb = glm::vec3(4.0f, 6.0f, 24.0f) / 255.0f;
        bind_window(frame.size);
        glDisable(GL_BLEND);
        glClearColor(night_srgb.r, night_srgb.g, night_srgb.b, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT);

        const float shapes_pixels = outline_pixels(1.0 + highest) + widest_shape_points * pixel_ratio;
        const float reach_pixels = std::max(halo_radii * radius_pixels, shapes_pixels);
        use(globe);
        globe.set("radius_pixels", radius_pixels);
        globe.set("reach_pixels", std::min(reach_pixels, 2.0f * glm::length(frame_pixels)));
        globe.set("halo_radii", halo_radii);
        globe.set("night", glm::convertSRGBToLinear(night_srgb));
        globe.bind("layer", layer.colour());
        disc.draw(GL_TRIANGLE_FAN);
    }

    float pixel_ratio = 1.0f;    ///< the pixels in one of the desktop's points
    float radius_pixels = 1.0f;  ///< of the globe's outline

private:
    /// The radius on the screen of a ball round the origin. From inside the ball, it is huge.
    float outline_pixels(double radius) const {
        const double grazing_squared = std::max(eye_distance * eye_distance - radius * radius, 1e-6);
        return static_cast<float>(pixels_per_slope * radius / std::sqrt(grazing_squared));
    }

    glm::mat4 clip_from_world{1.0f};
    glm::vec3 eye{0.0f};
    glm::vec2 frame_pixels{1.0f};
    Canvas layer;
    double eye_distance = 2.0, pixels_per_slope = 1.0;
    Mesh disc = make_disc();
    Program globe;
};
