// The light that reaches each point of the table's top, past all that stands on it.
#pragma once

#include <numeric>

#include "lessons/18_materials/key_shadow.hpp"
#include "lessons/render/float_target.hpp"

/// Where a running total of the weights first passes this share of their sum.
inline int pick(std::span<const double> weights, double share) {
    double left = share * std::accumulate(weights.begin(), weights.end(), 0.0);
    int index = 0;
    while (index + 1 < std::ssize(weights) && (left -= weights[index]) >= 0.0) ++index;
    return index;
}

/// Distant lights, all equally strong on a level surface, that together do what the panorama's upper half does.
inline std::vector<KeyLight> lights_for(const formats::Panorama& panorama, int count) {
    constexpr int width = 256, rows = 64;
    const formats::Panorama sky = resampled(panorama, {width, 2 * rows});
    std::vector<double> weights, row_weights(rows);
    for (int index = 0; index < width * rows; ++index) {
        const double slant = pixel_direction(sky.size, index).y * pixel_solid_angle(sky.size, index / width);
        row_weights[index / width] += weights.emplace_back(brightness_of(sky.pixels[index]) * slant);
    }
    const auto each = static_cast<float>(std::accumulate(weights.begin(), weights.end(), 0.0) / count);
    std::vector<KeyLight> lights;
    for (int i = 0; i < count && each > 0.0f; ++i) {
        const int start = width * pick(row_weights, (i + 0.5) / count);
        const int index = start + pick(std::span(weights).subspan(start, width), std::fmod(0.618034 * i, 1.0));
        lights.push_back(
            {pixel_direction(sky.size, index), each * sky.pixels[index] / brightness_of(sky.pixels[index])});
    }
    return lights;
}

struct TableLight {
    TableLight(const Exhibit& exhibit, const formats::Panorama& panorama) {
        const std::vector<KeyLight> lights = lights_for(panorama, by_quality(32, 128));
        for (const KeyLight& light : lights) unit += brightness_of(light.irradiance);
        ShadowCaster caster(256);
        Program program("include/full_screen.vert", "18_materials/table_light.frag");
        const Mesh triangle = full_screen_triangle();
        sum.bind();
        glClearColor(0.0f, 0.0f, 0.0f, 0.0f);
        glClear(GL_COLOR_BUFFER_BIT);
        for (const KeyLight& light : lights) {
            caster.cast(exhibit, light.direction);
            sum.bind();
            program.use();
            caster.bind(program);
            program.set("table_radius", table_radius);
            program.set("irradiance", light.irradiance / unit);
            glEnable(GL_BLEND);
            glBlendFunc(GL_ONE, GL_ONE);
            triangle.draw();
            glDisable(GL_BLEND);
        }
        glBindTexture(GL_TEXTURE_2D, sum.colour);
        glGenerateMipmap(GL_TEXTURE_2D);
    }

    Framebuffer sum{glm::ivec2(by_quality(256, 512)), GL_RGBA16F, GL_NONE, {GL_LINEAR_MIPMAP_NEAREST}};
    float unit = 0.0f;  ///< the irradiance that a texel of 1 stands for
};
