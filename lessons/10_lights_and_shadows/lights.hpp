// The six lights of the still life: their settings, where they stand, and what each of them sees.
#pragma once

#include "common/program.hpp"
#include "common/runner/options.hpp"

struct Lights {
    enum class Only { all, ambient, hemisphere, directional, point, spot, area };

    Only only = Only::all;
    float ambient = 0.012f, hemisphere = 0.09f, directional = 2.0f, point = 0.035f, spot = 0.35f, area = 4.0f;
    float sun_round_degrees = -50.0f, sun_up_degrees = 24.0f;
    float candle_x = -0.38f;
    float cone_degrees = 21.0f, penumbra = 0.6f;
    float panel_turn_degrees = -72.0f, panel_size = 1.0f;

    void describe(Options& options);

    /// The brightness that a light really has, given `only`.
    float strength(Only light, float setting) const { return only == Only::all || only == light ? setting : 0.0f; }

    glm::vec3 to_sun() const;
    glm::vec3 flame_position() const { return {candle_x, 0.275f, -0.22f}; }
    glm::vec3 flame_colour(double seconds) const;
    /// Takes the square from -1 to 1 in x and y to the glowing rectangle, which shines towards its own +z.
    glm::mat4 world_from_panel() const;
    glm::vec3 panel_colour() const { return strength(Only::area, area) * glm::vec3(0.55f, 0.76f, 1.0f); }

    /// The cameras that the shadow maps are drawn with.
    glm::mat4 sun_clip_from_world() const;
    glm::mat4 spot_clip_from_world() const;

    /// Sets the uniforms that say where the lights are.
    void send_places(Program& program) const;
    /// Sets those, and their colours too.
    void send(Program& program, double seconds) const;
};

constexpr float stage_radius_metres = 1.0f;
constexpr glm::vec2 spot_near_far{0.4f, 2.5f}, flame_near_far{0.008f, 2.5f};
