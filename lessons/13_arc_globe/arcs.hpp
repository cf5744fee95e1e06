// Thick lines along great circles. Each is an instance of one ribbon.
#pragma once

#include "lessons/13_arc_globe/arc.hpp"
#include "lessons/13_arc_globe/ribbon.hpp"
#include "lessons/13_arc_globe/stage.hpp"

struct ArcLook {
    float width_points = 1.5f;
    float height = 1.0f;
    float ribbon_points = 6.0f;  ///< how far the ribbon, and so the glow, reaches to each side

    void describe(Options& options) {
        options.add("width", width_points, {0.5, 8}, "Of the arcs, in points");
        options.add("glow", ribbon_points, {5, 20}, "How far their glow reaches, in points");
        options.add("height", height, {0, 1.5}, "How far the arcs rise: 0 lays them on the ground");
    }
};

class Arcs {
public:
    void load_shaders() {
        program = Program("13_arc_globe/arc.vert", "13_arc_globe/arc.frag");
        pick_program = Program("13_arc_globe/arc.vert", "13_arc_globe/pick.frag");
    }

    void set(const std::vector<Arc>& arcs, int segments) {
        mesh.set_vertices(ribbon(segments));
        mesh.set_instances(arcs, {3, 3, 2, 2, 4}, GL_STREAM_DRAW);
    }

    void draw(const Stage& stage, const ArcLook& look) {
        shape(program, stage, look);
        program.set("width_points", look.width_points);
        mesh.draw(GL_TRIANGLE_STRIP);
    }

    void draw_numbers(const Stage& stage, float height, int kind) {
        shape(pick_program, stage, {.height = height});
        pick_program.set("kind", kind);
        mesh.draw(GL_TRIANGLE_STRIP);
    }

private:
    /// Sets what arc.vert needs.
    static void shape(Program& chosen, const Stage& stage, const ArcLook& look) {
        stage.use(chosen);
        chosen.set("pixel_ratio", stage.pixel_ratio);
        chosen.set("height_scale", look.height);
        chosen.set("ribbon_points", look.ribbon_points);
    }

    Mesh mesh{ribbon(1), {2, 2}};
    Program program;
    Program pick_program;
};
