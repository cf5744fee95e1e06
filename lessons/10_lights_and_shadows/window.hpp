// A picture of a window, which the sun throws over the scene.
#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include "lessons/render/bake.hpp"

class WindowSlide {
public:
    void load_shaders() { slide = bake_tile("10_lights_and_shadows/panes.frag", 512); }

    /// Sets the uniforms of window.glsl.
    void send(Program& program, glm::vec3 to_sun) const {
        const glm::vec3 aim(0.1f, 0.1f, -0.13f);
        const glm::mat4 projection = glm::ortho(-0.5f, 0.5f, -0.5f, 0.5f, 0.0f, 3.0f);
        program.set("slide_from_world", projection * glm::lookAt(aim + 1.5f * to_sun, aim, {0, 1, 0}));
        program.bind("slide", slide);
    }

private:
    Texture slide;
};
