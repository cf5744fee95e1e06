// The land's dots, as one point each.
#pragma once

#include "lessons/13_arc_globe/dots.hpp"
#include "lessons/13_arc_globe/stage.hpp"

class Specks {
public:
    void load_shaders() { program = Program("13_arc_globe/speck.vert", "13_arc_globe/speck.frag"); }

    void scatter(const Image& ocean, int count) {
        if (count != scattered) points.set_vertices(land_dots(ocean, count), GL_STATIC_DRAW);
        scattered = count;
    }

    void draw(const Stage& stage) {
        stage.use(program);
        program.set("radius", dot_radius(scattered));
        points.draw(GL_POINTS);
    }

private:
    int scattered = 0;
    Mesh points{std::vector<glm::vec3>(), {3}};
    Program program;
};
