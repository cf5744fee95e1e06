// A canvas with a stencil buffer, and as many samples in each pixel as are asked for.
#pragma once

#include "common/error.hpp"
#include "common/framebuffer.hpp"
#include "common/mesh.hpp"
#include "common/program.hpp"
#include "lessons/render/renderbuffer.hpp"

class Screen {
public:
    void load_shaders() { program = Program("include/full_screen.vert", "include/canvas.frag"); }

    /// Sends drawing here. The picture is the size of the window, unless that has more than `most_pixels`.
    void bind(glm::ivec2 window_size, int wanted_samples, double most_pixels) {
        window = window_size;
        const double scale = std::min(std::sqrt(most_pixels / window.x / window.y), 1.0);
        const glm::ivec2 size = glm::max(glm::round(scale * glm::dvec2(window)), 1.0);
        const int possible = wanted_samples > 1 ? std::min(wanted_samples, gl_integer(GL_MAX_SAMPLES)) : 0;
        if (size != resolved.size() || possible != samples) remake(size, possible);
        resolved.bind();
        if (samples > 0) glBindFramebuffer(GL_FRAMEBUFFER, multisampled);
    }

    /// Averages each pixel's samples, and stretches the picture over the window.
    void show() {
        const glm::ivec2 size = resolved.size();
        if (samples > 0) {
            resolved.bind();
            glBindFramebuffer(GL_READ_FRAMEBUFFER, multisampled);
            glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        }
        bind_window(window);
        glDisable(GL_DEPTH_TEST);
        program.use();
        program.bind("canvas", resolved.colour);
        triangle.draw();
    }

    const Texture& picture() const { return resolved.colour; }

private:
    void remake(glm::ivec2 size, int new_samples) {
        samples = new_samples;
        resolved = Framebuffer(size, GL_SRGB8_ALPHA8, GL_NONE);
        resolved.bind();
        if (samples > 0) {
            glGenFramebuffers(1, multisampled.put());
            glBindFramebuffer(GL_FRAMEBUFFER, multisampled);
            colours = attach_renderbuffer(GL_COLOR_ATTACHMENT0, GL_SRGB8_ALPHA8, size, samples);
        }
        depths = attach_renderbuffer(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, size, samples);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw Error(context.renderer + " cannot draw a picture so large; try a smaller --size, or fewer --samples");
        }
    }

    glm::ivec2 window{0};
    int samples = 0;
    Framebuffer resolved;
    GlFramebuffer multisampled;
    GlRenderbuffer colours, depths;
    Program program;
    Mesh triangle = full_screen_triangle();
};
