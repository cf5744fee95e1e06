// The tables that describe a scene to the shader.
#pragma once

#include "common/program.hpp"
#include "lessons/20_path_tracer/steps/20f_triangles.hpp"
#include "lessons/render/float_table.hpp"

struct Scenery {
    explicit Scenery(const std::vector<Prop>& props) {
        Triangles triangles(props);
        bounds = triangles.bounds;
        triangle_count = static_cast<int>(triangles.corners.size() / 3);
        corners = float_table(std::move(triangles.corners));
        vertices = float_table(std::move(triangles.vertices));
    }

    void bind(Program& program) const {
        program.bind("corners", corners);
        program.bind("vertices", vertices);
        program.set("triangle_count", triangle_count);
    }

    Bounds bounds;
    int triangle_count;
    Texture corners, vertices;
};
