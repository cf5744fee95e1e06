// A bright line round a ball, which shows through whatever stands in front.
#pragma once

#include "common/program.hpp"
#include "lessons/15_walkabout/view.hpp"
#include "lessons/render/sheet.hpp"

class Outline {
public:
    void load_shaders() { program = Program("15_walkabout/ball.vert", "15_walkabout/outline.frag"); }

    void draw(const View& view, glm::vec4 ball) {
        constexpr GLint covered = 2;
        constexpr float width_radians = 0.01f;
        program.use();
        program.set("clip_from_world", view.clip_from_world);
        glDisable(GL_DEPTH_TEST);
        glEnable(GL_STENCIL_TEST);

        // Mark the ball's pixels, and leave their colours alone.
        glStencilFunc(GL_ALWAYS, covered, 0xFF);
        glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        program.set("ball", ball);
        mesh.draw();
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);

        // Draw a larger ball wherever there is no mark.
        glStencilFunc(GL_NOTEQUAL, covered, 0xFF);
        glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
        ball.w += width_radians * glm::distance(view.eye, glm::vec3(ball));
        program.set("ball", ball);
        mesh.draw();
        glDisable(GL_STENCIL_TEST);
    }

private:
    Program program;
    Mesh mesh = make_ball(by_quality(32, 64));
};
