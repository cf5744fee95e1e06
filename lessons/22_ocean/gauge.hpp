// Measures the sea, as a wave buoy would.
#pragma once

#include "lessons/planet/wave_maps.hpp"

/// Four standard deviations of the heights, in metres. It waits for the GPU, so it is not for every frame.
inline double significant_wave_height(const WaveMaps& maps) {
    constexpr int side = 128;
    const Framebuffer target(glm::ivec2(side), GL_RGBA32F, GL_NONE, {GL_NEAREST});
    Program program("include/full_screen.vert", "22_ocean/gauge.frag");
    target.bind();
    glDisable(GL_BLEND);
    program.use();
    maps.bind(program, glm::dvec2(0.0));
    maps.bind_shifts(program);
    full_screen_triangle().draw();

    std::vector<glm::vec4> heights(std::size_t{side} * side);
    glReadPixels(0, 0, side, side, GL_RGBA, GL_FLOAT, heights.data());
    glm::dvec2 means(0.0);  // of the heights, and of their squares
    for (const glm::vec4& height : heights) means += glm::dvec2(height.x, height.x * height.x) / double{side * side};
    return 4.0 * std::sqrt(std::max(means.y - means.x * means.x, 0.0));
}
