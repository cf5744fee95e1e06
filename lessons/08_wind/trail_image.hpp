// A framebuffer that is never cleared, made with OpenGL's own calls.
#pragma once

#include "common/error.hpp"
#include "common/mesh.hpp"
#include "common/program.hpp"
#include "common/runner/frame.hpp"
#include "common/texture.hpp"

/// A depth buffer holds numbers from 0 to 1, so this clock goes round once in 1,024 seconds.
inline float stamp_of(double seconds) {
    return static_cast<float>(glm::fract(seconds / 1024.0));
}

class TrailImage {
public:
    void load_shaders() { program = Program("include/full_screen.vert", "08_wind/fade.frag"); }

    /// The first pass: whatever is drawn after this leaves its colour, and its depth as a stamp.
    void begin(const Frame& frame) {
        if (colours.size() != frame.size) make_framebuffer(frame.size);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glEnable(GL_DEPTH_TEST);  // without the test, depth is not written either
        glDepthFunc(GL_ALWAYS);
    }

    /// The second pass: what was drawn is two textures to read.
    void show(const Frame& frame, float trail_seconds) {
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glDisable(GL_DEPTH_TEST);
        program.use();
        program.bind("colours", colours);
        program.bind("stamps", stamps);
        program.set("now", stamp_of(frame.time));
        program.set("lasts", stamp_of(trail_seconds));
        triangle.draw();
    }

private:
    void make_framebuffer(glm::ivec2 size) {
        colours = Texture(size, GL_RGBA8, nullptr, {GL_NEAREST});
        stamps = Texture(size, GL_DEPTH_COMPONENT32F, nullptr, {GL_NEAREST});

        glGenFramebuffers(1, framebuffer.put());
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colours, 0);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, stamps, 0);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw Error("this GPU cannot draw into these textures; try a smaller --size");
        }

        glClearColor(0.0f, 0.0f, 0.0f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    Texture colours, stamps;
    GlFramebuffer framebuffer;
    Program program;
    Mesh triangle = full_screen_triangle();
};
