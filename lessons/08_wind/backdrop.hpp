// The map beneath the trails.
#pragma once

#include "common/framebuffer.hpp"
#include "common/mesh.hpp"
#include "lessons/08_wind/coastlines.hpp"
#include "lessons/08_wind/map_view.hpp"
#include "lessons/08_wind/wash.hpp"
#include "lessons/08_wind/weather.hpp"

class Backdrop {
public:
    void load_shaders(Projection projection) {
        Program built("include/full_screen.vert", "08_wind/map.frag", {}, defining(projection));
        const Definitions with_scalar{defining(projection).text + "#define SCALAR\n"};
        Program built_for_scalar("include/full_screen.vert", "08_wind/map.frag", {}, with_scalar);
        coastlines.load_shaders(projection);
        wind_program = std::move(built);
        scalar_program = std::move(built_for_scalar);
    }

    void draw(const MapView& view, const Weather& weather, const Wash& wash, float pixel_ratio) {
        if (baked.size() != view.size) baked = Framebuffer(view.size, GL_SRGB8_ALPHA8, GL_NONE, {GL_NEAREST});
        baked.bind();
        Program& program = wash.kind == Wash::Kind::scalar ? scalar_program : wind_program;
        program.use();
        view.bind(program);
        weather.bind(program);
        wash.bind(program, weather);
        const float degrees_high = glm::degrees(static_cast<float>(view.size.y) / view.pixels_per_radius);
        program.set("graticule_radians", glm::radians(degrees_high > 40.0f   ? 15.0f
                                                      : degrees_high > 10.0f ? 5.0f
                                                                             : 1.0f));
        triangle.draw();
        coastlines.draw(view, pixel_ratio);
    }

    const Texture& texture() const { return baked.colour; }

private:
    Program wind_program, scalar_program;
    Mesh triangle = full_screen_triangle();
    Framebuffer baked;
    Coastlines coastlines;
};
