// The jug, the bottle and the candle.
#pragma once

#include "lessons/10_lights_and_shadows/prop.hpp"
#include "lessons/render/flat_shapes.hpp"

class Vessels {
public:
    void add_to(Props& props, glm::vec3 flame_position, bool burning) const {
        const glm::mat4 block = placed({-0.135f, 0.09f, -0.09f}, {0.05f, 0.09f, 0.02f}, 30.0f);
        props.push_back({"jug", &cube, block, finishes::terracotta});
        props.push_back({"bottle", &ball, placed({0.05f, 0.15f, -0.11f}, {0.045f, 0.15f, 0.045f}), finishes::glass});
        const glm::mat4 fire = placed(flame_position, glm::vec3(0.007f));
        if (burning) props.push_back({"candle", &ball, fire, finishes::fire, {4, 4}, false});
    }

private:
    Mesh cube = make_cube(), ball = make_ball(by_quality(32, 64));
};
