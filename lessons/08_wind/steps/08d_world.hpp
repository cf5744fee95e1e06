// The whole picture, and what can be chosen about it.
#pragma once

#include "common/runner/options.hpp"
#include "lessons/08_wind/steps/08d_backdrop.hpp"

constexpr glm::dvec2 west_pacific(140.0, 18.0);

struct Conditions {
    std::optional<glm::dvec2> look;
    std::optional<float> zoom;

    void describe(Options& options) {
        options.add("look", look, longitude_latitude, "The place in the middle");
        options.add("zoom", zoom, {MapView::least_zoom, MapView::most_zoom, true}, "1 shows the whole map");
    }
};

class World {
public:
    void load_shaders(const Conditions&) { backdrop.load_shaders(); }

    void draw(const Frame&, const MapView& view, const Weather& weather) { backdrop.draw(view, weather); }

private:
    Backdrop backdrop;
};
