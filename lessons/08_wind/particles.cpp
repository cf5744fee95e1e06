#include "lessons/08_wind/particles.hpp"

#include <cmath>

#include "lessons/08_wind/view_uniforms.hpp"

namespace {

constexpr double earth_radius_metres = 6'371'000.0;
// Stamps run from 0 to 1,024 s, and 0 must look older than the longest trail.
constexpr double first_clock_seconds = 32.0;
constexpr double last_clock_seconds = 1000.0;

}  // namespace

Particles::Particles(Method method, Projection projection)
    : streaks(Swarm::Kind::streaks, method, projection), dust(Swarm::Kind::dust, method, projection) {}

// True speeds would take hours to cross a pixel, and the eye wants the same pace at every zoom.
float Particles::top_pixels_per_second() const {
    return settings.speed * 3.0f * std::sqrt(static_cast<float>(std::min(view.size.x, view.size.y)));
}

// A step of over two pixels would leave a dotted line.
int Particles::streak_steps(float seconds) const {
    return 1 + static_cast<int>(0.6f * seconds * top_pixels_per_second());
}

double Particles::time_lapse(const Weather& weather) const {
    return top_pixels_per_second() / view.pixels_per_radius * earth_radius_metres / weather.speed_scale.most;
}

void Particles::restart(const ParticleSettings& wanted, const MapView& seen, const Weather& weather, float head_start) {
    settings = wanted;
    view = seen;
    patch = view.visible_patch(weather.grid());
    clock_seconds = first_clock_seconds;

    // Only so many long trails fit on a screen before they merge into a wash. The other particles become dust, whose
    // trails are shorter the more crowded it is.
    const float patch_pixels = patch.area() * view.pixels_per_radius * view.pixels_per_radius;
    const float usual_pixels_per_second = weather.usual_speed * top_pixels_per_second();
    const float room = patch_pixels / (8.0f + usual_pixels_per_second * settings.trail_seconds);
    // Rounding keeps the count, and so the pattern, from changing with every pixel of a drag.
    const float rounded = std::exp2(std::round(4.0f * std::log2(std::max(room, 1.0f))) / 4.0f);
    const auto streak_count = static_cast<int>(std::min(rounded, static_cast<float>(settings.count)));
    const float dust_per_pixel = static_cast<float>(settings.count - streak_count + 1) / patch_pixels;
    dust_seconds = glm::clamp(4.0f / (dust_per_pixel * usual_pixels_per_second), 0.3f, settings.trail_seconds);

    streaks.resize(streak_count, view.size);
    dust.resize(settings.count - streak_count, view.size);
    const float lead_seconds = head_start * std::min(0.8f * settings.trail_seconds, 600.0f / top_pixels_per_second());
    const double start_seconds = clock_seconds - lead_seconds;
    for (Swarm* swarm : {&streaks, &dust}) {
        run(*swarm, weather, start_seconds, start_seconds, 1, true);
        swarm->clear_stamps();  // of the marks that were made before birth
    }
    run(streaks, weather, start_seconds, clock_seconds, streak_steps(lead_seconds));
    run(dust, weather, clock_seconds, clock_seconds, 1);
}

void Particles::advance(const Weather& weather, float seconds) {
    if (seconds == 0.0f) return;
    if (clock_seconds > last_clock_seconds) restart(settings, view, weather, 1.0f);
    run(streaks, weather, clock_seconds, clock_seconds + seconds, streak_steps(seconds));
    run(dust, weather, clock_seconds, clock_seconds + seconds, 1);
    clock_seconds += seconds;
}

void Particles::run(Swarm& swarm, const Weather& weather, double from_seconds, double to_seconds, int steps,
                    bool reborn) {
    Program& program = swarm.begin();
    weather.bind_wind(program);
    set_view(program, view);
    program.set("earth_from_patch", patch.earth_from_patch);
    program.set("patch_bounds", glm::vec4(patch.low, patch.span));
    if (&swarm == &streaks) program.set("trail_seconds", settings.trail_seconds);

    const double step_seconds = (to_seconds - from_seconds) / steps;
    program.set("step_radians", static_cast<float>(step_seconds * top_pixels_per_second() / view.pixels_per_radius));
    const auto life_clock = [&](int step) {
        return static_cast<unsigned>(65536.0 * settings.respawns_per_second * (from_seconds + step * step_seconds));
    };
    for (int step = 1; step <= steps; ++step) {
        program.set("now_seconds", static_cast<float>(from_seconds + step * step_seconds));
        program.set("life_clock", life_clock(step));
        program.set("life_step", reborn ? 65536u : life_clock(step) - life_clock(step - 1));
        swarm.step();
    }
}

void Particles::bind_trails(Program& program) const {
    program.bind("streak_stamps", streaks.stamps());
    program.bind("dust_stamps", dust.stamps());
    program.set("now_seconds", static_cast<float>(clock_seconds));
    program.set("trail_seconds", glm::vec2(settings.trail_seconds, dust_seconds));
}
