// The whole picture, and what can be chosen about it.
#pragma once

#include "common/runner/options.hpp"
#include "lessons/08_wind/steps/08g_backdrop.hpp"

constexpr glm::dvec2 west_pacific(140.0, 18.0);

struct Conditions {
    std::optional<glm::dvec2> look;
    std::optional<float> zoom;
    Projection projection = Projection::orthographic;

    void describe(Options& options) {
        options.add("look", look, longitude_latitude, "The place in the middle");
        options.add("zoom", zoom, {MapView::least_zoom, MapView::most_zoom, true}, "1 shows the whole map");
        options.choose("projection", projection, {projection_names.begin(), projection_names.end()}, "The kind of map");
    }
};

class World {
public:
    void load_shaders(const Conditions& now) {
        picture = Program("include/full_screen.vert", "08_wind/steps/08f_picture.frag");
        backdrop.load_shaders(now.projection);
        built = now;
        stale = true;
    }

    /// Some choices are compiled into the programs.
    void rebuild_for(const Conditions& now) {
        if (now.projection != built.projection) load_shaders(now);
    }

    void draw(const Frame& frame, const MapView& view, const Weather& weather) {
        const bool changed = stale || view != drawn;
        if (changed) backdrop.draw(view, weather, frame.pixel_ratio);
        drawn = view;
        stale = false;

        bind_window(frame.size);
        picture.use();
        picture.bind("backdrop", backdrop.texture());
        triangle.draw();
    }

    Conditions built;
    bool stale = true;  ///< nothing that has been drawn is of any use

private:
    Backdrop backdrop;
    MapView drawn;
    Program picture;
    Mesh triangle = full_screen_triangle();
};
