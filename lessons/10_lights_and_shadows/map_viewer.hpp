// Puts a shadow map on the screen, to see what the light sees.
#pragma once

#include "common/framebuffer.hpp"
#include "common/mesh.hpp"
#include "common/runner/frame.hpp"
#include "lessons/render/shadow_map.hpp"

class MapViewer {
public:
    void load_shaders() { program = Program("include/full_screen.vert", "10_lights_and_shadows/map_viewer.frag"); }

    void show(const Frame& frame, const FlatShadowMap& map) {
        bind_window(frame.size);
        glDisable(GL_DEPTH_TEST);
        program.use();
        map.bind(program, "map", DepthReading::depths);
        program.set("square_scale", frame.square_scale());
        triangle.draw();
    }

private:
    Program program;
    Mesh triangle = full_screen_triangle();
};
