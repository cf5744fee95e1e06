// A swarm of particles, the program that moves them, and the image in which they stamp the time.
#pragma once

#include "common/framebuffer.hpp"
#include "common/program.hpp"
#include "lessons/08_wind/swarm.hpp"

class Layer {
public:
    Layer() = default;
    explicit Layer(Program mover) : program(std::move(mover)) {}

    /// Wipes the stamps. Each team's next step gives birth to its particles.
    void restart(int wanted, glm::ivec2 size, int teams = 1) {
        if (wanted != count || teams != std::ssize(swarms)) {
            swarms.clear();
            for (int team = 0; team < teams; ++team) swarms.emplace_back((wanted - team + teams - 1) / teams);
        }
        count = wanted;
        steps_taken = 0;
        const glm::vec4 long_ago(0.0f);
        if (target.size() != size) target = Framebuffer(size, GL_NONE, GL_DEPTH_COMPONENT32F);
        target.bind();
        glClearBufferfv(GL_DEPTH, 0, &long_ago.x);
    }

    /// Moves and stamps the team whose turn it is. The program must be in use.
    void step() {
        const int teams = static_cast<int>(swarms.size()), team = steps_taken % teams;
        program.set("teams", teams);
        program.set("team", team);
        program.set("step_number", steps_taken++ / teams);
        Swarm& swarm = swarms[team];
        if (swarm.size() == 0) return;
        program.set("frame_size", glm::vec2(target.size()));
        target.bind();
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_GREATER);  // the latest stamp wins
        swarm.step();
        glDisable(GL_DEPTH_TEST);
    }

    GLuint stamps() const { return target.depth; }

    Program program;
    std::vector<Swarm> swarms;  ///< one for each team
    int count = 0;              ///< of the particles in all of them

private:
    Framebuffer target;
    int steps_taken = 0;
};
