// Shadow maps for a distant light: a fine one near the camera, and coarser ones beyond.
#pragma once

#include <array>
#include <functional>

#include "lessons/19_many_lights/view.hpp"
#include "lessons/render/shadow_map.hpp"

/// The smallest ball round the part of the view between two depths: its centre, and then its radius.
inline glm::vec4 ball_round_slice(const View& view, float from, float to) {
    const float corner_squared = glm::dot(view.slopes, view.slopes);
    const float middle = std::min(0.5f * (from + to) * (1.0f + corner_squared), to);
    return {view.eye + middle * view.ahead, std::sqrt((to - middle) * (to - middle) + to * to * corner_squared)};
}

/// A light's camera that sees all of the ball. If `steady`, it moves only in strides of a sixteenth of its width.
inline glm::mat4 light_camera(glm::vec4 ball, glm::vec3 to_light, bool steady) {
    const glm::mat4 light_from_world(glm::mat3(CameraPose{to_light, glm::dvec3(0.0)}.view_from_world()));
    glm::vec2 middle(light_from_world * glm::vec4(glm::vec3(ball), 1.0f));
    float half = ball.w * 16.0f / 15.0f;
    if (steady) middle = half / 8.0f * glm::round(middle / (half / 8.0f));
    if (half > scene_radius) {
        middle = glm::vec2(0.0f);
        half = scene_radius;
    }
    const glm::vec2 low = middle - half, high = middle + half;
    return glm::ortho(low.x, high.x, low.y, high.y, -scene_radius, scene_radius) * light_from_world;
}

class Cascades {
public:
    Cascades() {
        glGenFramebuffers(1, framebuffer.put());
        glGenTextures(1, maps.put());
        glBindTexture(GL_TEXTURE_2D_ARRAY, maps);
        glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT24, side, side, count, 0, GL_DEPTH_COMPONENT,
                     GL_UNSIGNED_INT, nullptr);
        read_depths_as(GL_TEXTURE_2D_ARRAY, DepthReading::four_comparisons);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }

    /// Draws each map whose camera has moved. `cast` must draw all that casts a shadow, through the matrix given.
    void follow(const View& view, glm::vec3 to_light, bool steady, const std::function<void(const glm::mat4&)>& cast) {
        ends = view.range * glm::vec3(1.0f / 10.0f, 1.0f / 4.0f, 1.0f);
        for (int i = 0; i < count; ++i) {
            const glm::mat4 wanted =
                light_camera(ball_round_slice(view, i == 0 ? 0.0f : ends[i - 1], ends[i]), to_light, steady);
            if (std::exchange(cameras[i], wanted) == wanted) continue;
            begin(i);
            cast(wanted);
            ++drawn;
        }
    }

    /// Call it when something that casts a shadow has changed.
    void forget() { cameras.fill(glm::mat4(0.0f)); }

    /// For cascades.glsl.
    void bind(Program& program) const {
        program.bind("cascade_maps", maps, GL_TEXTURE_2D_ARRAY);
        program.set("cascade_ends", ends);
        glUniformMatrix4fv(program.location("cascade_from_world"), count, GL_FALSE, &cameras[0][0].x);
    }

    int maps_drawn() const { return drawn; }

private:
    void begin(int layer) const {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, maps, 0, layer);
        const GLenum no_colour = GL_NONE;
        glDrawBuffers(1, &no_colour);
        glReadBuffer(no_colour);
        glViewport(0, 0, side, side);
        glEnable(GL_DEPTH_TEST);
        glClear(GL_DEPTH_BUFFER_BIT);
    }

    static constexpr int count = 3;
    int side = by_quality(1024, 2048), drawn = 0;
    glm::vec3 ends{0.0f};
    std::array<glm::mat4, count> cameras{};
    GlTexture maps;
    GlFramebuffer framebuffer;
};
