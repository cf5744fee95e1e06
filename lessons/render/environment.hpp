// All that is worked out once from a panorama, to light things with it. Step 18k builds this.
#pragma once

#include "lessons/render/irradiance_map.hpp"
#include "lessons/render/key_light.hpp"
#include "lessons/render/prefiltered_map.hpp"
#include "lessons/render/split_sum_table.hpp"

/// Making one changes the framebuffer, the viewport and the program. The members are made in this order.
struct Environment {
    explicit Environment(formats::Panorama light)
        : panorama(light), key(take_key_light(light)), irradiance(light), prefiltered(light) {}

    /// For environment.glsl.
    void bind(Program& program) const {
        key.bind(program);
        irradiance.bind(program);
        prefiltered.bind(program);
        table.bind(program);
    }

    PanoramaTexture panorama;  ///< whole, with its key light
    KeyLight key;
    IrradianceMap irradiance;
    PrefilteredMap prefiltered;
    SplitSumTable table;
};
