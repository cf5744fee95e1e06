// The row of fruit at the front of the table, one in each material.
#pragma once

#include "lessons/10_lights_and_shadows/outlines.hpp"
#include "lessons/10_lights_and_shadows/prop.hpp"
#include "lessons/render/lathe.hpp"

class Fruit {
public:
    void add_to(Props& props) const {
        for (int i = 0; i < 5; ++i) {
            const glm::vec3 foot(0.03f + 0.112f * (i - 2), 0.002f, i % 2 == 0 ? 0.125f : 0.11f);
            const float lean = std::array{5.0f, -4.0f, 3.0f, -7.0f, 8.0f}[i];
            const glm::mat4 where = placed(foot, {1.0f, 1.0f + 0.008f * lean, 1.0f}, 0.0f, lean);
            props.push_back({pear_names[i], &pear, where, finishes::pears[i]});
            props.push_back({pear_names[i], &stalk, where, finishes::bark, {8, 8}});
        }
    }

private:
    int detail = by_quality(1, 2);
    Mesh pear = make_lathed(20 * detail, 16 * detail, outlines::pear);
    Mesh stalk = make_tube(6 * detail, 2 * detail, outlines::stalk, 0.0017f);
};
