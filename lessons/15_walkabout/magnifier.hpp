// A lens that shows a picture's pixels one by one.
#pragma once

#include "common/mesh.hpp"
#include "common/program.hpp"
#include "common/texture.hpp"

class Magnifier {
public:
    void load_shaders() { program = Program("include/full_screen.vert", "15_walkabout/magnifier.frag"); }

    /// `place` runs from 0 to 1, from the picture's top left corner.
    void draw(const Texture& picture, glm::vec2 place) {
        program.use();
        program.bind("picture", picture);
        program.set("centre", glm::floor(glm::vec2(place.x, 1.0f - place.y) * glm::vec2(picture.size())));
        triangle.draw();
    }

private:
    Program program;
    Mesh triangle = full_screen_triangle();
};
