// All the air's tables, each filled only when what it depends on has changed. Step 21j builds this.
#pragma once

#include <optional>

#include "lessons/planet/air_view.hpp"
#include "lessons/render/volume.hpp"

class Atmosphere {
public:
    void load_shaders() {
        transmittance_program = table_program("include/air_transmittance.frag");
        multiple_program = table_program("include/air_multiple.frag");
        skylight_program = table_program("include/air_skylight.frag");
        sky_program = table_program("include/air_sky.frag");
        colour_program = table_program("include/air_haze_colour.frag");
        extinction_program = table_program("include/air_haze_extinction.frag");
        last_air.reset();
    }

    /// Call this before choosing where the frame is drawn: it may leave drawing going to a table.
    void prepare(const Air& air, const AirView& view) {
        air_block.fill(air);
        view_block.fill(view);
        last_view = view;
        constexpr float unseen_change = 0.004f;
        const glm::vec3 causes(std::log(view.eye_km - air.ground_km), std::log(view.top_angle - view.horizon_angle),
                               20.0f * glm::dot(view.eye_up, view.planet_to_sun));
        if (air != last_air) {
            fill(transmittance, transmittance_program);
            fill(multiple, multiple_program);
            fill(skylight, skylight_program);
        }
        if (air != last_air || glm::distance(causes, filled_for) > unseen_change) {
            fill(sky, sky_program, by_quality(20, 48));
            fill(haze_colours, colour_program, by_quality(6, 12));
            fill(haze_extinctions, extinction_program, by_quality(8, 16));
            filled_for = causes;
        }
        last_air = air;
    }

    /// The view that `prepare` was last given.
    const AirView& prepared_view() const { return last_view; }

    /// The program must be in use, and made by with_blocks. It is given those tables that it reads.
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
    Program transmittance_program, multiple_program, skylight_program, sky_program, colour_program, extinction_program;
    Table transmittance{{256, 64}}, multiple{{64, 24}}, skylight{{64, 16}};
    Table sky{by_quality(glm::ivec2(64, 128), glm::ivec2(192, 256))};
    glm::ivec3 haze_size = by_quality(glm::ivec3(32, 64, 13), glm::ivec3(64, 128, 17));
    Volume haze_colours{haze_size, GL_RGBA16F, GL_CLAMP_TO_EDGE};
    Volume haze_extinctions{haze_size, GL_RGBA16F, GL_CLAMP_TO_EDGE};
    std::optional<Air> last_air;
    AirView last_view{};
    glm::vec3 filled_for{0.0f};
};
