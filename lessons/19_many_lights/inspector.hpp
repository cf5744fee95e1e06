// Shows one of the G-buffer's quantities in the window.
#pragma once

#include "lessons/19_many_lights/g_buffer.hpp"
#include "lessons/19_many_lights/view.hpp"

class Inspector {
public:
    void load_shaders() { program = Program("include/full_screen.vert", "19_many_lights/inspect.frag"); }

    void draw(glm::ivec2 window, const View& view, const GBuffer& g_buffer, int shown, const Texture& openness) {
        bind_window(window);
        view.use(program);
        g_buffer.bind(program);
        program.bind("openness", openness);
        program.set("shown", shown);
        cover_viewport(triangle);
    }

private:
    Program program;
    Mesh triangle = full_screen_triangle();
};
