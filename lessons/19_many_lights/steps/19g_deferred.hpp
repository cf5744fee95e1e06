// The passes that read the G-buffer, and add light to the film.
#pragma once

#include <functional>

#include "lessons/19_many_lights/g_buffer.hpp"
#include "lessons/19_many_lights/view.hpp"

class Deferred {
public:
    void load_shaders(const Definitions& for_sky) {
        skylight = Program("include/skybox.vert", "19_many_lights/steps/19g_skylight.frag", {}, for_sky);
        lamp = Program("19_many_lights/lamp.vert", "19_many_lights/lamp.frag");
    }

    void add_skylight(const View& view, const GBuffer& g_buffer, const std::function<void(Program&)>& prepare) {
        view.use(skylight);
        g_buffer.bind(skylight);
        prepare(skylight);
        add_in_front_of(triangle);
    }

    void add_lamps(const View& view, const GBuffer& g_buffer, const Mesh& discs) {
        view.use(lamp);
        g_buffer.bind(lamp);
        add_in_front_of(discs);
    }

private:
    /// Runs the program in use wherever a surface is nearer than the mesh, and adds what it gives.
    static void add_in_front_of(const Mesh& mesh) {
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_GREATER);
        glDepthMask(GL_FALSE);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);
        mesh.draw();
        glDisable(GL_BLEND);
        glDepthMask(GL_TRUE);
        glDepthFunc(GL_LESS);
    }

    Program skylight, lamp;
    Mesh triangle = full_screen_triangle();
};
