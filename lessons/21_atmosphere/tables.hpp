// What the air's shaders read.
#pragma once

#include "lessons/planet/air_view.hpp"
#include "lessons/render/volume.hpp"

class Tables {
public:
    void load_shaders() {
        transmittance_program = table_program("include/air_transmittance.frag");
        multiple_program = table_program("include/air_multiple.frag");
        skylight_program = table_program("include/air_skylight.frag");
        sky_program = table_program("include/air_sky.frag");
        colour_program = table_program("include/air_haze_colour.frag");
        extinction_program = table_program("include/air_haze_extinction.frag");
        filled = false;
    }

    void prepare(const Air& air, const AirView& view) {
        air_block.fill(air);
        view_block.fill(view);
        if (!filled) fill(transmittance, transmittance_program);
        if (!filled) fill(multiple, multiple_program);
        if (!filled) fill(skylight, skylight_program);
        filled = true;
        fill(sky, sky_program, by_quality(20, 48));
        fill(haze_colours, colour_program, by_quality(6, 12));
        fill(haze_extinctions, extinction_program, by_quality(8, 16));
    }

    void bind(Program& program) const {
        bind_if_read(program, "transmittance_table", transmittance);
        bind_if_read(program, "multiple_table", multiple);
        bind_if_read(program, "skylight_table", skylight);
        bind_if_read(program, "sky_table", sky);
        bind_if_read(program, "haze_colours", haze_colours, GL_TEXTURE_3D);
        bind_if_read(program, "haze_extinctions", haze_extinctions, GL_TEXTURE_3D);
    }

private:
    void fill(auto& table, Program& program, int steps = 0) {
        program.use();
        bind(program);
        if (steps > 0) program.set("steps", steps);
        table.fill(program);
    }

    UniformBlock air_block{"Air"}, view_block{"AirView"};
    bool filled = false;
    Program transmittance_program;
    Table transmittance{{256, 64}};
    Program multiple_program;
    Table multiple{{64, 24}};
    Program sky_program;
    Table sky{by_quality(glm::ivec2(64, 128), glm::ivec2(192, 256))};
    Program skylight_program;
    Table skylight{{64, 16}};
    Program colour_program, extinction_program;
    glm::ivec3 haze_size = by_quality(glm::ivec3(32, 64, 13), glm::ivec3(64, 128, 17));
    Volume haze_colours{haze_size, GL_RGBA16F, GL_CLAMP_TO_EDGE};
    Volume haze_extinctions{haze_size, GL_RGBA16F, GL_CLAMP_TO_EDGE};
};
