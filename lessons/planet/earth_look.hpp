// How much of each effect shaders/include/earth.glsl draws. Step 06j builds this.
#pragma once

#include "common/program.hpp"

struct EarthLook {
    float relief = 1.0f, air = 1.0f;
    bool clouds = true, glint = true, city_lights = true;

    /// For a program, in use, that includes air.glsl.
    void set_air(Program& program) const {
        program.set("air_amount", air);
        program.set("air_height", 0.005f);  // nearly four times the real height, which is too thin to see well
    }

    /// For one that includes earth.glsl.
    void set(Program& program) const {
        set_air(program);
        program.set("relief", relief);
        program.set("cloud_amount", clouds ? 1.0f : 0.0f);
        program.set("glint_amount", glint ? 1.0f : 0.0f);
        program.set("lights_amount", city_lights ? 1.0f : 0.0f);
    }
};
