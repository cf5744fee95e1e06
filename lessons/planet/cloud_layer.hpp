// Draws clouds over a scene, with fewer pixels than the scene has. Step 21m builds this.
#pragma once

#include "lessons/planet/atmosphere.hpp"
#include "lessons/planet/cloud_field.hpp"

class CloudLayer {
public:
    float scale = by_quality(0.25f, 0.5f);  ///< of the scene's width and height

    void load_shaders() {
        march = with_blocks(Program("include/full_screen.vert", "include/cloud_layer.frag"));
        over = Program("include/full_screen.vert", "include/cloud_over.frag");
    }

    /// Blends them into the framebuffer that is bound, whose depth buffer is `scene_depth`. The matrix is the one that
    /// drew the scene, for metres from the eye.
    void draw(const Atmosphere& air, const CloudField& field, const Texture& scene_depth,
              const glm::mat4& clip_from_relative) {
        const GLint scene = gl_integer(GL_FRAMEBUFFER_BINDING);
        fit_float_target(small, glm::ceil(scale * glm::vec2(scene_depth.size())), GL_RGBA16F, GL_DEPTH_COMPONENT24);
        small.bind();
        glDisable(GL_BLEND);
        glDisable(GL_CULL_FACE);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_ALWAYS);
        march.use();
        air.bind(march);
        field.bind(march);
        march.bind("scene_depth", scene_depth);
        march.set("clip_from_relative", clip_from_relative);
        march.set("relative_from_clip", glm::mat4(glm::inverse(glm::dmat4(clip_from_relative))));
        march.set("texel_size", 1.0f / glm::vec2(small.size()));
        march.set("cloud_stride", by_quality(0.06f, 0.012f));
        march.set("cloud_lightings", by_quality(2, 8));
        march.set("cloud_sun_steps", by_quality(4, 6));
        triangle.draw();

        glBindFramebuffer(GL_FRAMEBUFFER, scene);
        glViewport(0, 0, scene_depth.size().x, scene_depth.size().y);
        blend_over_scene();
    }

private:
    void blend_over_scene() {
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glDepthFunc(GL_LEQUAL);
        glDepthMask(GL_FALSE);
        over.use();
        over.bind("cloud_colour", small.colour);
        over.bind("cloud_depth", small.depth);
        triangle.draw();
        glDepthMask(GL_TRUE);
        glDepthFunc(GL_LESS);
        glDisable(GL_BLEND);
    }

    Program march, over;
    Framebuffer small;
    Mesh triangle = full_screen_triangle();
};
