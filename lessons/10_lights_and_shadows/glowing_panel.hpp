// The area light as the camera sees it: a bright square in a frame.
#pragma once

#include "lessons/10_lights_and_shadows/lights.hpp"
#include "lessons/10_lights_and_shadows/prop.hpp"
#include "lessons/render/flat_shapes.hpp"

class GlowingPanel {
public:
    void add_to(Props& props, const Lights& lights) const {
        const glm::mat4 face = lights.world_from_panel();
        const glm::mat4 frame = face * placed({0.0f, 0.0f, -0.0045f}, {1.075f, 1.063f, 0.004f});
        props.push_back({"panel", &square, face, {Material::unlit, lights.panel_colour() + 0.01f}});
        props.push_back({"panel", &cube, frame, finishes::bark, {384, 64}});
    }

private:
    Mesh square = make_square(), cube = make_cube();
};
