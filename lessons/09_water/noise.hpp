// Repeatable randomness for the scenery. shaders/09_water/steps/noise.glsl is the same idea on the GPU.
#pragma once

#include <cstdint>
#include <glm/glm.hpp>

#include "common/image.hpp"

/// A number from 0 to 1 that looks random but depends only on its arguments.
inline float hash(int x, int y, int seed) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9E3779B1U + static_cast<std::uint32_t>(y) * 0x85EBCA77U +
                         static_cast<std::uint32_t>(seed) * 0xC2B2AE3DU;
    bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
    bits = (bits ^ (bits >> 12U)) * 0x297A2D39U;
    return static_cast<float>(bits >> 8U) / 16777216.0f;
}

/// Tiles that repeat without a seam. Red and green: the slope of craggy ground. Blue: its height. Alpha: tree crowns.
Image land_tile();

/// Red: broad patches, for gusts and clouds. Green: the lace of foam. Blue: stones. Alpha: fine patches.
Image sea_tile();
