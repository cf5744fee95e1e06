// Discs and rings that lie on the ground, and keep their size on the screen. Each is an instance of one square.
#pragma once

#include "lessons/13_arc_globe/steps/13a_stage.hpp"

struct Marker {
    glm::vec3 centre{0.0f};
    float radius_points = 0.0f;
    float hole_points = 0.0f;  ///< the radius of the hole that makes it a ring
    glm::vec4 colour{1.0f};    ///< linear light, and opacity
};

class Markers {
public:
    void load_shaders() {
        program = Program("13_arc_globe/marker.vert", "13_arc_globe/marker.frag");
        pick_program = Program("13_arc_globe/marker.vert", "13_arc_globe/pick.frag");
    }

    void set(const std::vector<Marker>& markers) { mesh.set_instances(markers, {3, 2, 4}, GL_DYNAMIC_DRAW); }

    void draw(const Stage& stage) {
        shape(program, stage, 0.0f);
        mesh.draw(GL_TRIANGLE_STRIP);
    }

    void draw_numbers(const Stage& stage, int kind) {
        shape(pick_program, stage, 6.0f);  // as far as pick.frag reaches
        pick_program.set("kind", kind);
        mesh.draw(GL_TRIANGLE_STRIP);
    }

private:
    /// Sets what marker.vert needs.
    static void shape(Program& chosen, const Stage& stage, float least_points) {
        stage.use(chosen);
        chosen.set("pixel_ratio", stage.pixel_ratio);
        chosen.set("least_points", least_points);
    }

    Mesh mesh{square_corners, {2}};
    Program program, pick_program;
};
