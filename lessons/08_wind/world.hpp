// The whole picture, and what can be chosen about it.
#pragma once

#include "common/error.hpp"
#include "common/runner/options.hpp"
#include "lessons/08_wind/backdrop.hpp"
#include "lessons/08_wind/particles.hpp"

constexpr glm::dvec2 west_pacific(140.0, 18.0);

struct Conditions {
    std::optional<glm::dvec2> look;
    std::optional<float> zoom;
    Projection projection = Projection::orthographic;
    ParticleSettings particles;
    enum class Choice { best, points, compute } choice = Choice::best;

    Method method() const {
        if (choice == Choice::compute && !context.compute) {
            throw Error("--method compute needs OpenGL 4.3, which " + context.renderer + " lacks; use --method points");
        }
        return context.compute && choice != Choice::points ? Method::compute : Method::points;
    }

    void describe(Options& options) {
        options.add("look", look, longitude_latitude, "The place in the middle");
        options.add("zoom", zoom, {MapView::least_zoom, MapView::most_zoom, true}, "1 shows the whole map");
        options.choose("projection", projection, {projection_names.begin(), projection_names.end()}, "The kind of map");
        options.add("particles", particles.count, {1, 1 << 24, true}, "How many").slider({1024, 1 << 22, true});
        options.add("speed", particles.speed, {0.1, 5, true}, "How fast they move");
        options.add("trail", particles.trail_seconds, {0.1, 10, true}, "How many seconds a trail lasts");
        options.add("respawn", particles.respawns_per_second, {0, 2}, "How often each is reborn, per second");
        options.choose("method", choice, {"best", "points", "compute"},
                       "How particles are drawn; compute needs GL 4.3");
    }
};

class World {
public:
    void load_shaders(const Conditions& now) {
        picture = Program("include/full_screen.vert", "08_wind/picture.frag");
        Particles new_particles(now.projection, now.method());
        backdrop.load_shaders(now.projection);
        particles = std::move(new_particles);
        built = now;
        stale = true;
    }

    /// Some choices are compiled into the programs.
    void rebuild_for(const Conditions& now) {
        if (now.projection != built.projection || now.choice != built.choice) load_shaders(now);
    }

    void draw(const Frame& frame, const MapView& view, const Weather& weather, const Wash& wash,
              const ParticleSettings& settings) {
        const bool changed = stale || view != drawn;
        particles.flow.stale |= weather_moved_on;
        if (std::exchange(weather_moved_on, false) || changed) backdrop.draw(view, weather, wash, frame.pixel_ratio);
        if (changed || settings != particles.settings) {
            const float dragged = built.method() == Method::points ? by_quality(0.02f, 0.05f) : 0.05f;
            particles.restart(settings, view, weather, stale ? 0.8f : dragged);
        } else {
            particles.advance(weather, frame.step);
        }
        drawn = view;
        stale = false;

        bind_window(frame.size);
        picture.use();
        picture.bind("backdrop", backdrop.texture());
        particles.bind(picture);
        triangle.draw();
    }

    Conditions built;
    bool stale = true;  ///< nothing that has been drawn is of any use
    bool weather_moved_on = false;
    Particles particles;

private:
    Backdrop backdrop;
    MapView drawn;
    Program picture;
    Mesh triangle = full_screen_triangle();
};
