// Still water, as a mirror that lies in the plane y = 0.
#pragma once

#include <functional>

#include "common/program.hpp"
#include "lessons/15_walkabout/view.hpp"
#include "lessons/render/courtyard.hpp"

class Pool {
public:
    void load_shaders() { program = Program("include/courtyard.vert", "15_walkabout/water.frag"); }

    /// Call it when all that stands above the water has been drawn. `draw_things` must draw that again.
    void draw(const View& view, const Courtyard& courtyard, const std::function<void(const View&)>& draw_things) {
        constexpr GLint water = 1;
        glEnable(GL_STENCIL_TEST);

        // Mark the pixels where the water can be seen, and leave their colours and depths alone.
        glStencilFunc(GL_ALWAYS, water, 0xFF);
        glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        glDepthMask(GL_FALSE);
        draw_surface(view, courtyard);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        glDepthMask(GL_TRUE);

        // Draw the world upside down, in those pixels alone.
        glStencilFunc(GL_EQUAL, water, 0xFF);
        glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
        const glm::vec3 flip(1.0f, -1.0f, 1.0f);
        glFrontFace(GL_CW);
        draw_things({glm::scale(view.clip_from_world, flip), view.eye * flip});
        glFrontFace(GL_CCW);
        glDisable(GL_STENCIL_TEST);

        // Lay the water's own colour over it.
        glEnable(GL_BLEND);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        draw_surface(view, courtyard);
        glDisable(GL_BLEND);
    }

private:
    void draw_surface(const View& view, const Courtyard& courtyard) {
        program.use();
        program.set("clip_from_world", view.clip_from_world);
        program.set("eye", view.eye);
        courtyard.draw_water();
    }

    Program program;
};
