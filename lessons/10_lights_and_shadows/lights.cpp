#include "lessons/10_lights_and_shadows/lights.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "common/camera.hpp"
#include "lessons/10_lights_and_shadows/prop.hpp"

namespace {

constexpr glm::vec3 up(0.0f, 1.0f, 0.0f), stage_centre(0.0f, 0.15f, -0.1f);
constexpr glm::vec3 spot_position(-0.1f, 1.0f, 0.45f), spot_target(0.0f, 0.0f, 0.1f);

}  // namespace

void Lights::describe(Options& options) {
    options.choose("only", only, {"all", "ambient", "hemisphere", "directional", "point", "spot", "area"},
                   "Switch off every light but this one");
    options.add("ambient", ambient, {0, 1}, "Light that reaches every surface alike");
    options.add("hemisphere", hemisphere, {0, 2}, "Cool light from above and warm light from below");
    options.add("directional", directional, {0, 4}, "The sun's brightness");
    options.add("sun-round", sun_round_degrees, {-85, 85}, "Degrees from behind you to the sun");
    options.add("sun-up", sun_up_degrees, {5, 70}, "Its height in degrees");
    options.add("point", point, {0, 0.2}, "The candle's brightness at one metre");
    options.add("candle-x", candle_x, {-0.7, 0.7}, "Its place along the table, in metres");
    options.add("spot", spot, {0, 4}, "The spotlight's brightness at one metre");
    options.add("cone", cone_degrees, {2, 50}, "Degrees from the middle of its beam to the edge");
    options.add("penumbra", penumbra, {0, 1}, "The share of that angle over which it fades");
    options.add("area", area, {0, 10}, "The glowing panel's brightness");
    options.add("panel-turn", panel_turn_degrees, {-180, 180}, "Degrees that it is turned from facing you");
    options.add("panel-size", panel_size, {0.1, 2}, "Its size");
}

glm::vec3 Lights::to_sun() const {
    return direction_from_degrees({sun_round_degrees, sun_up_degrees});
}

glm::vec3 Lights::flame_colour(double seconds) const {
    const auto flicker = static_cast<float>(1.0 + 0.05 * std::sin(7.3 * seconds) + 0.03 * std::sin(17.9 * seconds));
    return flicker * strength(Only::point, point) * glm::vec3(1.0f, 0.5f, 0.17f);
}

glm::mat4 Lights::world_from_panel() const {
    const glm::vec2 half_size = panel_size * glm::vec2(0.08f, 0.095f);
    return placed({0.45f, 0.006f + half_size.y, -0.04f}, panel_turn_degrees, 0.0f, {half_size, 1.0f});
}

glm::mat4 Lights::sun_clip_from_world() const {
    constexpr float radius = stage_radius_metres;
    return glm::ortho(-radius, radius, -radius, radius, -1.4f * radius, radius) *
           glm::lookAt(stage_centre, stage_centre - to_sun(), up);
}

glm::mat4 Lights::spot_clip_from_world() const {
    return glm::perspective(glm::radians(2.0f * cone_degrees), 1.0f, spot_near_far.x, spot_near_far.y) *
           glm::lookAt(spot_position, spot_target, up);
}

void Lights::send_places(Program& program) const {
    program.set("sun.towards", to_sun());
    program.set("flame.position", flame_position());
    program.set("spot.lamp.position", spot_position);
    const glm::mat4 panel = world_from_panel();
    program.set("panel.centre", glm::vec3(panel[3]));
    program.set("panel.right", glm::vec3(panel[0]));
    program.set("panel.up", glm::vec3(panel[1]));
}

void Lights::send(Program& program, double seconds) const {
    send_places(program);
    // Ambient light is the same from above and below, so it can ride along with the hemisphere's.
    const float everywhere = strength(Only::ambient, ambient), round = strength(Only::hemisphere, hemisphere);
    program.set("sky", everywhere + round * glm::vec3(0.6f, 0.8f, 1.0f));
    program.set("ground", everywhere + round * glm::vec3(0.3f, 0.18f, 0.1f));
    program.set("sun.colour", strength(Only::directional, directional) * glm::vec3(1.0f, 0.8f, 0.56f));
    program.set("flame.colour", flame_colour(seconds));
    program.set("panel.colour", panel_colour());

    const float inner_degrees = cone_degrees * (1.0f - std::max(penumbra, 0.01f));
    program.set("spot.lamp.colour", strength(Only::spot, spot) * glm::vec3(1.0f, 0.95f, 0.88f));
    program.set("spot.axis", glm::normalize(spot_target - spot_position));
    program.set("spot.cos_outer", std::cos(glm::radians(cone_degrees)));
    program.set("spot.cos_inner", std::cos(glm::radians(inner_degrees)));
}
