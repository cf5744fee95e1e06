// Runs a fragment shader behind everything else, and tells it which way each pixel looks. Step 15f builds this.
#pragma once

#include <glm/gtc/matrix_access.hpp>

#include "common/mesh.hpp"
#include "common/program.hpp"

class Skybox {
public:
    /// The program must be in use, with include/skybox.vert as its vertex shader. The camera must have perspective.
    void draw(Program& program, const glm::mat4& clip_from_world) const {
        const glm::vec3 x = glm::row(clip_from_world, 0), y = glm::row(clip_from_world, 1);
        const glm::vec3 w = glm::row(clip_from_world, 3);
        program.set("direction_from_screen", glm::inverse(glm::transpose(glm::mat3(x, y, w))));
        glDepthFunc(GL_LEQUAL);  // its depth is 1, which is also what the buffer is cleared to
        triangle.draw();
        glDepthFunc(GL_LESS);
    }

private:
    Mesh triangle = full_screen_triangle();
};
