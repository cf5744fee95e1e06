// All the particles: a few thousand that draw long streaks, and the rest, which blow about as dust.
#pragma once

#include "lessons/08_wind/swarm.hpp"
#include "lessons/08_wind/weather.hpp"

struct ParticleSettings {
    int count = 1 << 17;
    float speed = 1.0f;
    float trail_seconds = 4.0f;
    float respawns_per_second = 0.2f;

    bool operator==(const ParticleSettings&) const = default;
};

class Particles {
public:
    Particles() = default;
    Particles(Method method, Projection projection);

    /// Wipes the trails, spreads the particles over what can be seen, and runs the streaks for `head_start` of the
    /// life of a trail, so that there is never an empty frame.
    void restart(const ParticleSettings& wanted, const MapView& seen, const Weather& weather, float head_start);
    void advance(const Weather& weather, float seconds);
    /// Sets the uniforms of trails.frag that concern the particles.
    void bind_trails(Program& program) const;

    /// How many seconds of weather pass in one of ours.
    double time_lapse(const Weather& weather) const;

    // What the last restart was given.
    ParticleSettings settings;
    MapView view;

    Swarm streaks, dust;

private:
    float top_pixels_per_second() const;
    int streak_steps(float seconds) const;
    /// Takes `swarm` from one time to another in equal steps.
    void run(Swarm& swarm, const Weather& weather, double from_seconds, double to_seconds, int steps,
             bool reborn = false);

    Patch patch;
    double clock_seconds = 0.0;
    float dust_seconds = 1.0f;
};
