// The camera, the light and the air for one picture, in one buffer that every vertex shader reads.
#pragma once

#include "common/gl.hpp"
#include "lessons/09_water/staging.hpp"

/// Byte for byte the uniform block in view.glsl. Its layout, std140, starts every vec3 on a multiple of 16 bytes, so
/// each is followed by a float.
struct Scene {
    glm::vec3 to_sun{0.0f};
    float level = 0.0f;
    glm::vec3 sun_colour{0.0f};
    float pixel_radians = 0.0f;
    glm::vec3 zenith_colour{0.0f};
    float map_per_metre = 0.0f;
    glm::vec3 horizon_colour{0.0f};
    float tree_line = 0.0f;
    glm::vec3 eye{0.0f};
    float haze_per_metre = 0.0f;
    glm::mat4 clip_from_offset{1.0f};  ///< an offset is a position less the eye's
    glm::mat4 ray_from_screen{1.0f};   ///< takes (x, y, 1, 0), with x and y from -1 to 1

    bool operator==(const Scene&) const = default;

    glm::mat4 clip_from_world() const;
    glm::vec3 ray_through(glm::vec2 screen) const;
    /// The screen's y at the horizon, but never far above the top of the frame.
    float horizon_y() const;

    /// Takes the part of the screen that can show water, with a margin for what the ripples bring in, to the whole of
    /// the reflection's frame.
    glm::mat4 mirror_from_screen() const;
    /// The same scene from the eye's mirror image, under the water.
    Scene mirrored(float pixels_per_texel) const;

    /// Fills the buffer and makes it the one that shaders read.
    void upload(GlBuffer& buffer) const;
};

Scene make_scene(const Frame& frame, const Landscape& land, const Stage& stage, const Settings& settings);
