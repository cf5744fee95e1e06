// The patterns on the courtyard's surfaces, baked into the layers of one texture. Step 15e builds this.
#pragma once

#include "common/program.hpp"
#include "lessons/render/courtyard_plan.hpp"

class CourtyardPatterns {
public:
    /// Bakes them, and leaves no framebuffer of its own bound.
    void load_shaders() {
        Program program("include/full_screen.vert", "include/courtyard_patterns.frag");
        const int side = by_quality(256, 512);
        glGenTextures(1, layers.put());
        glBindTexture(GL_TEXTURE_2D_ARRAY, layers);
        glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, side, side, court::pattern_count, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     nullptr);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);

        GlFramebuffer framebuffer;
        glGenFramebuffers(1, framebuffer.put());
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, side, side);
        glDisable(GL_BLEND);
        program.use();
        for (int pattern = 0; pattern < court::pattern_count; ++pattern) {
            glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, layers, 0, pattern);
            program.set("pattern", pattern);
            full_screen_triangle().draw();
        }
        glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    }

    /// For a program that includes courtyard_surface.glsl.
    void bind(Program& program) const { program.bind("patterns", layers, GL_TEXTURE_2D_ARRAY); }

private:
    GlTexture layers;
};
