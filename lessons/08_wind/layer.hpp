// A swarm of particles, the program that moves them, and the image in which they stamp the time.
#pragma once

#include "common/framebuffer.hpp"
#include "common/program.hpp"
#include "lessons/08_wind/swarm.hpp"

enum class Method { points, compute };

class Layer {
public:
    Layer() = default;
    explicit Layer(Program mover, Method how = Method::points) : program(std::move(mover)), method(how) {}

    /// Wipes the stamps. The next step gives birth to every particle.
    void restart(int count, glm::ivec2 size) {
        if (count != swarm.size()) swarm = Swarm(count);
        steps_taken = 0;
        const glm::vec4 long_ago(0.0f);
        if (method == Method::compute) {
            if (target.size() != size) target = Framebuffer(size, GL_R32F, GL_NONE, {GL_NEAREST});
            target.bind();
            glClearBufferfv(GL_COLOR, 0, &long_ago.x);
            return;
        }
        if (target.size() != size) target = Framebuffer(size, GL_NONE, GL_DEPTH_COMPONENT32F);
        target.bind();
        glClearBufferfv(GL_DEPTH, 0, &long_ago.x);
    }

    /// Moves and stamps every particle once. The program must be in use.
    void step() {
        if (swarm.size() == 0) return;
        program.set("step_number", steps_taken++);
        if (method == Method::compute) return dispatch();
        program.set("frame_size", glm::vec2(target.size()));
        target.bind();
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_GREATER);  // the latest stamp wins
        swarm.step();
        glDisable(GL_DEPTH_TEST);
    }

    GLuint stamps() const { return method == Method::compute ? target.colour : target.depth; }

    Program program;
    Swarm swarm;

private:
    void dispatch() {
        if (buffer_as_image == 0) glGenTextures(1, buffer_as_image.put());
        glBindTexture(GL_TEXTURE_BUFFER, buffer_as_image);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, swarm.buffer());
        glBindImageTexture(0, buffer_as_image, 0, GL_FALSE, 0, GL_READ_WRITE, GL_RGBA32F);
        glBindImageTexture(1, target.colour, 0, GL_FALSE, 0, GL_READ_WRITE, GL_R32UI);

        constexpr int group_size = 512;  // local_size_x in images.glsl
        glDispatchCompute((swarm.size() + group_size - 1) / group_size, 1, 1);
        glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT | GL_FRAMEBUFFER_BARRIER_BIT);
    }

    Method method = Method::points;
    GlTexture buffer_as_image;
    Framebuffer target;
    int steps_taken = 0;
};
