#include "lessons/10_lights_and_shadows/shadows.hpp"

#include <array>

namespace {

using Reading = ShadowMap::Reading;
using Shown = ShadowSettings::Shown;

// The lamps are near what they light, so they need fewer texels than the sun does.
constexpr int lamp_map_divisor = 4;

}  // namespace

void ShadowSettings::describe(Options& options) {
    options.choose("filter", filter, {"hard", "bilinear", "soft", "softest"}, "How the edges of shadows are smoothed");
    options.add("bias", bias_texels, {0, 60, true}, "In texels: too little gives acne, and too much detaches shadows");
    options.add("map-size", map_side, {64, 4096, true}, "Texels along the side of the sun's shadow map");
    options.choose("method", method, {"direct", "baked"}, "Look up shadows on each frame, or only after a change");
    options.choose("view", shown, {"scene", "sun-map", "spot-map", "point-map"}, "Show a shadow map itself");
}

void Shadows::update(const std::vector<Prop>& props) {
    std::vector<Prop> indoors = props;  // the window is for the sun alone
    std::erase_if(indoors, [](const Prop& prop) { return !prop.seen; });
    const int side = std::min(settings->map_side, gl_integer(GL_MAX_TEXTURE_SIZE)), lamp_side = side / lamp_map_divisor;
    const std::vector<glm::mat4> round_flame = cube_clips_from_world(lights->flame_position(), flame_near_far);

    bool changed = sun_map.update(depth_program, side, {lights->sun_clip_from_world()}, props);
    changed |= spot_map.update(depth_program, lamp_side, {lights->spot_clip_from_world()}, indoors);
    changed |= flame_map.update(depth_program, lamp_side, round_flame, indoors);
    const std::pair now(*settings, lights->world_from_panel());
    changed |= std::exchange(baked_with, now) != now;
    if (changed && settings->method == ShadowSettings::Method::baked) bake(props);
}

void Shadows::bake(const std::vector<Prop>& props) {
    masks.resize(props.size());
    bake_program.use();
    for (std::size_t i = 0; i < props.size(); ++i) {
        if (props[i].seen && masks[i].size() != props[i].mask_size)
            masks[i] = Framebuffer(props[i].mask_size, GL_RGBA8);
    }
    send(bake_program);
    for (std::size_t i = 0; i < props.size(); ++i) {
        if (!props[i].seen) continue;
        masks[i].bind();
        props[i].draw_surface(bake_program);
    }
}

void Shadows::send(Program& program) const {
    const Reading reading =
        settings->filter == ShadowSettings::Filter::hard ? Reading::one_comparison : Reading::four_comparisons;
    sun_map.bind(program, "sun_map", reading);
    spot_map.bind(program, "spot_map", reading);
    flame_map.bind(program, "flame_map", reading);
    program.set("sun_clip_from_world", lights->sun_clip_from_world());
    program.set("spot_clip_from_world", lights->spot_clip_from_world());
    program.set("flame_near_far", flame_near_far);

    const glm::vec3 widths(stage_radius_metres, std::tan(glm::radians(lights->cone_degrees)), 1.0f);
    program.set("texel_metres", 2.0f * widths / glm::vec3(sun_map.side(), spot_map.side(), flame_map.side()));
    program.set("bias_texels", settings->bias_texels);
    program.set("taps", std::array{1, 1, 3, 5}[static_cast<std::size_t>(settings->filter)]);
    lights->send_places(program);
}

void Shadows::show_map(glm::vec2 square_scale) {
    if (settings->shown == Shown::point_map) {
        cube_view.use();
        flame_map.bind(cube_view, "map", Reading::depths);
        cube_view.set("near_far", flame_near_far);
    } else {
        const bool spot = settings->shown == Shown::spot_map;
        map_view.use();
        (spot ? spot_map : sun_map).bind(map_view, "map", Reading::depths);
        map_view.set("near_far", spot ? spot_near_far : glm::vec2(0.0f));
        map_view.set("square_scale", square_scale);
    }
    screen.draw();
}
