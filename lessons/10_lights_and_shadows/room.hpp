// The table, and the wall behind it.
#pragma once

#include "lessons/10_lights_and_shadows/prop.hpp"
#include "lessons/render/flat_shapes.hpp"

constexpr float wall_z = -0.38f, table_front_z = 0.22f, half_width = 0.8f;

class Room {
public:
    void add_to(Props& props) const {
        const float middle_z = 0.5f * (table_front_z + wall_z);
        const glm::mat4 slab = placed({0.0f, -0.0255f, middle_z}, {half_width, 0.025f, table_front_z - middle_z});
        const glm::mat4 wall = placed({0.0f, 0.32f, wall_z}, {half_width, 0.325f, 1.0f});
        props.push_back({"table", &top, glm::mat4(1.0f), finishes::oak, {896, 256}});
        props.push_back({"table", &cube, slab, finishes::oak_edge, {1020, 16}});
        props.push_back({"wall", &square, wall, finishes::plaster, {896, 364}});
    }

private:
    Mesh square = make_square(), cube = make_cube();
    Mesh top = make_sheet(1, 1, [](glm::vec2 uv) {
        return glm::vec3(glm::mix(-half_width, half_width, uv.x), 0.0f, glm::mix(wall_z, table_front_z, uv.y));
    });
};
