// Where the clouds are.
#pragma once

#include "common/files.hpp"
#include "lessons/23_planet/view.hpp"
#include "lessons/planet/cloud_field.hpp"
#include "lessons/planet/sphere.hpp"

/// 1 from so high that the clouds may as well be painted on the ground, and 0 where they must be marched.
inline float flatness(const View& view) {
    return static_cast<float>(glm::smoothstep(1000e3, 3000e3, view.camera.pose.altitude_metres));
}

inline CloudField clouds_of_earth() {
    Image map = read_image(find_data("assets/earth/clouds.jpg"));
    for (glm::u8vec4& texel : map.pixels) {
        texel.r = static_cast<std::uint8_t>(255.0f * glm::smoothstep(10.0f, 195.0f, static_cast<float>(texel.r)));
    }
    CloudField field;
    field.heights_km = {5.0f, 7.4f};
    field.cover_map = Texture(std::move(map), GL_R8, map_sampling);
    return field;
}
