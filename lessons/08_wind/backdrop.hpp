// The map beneath the trails: overlay, graticule and coasts. It is drawn when it changes, and kept in a texture.
#pragma once

#include "common/framebuffer.hpp"
#include "common/mesh.hpp"
#include "lessons/08_wind/map_view.hpp"
#include "lessons/08_wind/weather.hpp"

class Backdrop {
public:
    Backdrop();
    void load_shaders(Projection projection);

    void redraw(const MapView& view, const Weather& weather, float pixel_ratio);
    GLuint texture() const { return ground.colour; }

private:
    struct Line {
        std::vector<glm::vec3> points;
        float ink;
    };
    void redraw_lines(const MapView& view, float pixel_ratio);

    std::vector<Line> lines;
    MapView lines_view;
    Program line_program, ground_program;
    Mesh strokes, screen = full_screen_triangle();
    Framebuffer line_coverage, ground;
};
