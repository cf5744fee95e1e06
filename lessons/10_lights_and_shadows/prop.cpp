#include "lessons/10_lights_and_shadows/prop.hpp"

#include <glm/gtc/matrix_transform.hpp>

void Prop::draw_shape(Program& program) const {
    program.set("world_from_model", world_from_model);
    mesh->draw();
}

void Prop::draw_surface(Program& program) const {
    program.set("normal_matrix", glm::transpose(glm::inverse(glm::mat3(world_from_model))));
    draw_shape(program);
}

void Prop::draw(Program& program) const {
    program.set("colour", finish.colour);
    draw_surface(program);
}

glm::mat4 placed(glm::vec3 position, float turn_degrees, float lean_degrees, glm::vec3 stretch) {
    const glm::mat4 turned =
        glm::rotate(glm::translate(glm::mat4(1.0f), position), glm::radians(turn_degrees), {0, 1, 0});
    return glm::scale(glm::rotate(turned, glm::radians(lean_degrees), {0, 0, 1}), stretch);
}
