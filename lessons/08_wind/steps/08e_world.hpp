// The whole picture, and what can be chosen about it.
#pragma once

#include "common/runner/options.hpp"
#include "lessons/08_wind/steps/08e_backdrop.hpp"

constexpr glm::dvec2 west_pacific(140.0, 18.0);

struct Conditions {
    std::optional<glm::dvec2> look;
    std::optional<float> zoom;
    Projection projection = Projection::orthographic;
    bool atlas = false;

    void describe(Options& options) {
        options.add("look", look, longitude_latitude, "The place in the middle");
        options.add("zoom", zoom, {MapView::least_zoom, MapView::most_zoom, true}, "1 shows the whole map");
        options.choose("projection", projection, {projection_names.begin(), projection_names.end()}, "The kind of map");
        options.add("atlas", atlas, "Show all six kinds");
    }
};

class World {
public:
    void load_shaders(const Conditions& now) {
        backdrop.load_shaders(now.projection);
        built = now;
    }

    /// Some choices are compiled into the programs.
    void rebuild_for(const Conditions& now) {
        if (now.projection != built.projection) load_shaders(now);
    }

    void draw(const Frame&, const MapView& view, const Weather& weather) { backdrop.draw(view, weather); }

    Conditions built;

private:
    Backdrop backdrop;
};
