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
        const glm::mat4 relative_from_clip = glm::inverse(glm::dmat4(clip_from_relative));
        const int cloudless = rows_of_ground(air.prepared_view(), field, relative_from_clip);
        small.bind();
        glEnable(GL_SCISSOR_TEST);
        keep_rows_above(cloudless - 2, small.size());
        glDisable(GL_BLEND);
        glDisable(GL_CULL_FACE);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_ALWAYS);
        march.use();
        air.bind(march);
        field.bind(march);
        march.bind("scene_depth", scene_depth);
        march.set("clip_from_relative", clip_from_relative);
        march.set("relative_from_clip", relative_from_clip);
        march.set("texel_size", 1.0f / glm::vec2(small.size()));
        march.set("cloud_stride", by_quality(0.06f, 0.012f));
        march.set("cloud_lightings", by_quality(2, 8));
        march.set("cloud_sun_steps", by_quality(4, 6));
        triangle.draw();

        glBindFramebuffer(GL_FRAMEBUFFER, scene);
        glViewport(0, 0, scene_depth.size().x, scene_depth.size().y);
        keep_rows_above(cloudless - 1, scene_depth.size());
        blend_over_scene();
        glDisable(GL_SCISSOR_TEST);
    }

private:
    /// How many of the small picture's rows, from the bottom, meet the ground without passing through the clouds.
    int rows_of_ground(const AirView& view, const CloudField& field, const glm::mat4& relative_from_clip) const {
        const float altitude_km = view.eye_km * (1.0f - std::sin(view.horizon_angle));
        if (altitude_km > field.heights_km.x) return 0;
        const auto meets_ground = [&](float x, int row) {
            const float y = 2.0f * static_cast<float>(row) / static_cast<float>(small.size().y) - 1.0f;
            const glm::vec3 direction = relative_from_clip * glm::vec4(x, y, -1.0f, 1.0f);
            const glm::vec3 ray = glm::normalize(glm::mat3(view.planet_from_world) * direction);
            return -glm::dot(ray, view.eye_up) > std::cos(view.horizon_angle);
        };
        int rows = 0;
        while (rows < small.size().y && meets_ground(-1.0f, rows + 1) && meets_ground(1.0f, rows + 1)) ++rows;
        return rows;
    }

    /// `rows` are the small picture's, and `size` is that of the one being drawn.
    void keep_rows_above(int rows, glm::ivec2 size) const {
        glScissor(0, std::max(rows, 0) * size.y / small.size().y, size.x, size.y);
    }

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
