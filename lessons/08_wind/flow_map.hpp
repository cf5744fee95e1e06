// The wind as the screen shows it, baked for the dust to follow.
#pragma once

#include "common/framebuffer.hpp"
#include "common/mesh.hpp"
#include "lessons/08_wind/map_view.hpp"
#include "lessons/08_wind/weather.hpp"

class FlowMap {
public:
    FlowMap() = default;
    explicit FlowMap(Projection projection)
        : program("include/full_screen.vert", "08_wind/flow.frag", {}, defining(projection)) {}

    void bake_if_stale(const MapView& view, const Weather& weather) {
        if (!std::exchange(stale, false)) return;
        const glm::ivec2 size = (view.size + 1) / 2;  // pixels_per_texel in flow.glsl
        if (baked.size() != size) baked = Framebuffer(size, GL_RGBA8, GL_NONE, {GL_NEAREST});
        baked.bind();
        program.use();
        view.bind(program);
        weather.bind(program);
        triangle.draw();
    }

    const Texture& texture() const { return baked.colour; }

    bool stale = true;

private:
    Program program;
    Mesh triangle = full_screen_triangle();
    Framebuffer baked;
};
