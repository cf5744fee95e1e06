// What the steps and the lesson share: the camera, the bare globe with its halo, and a layer to draw on over it.
#pragma once

#include "common/camera.hpp"
#include "common/framebuffer.hpp"
#include "common/mesh.hpp"
#include "common/program.hpp"

inline OrbitCamera globe_camera(glm::dvec2 lon_lat) {
    return {.look = lon_lat, .distance = 4.65, .distances = {1.0002, 10.0}, .surface_radius = 1.0};
}

/// The square that dot.vert and marker.vert stretch, as a triangle strip.
inline const std::vector<glm::vec2> square_corners{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

/// A marker or the pulse of a landing: one instance for marker.vert.
struct Marker {
    glm::vec3 centre;
    float radius_points = 0.0f;
    float hole_points = 0.0f;  ///< the radius of the hole that makes it a ring
    glm::vec4 colour;          ///< linear light, and opacity

    static inline const Mesh::Layout layout{3, 2, 4};
};

class Stage {
public:
    explicit Stage(const OrbitCamera& viewer) : camera(viewer) {}
    void load_shaders() { globe = Program("include/full_screen.vert", "13_arc_globe/globe.frag"); }

    /// Sends drawing to an empty layer, where it is blended as linear light multiplied by alpha.
    void begin(const Frame& frame);
    /// Uses a program whose vertex shader includes camera.glsl.
    void use(Program& program, const Frame& frame) const;
    /// Draws the globe in the window, with the layer over it.
    void finish(const Frame& frame);

private:
    const OrbitCamera& camera;
    Framebuffer layer;
    Mesh triangle = full_screen_triangle();
    Program globe;
};
