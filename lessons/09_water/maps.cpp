#include "lessons/09_water/maps.hpp"

#include "lessons/09_water/lighting.hpp"
#include "lessons/09_water/noise.hpp"

Maps::Maps()
    : land_noise(land_tile(), GL_RGBA8, {GL_LINEAR, GL_REPEAT, GL_REPEAT}),
      sea_noise(sea_tile(), GL_RGBA8, {GL_LINEAR, GL_REPEAT, GL_REPEAT}) {}

void Maps::update(const Landscape& land, glm::vec3 to_sun, float level_metres) {
    const glm::vec4 wanted(to_sun, level_metres);
    if (shape.pixels.empty()) {
        shape = shape_map(land);
    } else if (wanted == baked_for) {
        return;
    }
    baked_for = wanted;

    // Sixteen-bit floats are finest near zero, so depths keep the shore exact where elevations would not.
    const std::vector<float> sunlight = sunlight_map(land, to_sun, level_metres);
    const bool below_the_map = level_metres <= land.heights.at(0, 0);  // then it is open sea, with no shore at all
    std::vector<glm::vec2> soundings(sunlight.size());
    for (std::size_t i = 0; i < sunlight.size(); ++i) {
        shape.pixels[i].a = static_cast<std::uint8_t>(255.0f * sunlight[i]);
        soundings[i] =
            below_the_map ? glm::vec2(100.0f, 1.0f) : glm::vec2(level_metres - land.heights.metres[i], sunlight[i]);
    }
    ground = Texture(shape.size, GL_RGBA8, shape.pixels.data());
    chart = Texture(shape.size, GL_RG16F, soundings.data());
}
