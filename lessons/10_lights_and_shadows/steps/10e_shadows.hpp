// The still life's shadow maps: drawing them, and handing them to a shader.
#pragma once

#include "lessons/10_lights_and_shadows/lights.hpp"
#include "lessons/10_lights_and_shadows/prop.hpp"
#include "lessons/10_lights_and_shadows/steps/10d_shadow_settings.hpp"
#include "lessons/render/cube_shadow_map.hpp"
#include "lessons/render/shadow_map.hpp"

inline glm::mat4 sun_clip_from_world(const Lights& lights, float box_metres) {
    const glm::vec3 middle(0.0f, 0.15f, -0.1f);
    return glm::ortho(-box_metres, box_metres, -box_metres, box_metres, 0.0f, 2.0f) *
           glm::lookAt(middle + lights.to_sun(), middle, {0, 1, 0});
}

inline glm::mat4 spot_clip_from_world(const Lights& lights) {
    return glm::perspective(glm::radians(2.0f * lights.cone_degrees), 1.0f, 0.4f, 2.5f) *
           glm::lookAt(spot_position, spot_target, {0, 1, 0});
}

constexpr glm::vec2 flame_near_far(0.008f, 2.5f);

class Shadows {
public:
    Shadows(const Lights& chosen_lights, const ShadowSettings& chosen) : lights(chosen_lights), settings(chosen) {}

    void load_shaders() { depth_program = Program("include/depth.vert", "include/depth.frag"); }

    void draw_maps(const Props& props) {
        if (sun_map.side() != settings.map_side) {
            sun_map = FlatShadowMap(settings.map_side);
            spot_map = FlatShadowMap(settings.map_side / 4);
            flame_map = CubeShadowMap(settings.map_side / 4);
        }
        depth_program.use();
        sun_map.begin();
        draw_casters(props, sun_clip_from_world(lights, settings.sun_box_metres));
        spot_map.begin();
        draw_casters(props, spot_clip_from_world(lights));
        for (GLenum face = 0; face < 6; ++face) {
            flame_map.begin(face);
            draw_casters(props, cube_face_from_world(face, lights.flame_position(), flame_near_far));
        }
    }

    /// Sets the uniforms of shadows.glsl.
    void send(Program& program) const {
        const DepthReading reading = DepthReading::four_comparisons;
        program.set("bias_texels", settings.bias_texels);
        sun_map.bind(program, "sun_map", reading);
        program.set("sun_clip_from_world", sun_clip_from_world(lights, settings.sun_box_metres));
        program.set("sun_texel", 2.0f * settings.sun_box_metres / sun_map.side());
        spot_map.bind(program, "spot_map", reading);
        program.set("spot_clip_from_world", spot_clip_from_world(lights));
        program.set("spot_texel", 2.0f * std::tan(glm::radians(lights.cone_degrees)) / spot_map.side());
        flame_map.bind(program, "flame_map", reading);
        program.set("flame_near_far", flame_near_far);
        program.set("flame_texel", 2.0f / flame_map.side());
    }

    FlatShadowMap sun_map{1};
    FlatShadowMap spot_map{1};
    CubeShadowMap flame_map{1};

private:
    void draw_casters(const Props& props, const glm::mat4& clip_from_world) {
        depth_program.set("clip_from_world", clip_from_world);
        for (const Prop& prop : props) {
            if (prop.casts) prop.draw_shape(depth_program);
        }
    }

    const Lights& lights;
    const ShadowSettings& settings;
    Program depth_program;
};
