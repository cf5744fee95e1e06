// The part of the world that a camera can see, drawn as a box of tinted glass.
#pragma once

#include "common/program.hpp"
#include "lessons/15_walkabout/view.hpp"
#include "lessons/render/flat_shapes.hpp"

class FrustumBox {
public:
    void load_shaders() { program = Program("15_walkabout/frustum.vert", "15_walkabout/frustum.frag"); }

    void draw(const View& observer, const View& observed) {
        program.use();
        program.set("clip_from_world", observer.clip_from_world);
        program.set("world_from_observed", glm::inverse(observed.clip_from_world));
        glDisable(GL_CULL_FACE);
        glDepthMask(GL_FALSE);
        glEnable(GL_BLEND);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        cube.draw();
        glDisable(GL_BLEND);
        glDepthMask(GL_TRUE);
    }

private:
    Program program;
    Mesh cube = make_cube();
};
