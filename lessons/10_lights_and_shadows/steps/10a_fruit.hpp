// The row of fruit at the front of the table, one in each material.
#pragma once

#include "lessons/10_lights_and_shadows/prop.hpp"
#include "lessons/render/sheet.hpp"

class Fruit {
public:
    void add_to(Props& props) const {
        for (int i = 0; i < 5; ++i) {
            const glm::vec3 foot(0.03f + 0.112f * (i - 2), 0.002f, i % 2 == 0 ? 0.125f : 0.11f);
            const glm::mat4 where = placed(foot + glm::vec3(0.0f, 0.04f, 0.0f), glm::vec3(0.04f));
            props.push_back({pear_names[i], &ball, where, finishes::pears[i]});
        }
    }

private:
    int detail = by_quality(1, 2);
    Mesh ball = make_ball(32 * detail);
};
