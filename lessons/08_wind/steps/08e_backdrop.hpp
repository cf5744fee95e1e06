// The map beneath the trails.
#pragma once

#include "common/mesh.hpp"
#include "lessons/08_wind/map_view.hpp"
#include "lessons/08_wind/weather.hpp"

class Backdrop {
public:
    void load_shaders(Projection projection) {
        program = Program("include/full_screen.vert", "08_wind/steps/08e_map.frag", {}, defining(projection));
    }

    void draw(const MapView& view, const Weather& weather) {
        program.use();
        view.bind(program);
        weather.bind(program);
        triangle.draw();
    }

private:
    Program program;
    Mesh triangle = full_screen_triangle();
};
