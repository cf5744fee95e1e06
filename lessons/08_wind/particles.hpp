// The particles on the map: how many there are, how fast they go, and what time it is for them.
#pragma once

#include "lessons/08_wind/flow_map.hpp"
#include "lessons/08_wind/layer.hpp"
#include "lessons/08_wind/map_view.hpp"
#include "lessons/08_wind/navigation.hpp"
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

    Particles(Projection projection, Method method) {
        const Definitions map = defining(projection);
        flow = FlowMap(projection);
        if (method == Method::compute) {
            streaks = Layer(Program("08_wind/particles.comp", map), method);
            dust = Layer(Program("08_wind/dust.comp"), method);
            return;
        }
        streaks = Layer(Program("08_wind/streak.vert", "08_wind/streak.frag", {"moved"}, map));
        dust = Layer(Program("08_wind/dust.vert", "08_wind/dot_stamp.frag", {"moved"}));
    }

    /// Wipes the trails, and draws `head_start` of the life of new ones at once.
    void restart(const ParticleSettings& wanted, const MapView& seen, const Weather& weather, float head_start) {
        settings = wanted;
        view = seen;
        patch = visible_patch(view, weather.grid);
        box = box_on_screen(view, patch);
        flow.stale = true;
        share_out(weather);
        clock_seconds = 32.0;
        run_streaks(weather, head_start * std::min(settings.trail_seconds, 750.0f / top_pixels_per_second()));
    }

    void advance(const Weather& weather, float seconds) {
        if (seconds == 0.0f) return;
        if (clock_seconds > 1000.0) restart(settings, view, weather, 0.8f);
        clock_seconds += seconds;
        run_streaks(weather, seconds);
        run_dust(weather, seconds);
    }

    /// Sets the uniforms of picture.frag that concern the particles.
    void bind(Program& program) const {
        program.bind("streak_stamps", streaks.stamps());
        program.set("now_seconds", static_cast<float>(clock_seconds));
        program.set("trail_seconds", settings.trail_seconds);
        program.bind("dust_stamps", dust.stamps());
        program.set("dust_seconds", dust_seconds);
    }

    float top_pixels_per_second() const {
        return settings.speed * 3.0f * std::sqrt(static_cast<float>(std::min(view.size.x, view.size.y)));
    }

    ParticleSettings settings;
    MapView view;
    Layer streaks;
    Layer dust;
    FlowMap flow;

private:
    void share_out(const Weather& weather) {
        const float pixels = patch.area() * view.pixels_per_radius * view.pixels_per_radius;
        const float usual_pixels_per_second = weather.usual_speed * top_pixels_per_second();
        const float room = pixels / (8.0f + usual_pixels_per_second * settings.trail_seconds);
        const float rounded = std::exp2(std::round(4.0f * std::log2(std::max(room, 1.0f))) / 4.0f);
        streaks.restart(static_cast<int>(std::min(rounded, static_cast<float>(settings.count))), view.size);

        dust.restart(settings.count - streaks.swarm.size(), view.size);
        const float dust_per_pixel = static_cast<float>(dust.swarm.size() + 1) / box.area();
        dust_seconds = glm::clamp(4.0f / (dust_per_pixel * usual_pixels_per_second), 0.3f, settings.trail_seconds);
    }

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
        program.set("trail_seconds", settings.trail_seconds);
        program.set("count", streaks.swarm.size());
        program.set("earth_from_patch", patch.earth_from_patch);
        program.set("patch_low", patch.low);
        program.set("patch_span", patch.span);
        for (int left = steps - 1; left >= 0; --left) {
            program.set("now_seconds", static_cast<float>(clock_seconds) - static_cast<float>(left) * step_seconds);
            streaks.step();
        }
    }

    void run_dust(const Weather& weather, float seconds) {
        flow.bake_if_stale(view, weather);
        Program& program = dust.program;
        program.use();
        program.bind("flow_map", flow.texture());
        program.set("step_pixels", seconds * top_pixels_per_second());
        program.set("ageing", 3.0f * seconds * settings.respawns_per_second);
        program.set("count", dust.swarm.size());
        program.set("box_low", box.low);
        program.set("box_span", box.span);
        program.set("now_seconds", static_cast<float>(clock_seconds));
        dust.step();
    }

    double clock_seconds = 0.0;
    Patch patch;
    ScreenBox box;
    float dust_seconds = 1.0f;
};
