// Screen-space ambient occlusion: how much of the sky each surface sees, judged from the G-buffer alone.
#pragma once

#include "lessons/19_many_lights/g_buffer.hpp"
#include "lessons/19_many_lights/view.hpp"

class Occlusion {
public:
    void load_shaders() {
        probe = Program("include/full_screen.vert", "19_many_lights/occlusion.frag");
        smooth = Program("include/full_screen.vert", "19_many_lights/smooth.frag");
    }

    void find(const View& view, const GBuffer& g_buffer, float radius) {
        for (Framebuffer* target : {&rough, &smoothed}) fit_float_target(*target, (g_buffer.size() + 1) / 2, GL_RG16F);
        rough.bind();
        view.use(probe);
        g_buffer.bind(probe);
        probe.set("radius", radius);
        probe.set("probes", by_quality(5, 12));
        cover_viewport(triangle);

        smoothed.bind();
        smooth.use();
        smooth.bind("rough", rough.colour);
        cover_viewport(triangle);
    }

    /// Half as wide and high as the G-buffer. Red is 1 in the open, and less in corners.
    const Texture& openness() const { return smoothed.colour; }

private:
    Framebuffer rough, smoothed;
    Program probe, smooth;
    Mesh triangle = full_screen_triangle();
};
