// The particles on the map: how many there are, how fast they go, and what time it is for them.
#pragma once

#include "lessons/08_wind/map_view.hpp"
#include "lessons/08_wind/steps/08h_layer.hpp"
#include "lessons/08_wind/weather.hpp"

struct ParticleSettings {
    int count = 12'000;
    float speed = 1.0f;
    float trail_seconds = 4.0f;
    float respawns_per_second = 0.2f;

    bool operator==(const ParticleSettings&) const = default;
};

class Particles {
public:
    Particles() = default;

    explicit Particles(Projection projection) {
        const Definitions map = defining(projection);
        streaks = Layer(Program("08_wind/dot_stamp.vert", "08_wind/dot_stamp.frag", {"moved"}, map));
    }

    /// Wipes the trails, and draws `head_start` of the life of new ones at once.
    void restart(const ParticleSettings& wanted, const MapView& seen, const Weather& weather, float head_start) {
        settings = wanted;
        view = seen;
        streaks.restart(settings.count, view.size);
        clock_seconds = 32.0;
        run_streaks(weather, head_start * std::min(settings.trail_seconds, 750.0f / top_pixels_per_second()));
    }

    void advance(const Weather& weather, float seconds) {
        if (seconds == 0.0f) return;
        if (clock_seconds > 1000.0) restart(settings, view, weather, 0.8f);
        clock_seconds += seconds;
        run_streaks(weather, seconds);
    }

    /// Sets the uniforms of picture.frag that concern the particles.
    void bind(Program& program) const {
        program.bind("streak_stamps", streaks.stamps());
        program.set("now_seconds", static_cast<float>(clock_seconds));
        program.set("trail_seconds", settings.trail_seconds);
    }

    float top_pixels_per_second() const {
        return settings.speed * 3.0f * std::sqrt(static_cast<float>(std::min(view.size.x, view.size.y)));
    }

    ParticleSettings settings;
    MapView view;
    Layer streaks;

private:
    /// Takes the streaks through the `seconds` that end at the present, in equal steps.
    void run_streaks(const Weather& weather, float seconds) {
        const int steps = 1 + static_cast<int>(0.6f * seconds * top_pixels_per_second());
        const float step_seconds = seconds / static_cast<float>(steps);
        Program& program = streaks.program;
        program.use();
        weather.bind(program);
        view.bind(program);
        program.set("step_radians", step_seconds * top_pixels_per_second() / view.pixels_per_radius);
        program.set("ageing", step_seconds * settings.respawns_per_second);
        for (int left = steps - 1; left >= 0; --left) {
            program.set("now_seconds", static_cast<float>(clock_seconds) - static_cast<float>(left) * step_seconds);
            streaks.step();
        }
    }

    double clock_seconds = 0.0;
};
