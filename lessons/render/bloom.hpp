// Spreads light as a lens does, near and far, without making or losing any. Step 17h builds this.
#pragma once

#include "common/program.hpp"
#include "lessons/render/float_target.hpp"

class Bloom {
public:
    void load_shaders() { program = Program("include/full_screen.vert", "include/bloom.frag"); }

    /// The glow of a picture, at the same size.
    const Texture& spread(const Texture& source) {
        fit_chain(source.size());
        program.use();
        aim(source, chain[0], 1.0f, {0.5f, 0.5f});
        cover_viewport(triangle);
        for (std::size_t i = 1; i < chain.size(); ++i) {
            aim(chain[i - 1].colour, chain[i], 2.0f, {0.75f, 0.75f});
            triangle.draw();
        }

        constexpr float passed_on = 0.7f;  // the share of each level's light that comes from the wider ones
        glEnable(GL_BLEND);
        glBlendEquation(GL_FUNC_ADD);
        glBlendColor(0.0f, 0.0f, 0.0f, passed_on);
        glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
        for (std::size_t i = chain.size() - 1; i > 0; --i) {
            aim(chain[i].colour, chain[i - 1], 0.5f, {0.75f, 0.0f});
            triangle.draw();
        }
        glDisable(GL_BLEND);
        return chain[0].colour;
    }

private:
    void fit_chain(glm::ivec2 size) {
        if (!chain.empty() && chain[0].size() == size) return;
        constexpr int fewest_texels = 4;
        chain.clear();
        do {
            fit_float_target(chain.emplace_back(), size);
            size = (size + 1) / 2;
        } while (std::min(size.x, size.y) >= fewest_texels);
    }

    void aim(const Texture& from, const Framebuffer& to, float stride, glm::vec2 reach) {
        to.bind();
        program.bind("source", from);
        program.set("stride", stride);
        program.set("reach", reach);
    }

    std::vector<Framebuffer> chain;
    Program program;
    Mesh triangle = full_screen_triangle();
};
