// The sun or lamp that outshines the rest of a panorama, taken out and kept as a light. Step 18c builds this.
#pragma once

#include "common/program.hpp"
#include "lessons/render/panorama_pixels.hpp"

struct KeyLight {
    glm::vec3 direction{0.0f, 1.0f, 0.0f};  ///< towards it
    glm::vec3 irradiance{0.0f};             ///< on a surface that faces it
    float radius = 0.0f;                    ///< in radians

    /// For key_light.glsl.
    void bind(Program& program) const {
        program.set("key_disc", glm::vec4(direction, radius));
        program.set("key_irradiance", irradiance);
    }
};

/// Towards the middle of a pixel, which is counted along the rows.
inline glm::dvec3 pixel_direction(glm::ivec2 size, int index) {
    const glm::ivec2 pixel(index % size.x, index / size.x);
    const glm::dvec2 uv = (glm::dvec2(pixel) + 0.5) / glm::dvec2(size);
    const double around = glm::two_pi<double>() * (uv.x - 0.5), down = glm::pi<double>() * uv.y;
    return {std::sin(down) * std::cos(around), std::cos(down), std::sin(down) * std::sin(around)};
}

/// The pixels from `least` up to `most` radians away from the one at `centre`.
inline std::vector<int> pixels_round(glm::ivec2 size, int centre, double least, double most) {
    const glm::dvec3 axis = pixel_direction(size, centre);
    const int row = centre / size.x, rows = static_cast<int>(most / glm::pi<double>() * size.y) + 1;
    std::vector<int> found;
    for (int index = std::max(row - rows, 0) * size.x; index < std::min(row + rows + 1, size.y) * size.x; ++index) {
        const double angle = std::acos(glm::clamp(glm::dot(axis, pixel_direction(size, index)), -1.0, 1.0));
        if (angle >= least && angle < most) found.push_back(index);
    }
    return found;
}

inline float brightness_of(glm::vec3 light) {
    return light.r + light.g + light.b;
}

/// Cuts the brightest spot down to the level of its surroundings. What the panorama loses, the light gets.
inline KeyLight take_key_light(formats::Panorama& panorama) {
    std::vector<glm::vec3>& pixels = panorama.pixels;
    const int brightest = static_cast<int>(std::ranges::max_element(pixels, {}, brightness_of) - pixels.begin());
    const double pixel_radians = glm::pi<double>() / panorama.size.y;
    const double reach = std::max(glm::radians(3.0), 1.5 * pixel_radians);
    if (reach > glm::radians(10.0)) return {};  // its pixels are too large for anything to be a spot
    glm::vec3 ceiling(0.0f);
    for (const int index : pixels_round(panorama.size, brightest, reach, 2.0 * reach)) {
        ceiling = glm::max(ceiling, pixels[index]);
    }

    glm::dvec3 irradiance(0.0), pull(0.0);
    for (const int index : pixels_round(panorama.size, brightest, 0.0, reach)) {
        const glm::vec3 kept = glm::min(pixels[index], ceiling);
        const glm::dvec3 taken =
            glm::dvec3(pixels[index] - kept) * pixel_solid_angle(panorama.size, index / panorama.size.x);
        pixels[index] = kept;
        irradiance += taken;
        pull += (taken.r + taken.g + taken.b) * pixel_direction(panorama.size, index);
    }
    if (pull == glm::dvec3(0.0)) return {};
    const double mean_cosine = glm::length(pull) / (irradiance.r + irradiance.g + irradiance.b);
    const double radius = std::max(2.0 * std::sqrt(std::max(1.0 - mean_cosine, 0.0)), 0.5 * pixel_radians);
    return {glm::normalize(pull), irradiance, static_cast<float>(radius)};
}
