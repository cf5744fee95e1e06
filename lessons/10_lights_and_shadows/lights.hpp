// The still life's lights: how bright they are, and where they stand.
#pragma once

#include "common/camera.hpp"
#include "common/program.hpp"
#include "lessons/render/placed.hpp"

constexpr glm::vec3 spot_position(-0.1f, 1.0f, 0.45f), spot_target(0.0f, 0.0f, 0.1f);

struct Lights {
    enum class Only { all, ambient, hemisphere, directional, point, spot, area };

    Only only = Only::all;
    float ambient = 0.012f, hemisphere = 0.09f, directional = 2.0f, point = 0.035f, spot = 0.35f;
    float sun_round_degrees = -50.0f, sun_up_degrees = 24.0f;
    float candle_x = -0.38f, cone_degrees = 21.0f, penumbra = 0.6f;
    float area = 4.0f, panel_turn_degrees = -72.0f, panel_size = 1.0f, panel_bottom = 0.006f;

    bool operator==(const Lights&) const = default;

    void describe(Options& options) {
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
        options.add("bottom", panel_bottom, {-0.3, 0.3}, "Metres from the table up to its lower edge");
    }

    /// The brightness that a light really has, given `only`.
    float strength(Only light, float setting) const { return only == Only::all || only == light ? setting : 0.0f; }

    glm::vec3 to_sun() const { return direction_from_degrees({sun_round_degrees, sun_up_degrees}); }
    glm::vec3 flame_position() const { return {candle_x, 0.275f, -0.22f}; }

    glm::vec3 flame_colour(double seconds) const {
        const double flicker = 1.0 + 0.05 * std::sin(7.3 * seconds) + 0.03 * std::sin(17.9 * seconds);
        return static_cast<float>(flicker) * strength(Only::point, point) * glm::vec3(1.0f, 0.5f, 0.17f);
    }

    /// Takes the square from -1 to 1 to the glowing panel, which shines towards its own +z.
    glm::mat4 world_from_panel() const {
        const glm::vec2 half_size = panel_size * glm::vec2(0.08f, 0.095f);
        return placed({0.45f, panel_bottom + half_size.y, -0.04f}, {half_size, 1.0f}, panel_turn_degrees);
    }

    glm::vec3 panel_colour() const { return strength(Only::area, area) * glm::vec3(0.55f, 0.76f, 1.0f); }

    /// Sets the uniforms of lamps.glsl.
    void send(Program& program, double seconds) const {
        // Ambient light is the same from above and below, so it can ride along with the hemisphere's.
        const float everywhere = strength(Only::ambient, ambient), around = strength(Only::hemisphere, hemisphere);
        program.set("from_above", everywhere + around * glm::vec3(0.6f, 0.8f, 1.0f));
        program.set("from_below", everywhere + around * glm::vec3(0.3f, 0.18f, 0.1f));
        program.set("to_sun", to_sun());
        program.set("sun_colour", strength(Only::directional, directional) * glm::vec3(1.0f, 0.8f, 0.56f));
        program.set("flame_position", flame_position());
        program.set("flame_colour", flame_colour(seconds));

        const float inner_degrees = cone_degrees * (1.0f - std::max(penumbra, 0.01f));
        program.set("spot_position", spot_position);
        program.set("spot_colour", strength(Only::spot, spot) * glm::vec3(1.0f, 0.95f, 0.88f));
        program.set("spot_axis", glm::normalize(spot_target - spot_position));
        program.set("cos_outer", std::cos(glm::radians(cone_degrees)));
        program.set("cos_inner", std::cos(glm::radians(inner_degrees)));

        const glm::mat4 panel = world_from_panel();
        program.set("panel_right", glm::vec3(panel[0]));
        program.set("panel_up", glm::vec3(panel[1]));
        program.set("panel_centre", glm::vec3(panel[3]));
        program.set("panel_colour", panel_colour());
    }
};
