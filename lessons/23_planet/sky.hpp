// The air behind everything, and how much light the film needs under it.
#pragma once

#include "lessons/23_planet/view.hpp"
#include "lessons/planet/atmosphere.hpp"
#include "lessons/render/skybox.hpp"

/// The lower the Sun, the more stops; but from space some of the planet is always in daylight.
inline float stops_for(const View& view) {
    const double sun = view.sun_height();
    const double low_sun = 1.0 - glm::smoothstep(0.0, 0.7, sun), night = 1.0 - glm::smoothstep(-0.2, 0.03, sun);
    const double in_space = glm::smoothstep(std::log(3e4), std::log(1e7), std::log(view.camera.pose.altitude_metres));
    return static_cast<float>(2.4 + (1.0 - in_space) * (1.3 * low_sun + 3.0 * night * (1.0 - in_space)));
}

class Sky {
public:
    void load_shaders() { program = with_blocks(Program("23_planet/sky.vert", "23_planet/sky.frag")); }

    /// Adds the air's glow, and dims what is there already.
    void draw(const Atmosphere& atmosphere, const View& view) {
        program.use();
        atmosphere.bind(program);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_SRC_ALPHA);
        skybox.draw(program, view.clip_from_relative);
        glDisable(GL_BLEND);
    }

private:
    Program program;
    Skybox skybox;
};
