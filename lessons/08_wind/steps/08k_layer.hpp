// A swarm of particles, the program that moves them, and the image in which they stamp the time.
#pragma once

#include "common/framebuffer.hpp"
#include "common/program.hpp"
#include "lessons/08_wind/swarm.hpp"

class Layer {
public:
    Layer() = default;
    explicit Layer(Program mover) : program(std::move(mover)) {}

    /// Wipes the stamps. The next step gives birth to every particle.
    void restart(int count, glm::ivec2 size) {
        if (count != swarm.size()) swarm = Swarm(count);
        steps_taken = 0;
        const glm::vec4 long_ago(0.0f);
        if (target.size() != size) target = Framebuffer(size, GL_NONE, GL_DEPTH_COMPONENT32F);
        target.bind();
        glClearBufferfv(GL_DEPTH, 0, &long_ago.x);
    }

    /// Moves and stamps every particle once. The program must be in use.
    void step() {
        if (swarm.size() == 0) return;
        program.set("step_number", steps_taken++);
        program.set("frame_size", glm::vec2(target.size()));
        target.bind();
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_GREATER);  // the latest stamp wins
        swarm.step();
        glDisable(GL_DEPTH_TEST);
    }

    GLuint stamps() const { return target.depth; }

    Program program;
    Swarm swarm;

private:
    Framebuffer target;
    int steps_taken = 0;
};
