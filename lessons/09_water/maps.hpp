// The textures that the land and the water share.
#pragma once

#include "common/texture.hpp"
#include "lessons/09_water/landscape.hpp"

class Maps {
public:
    Maps();

    /// Call this when the landscape is replaced.
    void forget() { shape = Image(); }
    /// Bakes the two maps again if the sun or the water has moved.
    void update(const Landscape& land, glm::vec3 to_sun, float level_metres);

    Texture land_noise, sea_noise;
    Texture ground;  ///< shape_map, with the sunlight in alpha
    Texture chart;   ///< the water's depth in metres, below zero on land; and the sunlight

private:
    Image shape;
    glm::vec4 baked_for{0.0f};
};
